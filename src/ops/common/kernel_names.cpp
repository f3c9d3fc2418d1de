#include "ops/common/kernel_names.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/text.hpp"
#include "ops/common/context.hpp"

namespace rill::ops {
namespace {

constexpr size_t kLongestKernelName = 64;

// Of C++, CUDA, OpenCL C and the shared dialect. A name must serve on every backend.
constexpr std::string_view kReservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t"
    " class compl const const_cast constexpr continue decltype default defined delete do double"
    " dynamic_cast else enum explicit export extern false float for friend goto if inline int long"
    " mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public"
    " register reinterpret_cast return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof union "
    "unsigned"
    " using virtual void volatile wchar_t while xor xor_eq NULL NAN INFINITY"
    " threadIdx blockIdx blockDim gridDim warpSize"
    " barrier constant generic global half kernel local pipe read_only read_write restrict size_t"
    " uchar uint ulong ushort vec_step write_only get_group_id get_local_id get_num_groups"
    " b128 bf16 c64 c128 f16 f32 f64 i8 i16 i32 i64 u8 u16 u32 u64 ";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

std::string shown_name(const std::string& name) {
  return in_quotes(printable(name, kLongestKernelName));
}

}  // namespace

void check_identifier(const std::string& name, const std::string& what) {
  const auto may_follow = [](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_'; };
  if (name.size() > kLongestKernelName || !is_letter(name[0]) ||
      !std::ranges::all_of(name, may_follow)) {
    fail(RILL_ERROR_ARGUMENT, what, " is ", shown_name(name), ", not a letter and then up to ",
         kLongestKernelName - 1, " letters, digits and underscores");
  }
}

void check_parameter_names(std::span<const std::string> names) {
  for (const std::string& name : names) {
    check_identifier(name, "a parameter's name");
    const std::string prefix = name.substr(0, name.find('_'));
    if (kReservedWords.find(' ' + name + ' ') != std::string_view::npos || prefix == "rill" ||
        prefix == "RILL") {
      fail(RILL_ERROR_ARGUMENT, "a parameter is called ", shown_name(name),
           ", which CUDA, OpenCL or Rill reserves");
    }
    if (std::ranges::count(names, name) > 1)
      fail(RILL_ERROR_ARGUMENT, "two parameters are called ", name);
    for (const char* fact : {"type", "rank", "size", "shape", "strides"}) {
      if (std::ranges::count(names, name + '_' + fact) == 0) continue;
      fail(RILL_ERROR_ARGUMENT, "a parameter is called ", name, "_", fact,
           ", which stands for the ", fact, " of ", name);
    }
  }
}

}  // namespace rill::ops
