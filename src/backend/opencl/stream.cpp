#include "opencl/stream.hpp"

#include <vector>

#include "common/gpu/banded.hpp"
#include "common/gpu/choose.hpp"
#include "common/gpu/elimination.hpp"
#include "common/gpu/filter/filter.hpp"
#include "common/gpu/float_sums.hpp"
#include "common/gpu/flushing_workspace.hpp"
#include "common/gpu/image/image.hpp"
#include "common/gpu/join.hpp"
#include "common/gpu/label/label.hpp"
#include "common/gpu/pairwise.hpp"
#include "common/gpu/run_program.hpp"
#include "common/gpu/signal/signal.hpp"
#include "common/gpu/sort/sort.hpp"
#include "common/gpu/sparse_product.hpp"
#include "common/gpu/user_kernel.hpp"
#include "opencl/event.hpp"
#include "opencl/fft/fft.hpp"
#include "opencl/matmul/matmul.hpp"
#include "opencl/merge_sort.hpp"

namespace rill::backend::opencl {
namespace {

compute::buffer create_zeros(const compute::context& context, size_t words) {
  std::vector<cl_uint> zeros(words);
  return checked("making a buffer", [&] {
    return compute::buffer(context, words * sizeof(cl_uint),
                           CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, zeros.data());
  });
}

}  // namespace

ClStream::ClStream(ClDevice& device, compute::command_queue queue)
    : device_(device),
      queue_(std::move(queue)),
      counters_(create_zeros(device.context(), kCounterCount)),
      exit_drain_(queue_.get()),
      host_worker_(queue_),
      resident_(
          traits(), [this](const gpu::Launch& launch) { device_.kernel(launch); },
          [this](const gpu::ResidentGroup::List& list) { send(list); }) {}

// Whoever has the handle expects work to be on the queue once the call that starts it returns.
void* ClStream::native() {
  stop_holding();
  return queue();
}

void ClStream::submit() {
  ExitDrain::watch_this_thread();
  unsubmitted_ = 0;
  check(clFlush(queue()), "clFlush");
}

void ClStream::synchronize() {
  resident_.flush();
  check(clFinish(queue()), "clFinish");
}

void ClStream::wait_for(const compute::event& event) {
  check(clEnqueueBarrierWithWaitList(queue(), 1, &event.get(), nullptr),
        "clEnqueueBarrierWithWaitList");
}

void ClStream::wait(Event& event) {
  resident_.flush();
  wait_for(dynamic_cast<ClEvent&>(event).handle());
}

std::unique_ptr<Event> ClStream::record(bool timed) {
  resident_.flush();
  compute::event marker = checked("recording an event", [&] { return queue_.enqueue_marker({}); });
  submit();
  return std::make_unique<ClEvent>(timed ? stamp_after(marker) : std::move(marker));
}

// Profiling slows every command of a queue, so times are taken on a second one. The command is a
// fill because drivers need not time markers.
compute::event ClStream::stamp_after(const compute::event& marker) {
  std::call_once(timing_started_, [&] {
    timing_queue_ = device_.create_queue(CL_QUEUE_PROFILING_ENABLE);
    timing_target_ = create_zeros(device_.context(), 1);
  });
  const cl_uint zero = 0;
  compute::event stamp = checked("recording a time", [&] {
    return timing_queue_.enqueue_fill_buffer(timing_target_, &zero, sizeof zero, 0, sizeof zero,
                                             marker);
  });
  check(clFlush(timing_queue_), "clFlush");
  wait_for(stamp);  // or later work could start before the time is taken
  return stamp;
}

void ClStream::copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                              bool wait) {
  if (wait && device_.staging().copy_from_host(*this, buffer, offset, host, bytes)) return;
  if (bytes == 0) return;
  resident_.flush();
  check(clEnqueueWriteBuffer(queue(), static_cast<cl_mem>(buffer), wait ? CL_TRUE : CL_FALSE,
                             offset, bytes, host, 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
  submit_work();
}

void ClStream::copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) {
  if (wait && device_.staging().copy_to_host(*this, host, buffer, offset, bytes)) return;
  if (bytes == 0) return;
  resident_.flush();
  check(clEnqueueReadBuffer(queue(), static_cast<cl_mem>(buffer), wait ? CL_TRUE : CL_FALSE, offset,
                            bytes, host, 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
  submit_work();
}

void ClStream::run_callback(const rill_plugin_callback& callback) {
  resident_.flush();
  if (callback.on_host != 0) {
    host_worker_.enqueue(callback.function, callback.context);
  } else {
    callback.function(callback.context);
  }
  submit_work();
}

void ClStream::launch(const gpu::Launch& launch) {
  device_.kernel(launch).enqueue(queue(), launch);
  ++device_.counters().kernels_launched;
}

void ClStream::run(const rill_program& program, const Workspace& workspace) {
  if (resident_.try_run(program)) {
    ++device_.counters().kernels_launched;
    ++device_.counters().kernels_interpreted;
  } else {
    resident_.flush();
    const gpu::FlushingWorkspace ordered(workspace, [&] { resident_.flush(); });
    gpu::run_program(*this, program, ordered.get());
    gpu::is_brief(program) ? submit_brief_work() : submit();
  }
  limit_lead();
}

void ClStream::send(const gpu::ResidentGroup::List& list) {
  device_.kernel(list.launch).enqueue(queue(), list.launch);
  list.is_full ? submit() : submit_brief_work();
}

void ClStream::submit_work() {
  submit();
  limit_lead();
}

void ClStream::submit_brief_work() {
  constexpr int kMostUnsubmitted = 32;
  ExitDrain::watch_this_thread();
  if (traits().is_cpu || ++unsubmitted_ >= kMostUnsubmitted) submit();
}

void ClStream::limit_lead() {
  constexpr unsigned kCallsPerMilestone = 8192;
  if (++calls_ % kCallsPerMilestone != 0) return;
  const std::lock_guard lock(milestone_mutex_);
  if (milestone_) milestone_->synchronize();
  milestone_ = record(false);
}

void ClStream::run(const rill_primitive& primitive, const Workspace& given) {
  resident_.flush();
  const gpu::FlushingWorkspace ordered(given, [&] { resident_.flush(); });
  const Workspace workspace = ordered.get();
  switch (primitive.kind) {
    case RILL_PRIMITIVE_SORT: return sort(SortWork(primitive), workspace);
    case RILL_PRIMITIVE_PAIRWISE: return pairwise(PairwiseWork(primitive));
    case RILL_PRIMITIVE_BANDED: return solve_banded(BandedWork(primitive), workspace);
    case RILL_PRIMITIVE_MATMUL: return matmul(MatmulWork(primitive), workspace);
    case RILL_PRIMITIVE_FFT: return fft(FftWork(primitive), workspace);
    case RILL_PRIMITIVE_PARTITION: return partition(PartitionWork(primitive), workspace);
    case RILL_PRIMITIVE_ACCUMULATE: return accumulate(AccumulateWork(primitive), workspace);
    case RILL_PRIMITIVE_JOIN: return join(JoinWork(primitive));
    case RILL_PRIMITIVE_SPARSE_PRODUCT: return sparse_product(primitive, workspace);
    case RILL_PRIMITIVE_RECURRENCE:
    case RILL_PRIMITIVE_POLYPHASE: return filter_signals(primitive, workspace);
    case RILL_PRIMITIVE_CHOOSE: return choose(ChooseWork(primitive));
    case RILL_PRIMITIVE_LABEL: return label(LabelWork(primitive), workspace);
    case RILL_PRIMITIVE_SPLINE: return spline(primitive, workspace);
    case RILL_PRIMITIVE_DISTANCE: return distance(primitive, workspace);
    case RILL_PRIMITIVE_FILTER: return filter(FilterWork(primitive));
    case RILL_PRIMITIVE_DECOMPOSE: return decompose(DecomposeWork(primitive));
    case RILL_PRIMITIVE_USER_KERNEL:
      gpu::launch_user_kernel(*this, primitive);
      primitive.shape[0] <= gpu::kMostBriefPoints ? submit_brief_work() : submit();
      return limit_lead();
    default: refuse_primitive(primitive);
  }
}

void ClStream::sort(const SortWork& sort, const Workspace& workspace) {
  if (suits_merge_sort(traits(), sort)) {
    merge_sort(*this, sort, workspace);
  } else {
    gpu::sort(*this, sort, workspace);
  }
  submit_work();
}

void ClStream::partition(const PartitionWork& partition, const Workspace& workspace) {
  gpu::partition(*this, partition, workspace);
  submit_work();
}

void ClStream::accumulate(const AccumulateWork& accumulate, const Workspace& workspace) {
  gpu::add_floats(*this, accumulate, workspace);
  submit_work();
}

void ClStream::join(const JoinWork& join) {
  gpu::join(*this, join);
  submit_work();
}

void ClStream::filter_signals(const rill_primitive& primitive, const Workspace& workspace) {
  gpu::filter_signals(*this, primitive, workspace);
  submit_work();
}

void ClStream::choose(const ChooseWork& choose) {
  gpu::choose(*this, choose, traits().max_argument_bytes);
  submit_work();
}

void ClStream::sparse_product(const rill_primitive& primitive, const Workspace& workspace) {
  gpu::sparse_product(*this, SparseProductWork(primitive), workspace);
  submit_work();
}

void ClStream::decompose(const DecomposeWork& decompose) {
  gpu::eliminate(*this, decompose);
  submit_work();
}

void ClStream::filter(const FilterWork& filter) {
  gpu::filter(*this, filter);
  submit_work();
}

void ClStream::label(const LabelWork& label, const Workspace& workspace) {
  gpu::label(*this, label, workspace);
  submit_work();
}

void ClStream::spline(const rill_primitive& primitive, const Workspace& workspace) {
  gpu::spline(*this, primitive, workspace);
  submit_work();
}

void ClStream::distance(const rill_primitive& primitive, const Workspace& workspace) {
  gpu::distance(*this, primitive, workspace);
  submit_work();
}

void ClStream::pairwise(const PairwiseWork& work) {
  gpu::pairwise(*this, work);
  submit_work();
}

void ClStream::solve_banded(const BandedWork& work, const Workspace& workspace) {
  gpu::solve_banded(*this, work, workspace);
  submit_work();
}

void ClStream::matmul(const MatmulWork& matmul, const Workspace& workspace) {
  multiply_matrices(*this, matmul, workspace);
  submit_work();
}

void ClStream::fft(const FftWork& fft, const Workspace& workspace) {
  transform(*this, fft, workspace);
  submit_work();
}

}  // namespace rill::backend::opencl
