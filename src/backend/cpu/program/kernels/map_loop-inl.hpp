// The loop of every elementwise kernel. Highway includes this once for each target.
#if defined(RILL_MAP_LOOP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RILL_MAP_LOOP_INL
#undef RILL_MAP_LOOP_INL
#else
#define RILL_MAP_LOOP_INL
#endif

#include <algorithm>
#include <utility>

#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/targets.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

template <class T>
struct Stream {
  const T* data;
  int64_t step;
};

template <class Function, int Block, class Out, class... In>
HWY_INLINE void map_blocks(Out* out, int64_t count, Stream<In>... in) {
  for (; count >= Block; count -= Block) {
    RILL_VECTOR_LOOP
    for (int lane = 0; lane < Block; ++lane) out[lane] = Function::compute(in.data[lane]...);
    out += Block;
    ((in.data += in.step), ...);
  }
  for (int64_t lane = 0; lane < count; ++lane) {
    RILL_KEEP_SCALAR();
    out[lane] = Function::compute(in.data[lane]...);
  }
}

template <class Function, class... In, size_t... Position>
HWY_INLINE void map_sources(std::byte* out, const Source* in, int64_t count,
                            std::index_sequence<Position...> /*positions*/) {
  using Out = decltype(Function::compute(In{}...));
  constexpr int kNarrowest = std::min({sizeof(Out), sizeof(In)...});
  constexpr int kWidest = std::max({sizeof(In)...});
  constexpr int kBlock = std::min(kNarrowest < 4 ? 32 : 16, kUniformBytes / kWidest);
  map_blocks<Function, kBlock>(reinterpret_cast<Out*>(out), count,
                               Stream<In>{reinterpret_cast<const In*>(in[Position].data),
                                          in[Position].varies ? kBlock : 0}...);
}

// The Kernel for Function::compute(In...).
template <class Function, class... In>
void map(std::byte* out, const Source* in, int64_t count) {
  map_sources<Function, In...>(out, in, count, std::index_sequence_for<In...>());
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
