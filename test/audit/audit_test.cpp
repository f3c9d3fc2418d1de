// Every public operation honours each option or refuses it, and survives running out of memory.
// Other tests show that results are right; here they must equal those of a call without options.
#include <algorithm>
#include <future>

#include "audit/case.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

bool error_names(const char* word) {
  return std::string_view(rill_last_error()).find(word) != std::string_view::npos;
}

Reference sevens(DType dtype, const Shape& shape) {
  return rounded({dtype, shape, Values(size_of(shape), 7)}, dtype);
}

// Holds the default stream up, so that nothing ends which was wrongly queued there.
class Gate {
 public:
  Gate() {
    const auto hold = [opened = opening_.get_future().share()](const TaskFrame& /*frame*/) {
      const bool gave_up = opened.wait_for(std::chrono::seconds(20)) != std::future_status::ready;
      EXPECT_FALSE(gave_up) << "the work waited for the default stream";
    };
    submit_task("gate", {}, hold, {.stream = current_stream()});
  }
  ~Gate() { opening_.set_value(); }

 private:
  std::promise<void> opening_;
};

class Audit {
 public:
  Audit(const Case& audited, Layout layout)
      : case_(audited), layout_(layout), untouched_(Trial(audited, layout).outcome()) {
    Trial trial(case_, layout_);
    check(trial.call({}));
    synchronize();
    wanted_ = trial.outcome();
  }

  // Returns false if the operation takes an allocator and nothing has used it.
  bool run() const {
    const Array out = wanted_.results.empty() ? empty({3}) : upload(new_out());
    const bool takes_out = takes({.out = out}, "options->out");
    const bool takes_stream = takes({.stream = current_stream()}, "options->stream");
    const bool takes_allocator = takes({.allocator = pool_allocator()}, "options->allocator");
    if (takes_out) check_out();
    if (takes_out) check_unfit_out();
    if (takes_stream) check_stream();
    if (takes_stream && on_cpu()) check_past_gate();
    if (!takes_stream) check_no_work();
    if (thorough()) check_dtype();
    check_default_allocator(takes_allocator);
    check_failures(takes_allocator, false);
    if (takes_out) check_failures(takes_allocator, true);
    return !takes_allocator || check_allocator();
  }

 private:
  // A refusal must name the option and change nothing.
  bool takes(const Options& options, const char* name) const {
    Trial trial(case_, layout_);
    const rill_status status = trial.call(options);
    synchronize();
    if (status == RILL_OK) return true;
    expect_status(status, RILL_ERROR_ARGUMENT, {name});
    EXPECT_EQ(difference(trial.outcome(), untouched_), "") << "after refusing " << name;
    return false;
  }

  void check_out() const {
    SCOPED_TRACE("options->out");
    ASSERT_FALSE(wanted_.results.empty()) << "it is taken, and there is no result";
    for (const Layout layout : {Layout::kDense, Layout::kStrided}) {
      if (layout != Layout::kDense && !thorough()) continue;
      const Array out = make_input(new_out(), layout).array;
      Trial trial(case_, layout_);
      check(trial.call({.out = out}));
      expect_equal(out, wanted_.results[0]);
      EXPECT_TRUE(may_share_memory(trial.results().at(0), out));
      EXPECT_EQ(difference(trial.outcome(), wanted_), "");
    }
  }

  void check_unfit_out() const {
    SCOPED_TRACE("an options->out that cannot take the result");
    const Reference fit = new_out();
    const auto expect_refused = [&](const Array& out, rill_status status) {
      const Reference before = download(out);
      Trial trial(case_, layout_);
      expect_status(trial.call({.out = out}), status, {"out"});
      expect_equal(out, before);
      EXPECT_EQ(difference(trial.outcome(), untouched_), "");
    };
    Shape longer = fit.shape.empty() ? Shape{2} : fit.shape;
    ++longer.back();
    expect_refused(upload(sevens(fit.dtype, longer)), RILL_ERROR_SHAPE);
    if (fit.dtype != kBool) expect_refused(upload(sevens(kBool, fit.shape)), RILL_ERROR_TYPE);
    if (fit.size() > 1 && thorough()) {
      expect_refused(broadcast_to(upload(sevens(fit.dtype, {})), fit.shape), RILL_ERROR_ARGUMENT);
    }
  }

  void check_stream() const {
    SCOPED_TRACE("options->stream");
    const CountingAllocator counting;
    const Stream stream = Stream::create();
    Trial trial(case_, layout_, {.stream = stream, .allocator = counting.allocator()});
    set_allocator(counting.allocator());
    const int64_t requests = counting.counts().requests;
    check(trial.call({.stream = stream}));
    stream.synchronize();
    set_allocator({});
    if (counting.counts().requests > requests) {
      EXPECT_EQ(counting.counts().last_stream, stream.native());
    }
    const int64_t kernels = stats().kernels_launched;
    synchronize();
    EXPECT_EQ(stats().kernels_launched, kernels) << "work was pending on another stream";
    EXPECT_EQ(difference(trial.outcome(stream), wanted_), "");
  }

  void check_past_gate() const {
    const Stream stream = Stream::create();
    Trial trial(case_, layout_, {.stream = stream});
    const Gate gate;
    check(trial.call({.stream = stream}));
    stream.synchronize();
    EXPECT_EQ(difference(trial.outcome(stream), wanted_), "") << "with the default stream held up";
  }

  void check_no_work() const {
    // Only memory has bytes to read as another type, so the input's steps run, on their own stream.
    if (layout_ == Layout::kPending && std::string_view(case_.operation) == "rill_view_as") return;
    Trial trial(case_, layout_);
    const int64_t kernels = stats().kernels_launched;
    check(trial.call({}));
    if (layout_ != Layout::kPending) synchronize();
    EXPECT_EQ(stats().kernels_launched, kernels) << "it works, and refuses options->stream";
  }

  // Each type is refused or shows in a result, but for results whose type is fixed. Even there, one
  // of the types must be refused or change the values.
  void check_dtype() const {
    bool is_seen = false;
    // There the argument `output` gives the result's type, and the option that of the sums.
    const bool has_output = std::string_view(case_.operation).starts_with("rill_ndimage_");
    for (const DType dtype : {kFloat64, kComplex128, kInt8}) {
      SCOPED_TRACE(std::string("options->dtype ") + dtype_name(dtype));
      Trial trial(case_, layout_);
      const rill_status status = trial.call({.dtype = dtype});
      if (status != RILL_OK) {
        EXPECT_TRUE(status == RILL_ERROR_TYPE || error_names("dtype")) << rill_last_error();
        EXPECT_EQ(difference(trial.outcome(), untouched_), "");
        is_seen = true;
        continue;
      }
      synchronize();
      const Outcome outcome = trial.outcome();
      is_seen |= !difference(outcome, wanted_).empty();
      const auto shows = [&](const Reference& result) {
        if (has_output) return result.dtype == wanted_.results.at(0).dtype;
        if (result.dtype == dtype || result.dtype == kBool || result.dtype == kInt64) return true;
        return is_inexact(dtype) && epsilon_of(result.dtype) == epsilon_of(dtype);
      };
      EXPECT_TRUE(outcome.results.empty() || std::ranges::any_of(outcome.results, shows));
    }
    EXPECT_TRUE(is_seen) << "options->dtype is ignored";
  }

  bool check_allocator() const {
    SCOPED_TRACE("options->allocator");
    const CountingAllocator given;
    const CountingAllocator of_inputs;
    Trial trial(case_, layout_, {.allocator = of_inputs.allocator()});
    const int64_t others = stats().allocations;
    const int64_t earlier = of_inputs.counts().requests;
    check(trial.call({.allocator = given.allocator()}));
    synchronize();
    const int64_t for_inputs = of_inputs.counts().requests - earlier;
    EXPECT_LE(for_inputs, pending_inputs(trial)) << "the inputs' allocator served it";
    EXPECT_EQ(stats().allocations - others, given.counts().requests + for_inputs)
        << "the pool served it";
    EXPECT_EQ(difference(trial.outcome(), wanted_), "");
    // A result that needs no memory still passes the allocator on.
    if (given.counts().requests == 0) {
      for (const Array& result : trial.results()) eval(copy(result));
    }
    return given.counts().requests > 0;
  }

  // That of the inputs, or the device's if there are none.
  void check_default_allocator(bool takes_allocator) const {
    SCOPED_TRACE("the default allocator");
    const CountingAllocator counting;
    Trial trial(case_, layout_, {.allocator = counting.allocator()});
    if (trial.input_count() == 0) set_allocator(counting.allocator());
    const int64_t others = stats().allocations;
    const int64_t earlier = counting.counts().requests;
    check(trial.call({}));
    synchronize();
    set_allocator({});
    const int64_t requests = counting.counts().requests - earlier;
    EXPECT_EQ(stats().allocations - others, requests) << "the pool served it";
    if (!takes_allocator) {
      EXPECT_LE(requests, pending_inputs(trial)) << "it needs memory, and refuses an allocator";
    }
  }

  void check_failures(bool takes_allocator, bool with_out) const {
    for (int64_t granted = 0; !::testing::Test::HasFailure(); ++granted) {
      SCOPED_TRACE("refusing request " + std::to_string(granted + 1) + (with_out ? ", out" : ""));
      CountingAllocator counting;
      const Options options{.out = with_out ? upload(new_out()) : Array(),
                            .allocator = takes_allocator ? counting.allocator() : Allocator()};
      check_failure(counting, granted, options);
      synchronize();
      EXPECT_EQ(counting.counts().live_buffers, 0) << "memory leaked";
      if (counting.counts().refusals == 0) return;
    }
  }

  // The failure may come from the call or from running what it deferred. Either can be repeated.
  void check_failure(CountingAllocator& counting, int64_t granted, const Options& options) const {
    Trial trial(case_, layout_, {.allocator = counting.allocator()});
    counting.fail_after(granted);
    const rill_status at_call = trial.call(options);
    const rill_status status = at_call != RILL_OK ? at_call : rill_synchronize(0);
    counting.stop_failing();
    expect_status(status, counting.counts().refusals > 0 ? RILL_ERROR_OUT_OF_MEMORY : RILL_OK);
    if (at_call != RILL_OK) {
      synchronize();
      EXPECT_EQ(difference(trial.outcome(), untouched_), "") << "after the failed call";
      if (options.out.has_handle()) expect_equal(options.out, new_out());
      check(trial.call(options));
    }
    synchronize();
    EXPECT_EQ(difference(trial.outcome(), wanted_), "") << "after trying again";
  }

  Reference new_out() const {
    const Reference& result = wanted_.results.at(0);
    return sevens(result.dtype, result.shape);
  }

  // Each is stored by the allocator that it was made with.
  int64_t pending_inputs(const Trial& trial) const {
    return layout_ == Layout::kPending ? trial.input_count() : 0;
  }

  const Case& case_;
  Layout layout_;
  Outcome untouched_;
  Outcome wanted_;
};

void audit_operation() {
  bool uses_allocator = false;
  for_each_case(
      [&](const Case& audited, Layout layout) { uses_allocator |= Audit(audited, layout).run(); });
  if (thorough()) {
    EXPECT_TRUE(uses_allocator) << "no case uses the allocator that the operation takes";
  }
}

[[maybe_unused]] const bool kRegistered = register_for_operations("Audit", audit_operation);

}  // namespace

TEST(AuditList, HasEveryFunctionThatTakesOptions) {
  const std::vector<std::string> declared = {
#include "audit/declared_operations.inc"
  };
  const std::vector<std::string> audited = audited_operations();
  for (const std::string& name : declared) {
    EXPECT_EQ(std::ranges::count(audited, name), 1) << name << " needs a case in test/audit/cases";
  }
  for (const std::string& name : audited) {
    EXPECT_EQ(std::ranges::count(declared, name), 1) << name << " is not declared in spec/";
  }
}

}  // namespace rill::test
