#pragma once

#include <atomic>
#include <mutex>

#include "common/backend.hpp"
#include "common/banded.hpp"
#include "common/gpu/launcher.hpp"
#include "common/gpu/resident/resident_group.hpp"
#include "common/pairwise.hpp"
#include "opencl/device.hpp"
#include "opencl/exit_drain.hpp"
#include "opencl/host_worker.hpp"

namespace rill::backend::opencl {

// An in-order command queue.
class ClStream final : public Stream, public gpu::Launcher {
 public:
  ClStream(ClDevice& device, compute::command_queue queue);

  ClDevice& device() const { return device_; }
  cl_command_queue queue() const { return queue_.get(); }
  // For a queue that other code may use from now on.
  void stop_holding() { resident_.close(); }

  void* native() override;
  void synchronize() override;
  void wait(Event& event) override;
  std::unique_ptr<Event> record(bool timed) override;
  void copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                      bool wait) override;
  void copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) override;
  void run_callback(const rill_plugin_callback& callback) override;

  void run(const rill_program& program, const Workspace& workspace) override;
  void run(const rill_primitive& primitive, const Workspace& given) override;

  const gpu::Traits& traits() const override { return device_.hardware().traits; }
  void launch(const gpu::Launch& launch) override;
  void* counters() override { return counters_.get(); }

 private:
  void sort(const SortWork& sort, const Workspace& workspace);
  void pairwise(const PairwiseWork& work);
  void solve_banded(const BandedWork& work, const Workspace& workspace);
  void matmul(const MatmulWork& matmul, const Workspace& workspace);
  void sparse_product(const rill_primitive& primitive, const Workspace& workspace);
  void fft(const FftWork& fft, const Workspace& workspace);
  void partition(const PartitionWork& partition, const Workspace& workspace);
  void accumulate(const AccumulateWork& accumulate, const Workspace& workspace);
  void join(const JoinWork& join);
  void filter_signals(const rill_primitive& primitive, const Workspace& workspace);
  void choose(const ChooseWork& choose);
  void label(const LabelWork& label, const Workspace& workspace);
  void spline(const rill_primitive& primitive, const Workspace& workspace);
  void distance(const rill_primitive& primitive, const Workspace& workspace);
  void decompose(const DecomposeWork& decompose);
  void filter(const FilterWork& filter);

  // Hands the queued work to the device; a driver may otherwise hold it back.
  void submit();
  // The same, and then limit_lead.
  void submit_work();
  // A kernel that ends sooner than it could be handed over waits for others.
  void submit_brief_work();
  // A caller who is far ahead of the device waits, since queued commands take host memory.
  void limit_lead();
  void send(const gpu::ResidentGroup::List& list);
  void wait_for(const compute::event& event);
  compute::event stamp_after(const compute::event& marker);

  ClDevice& device_;
  compute::command_queue queue_;
  compute::buffer counters_;
  ExitDrain exit_drain_;
  HostWorker host_worker_;
  std::once_flag timing_started_;
  compute::command_queue timing_queue_;
  compute::buffer timing_target_;
  gpu::ResidentGroup resident_;
  std::atomic<int> unsubmitted_{0};
  std::atomic<unsigned> calls_{0};
  std::mutex milestone_mutex_;
  std::unique_ptr<Event> milestone_;
};

}  // namespace rill::backend::opencl
