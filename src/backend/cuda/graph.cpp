#include "cuda/graph.hpp"

#include "cuda/device.hpp"

namespace rill::backend::cuda {
namespace {

CUstream flushed(Stream& stream) { return static_cast<CudaStream&>(stream).flushed(); }

}  // namespace

CudaGraph::CudaGraph(CudaDevice& device) : device_(device), recorder_(device.create_stream(false)) {
  recorder_->synchronize();  // its counters must be clear before a launch on any other stream
  recording_.stream = flushed(*recorder_);
  static_cast<CudaStream&>(*recorder_).record_into(recording_);
}

CudaGraph::~CudaGraph() {
  const ContextScope scope(device_.context());
  static_cast<CudaStream&>(*recorder_).discard_held();
  device_.captures().close(recording_);
  for (CUgraphExec executable : executables_) driver().cuGraphExecDestroy(executable);
  for (CUgraph part : recording_.parts) driver().cuGraphDestroy(part);
}

void CudaGraph::end() {
  const ContextScope scope(device_.context());
  flushed(*recorder_);
  device_.captures().close(recording_);
  if (recording_.failure != CUDA_SUCCESS) {
    throw Error(RILL_ERROR_CAPTURE,
                "CUDA could not end the capture, which a wait for its stream or for the whole "
                "device spoils: " +
                    describe_result(recording_.failure));
  }
  for (CUgraph part : recording_.parts) {
    CUgraphExec executable = nullptr;
    check(driver().cuGraphInstantiateWithFlags(&executable, part, 0), "prepare a graph");
    executables_.push_back(executable);
  }
}

void CudaGraph::launch(Stream& stream) {
  const ContextScope scope(device_.context());
  for (CUgraphExec executable : executables_) {
    check(driver().cuGraphLaunch(executable, flushed(stream)), "launch a graph");
  }
  device_.counters().kernels_launched.fetch_add(recording_.launches, std::memory_order_relaxed);
  device_.counters().kernels_replayed.fetch_add(recording_.launches, std::memory_order_relaxed);
}

}  // namespace rill::backend::cuda
