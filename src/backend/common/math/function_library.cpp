#include "common/math/function_library.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <unordered_map>

#include "embedded/math_source.hpp"

namespace rill::backend::math {
namespace {

using Functions = std::unordered_map<std::string_view, std::string_view>;

// A definition runs from RILL_FUNCTION to the brace that closes its body.
Functions split(std::initializer_list<std::string_view> files) {
  constexpr std::string_view kStart = "\nRILL_FUNCTION ";
  Functions functions;
  for (const std::string_view file : files) {
    for (size_t start = file.find(kStart); start != std::string_view::npos;
         start = file.find(kStart, start + 1)) {
      size_t end = file.find('{', start) + 1;
      for (int depth = 1; depth > 0; ++end) {
        if (file.at(end) == '{') ++depth;
        if (file.at(end) == '}') --depth;
      }
      const size_t name_end = file.find('(', start);
      const size_t name_start = file.rfind(' ', name_end) + 1;
      functions.emplace(file.substr(name_start, name_end - name_start),
                        file.substr(start + 1, end - start - 1));
    }
  }
  return functions;
}

struct Library {
  Functions nvidia_sm80 = split({embedded::kNvidiaSm80});
  Functions nvidia = split({embedded::kNvidia});
  Functions cuda = split({embedded::kCuda});
  Functions opencl = split({embedded::kOpencl});
  Functions shared =
      split({embedded::kInteger, embedded::kReal, embedded::kComplexArithmetic,
             embedded::kComplexExponential, embedded::kComplexTrigonometric, embedded::kSamplers,
             embedded::kSpecialFits, embedded::kSpecialBasics, embedded::kSpecialGamma,
             embedded::kSpecialIncomplete, embedded::kSpecialZeta, embedded::kSpecialError,
             embedded::kSpecialBessel, embedded::kSpecialBesselOrders, embedded::kSpecialIntegrals,
             embedded::kSpecialLambert});
};

}  // namespace

std::string_view find_function(const gpu::Traits& traits, std::string_view name,
                               std::string_view suffix) {
  // Never destroyed: other threads may still compile while the process exits.
  static const Library& library = *new Library;
  const bool is_cuda = traits.dialect == gpu::Dialect::kCuda;
  const bool has_ptx = is_cuda || traits.is_nvidia;
  const std::array<const Functions*, 4> best_first = {
      has_ptx && traits.compute_capability >= 80 ? &library.nvidia_sm80 : nullptr,
      has_ptx ? &library.nvidia : nullptr, is_cuda ? &library.cuda : &library.opencl,
      &library.shared};
  const std::string exact_name = std::string(name).append("_").append(suffix);
  for (const Functions* functions : best_first) {
    if (functions == nullptr) continue;
    auto found = functions->find(exact_name);
    if (found == functions->end()) found = functions->find(name);
    if (found != functions->end()) return found->second;
  }
  return {};
}

}  // namespace rill::backend::math
