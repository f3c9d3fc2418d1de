// What thrust.hpp and boost_compute.hpp share: the checks before another library gets an array.
#pragma once

#include <rill/cpp/buffer.hpp>
#include <rill/cpp/task.hpp>

namespace rill {
inline namespace v1 {
namespace detail {

struct DenseElements {
  void* buffer;
  int64_t offset;
  int64_t size;
};

inline void require_backend(const char* function, Device device, const std::string& backend) {
  const std::string own = device.info().backend;
  if (own != backend) {
    throw Error(RILL_ERROR_UNSUPPORTED, std::string(function) + ": it needs " + backend +
                                            ", and the device's backend is " + own);
  }
}

inline Stream stream_or_current(const Stream& stream, Device device = {}) {
  return stream.has_handle() ? stream : current_stream(device);
}

// Where a task will run.
inline Device device_of(const std::vector<TaskArgument>& arguments, const TaskOptions& options) {
  return arguments.empty() ? stream_or_current(options.stream).device()
                           : arguments[0].array.device();
}

template <class T>
DenseElements dense_elements(const char* function, const rill_task_array& array, bool is_writable) {
  const auto refuse = [&](rill_status status, const std::string& reason) {
    throw Error(status, std::string(function) + ": the array " + reason);
  };
  if (!can_hold<std::remove_cv_t<T>>(array.dtype)) {
    refuse(RILL_ERROR_TYPE, std::string("is ") + kElementFacts[array.dtype - RILL_BOOL].name +
                                ", not the type asked for");
  }
  if (!std::is_const_v<T> && !is_writable)
    refuse(RILL_ERROR_ARGUMENT, "is only to be read, so ask for const elements");
  for (int32_t axis = 0; axis < array.rank; ++axis) {
    if (array.shape[axis] == 0) return {array.buffer, 0, 0};
  }
  int64_t size = 1;
  for (int32_t axis = array.rank - 1; axis >= 0; size *= array.shape[axis--]) {
    if (array.shape[axis] > 1 && array.strides[axis] != size)
      refuse(RILL_ERROR_ARGUMENT, "is a view that is not row-major; copy it");
  }
  return {array.buffer, array.offset, size};
}

// The memory escapes, and is tied to the stream.
template <class T>
DenseElements borrow_elements(const char* function, const char* backend, const Array& x,
                              const Stream& stream) {
  require_backend(function, x.device(), backend);
  const Shape shape = x.shape();
  const Shape strides = x.strides();
  const rill_task_array array = {nullptr,        0,        shape.data(),
                                 strides.data(), x.rank(), c_value(x.dtype())};
  const int64_t size = dense_elements<T>(function, array, x.is_writable()).size;
  const BorrowedBuffer borrowed = borrow_buffer(x, {{}, stream_or_current(stream, x.device())});
  return {borrowed.buffer, borrowed.offset, size};
}

// A task's frame that knows which of its arguments may be written.
class CheckedFrame : public TaskFrame {
 public:
  CheckedFrame(const TaskFrame& frame, const std::vector<rill_task_access>& accesses)
      : TaskFrame(frame), accesses_(accesses) {}

 protected:
  template <class T>
  DenseElements elements(int64_t index) const {
    const rill_task_array& array = (*this)[index];
    return dense_elements<T>("range", array,
                             accesses_[static_cast<size_t>(index)] != RILL_TASK_READ);
  }

 private:
  const std::vector<rill_task_access>& accesses_;
};

// Submits device code that takes a `Frame`, which is a CheckedFrame.
template <class Frame, class Code>
void submit_on(const char* function, const char* backend, const std::string& name,
               const std::vector<TaskArgument>& arguments, Code code, const TaskOptions& options) {
  require_backend(function, device_of(arguments, options), backend);
  if (options.host)
    throw Error(RILL_ERROR_ARGUMENT, std::string(function) + ": it takes no host code");
  std::vector<rill_task_access> accesses;
  accesses.reserve(arguments.size());
  for (const TaskArgument& argument : arguments) accesses.push_back(argument.access);
  submit_task(
      name, arguments,
      [code = std::move(code), accesses = std::move(accesses)](const TaskFrame& frame) mutable {
        code(Frame(frame, accesses));
      },
      options);
}

}  // namespace detail

// Two iterators of another library over an array's elements, in row-major order. One that was made
// outside a task keeps the array alive.
template <class Iterator>
class DeviceRange {
 public:
  DeviceRange(Iterator first, int64_t size, Array owner = {})
      : first_(std::move(first)), size_(size), owner_(std::move(owner)) {}

  Iterator begin() const { return first_; }
  Iterator end() const { return first_ + size_; }
  int64_t size() const noexcept { return size_; }

 private:
  Iterator first_;
  int64_t size_;
  Array owner_;
};

}  // namespace v1
}  // namespace rill
