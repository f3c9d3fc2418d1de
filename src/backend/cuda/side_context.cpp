#include "cuda/side_context.hpp"

namespace rill::backend::cuda {
namespace {

CUcontext create_green_context() {
  if (!has_green_contexts()) return nullptr;
  const SharedLibrary& library = driver().library;
  RILL_IMPORT(cuDeviceGetDevResource);
  RILL_IMPORT(cuDevResourceGenerateDesc);
  RILL_IMPORT(cuGreenCtxCreate);
  RILL_IMPORT(cuCtxFromGreenCtx);
  CUdevice device = 0;
  CUdevResource processors{};  // all of them, since plans are tuned to their number
  CUdevResourceDesc description = nullptr;
  CUgreenCtx green = nullptr;
  CUcontext context = nullptr;
  const bool is_made =
      driver().cuCtxGetDevice(&device) == CUDA_SUCCESS &&
      cuDeviceGetDevResource(device, &processors, CU_DEV_RESOURCE_TYPE_SM) == CUDA_SUCCESS &&
      cuDevResourceGenerateDesc(&description, &processors, 1) == CUDA_SUCCESS &&
      cuGreenCtxCreate(&green, description, device, CU_GREEN_CTX_DEFAULT_STREAM) == CUDA_SUCCESS &&
      cuCtxFromGreenCtx(&context, green) == CUDA_SUCCESS;
  return is_made ? context : nullptr;
}

}  // namespace

CUcontext SideContext::get() {
  std::call_once(once_, [&] {
    context_ = create_green_context();
    if (context_ == nullptr) check(driver().cuCtxGetCurrent(&context_), "find the context");
  });
  return context_;
}

}  // namespace rill::backend::cuda
