// Eight truth values to a byte, and back.
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/shape/padding.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// The shift of each of a byte's eight values, along the axis after `axis` of an array like x.
Array bit_places(rill_bit_order order, const Array& x, int axis) {
  Array places = convert(order == RILL_BIT_ORDER_BIG ? 7 - iota(8) : iota(8), RILL_UINT8);
  while (places.rank() < x.rank() - axis) places.layout.push_axis(1, 0);
  return places;
}

// x cut, or padded with zeros.
Array with_length(const Array& x, int axis, int64_t length) {
  if (length <= x.shape()[axis]) return slice(x, axis, 0, length);
  Dims shape = x.shape();
  shape[axis] = length;
  check_shape(shape, size_of(x.dtype));
  return pad(x, Dims(x.rank()), shape, RILL_PAD_CONSTANT, constant(0, x.dtype));
}

}  // namespace

Array packbits(const Array& x, int32_t axis, rill_bit_order order) {
  if (is_inexact(x.dtype))
    fail(RILL_ERROR_TYPE, "x is ", name_of(x.dtype), ", not bool or integers");
  const Array bits =
      convert(convert(x.rank() == 0 ? reshape(strong(x), {1}) : x, RILL_BOOL), RILL_UINT8);
  axis = checked_axis(axis, bits.rank());
  Dims shape = bits.shape();
  shape[axis] = shape[axis] / 8 + (shape[axis] % 8 == 0 ? 0 : 1);
  shape.insert(axis + 1, 8);
  const Array octets = reshape(with_length(bits, axis, 8 * shape[axis]), shape);
  return reduce(octets << bit_places(order, bits, axis), RILL_COMBINE_SUM, {axis + 1});
}

Array unpackbits(const Array& x, int32_t axis, int64_t length, rill_bit_order order) {
  if (x.dtype != RILL_UINT8) fail(RILL_ERROR_TYPE, "x is ", name_of(x.dtype), ", not uint8");
  const Array bytes = x.rank() == 0 ? reshape(x, {1}) : x;
  axis = checked_axis(axis, bytes.rank());
  const Array octets = (expand_dims(bytes, axis + 1) >> bit_places(order, bytes, axis)) & 1;
  Dims shape = bytes.shape();
  shape[axis] *= 8;
  Array bits = reshape(octets, shape);
  return length == -1 ? bits : row_major(with_length(bits, axis, non_negative(length, "length")));
}

}  // namespace rill::ops
