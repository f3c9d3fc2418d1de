#include "opencl/elimination.hpp"

#include <rill/plugin.h>

#include <array>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "common/gpu/text.hpp"
#include "embedded/opencl_kernels.hpp"

namespace rill::backend::opencl {

void eliminate(gpu::Launcher& launcher, const DecomposeWork& work) {
  constexpr int kGroupSize = 64;
  const bool solves = work.kind == RILL_DECOMPOSE_SOLVE;
  if ((!solves && work.kind != RILL_DECOMPOSE_LU) || work.m != work.n ||
      work.n > RILL_MOST_SMALL_SIDE) {
    throw Error(RILL_ERROR_UNSUPPORTED, "OpenCL has only LU and SOLVE, of small square matrices");
  }
  const std::function<std::string()> source = [&] {
    const bool is_double = work.dtype == RILL_FLOAT64 || work.dtype == RILL_COMPLEX128;
    const bool is_complex = dtype_kind(work.dtype) == 'c';
    return gpu::fill(
               "$0\ntypedef $1 real;\ntypedef $1$2 Value;\n#define IS_COMPLEX $3\n"
               "#define MOST_SIDE $4\n",
               {is_double ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable" : "",
                is_double ? "double" : "float", is_complex ? "2" : "", is_complex ? 1 : 0,
                int{RILL_MOST_SMALL_SIDE}}) +
           embedded::kEliminate;
  };
  const std::array<int64_t, 4> parameters = {work.batches, work.n, work.k, solves ? 1 : 0};
  const std::array buffers = {work.a, solves ? work.b : work.values, work.status};
  launcher.launch({std::string("eliminate ") + dtype_name(work.dtype), source,
                   (work.batches + kGroupSize - 1) / kGroupSize, kGroupSize, buffers,
                   std::as_bytes(std::span(parameters))});
}

}  // namespace rill::backend::opencl
