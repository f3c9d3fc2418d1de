#include "cuda/graph.hpp"

#include "cuda/device.hpp"

namespace rill::backend::cuda {
namespace {

CUstream native_of(Stream& stream) { return static_cast<CUstream>(stream.native()); }

}  // namespace

CudaGraph::CudaGraph(CudaDevice& device) : device_(device), recorder_(device.create_stream(false)) {
  const ContextScope scope(device_.context());
  const SetupScope setup;
  recorder_->synchronize();  // its counters must be clear before a launch on any other stream
  static_cast<CudaStream&>(*recorder_).record_into(recording_);
  // Relaxed, so that every thread may go on allocating, compiling and waiting for other streams.
  check(driver().cuStreamBeginCapture(native_of(*recorder_), CU_STREAM_CAPTURE_MODE_RELAXED),
        "begin a capture");
  is_capturing_ = true;
}

CudaGraph::~CudaGraph() {
  const ContextScope scope(device_.context());
  const SetupScope setup;
  CUgraph dropped = nullptr;
  if (is_capturing_ && end_capture(&dropped) == CUDA_SUCCESS) driver().cuGraphDestroy(dropped);
  if (executable_ != nullptr) driver().cuGraphExecDestroy(executable_);
}

CUresult CudaGraph::end_capture(CUgraph* graph) {
  is_capturing_ = false;
  return driver().cuStreamEndCapture(native_of(*recorder_), graph);
}

void CudaGraph::end() {
  const ContextScope scope(device_.context());
  const SetupScope setup;
  CUgraph graph = nullptr;
  if (const CUresult result = end_capture(&graph); result != CUDA_SUCCESS) {
    throw Error(RILL_ERROR_CAPTURE,
                "CUDA could not end the capture, which a wait for its stream or for the whole "
                "device spoils: " +
                    describe_result(result));
  }
  const CUresult result = driver().cuGraphInstantiateWithFlags(&executable_, graph, 0);
  driver().cuGraphDestroy(graph);
  if (result != CUDA_SUCCESS) executable_ = nullptr;
  check(result, "prepare a graph");
}

void CudaGraph::launch(Stream& stream) {
  const ContextScope scope(device_.context());
  check(driver().cuGraphLaunch(executable_, native_of(stream)), "launch a graph");
  device_.counters().kernels_launched.fetch_add(recording_.launches, std::memory_order_relaxed);
}

}  // namespace rill::backend::cuda
