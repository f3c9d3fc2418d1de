#pragma once

#include "cuda/stream.hpp"

namespace rill::backend::cuda {

// Captures a stream of its own, so that no stream of the user's is ever in capture mode, and its
// kernels use counters that nothing else does.
class CudaGraph final : public Graph {
 public:
  explicit CudaGraph(CudaDevice& device);
  CudaGraph(const CudaGraph&) = delete;
  CudaGraph& operator=(const CudaGraph&) = delete;
  ~CudaGraph() override;

  Stream& recorder() override { return *recorder_; }
  void end() override;
  void launch(Stream& stream) override;

 private:
  CudaDevice& device_;
  Recording recording_;
  std::unique_ptr<Stream> recorder_;
  std::vector<CUgraphExec> executables_;
};

}  // namespace rill::backend::cuda
