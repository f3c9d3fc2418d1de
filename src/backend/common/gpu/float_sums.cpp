#include "common/gpu/float_sums.hpp"

#include <algorithm>
#include <vector>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/scratch.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kMostDealtBits = 8;  // by one pass
constexpr int kDealtTile = 2048;
constexpr int kBytesPerSum = 20;
constexpr int kLeastBucketBits = 10;
// A fuller bucket is shared by several groups, which then need atomics in device memory.
constexpr int64_t kLeastSummedPart = 8192;
constexpr int64_t kMostSummedPart = 32768;

struct SumParameters {
  int64_t positions_at, values_at, value_stride, totals_at, total_stride;
  uint32_t count, length, segments, part, shift, digits;
};

class FloatSums {
 public:
  FloatSums(Launcher& launcher, const AccumulateWork& work, const Workspace& workspace)
      : launcher_(launcher),
        work_(work),
        bucket_bits_(kLeastBucketBits +
                     (launcher.traits().shared_bytes > kBytesPerSum << (kLeastBucketBits + 1))),
        summed_part_(std::clamp(work.count / (int64_t{4} * launcher.traits().compute_units),
                                kLeastSummedPart, kMostSummedPart)) {
    const int bits = static_cast<int>(std::bit_width<uint64_t>((work.length - 1) >> bucket_bits_));
    const int second = bits > kMostDealtBits ? bits / 2 : 0;
    if (bits > 0) add_deal(bucket_bits_ + second, bits - second, workspace);
    if (second > 0) add_deal(bucket_bits_, second, workspace);
    const int64_t shared_buckets = deals_.empty() ? 1 : work.count / summed_part_ + 1;
    shared_sums_bytes_ = shared_buckets * kBytesPerSum << bucket_bits_;
    shared_sums_ = workspace.allocate(shared_sums_bytes_);
  }

  void add_line(int64_t outer, int64_t inner) {
    const auto start = [&](const Span& span, const AccumulateWork::Strides& strides) {
      return span.offset + outer * strides.outer + inner * strides.inner;
    };
    p_ = {.positions_at = work_.positions.offset,
          .values_at = start(work_.values, work_.value_strides),
          .value_stride = work_.value_strides.along,
          .totals_at = start(work_.totals, work_.total_strides),
          .total_stride = work_.total_strides.along,
          .count = static_cast<uint32_t>(work_.count),
          .length = static_cast<uint32_t>(work_.length),
          .segments = 1};
    terms_ = {work_.positions.buffer, work_.values.buffer, nullptr};
    for (const Deal& each : deals_) deal(each);
    sum();
  }

 private:
  // The table says where each segment of the terms starts. The caller's terms have none.
  struct Terms {
    void *positions, *values, *table;
  };
  struct Deal {
    int shift, bits;
    int64_t segments;
    Terms dealt;
    void* counts;
  };

  void add_deal(int shift, int bits, const Workspace& workspace) {
    const int64_t segments = ((work_.length - 1) >> shift) + 1;
    deals_.push_back({shift,
                      bits,
                      segments,
                      {workspace.allocate(work_.count * 4),
                       workspace.allocate(work_.count * dtype_bytes(work_.value_type)),
                       workspace.allocate((segments + 1) * 8)},
                      workspace.allocate(divide_up(segments, 2) * 8)});
  }

  void deal(const Deal& deal) {
    p_.shift = deal.shift;
    p_.digits = 1U << deal.bits;
    clear_scratch(launcher_, deal.counts, divide_up(deal.segments, 2) * 8);
    p_.part = terms_.table == nullptr ? summed_part_ : kDealtTile;
    launch("COUNT", parts(), {deal.counts});
    const uint32_t segments = std::exchange(p_.segments, deal.segments);
    p_.part = &deal == &deals_.back() ? summed_part_ : kDealtTile;
    launch("PLAN", 1, {deal.counts, deal.dealt.table});
    p_.segments = segments;
    p_.part = kDealtTile;
    launch("DEAL", parts(), {deal.counts, deal.dealt.positions, deal.dealt.values});
    p_.segments = deal.segments;
    terms_ = deal.dealt;
  }

  void sum() {
    p_.part = summed_part_;
    clear_scratch(launcher_, shared_sums_, shared_sums_bytes_);
    launch("MARK", parts(), {shared_sums_, work_.totals.buffer});
    launch("SUM", parts(), {shared_sums_, work_.totals.buffer});
    launch("FINISH", p_.segments, {shared_sums_, work_.totals.buffer});
  }

  // No fewer than there are.
  int64_t parts() const { return p_.segments + (work_.count - 1) / p_.part; }

  void launch(const char* stage, int64_t groups, std::initializer_list<void*> others) {
    const Traits& traits = launcher_.traits();
    const bool is_dealt = terms_.table != nullptr;
    const rill_dtype position_type = is_dealt ? RILL_INT32 : work_.position_type;
    const int group_size = traits.max_group_size >= 512 && !traits.is_cpu ? 512 : 256;
    const std::function<std::string()> source = [&] {
      math::DeviceMath math(traits);
      math.type(RILL_FLOAT64);
      const std::string macros = fill(
          "typedef $0 Position;\ntypedef $1 Value;\ntypedef $2 Total;\n#define STAGE_$3\n"
          "#define IS_DEALT $4\n#define GROUP $5u\n#define TILE $6u\n#define PLACES $7u\n",
          {math.type(position_type), math.type(work_.value_type), math.type(work_.total_type),
           stage, is_dealt ? 1 : 0, group_size, kDealtTile, 1 << bucket_bits_});
      return math.definitions() + dialect_source(traits) + macros + embedded::kFloatSumsCommon +
             embedded::kFloatSumsDeal + embedded::kFloatSumsAdd;
    };
    std::vector<void*> buffers = {terms_.positions, terms_.values, terms_.table};
    buffers.insert(buffers.end(), others);
    launcher_.launch({fill("float sums $0 $1 $2 $3 $4", {stage, is_dealt ? 1 : 0, position_type,
                                                         work_.value_type, work_.total_type}),
                      source, groups, group_size, buffers, std::as_bytes(std::span(&p_, 1))});
  }

  Launcher& launcher_;
  const AccumulateWork& work_;
  int bucket_bits_;
  int64_t summed_part_;
  std::vector<Deal> deals_;
  void* shared_sums_;  // of the buckets that several groups take
  int64_t shared_sums_bytes_;
  Terms terms_{};
  SumParameters p_{};
};

}  // namespace

bool has_float_sums(const Traits& traits) {
  return traits.has_float64 && traits.max_group_size >= 256 && traits.shared_bytes >= 32768;
}

void add_floats(Launcher& launcher, const AccumulateWork& work, const Workspace& workspace) {
  static_assert(RILL_FLOAT_SUMS_MOST_LENGTH <= 1 << (kLeastBucketBits + 2 * kMostDealtBits));
  if (work.combiner != RILL_COMBINE_SUM || dtype_kind(work.total_type) != 'f' ||
      work.count > INT32_MAX || work.length > RILL_FLOAT_SUMS_MOST_LENGTH) {
    throw Error(RILL_ERROR_UNSUPPORTED, "this backend accumulates only sums of floats");
  }
  FloatSums sums(launcher, work, workspace);
  for (int64_t outer = 0; outer < work.outer; ++outer) {
    for (int64_t inner = 0; inner < work.inner; ++inner) sums.add_line(outer, inner);
  }
}

}  // namespace rill::backend::gpu
