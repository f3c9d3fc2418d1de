#include "cpu/stream.hpp"

#include <pthread.h>

#include <chrono>
#include <initializer_list>
#include <mutex>
#include <utility>

#include "common/program_copy.hpp"
#include "cpu/accumulate.hpp"
#include "cpu/blas/banded.hpp"
#include "cpu/blas/decompose.hpp"
#include "cpu/blas/matmul.hpp"
#include "cpu/choose.hpp"
#include "cpu/compress.hpp"
#include "cpu/fft/fft.hpp"
#include "cpu/filter/filter.hpp"
#include "cpu/image/image.hpp"
#include "cpu/join.hpp"
#include "cpu/label.hpp"
#include "cpu/pairwise/pairwise.hpp"
#include "cpu/parallel.hpp"
#include "cpu/repeat.hpp"
#include "cpu/signal/signal.hpp"
#include "cpu/sort/sort.hpp"
#include "cpu/sparse_product.hpp"

namespace rill::backend::cpu {
namespace {

// Less work than this takes no longer than waking the worker.
constexpr double kTinySteps = 16384;
// Of a sort, an FFT or a labelling.
constexpr int64_t kStepsPerPoint = 32;
constexpr int64_t kStepsPerChoice = 4;

using Clock = std::chrono::steady_clock;

// Planning comes before the queue, which a fork drains, and its first time may load OpenBLAS or
// pick kernels. A child would wait for ever for the rest of that, so a fork waits for it instead.
constinit std::mutex planning_mutex;
void unlock_planning() { planning_mutex.unlock(); }
[[maybe_unused]] const int kForkHandlers =
    pthread_atfork([] { planning_mutex.lock(); }, unlock_planning, unlock_planning);

template <class Plan>
auto between_forks(const Plan& plan) {
  const std::lock_guard lock(planning_mutex);
  return plan();
}

struct QueuePoint {
  std::shared_ptr<WorkQueue> queue;
  WorkQueue::Ticket ticket;
};

class CpuEvent final : public Event {
 public:
  CpuEvent(QueuePoint point, std::shared_ptr<Clock::time_point> time)
      : point_(std::move(point)), time_(std::move(time)) {}

  const QueuePoint& point() const { return point_; }
  bool done() override { return point_.queue->passed(point_.ticket); }

  void synchronize() override {
    point_.queue->wait(point_.ticket);
    point_.queue->rethrow_failure(point_.ticket);
  }

  double milliseconds_since(Event& start) override {
    const auto& start_time = static_cast<CpuEvent&>(start).time_;
    if (!time_ || !start_time) throw Error(RILL_ERROR_ARGUMENT, "an event was not timed");
    return std::chrono::duration<double, std::milli>(*time_ - *start_time).count();
  }

 private:
  QueuePoint point_;
  std::shared_ptr<Clock::time_point> time_;
};

double product(const int64_t* factors, size_t count) {
  double result = 1;
  for (size_t i = 0; i < count; ++i) result *= static_cast<double>(factors[i]);
  return result;
}

double product(std::initializer_list<int64_t> factors) {
  return product(factors.begin(), factors.size());
}

void* take(const Workspace& workspace, int64_t bytes) {
  return bytes > 0 ? workspace.allocate(bytes) : nullptr;
}

}  // namespace

template <class Work>
bool CpuStream::run_here(double steps, const Work& work) {
  return (is_own_ || steps <= kTinySteps) && queue_->run_if_idle(work);
}

template <class Work>
void CpuStream::submit(double steps, const Work& work) {
  if (!run_here(steps, work)) queue_->push(work);
}

void CpuStream::synchronize() {
  const WorkQueue::Ticket ticket = queue_->last_ticket();
  queue_->wait(ticket);
  queue_->rethrow_failure(ticket);
}

void CpuStream::wait(Event& event) {
  const QueuePoint& point = static_cast<CpuEvent&>(event).point();
  if (point.queue == queue_ || event.done()) return;
  queue_->push_marker([point] { point.queue->wait(point.ticket); });
}

std::unique_ptr<Event> CpuStream::record(bool timed) {
  std::shared_ptr<Clock::time_point> time;
  if (timed) {
    time = std::make_shared<Clock::time_point>();
    const auto stamp = [time] { *time = Clock::now(); };
    if (!queue_->run_if_idle(stamp)) queue_->push_marker(stamp);
  }
  return std::make_unique<CpuEvent>(QueuePoint{queue_, queue_->last_ticket()}, std::move(time));
}

void CpuStream::copy(void* target, const void* source, int64_t bytes, bool wait) {
  const auto work = [=] { parallel_copy(target, source, bytes); };
  if (wait) {
    queue_->run_in_turn(work);
  } else {
    submit(static_cast<double>(bytes) / sizeof(float), work);
  }
}

void CpuStream::copy_from_host(void* buffer, int64_t offset, const void* host, int64_t bytes,
                               bool wait) {
  copy(static_cast<char*>(buffer) + offset, host, bytes, wait);
}

void CpuStream::copy_to_host(void* host, void* buffer, int64_t offset, int64_t bytes, bool wait) {
  // What failed work left behind must not reach the caller as a result.
  if (wait) synchronize();
  copy(host, static_cast<char*>(buffer) + offset, bytes, wait);
}

void CpuStream::run_callback(const rill_plugin_callback& callback) {
  if (callback.on_host == 0) return callback.function(callback.context);
  queue_->push_task(
      [function = callback.function, context = callback.context] { function(context); });
}

void CpuStream::run(const rill_program& program, const Workspace& /*workspace*/) {
  const double steps = program.instruction_count * product(program.shape, program.rank);
  if (!run_here(steps, [&] { interpreter_->run(program); })) {
    queue_->push([interpreter = interpreter_, kept = std::make_shared<ProgramCopy>(program)] {
      interpreter->run(kept->get());
    });
  }
  ++counters_.kernels_launched;
}

void CpuStream::run(const rill_primitive& primitive, const Workspace& workspace) {
  switch (primitive.kind) {
    case RILL_PRIMITIVE_SORT: return sort(SortWork(primitive), workspace);
    case RILL_PRIMITIVE_PAIRWISE: return pairwise(PairwiseWork(primitive), workspace);
    case RILL_PRIMITIVE_BANDED: return solve_banded(BandedWork(primitive), workspace);
    case RILL_PRIMITIVE_MATMUL: return matmul(MatmulWork(primitive), workspace);
    case RILL_PRIMITIVE_FFT: return fft(FftWork(primitive), workspace);
    case RILL_PRIMITIVE_SPARSE_PRODUCT: return sparse_product(primitive, workspace);
    case RILL_PRIMITIVE_CHOOSE: return choose(ChooseWork(primitive));
    case RILL_PRIMITIVE_LABEL: return label(LabelWork(primitive), workspace);
    case RILL_PRIMITIVE_SPLINE: return spline(primitive);
    case RILL_PRIMITIVE_DISTANCE: return distance(primitive, workspace);
    case RILL_PRIMITIVE_DECOMPOSE: return decompose(DecomposeWork(primitive), workspace);
    case RILL_PRIMITIVE_FILTER: return filter(FilterWork(primitive), workspace);
    case RILL_PRIMITIVE_RECURRENCE: return recurrence(RecurrenceWork(primitive), workspace);
    case RILL_PRIMITIVE_POLYPHASE: return polyphase(PolyphaseWork(primitive));
    case RILL_PRIMITIVE_COMPRESS: return compress(CompressWork(primitive), workspace);
    case RILL_PRIMITIVE_PARTITION: return partition(PartitionWork(primitive), workspace);
    case RILL_PRIMITIVE_ACCUMULATE: return accumulate(AccumulateWork(primitive), workspace);
    case RILL_PRIMITIVE_REPEAT: return repeat(RepeatWork(primitive), workspace);
    case RILL_PRIMITIVE_JOIN: return join(JoinWork(primitive));
    default: refuse_primitive(primitive);
  }
}

void CpuStream::sort(const SortWork& sort, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(sort); }));
  submit(product({kStepsPerPoint, sort.rows, sort.length}),
         [sort, scratch] { run_sort(sort, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::partition(const PartitionWork& partition, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(partition); }));
  submit(product({kStepsPerChoice, partition.rows, partition.length}),
         [partition, scratch] { run_partition(partition, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::choose(const ChooseWork& choose) {
  const auto kept = std::make_shared<const Choose>(choose);
  submit(product({kStepsPerChoice, kept->points()}), [kept] { kept->run(); });
  ++counters_.kernels_launched;
}

void CpuStream::filter(const FilterWork& filter, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(filter); }));
  submit(product({filter.batches}) * product(filter.result_shape, 3) * product(filter.window, 3),
         [filter, scratch] { run_filter(filter, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::recurrence(const RecurrenceWork& recurrence, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(recurrence); }));
  submit(product({kStepsPerChoice, recurrence.rows, recurrence.length, recurrence.state_size()}),
         [recurrence, scratch] { run_recurrence(recurrence, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::polyphase(const PolyphaseWork& polyphase) {
  submit(product({polyphase.rows, polyphase.result_length, polyphase.taps}),
         [polyphase] { run_polyphase(polyphase); });
  ++counters_.kernels_launched;
}

void CpuStream::compress(const CompressWork& compress, const Workspace& workspace) {
  void* scratch = take(workspace, workspace_bytes(compress));
  submit(product({compress.length}), [compress, scratch] { run_compress(compress, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::accumulate(const AccumulateWork& accumulate, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(accumulate); }));
  submit(product({kStepsPerChoice, accumulate.outer, accumulate.count, accumulate.inner}),
         [accumulate, scratch] { run_accumulate(accumulate, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::repeat(const RepeatWork& repeat, const Workspace& workspace) {
  void* scratch = take(workspace, workspace_bytes(repeat));
  submit(product({repeat.outer, repeat.length + repeat.total * repeat.inner}),
         [repeat, scratch] { run_repeat(repeat, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::join(const JoinWork& join) {
  const auto kept = std::make_shared<const Join>(join);
  submit(product({kept->points()}), [kept] { kept->run(); });
  ++counters_.kernels_launched;
}

void CpuStream::label(const LabelWork& label, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(label); }));
  submit(kStepsPerPoint * product(label.shape, std::size(label.shape)),
         [label, scratch] { run_label(label, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::spline(const rill_primitive& primitive) {
  const image::SplineWork work(primitive);
  submit(product({kStepsPerPoint, work.points()}), [work] { run_spline(work); });
  ++counters_.kernels_launched;
}

void CpuStream::distance(const rill_primitive& primitive, const Workspace& workspace) {
  const image::DistanceWork work(primitive);
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(work); }));
  submit(product({kStepsPerPoint, work.points()}),
         [work, scratch] { run_distance(work, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::pairwise(const PairwiseWork& work, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(work); }));
  submit(product({work.rows, work.columns, work.depth}),
         [work, scratch] { run_pairwise(work, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::solve_banded(const BandedWork& work, const Workspace& workspace) {
  void* scratch = take(workspace, between_forks([&] { return workspace_bytes(work); }));
  submit(product({kStepsPerPoint, work.batches, work.n, work.column_length(), work.side_count}),
         [work, scratch] { run_banded(work, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::matmul(const MatmulWork& matmul, const Workspace& workspace) {
  const auto plan = [&] { return workspace_bytes(matmul); };
  void* scratch = needs_openblas(matmul) ? take(workspace, between_forks(plan)) : nullptr;
  submit(product({matmul.batches, matmul.m, matmul.n, matmul.k}),
         [matmul, scratch] { run_matmul(matmul, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::sparse_product(const rill_primitive& primitive, const Workspace& workspace) {
  const SparseProductWork work(primitive);
  void* scratch = take(workspace, workspace_bytes(work));
  submit(work.steps(), [work, scratch] { run_sparse_product(work, scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::decompose(const DecomposeWork& decompose, const Workspace& workspace) {
  std::shared_ptr<const Decomposition> plan =
      between_forks([&] { return plan_decomposition(decompose); });
  void* scratch = take(workspace, plan->workspace_bytes());
  submit(product({decompose.batches, decompose.m, decompose.n, decompose.n + decompose.k}),
         [plan = std::move(plan), scratch] { plan->run(scratch); });
  ++counters_.kernels_launched;
}

void CpuStream::fft(const FftWork& fft, const Workspace& workspace) {
  std::shared_ptr<FftPlan> plan = find_fft_plan(fft);
  void* scratch = take(workspace, plan->workspace_bytes());
  submit(product({kStepsPerPoint, fft.batches}) * product(fft.lengths, fft.rank),
         [plan = std::move(plan), input = fft.input, output = fft.output, scratch] {
           plan->run(input, output, scratch);
         });
  ++counters_.kernels_launched;
}

}  // namespace rill::backend::cpu
