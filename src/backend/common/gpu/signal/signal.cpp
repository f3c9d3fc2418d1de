// Recursive and polyphase filters. Where rows are too few to fill the device, a recursive filter
// cuts them into chunks. A first pass finds the states that each chunk leaves if it starts at rest.
// A tree of those gives the states that each one truly starts with, and a second pass the results.
#include "common/gpu/signal/signal.hpp"

#include <bit>
#include <vector>

#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "common/signal_work.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kRecurrenceGroup = 64;
constexpr int kRadixBits = 4;
constexpr int kTileBytes = 128;  // of each chunk
constexpr int64_t kChunksPerUnit = 512;
constexpr int64_t kShortestChunk = 256;
constexpr int64_t kFewestChunks = 4;

struct RecurrenceParameters {
  int64_t coefficients_at, input_at, first_at, output_at, last_at;
  int64_t rows, length, chunk_length, chunks, order;
  int64_t count, values_at, parents, parents_at;
  int32_t is_final, level, levels, chunk_bits;
};

struct PolyphaseParameters {
  int64_t phases_at, input_at, result_at, total, input_length, result_length, taps, up, down, start;
};

// The start of a kernel's source, with the type Real of that size.
std::string source_with_real(const Traits& traits, int bytes, int group) {
  math::DeviceMath math(traits);
  const std::string real = math.type(bytes == 8 ? RILL_FLOAT64 : RILL_FLOAT32);
  return math.definitions() + dialect_source(traits) +
         fill("typedef $0 Real;\n#define GROUP $1\n", {real, group});
}

int64_t checked_groups(int64_t groups) {
  if (groups > INT32_MAX) throw Error(RILL_ERROR_UNSUPPORTED, "the filter has too many results");
  return groups;
}

class RecursiveFilter {
 public:
  RecursiveFilter(Launcher& launcher, const RecurrenceWork& work)
      : launcher_(launcher),
        work_(work),
        size_(work.state_size()),
        is_wide_(size_ > RILL_RECURRENCE_MOST_CARRIED),
        group_(std::min(kRecurrenceGroup * (is_wide_ ? 4 : 1), launcher.traits().max_group_size)),
        p_{.coefficients_at = work.coefficients.offset * work.parts,
           .input_at = work.input.offset * work.parts,
           .first_at = work.first_states.offset * work.parts,
           .output_at = work.output.offset * work.parts,
           .last_at = work.last_states.offset * work.parts,
           .rows = work.rows,
           .length = work.length * work.parts,
           .chunk_length = work.length * work.parts,
           .chunks = 1,
           .order = work.order} {}

  void run(const Workspace& workspace) {
    if (is_wide_) {
      return launch("wide", embedded::kRecurrenceWide, work_.rows,
                    {work_.coefficients.buffer, work_.input.buffer, work_.first_states.buffer,
                     work_.output.buffer, work_.last_states.buffer,
                     workspace.allocate(work_.rows * size_ * work_.state_bytes)});
    }
    const int64_t even_share =
        work_.rows * work_.length / (kChunksPerUnit * launcher_.traits().compute_units);
    const auto length =
        static_cast<int64_t>(std::bit_ceil<uint64_t>(std::max(even_share, kShortestChunk)));
    // With one chunk, the pass does not look at its last two buffers.
    void* values = work_.last_states.buffer;
    void* first_lost = values;
    if (work_.length >= kFewestChunks * length && group_ >= size_) {
      p_.chunk_length = length * work_.parts;
      p_.chunk_bits = std::countr_zero<uint64_t>(length);
      p_.chunks = divide_up(work_.length, length);
      find_starts(workspace, values, first_lost);
    }
    pass(true, values, first_lost);
  }

 private:
  void find_starts(const Workspace& workspace, void*& values, void*& first_lost) {
    std::vector<int64_t> counts = {p_.chunks};
    std::vector<int64_t> places = {0};
    while (counts.back() > 1) {
      places.push_back(places.back() + work_.rows * counts.back() * size_);
      counts.push_back(divide_up(counts.back(), 1 << kRadixBits));
    }
    p_.levels = static_cast<int32_t>(counts.size()) - 1;
    const int64_t pair_bytes = int64_t{2} * work_.state_bytes;
    values = workspace.allocate(places.back() * pair_bytes);
    first_lost = workspace.allocate(work_.rows * 4);
    void* powers = workspace.allocate(p_.levels * size_ * size_ * pair_bytes);
    void* is_inaccurate = workspace.allocate(4);

    pass(false, values, first_lost);
    launch("powers", embedded::kRecurrencePowers, 1,
           {work_.coefficients.buffer, powers, is_inaccurate});
    const auto carry = [&](int level, bool is_final) {
      p_.level = level;
      p_.is_final = is_final ? 1 : 0;
      p_.count = counts[level];
      p_.values_at = places[level];
      p_.parents = counts[level + 1];
      p_.parents_at = places[level + 1];
      launch("carry", embedded::kRecurrenceCarry,
             divide_up(work_.rows * p_.parents, group_ / size_),
             {powers, work_.first_states.buffer, values, first_lost});
    };
    for (int level = 0; level < p_.levels - 1; ++level) carry(level, false);
    for (int level = p_.levels - 1; level >= 0; --level) carry(level, true);
    launch("repair", embedded::kRecurrenceRepair, divide_up(work_.rows, group_),
           {work_.coefficients.buffer, work_.input.buffer, is_inaccurate, values, first_lost});
  }

  void pass(bool is_final, void* values, void* first_lost) {
    p_.is_final = is_final ? 1 : 0;
    launch("pass", embedded::kRecurrencePass, divide_up(work_.rows * p_.chunks, group_),
           {work_.coefficients.buffer, work_.input.buffer, work_.first_states.buffer,
            work_.output.buffer, work_.last_states.buffer, values, first_lost});
  }

  void launch(const char* name, const char* kernel, int64_t groups,
              std::initializer_list<void*> buffers) {
    // The wide kernel takes its order as a parameter.
    const int order = is_wide_ ? 1 : static_cast<int>(work_.order);
    const auto sections = static_cast<int>(work_.sections);
    const std::string key =
        fill("recurrence $0 $1 $2 $3 $4 $5",
             {name, work_.sample_bytes, work_.state_bytes, work_.parts, sections, order});
    const std::function<std::string()> source = [&] {
      const Traits& traits = launcher_.traits();
      return source_with_real(traits, work_.state_bytes, group_) +
             fill(
                 "typedef f$0 Sample;\n#define PARTS $1\n#define SECTIONS $2\n#define ORDER $3\n"
                 "#define STEPS $4\n#define RADIX_BITS $5\n#define MOST_GROWTH_BITS $6\n"
                 "#define GPU_UNROLL $7\n#define UNROLL_STEPS $8\n",
                 {8 * work_.sample_bytes, work_.parts, sections, order,
                  kTileBytes / work_.sample_bytes, kRadixBits, work_.most_growth_bits(),
                  traits.is_cpu ? "RILL_NO_UNROLL" : "RILL_UNROLL",
                  traits.is_cpu ? "RILL_NO_UNROLL" : "_Pragma(\"unroll 4\")"}) +
             embedded::kRecurrenceCommon + kernel;
    };
    launcher_.launch(
        {key, source, checked_groups(groups), group_, buffers, std::as_bytes(std::span(&p_, 1))});
  }

  Launcher& launcher_;
  const RecurrenceWork& work_;
  int64_t size_;
  bool is_wide_;
  int group_;
  RecurrenceParameters p_;
};

void polyphase(Launcher& launcher, const PolyphaseWork& work) {
  const PolyphaseParameters p = {
      work.phases.offset, work.input.offset,  work.result.offset, work.rows * work.result_length,
      work.input_length,  work.result_length, work.taps,          work.up,
      work.down,          work.start};
  const int group = std::min(256, launcher.traits().max_group_size);
  const std::function<std::string()> source = [&] {
    return source_with_real(launcher.traits(), dtype_bytes(work.dtype), group) +
           embedded::kPolyphase;
  };
  const std::array buffers = {work.phases.buffer, work.input.buffer, work.result.buffer};
  launcher.launch({fill("polyphase $0", {work.dtype}), source,
                   checked_groups(divide_up(p.total, group)), group, buffers,
                   std::as_bytes(std::span(&p, 1))});
}

}  // namespace

void filter_signals(Launcher& launcher, const rill_primitive& primitive,
                    const Workspace& workspace) {
  if (primitive.kind == RILL_PRIMITIVE_POLYPHASE) {
    return polyphase(launcher, PolyphaseWork(primitive));
  }
  const RecurrenceWork work(primitive);
  RecursiveFilter(launcher, work).run(workspace);
}

}  // namespace rill::backend::gpu
