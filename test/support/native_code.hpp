// A user's own CUDA, OpenCL and host code, for the running test's backend.
#pragma once

#include <rill/rill.hpp>

namespace rill::test {

// y += factor * x, for int32 arrays of one axis. With no stream it runs at once, on the host.
void native_add_scaled(void* stream, int32_t factor, const rill_task_array& x,
                       const rill_task_array& y);
// The same as a task.
void submit_add_scaled(int32_t factor, const Array& x, const Array& y,
                       const TaskOptions& options = {});

// Reads a buffer by the driver's own copy on the stream, and waits for that stream alone.
std::vector<int32_t> native_read(void* stream, void* buffer, int64_t count);

// Makes the current device's CUDA context this thread's, as the runtime API would.
class CudaContextScope {
 public:
  CudaContextScope();
  CudaContextScope(const CudaContextScope&) = delete;
  CudaContextScope& operator=(const CudaContextScope&) = delete;
  ~CudaContextScope();

 private:
  bool is_pushed_ = false;
};

// A CUDA stream, or an OpenCL queue on the current device's hardware.
class NativeStream {
 public:
  enum class Kind { kRillsContext, kOwnContext, kContextOfAllDevices, kOutOfOrder };

  explicit NativeStream(Kind kind = Kind::kRillsContext);
  NativeStream(const NativeStream&) = delete;
  NativeStream& operator=(const NativeStream&) = delete;
  ~NativeStream();

  void* get() const { return stream_; }

 private:
  CudaContextScope context_;
  void* stream_ = nullptr;
};

}  // namespace rill::test
