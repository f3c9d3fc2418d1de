#include "io/npy/descr.hpp"

#include <array>
#include <bit>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"
#include "io/npy/literal.hpp"

namespace rill::io::npy {
namespace {

constexpr char kOwnOrder = std::endian::native == std::endian::little ? '<' : '>';

struct Spellings {
  std::string_view words;  // each between spaces
  rill_dtype dtype;
};

// Beside the kind and size, as in f4, and the name, as in float32. C's types are as on 64-bit Unix.
constexpr auto kOtherSpellings = std::to_array<Spellings>({
    {" ? bool_ bool8 ", RILL_BOOL},
    {" b byte ", RILL_INT8},
    {" h short ", RILL_INT16},
    {" i intc ", RILL_INT32},
    {" l q n p int int_ intp long longlong ", RILL_INT64},
    {" B ubyte ", RILL_UINT8},
    {" H ushort ", RILL_UINT16},
    {" I uintc ", RILL_UINT32},
    {" L Q N P uint uintp ulong ulonglong ", RILL_UINT64},
    {" e half ", RILL_FLOAT16},
    {" f single ", RILL_FLOAT32},
    {" d double float float_ ", RILL_FLOAT64},
    {" F csingle ", RILL_COMPLEX64},
    {" D cdouble complex complex_ ", RILL_COMPLEX128},
});

bool is_among(std::string_view word, std::string_view words) {
  return word.find(' ') == std::string_view::npos &&
         words.find(text_of(" ", word, " ")) != std::string_view::npos;
}

std::string kind_and_size(rill_dtype dtype) {
  return kDtypes[dtype].kind + std::to_string(size_of(dtype));
}

rill_dtype find_dtype(std::string_view name) {
  for (rill_dtype dtype = RILL_BOOL; is_dtype(dtype); ++dtype) {
    if (dtype == RILL_BFLOAT16) continue;
    if (name == kind_and_size(dtype) || name == name_of(dtype)) return dtype;
  }
  for (const Spellings& spellings : kOtherSpellings) {
    if (is_among(name, spellings.words)) return spellings.dtype;
  }
  return RILL_DTYPE_DEFAULT;
}

const char* why_refused(std::string_view name) {
  const std::string_view stem = name.substr(0, name.find_first_of("0123456789["));
  if (name.find(',') != std::string_view::npos) return "a structured type";
  if (is_among(stem, " O object object_ ")) return "a type of pickled Python objects";
  if (is_among(stem, " S U T a str str_ bytes bytes_ unicode ")) return "a string type";
  if (is_among(stem, " M m datetime timedelta ")) return "a date or time type";
  if (is_among(stem, " V void ")) return "a type of raw bytes";
  if (is_among(name, " g G f12 f16 c24 c32 longdouble clongdouble float128 complex256 ")) {
    return "an extended-precision type";
  }
  return "an unknown type";
}

}  // namespace

ElementType parse_descr(std::string_view descr) {
  const bool has_order = descr.find_first_of("<>=|") == 0;
  const std::string_view name = descr.substr(has_order ? 1 : 0);
  const rill_dtype dtype = find_dtype(name);
  if (dtype == RILL_DTYPE_DEFAULT) {
    fail(RILL_ERROR_FORMAT, "descr ", excerpt(descr), " is ", why_refused(name),
         ", which Rill does not read; read this array with NumPy");
  }
  const bool ordered = descr[0] == '<' || descr[0] == '>';
  return {dtype, ordered && descr[0] != kOwnOrder && size_of(dtype) > 1};
}

std::string format_descr(rill_dtype dtype) {
  if (dtype == RILL_BFLOAT16) {
    fail(RILL_ERROR_TYPE, "the .npy format has no bfloat16; convert the array to float32 first");
  }
  return (size_of(dtype) == 1 ? '|' : kOwnOrder) + kind_and_size(dtype);
}

}  // namespace rill::io::npy
