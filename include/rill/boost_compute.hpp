// Boost.Compute's algorithms on Rill's arrays, in Rill's context and queue. Link with -lOpenCL.
//
//   rill::submit_compute("sort", {rill::updates(x)}, [](const rill::ComputeFrame& frame) {
//     const auto keys = frame.range<float>(0);
//     boost::compute::sort(keys.begin(), keys.end(), frame.queue());
//   });
#pragma once

#include <rill/cpp/dense_elements.hpp>
#include <rill/rill.hpp>

#include <boost/compute/command_queue.hpp>
#include <boost/compute/iterator/buffer_iterator.hpp>

namespace rill {
inline namespace v1 {

// Boost.Compute has no iterator over const elements.
template <class T>
using ComputeRange = DeviceRange<::boost::compute::buffer_iterator<std::remove_const_t<T>>>;

namespace detail {

template <class T>
ComputeRange<T> compute_range_of(const DenseElements& elements, Array owner = {}) {
  const ::boost::compute::buffer buffer(static_cast<cl_mem>(elements.buffer));
  return {{buffer, static_cast<size_t>(elements.offset)}, elements.size, std::move(owner)};
}

}  // namespace detail

class ComputeFrame : public detail::CheckedFrame {
 public:
  ComputeFrame(const TaskFrame& frame, const std::vector<rill_task_access>& accesses)
      : CheckedFrame(frame, accesses), queue_(static_cast<cl_command_queue>(native_stream())) {}

  ::boost::compute::command_queue& queue() const { return queue_; }
  // Throws unless the argument is row-major and of that type, which is const if it is only read.
  template <class T>
  ComputeRange<T> range(int64_t index) const {
    return detail::compute_range_of<T>(elements<T>(index));
  }

 private:
  mutable ::boost::compute::command_queue queue_;
};

// A task whose code takes a ComputeFrame. Throws unless the arrays are on OpenCL.
template <class Code>
void submit_compute(const std::string& name, const std::vector<TaskArgument>& arguments, Code code,
                    const TaskOptions& options = {}) {
  detail::submit_on<ComputeFrame>("submit_compute", "opencl", name, arguments, std::move(code),
                                  options);
}

// A stream's queue, for calls outside a task. The default stream is the current one. The other way
// round is Stream::wrap(queue.get()).
inline ::boost::compute::command_queue compute_queue(const Stream& stream = {}) {
  const Stream chosen = detail::stream_or_current(stream);
  detail::require_backend("compute_queue", chosen.device(), "opencl");
  return ::boost::compute::command_queue(static_cast<cl_command_queue>(chosen.native()));
}

inline ::boost::compute::context compute_context(Device device = {}) {
  return compute_queue(current_stream(device)).get_context();
}

// For the same stream's queue. The array's memory escapes, as by borrow_buffer.
template <class T>
ComputeRange<T> compute_range(const Array& x, const Stream& stream = {}) {
  return detail::compute_range_of<T>(
      detail::borrow_elements<T>("compute_range", "opencl", x, stream), x);
}

// A vector that shares these elements, such as a boost::compute::vector's, and keeps their buffer
// alive. They are in the stream's context, and whatever writes them is queued on that stream.
template <class T>
Array from_compute(const ::boost::compute::buffer_iterator<T>& first,
                   const ::boost::compute::buffer_iterator<T>& last, const Stream& stream = {}) {
  const ::boost::compute::buffer& buffer = first.get_buffer();
  const Stream chosen = detail::stream_or_current(stream);
  const ::boost::compute::context context = compute_queue(chosen).get_context();
  const int64_t length = last - first;
  if (length == 0) return empty({0}, dtype_of<T>(), {{}, chosen});
  if (last.get_buffer() != buffer || length < 0 || last.get_index() > buffer.size() / sizeof(T)) {
    throw Error(RILL_ERROR_ARGUMENT, "from_compute: first and last are no range within one buffer");
  }
  if (buffer.get_context() != context) {
    throw Error(RILL_ERROR_DEVICE_MISMATCH,
                "from_compute: the buffer is not in the stream's context");
  }
  auto kept = std::make_unique<::boost::compute::buffer>(buffer);
  rill_buffer description{};
  description.buffer = buffer.get();
  description.offset = static_cast<int64_t>(first.get_index());
  description.shape = &length;
  description.rank = 1;
  description.dtype = detail::c_value(dtype_of<T>());
  description.deleter = detail::delete_context<::boost::compute::buffer>;
  description.context = kept.get();
  Array shared = from_buffer(description, {{}, chosen});
  kept.release();  // NOLINT(bugprone-unused-return-value): the array has it now
  return shared;
}

}  // namespace v1
}  // namespace rill
