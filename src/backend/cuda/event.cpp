#include "cuda/event.hpp"

namespace rill::backend::cuda {

CudaEvent::CudaEvent(CUcontext context, bool timed) : context_(context) {
  const ContextScope scope(context_);
  check(driver().cuEventCreate(&event_, timed ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING),
        "create an event");
}

CudaEvent::~CudaEvent() {
  const ContextScope scope(context_);
  driver().cuEventDestroy(event_);
}

void CudaEvent::record(CUstream stream) {
  const ContextScope scope(context_);
  check(driver().cuEventRecord(event_, stream), "record an event");
}

bool CudaEvent::done() {
  const ContextScope scope(context_);
  const CUresult result = driver().cuEventQuery(event_);
  if (result == CUDA_ERROR_NOT_READY) return false;
  check(result, "finish the work before an event");
  return true;
}

void CudaEvent::synchronize() {
  const ContextScope scope(context_);
  check(driver().cuEventSynchronize(event_), "finish the work before an event");
}

double CudaEvent::milliseconds_since(Event& start) {
  const ContextScope scope(context_);
  float milliseconds = 0;
  check(driver().cuEventElapsedTime(&milliseconds, static_cast<CudaEvent&>(start).event_, event_),
        "time two events");
  return milliseconds;
}

}  // namespace rill::backend::cuda
