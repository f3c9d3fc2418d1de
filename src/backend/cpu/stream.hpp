#pragma once

#include <memory>

#include "common/backend.hpp"
#include "common/banded.hpp"
#include "common/pairwise.hpp"
#include "common/signal_work.hpp"
#include "cpu/program/run_program.hpp"
#include "cpu/work_queue.hpp"

namespace rill::backend::cpu {

class CpuStream final : public Stream {
 public:
  CpuStream(Counters& counters, bool is_own) : counters_(counters), is_own_(is_own) {}
  ~CpuStream() override { queue_->close(); }

  void* native() override { return nullptr; }
  void synchronize() override;
  bool is_idle() noexcept override { return queue_->is_idle(); }
  void wait(Event& event) override;
  std::unique_ptr<Event> record(bool timed) override;
  void copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                      bool wait) override;
  void copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) override;
  void run_callback(const rill_plugin_callback& callback) override;

  void run(const rill_program& program, const Workspace& workspace) override;
  void run(const rill_primitive& primitive, const Workspace& workspace) override;

 private:
  void sort(const SortWork& sort, const Workspace& workspace);
  void partition(const PartitionWork& partition, const Workspace& workspace);
  void pairwise(const PairwiseWork& work, const Workspace& workspace);
  void solve_banded(const BandedWork& work, const Workspace& workspace);
  void matmul(const MatmulWork& matmul, const Workspace& workspace);
  void decompose(const DecomposeWork& decompose, const Workspace& workspace);
  void sparse_product(const rill_primitive& primitive, const Workspace& workspace);
  void fft(const FftWork& fft, const Workspace& workspace);
  void choose(const ChooseWork& choose);
  void recurrence(const RecurrenceWork& recurrence, const Workspace& workspace);
  void polyphase(const PolyphaseWork& polyphase);
  void compress(const CompressWork& compress, const Workspace& workspace);
  void accumulate(const AccumulateWork& accumulate, const Workspace& workspace);
  void repeat(const RepeatWork& repeat, const Workspace& workspace);
  void join(const JoinWork& join);
  void label(const LabelWork& label, const Workspace& workspace);
  void spline(const rill_primitive& primitive);
  void distance(const rill_primitive& primitive, const Workspace& workspace);
  void filter(const FilterWork& filter, const Workspace& workspace);

  // `steps` is roughly how many simple operations on an element the work takes.
  template <class Work>
  bool run_here(double steps, const Work& work);
  template <class Work>
  void submit(double steps, const Work& work);
  void copy(void* target, const void* source, int64_t bytes, bool wait);

  Counters& counters_;
  bool is_own_;
  std::shared_ptr<WorkQueue> queue_ = std::make_shared<WorkQueue>();
  std::shared_ptr<Interpreter> interpreter_ = std::make_shared<Interpreter>();  // used in turn
};

}  // namespace rill::backend::cpu
