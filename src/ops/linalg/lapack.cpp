#include "ops/linalg/lapack.hpp"

#include <cmath>

#include "core/base/log.hpp"
#include "core/runtime/backend.hpp"
#include "core/schedule/capture.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/common/primitive.hpp"
#include "ops/linalg/at_hand.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kNoFailure = INT64_MAX;

// One call of the primitive. Each array is row-major at the start of its storage, so its matrices
// are the transposes of LAPACK's.
struct Work {
  rill_decompose_attributes attributes;
  int64_t batches = 0, m, n, k;
  Decomposed arrays;
  bool reads_b = false;

  bool keeps_a() const { return attributes.kind == RILL_DECOMPOSE_TRIANGULAR_SOLVE; }
};

bool starts_storage(const Array& x) {
  return x.storage && !x.conjugated && x.layout.offset == 0 && x.layout.is_row_major();
}

void add_results(const Routine& routine, Decomposed& arrays) {
  const Array& a = routine.a;
  const auto make = [&](rill_dtype dtype, const Dims& last) {
    return new_array(dtype, stack_shape(batch_shape(a), last));
  };
  const int64_t shorter = std::min(row_count(a), column_count(a));
  switch (routine.kind) {
    case RILL_DECOMPOSE_LU: arrays.values = make(RILL_INT32, {shorter}); break;
    case RILL_DECOMPOSE_EIG: arrays.values = make(complex_type(a.dtype), {shorter}); break;
    case RILL_DECOMPOSE_EIGH:
    case RILL_DECOMPOSE_SVD: arrays.values = make(real_type(a.dtype), {shorter}); break;
    default: break;
  }
  if (routine.vectors < 0 || routine.kind == RILL_DECOMPOSE_EIGH) return;
  arrays.b = make(a.dtype, {routine.vectors, row_count(a)});
  if (routine.kind == RILL_DECOMPOSE_SVD) arrays.c = make(a.dtype, {shorter, shorter});
}

Work plan_work(const Routine& routine) {
  Work work{.attributes = {.kind = routine.kind,
                           .is_upper = routine.is_upper ? 1 : 0,
                           .has_unit_diagonal = routine.has_unit_diagonal ? 1 : 0},
            .m = row_count(routine.a),
            .n = column_count(routine.a),
            .k = std::max<int64_t>(routine.vectors, 0),
            .reads_b = static_cast<bool>(routine.b)};
  Array a = matrix_transpose(routine.a);
  if (routine.b) {
    const int64_t all_columns = element_count(batch_shape(routine.b)) * column_count(routine.b);
    // Against one matrix, a stack of right sides is one wide right side.
    const bool folds = element_count(batch_shape(a)) == 1 && all_columns <= INT32_MAX;
    work.k = folds ? all_columns : column_count(routine.b);
    if (!folds)
      a = a.broadcast_to(stack_shape(batch_shape(routine.b), {row_count(a), row_count(a)}));
    work.arrays.b = copy_step(matrix_transpose(routine.b));
  }
  work.batches = element_count(batch_shape(a));
  work.arrays.a = work.keeps_a() && starts_storage(a) ? a : copy_step(a);
  if (!work.keeps_a() && routine.kind != RILL_DECOMPOSE_QR) {
    work.arrays.status = new_array(RILL_INT32, batch_shape(a));
  }
  add_results(routine, work.arrays);
  return work;
}

void call_plugin(const Work& work) {
  const auto& [a, b, c, values, status] = work.arrays;
  call_primitive(
      RILL_PRIMITIVE_DECOMPOSE, {work.batches, work.m, work.n, work.k},
      {work.keeps_a() ? reading(a) : updating(a), work.reads_b ? updating(b) : writing(b),
       writing(c), writing(values), writing(status)},
      work.attributes);
}

bool can_do(const Device& device, const Work& work) {
  if (!has_primitive(device, RILL_PRIMITIVE_DECOMPOSE)) return false;
  if (!device.has(RILL_DEVICE_SMALL_DECOMPOSE)) return true;
  const int kind = work.attributes.kind;
  return (kind == RILL_DECOMPOSE_LU || kind == RILL_DECOMPOSE_SOLVE) && work.m == work.n &&
         std::max(work.n, work.k) <= RILL_MOST_SMALL_SIDE;
}

Device& host_device(const Device& lacking) {
  std::string reason = "it has none either";
  try {
    Device& host = find_device("cpu");
    if (has_primitive(host, RILL_PRIMITIVE_DECOMPOSE) && host.has(RILL_DEVICE_HOST_MEMORY))
      return host;
  } catch (const Error& error) {
    reason = error.what();
  }
  fail(RILL_ERROR_UNAVAILABLE, lacking.label(),
       " needs the CPU backend for this factorisation, and ", reason);
}

// The copies are on the call's stream. The CPU's part has a stream of its own, so that it waits for
// none of the user's work there.
void call_through_host(Work& work) {
  refuse_capture(*context().stream, "a factorisation that goes through the CPU");
  Device& device = host_device(context().device());
  core::log(RILL_LOG_INFO, context().device().label(), " lacks this factorisation, so ",
            device.label(), " computes that of ", work.batches, " matrices of ", work.m, " x ",
            work.n);
  const Ref<Stream> stream = Stream::create(device);
  const Context host{stream, device.allocator};
  constexpr std::array kArrays = {&Decomposed::a, &Decomposed::b, &Decomposed::c,
                                  &Decomposed::values, &Decomposed::status};
  Work moved = work;
  for (const auto member : kArrays) {
    Array& x = moved.arrays.*member;
    if (!x) continue;
    x = new_array(host, x.dtype, x.shape());
    acquire(host, x);
  }
  stream->wait_on_host();
  download(work.arrays.a, moved.arrays.a.buffer());
  if (work.reads_b) download(work.arrays.b, moved.arrays.b.buffer());
  {
    const ContextScope on_host(host);
    call_plugin(moved);
  }
  stream->wait_on_host();
  if (work.reads_b || work.attributes.kind >= RILL_DECOMPOSE_EIG) moved.arrays.a = {};
  for (const auto member : kArrays) {
    const Array& x = moved.arrays.*member;
    if (x) work.arrays.*member = upload(x.buffer(), x.dtype, x.shape());
  }
}

// An empty matrix may still have vectors: any basis serves.
void fill_trivially(Work& work) {
  Decomposed& arrays = work.arrays;
  if (arrays.b && !work.reads_b) arrays.b = identity_like(arrays.b);
  if (arrays.status) arrays.status = full(weak(0), RILL_INT32, arrays.status.shape());
}

// Of the copies of a matrix that broadcasting made, the first stands for all.
Array status_by_batch(Array status, const Dims& batch) {
  if (status.size() == 0) return full(weak(0), RILL_INT32, batch);
  status.layout = status.layout.axes(status.rank() - batch.size(), status.rank());
  status.layout.shape = batch;
  return status;
}

// The code of a failure where `marks` is nonzero, else kNoFailure. The least is the first matrix's.
Array failure_codes(const Array& marks, int batch_rank, MatrixFailure failure) {
  Layout codes = Layout::row_major(marks.layout.axes(0, batch_rank).shape);
  for (int64_t& stride : codes.strides) stride *= kMatrixFailures;
  codes.offset = failure;
  for (int axis = batch_rank; axis < marks.rank(); ++axis) codes.push_axis(marks.shape()[axis], 0);
  return where(convert(marks, RILL_BOOL), index_step(codes), constant(kNoFailure, RILL_INT64));
}

Array least(const Array& codes) { return reduce_step(codes, RILL_COMBINE_MIN, codes.rank()); }

// The largest real or imaginary part of each matrix, in magnitude, or NaN if it has one.
Array largest_parts(const Array& x) {
  const Array magnitudes =
      is_complex(x.dtype) ? maximum(abs(real_part(x)), abs(imag_part(x))) : abs(x);
  return reduce_step(magnitudes, RILL_COMBINE_MAX, 2);
}

// But no further from 1 than leaves it and its reciprocal normal.
Array power_of_two_below(const Array& x) {
  const bool is_single = x.dtype == RILL_FLOAT32;
  const double least_normal = is_single ? 0x1p-126 : 0x1p-1022;
  const Array clamped = minimum(maximum(x, least_normal), 1 / least_normal);
  const Array exponent = bitcast_step(clamped, is_single ? RILL_INT32 : RILL_INT64) &
                         (is_single ? int64_t{0xff} << 23 : int64_t{0x7ff} << 52);
  return bitcast_step(exponent, x.dtype);
}

// What brings each matrix to about 1 exactly, or 0 if it is not finite. EIG balances a matrix,
// which may leave all of it far below its largest element, so there it shrinks no more than needed.
Array normalising_scales(const Array& x, int kind) {
  const Array largest = largest_parts(x);
  Array scale = reciprocal(power_of_two_below(largest));
  if (kind == RILL_DECOMPOSE_EIG) {
    const Array to_limit = scale * (largest.dtype == RILL_FLOAT32 ? 0x1p40 : 0x1p450);
    scale = maximum(scale, minimum(to_limit, 1));
  }
  return where(isfinite(largest), scale, 0);
}

// For matrices that are not finite, whose status differs between libraries. Most also spread a NaN
// pivot over the later ones. NumPy's does not, and so still finds a row or a column of zeros if
// the matrix is finite off its diagonal.
Array finds_zero_pivots(const Array& a) {
  const Array pivots = diagonal(decompose({.kind = RILL_DECOMPOSE_LU, .a = a}).a);
  const Array has_early_nan = any(isnan(slice(diagonal(a), -1, 0, -1)), -1);
  const Array has_zero_line = ~all(any(a, -1) & any(a, -2), -1);
  const Array is_finite_elsewhere = all(isfinite(a) | (identity_like(a) == 1), {-2, -1});
  return any(pivots == 0, -1) | (has_early_nan & has_zero_line & is_finite_elsewhere);
}

void check_code(int64_t code, const Dims& batch, const char* name) {
  if (code == kNoFailure) return;
  if (batch.empty()) fail(matrix_failure(code), name, " ", matrix_failure_text(code));
  Dims place = batch;
  int64_t position = code / kMatrixFailures;
  for (int axis = batch.size() - 1; axis >= 0; --axis) {
    place[axis] = position % batch[axis];
    position /= batch[axis];
  }
  fail(matrix_failure(code), "matrix ", place, " of ", name, " ", matrix_failure_text(code));
}

}  // namespace

Decomposed decompose(const Routine& routine) {
  Work work = plan_work(routine);
  if (work.arrays.a.size() == 0 || (work.reads_b && work.k == 0)) {
    fill_trivially(work);
  } else if (std::max({work.batches, work.m, work.n, work.k}) > INT32_MAX) {
    fail(RILL_ERROR_UNSUPPORTED, "shape ", routine.a.shape(),
         " or its right side has a batch or a length of 2^31 or more");
  } else if (can_do(context().device(), work)) {
    call_plugin(work);
  } else {
    call_through_host(work);
  }
  Decomposed& arrays = work.arrays;
  for (Array* x : {&arrays.a, &arrays.b, &arrays.c}) {
    if (*x) *x = matrix_transpose(*x);
  }
  if (arrays.status) arrays.status = status_by_batch(arrays.status, batch_shape(routine.a));
  return arrays;
}

Decomposed decompose_checked(const Routine& routine, const char* name) {
  if (routine.a.size() == 0) return decompose(routine);
  refuse_capture(*context().stream, "an iteration for eigenvalues or singular values");
  const Array& a = routine.a;
  const int batch_rank = a.rank() - 2;
  const Array scale = normalising_scales(a, routine.kind);
  evaluate(scale);
  const auto per_row = [&](const Array& x) { return expand_dims(x, batch_rank); };
  const Array is_spoiled = scale == 0;
  Routine scaled = routine;
  scaled.a = where(per_row(per_row(is_spoiled)), 0, a * per_row(per_row(scale)));
  Decomposed parts = decompose(scaled);
  // These are queued before the wait, so that the device is not left idle after it.
  parts.values = parts.values / per_row(scale);
  evaluate(parts.values);
  if (routine.kind == RILL_DECOMPOSE_EIGH && routine.vectors >= 0) {
    parts.a = row_major(parts.a);
    evaluate(parts.a);
  }
  const Array codes = minimum(failure_codes(is_spoiled, batch_rank, kNotFinite),
                              failure_codes(parts.status, batch_rank, kNotConverged));
  check_code(read_integer(least(codes)), batch_shape(a), name);
  return parts;
}

Array unless_marked(const Array& result, const Array& marks, int batch_rank, MatrixFailure failure,
                    const char* name) {
  Array dense = row_major(result);
  if (dense.size() == 0) return dense;
  // Queued before the wait, so that the device is not left idle after it.
  evaluate(dense);
  const Array code = least(failure_codes(marks, batch_rank, failure));
  if (context().stream->capture() == nullptr) {
    check_code(read_integer(code), marks.layout.axes(0, batch_rank).shape, name);
    return dense;
  }
  const Array index = where(code == kNoFailure, 0, code + kMatrixFaultLength);
  evaluate(bound_step(index, kMatrixFaultLength, RILL_BOUND_RAISE));
  add_fault(context(), *dense.storage, new_fault(context()));
  return dense;
}

// A replay cannot stop to look again at a matrix that is not finite, and gives NaNs for it.
Array unless_singular(const Array& solutions, const Array& a, const Array& status,
                      const char* name) {
  Array dense = row_major(solutions);
  if (dense.size() == 0 || is_plainly_sound(status, solutions)) return dense;
  const int batch_rank = a.rank() - 2;
  const Array is_marked = convert(status, RILL_BOOL);
  Array has_zero_pivot = weak(false);
  if (context().stream->capture() == nullptr) {
    evaluate(dense);
    // The usual case does not pay for a second pass over the matrices.
    if (!read_any(expand_dims(is_marked, batch_rank) | isnan(diagonal(dense)))) return dense;
    if (read_any(~isfinite(largest_parts(a)))) has_zero_pivot = finds_zero_pivots(a);
  }
  const Array is_singular = where(isfinite(largest_parts(a)), is_marked, has_zero_pivot);
  const Array is_lost = expand_dims(expand_dims(is_marked, batch_rank), batch_rank);
  return unless_marked(where(is_lost, std::nan(""), dense), is_singular, batch_rank, kSingular,
                       name);
}

}  // namespace rill::ops
