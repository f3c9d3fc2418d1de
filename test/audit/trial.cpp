#include "audit/trial.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "audit/case.hpp"

namespace rill::test {
namespace {

bool same(const Reference& a, const Reference& b) {
  const auto same_part = [](Real x, Real y) { return x == y || (std::isnan(x) && std::isnan(y)); };
  return a.dtype == b.dtype && a.shape == b.shape &&
         std::ranges::equal(a.values, b.values, [&](Value x, Value y) {
           return same_part(x.real(), y.real()) && same_part(x.imag(), y.imag());
         });
}

}  // namespace

std::string difference(const Outcome& got, const Outcome& wanted) {
  std::string parts;
  if (!std::ranges::equal(got.results, wanted.results, same)) parts += " results";
  if (!std::ranges::equal(got.inputs, wanted.inputs, same)) parts += " inputs";
  if (got.bytes != wanted.bytes) parts += " bytes";
  if (got.draws != wanted.draws) parts += " generator";
  return parts;
}

Trial::Trial(const Case& audited, Layout layout, const Options& placement) : layout_(layout) {
  const StreamScope scope(placement.stream.has_handle() ? placement.stream : current_stream());
  set_allocator(placement.allocator);
  audited.prepare(*this);
  set_allocator({});
  if (layout != Layout::kPending) synchronize();
}

Trial::~Trial() {
  for (const rill_array handle : results_) rill_release(handle);
  rill_synchronize(0);  // a copy may still be using the host memory
  if (!path_.empty()) unlink(path_.c_str());
}

rill_status Trial::call(const Options& options) {
  const rill_options given = detail::to_c(options);
  return call_(&given);
}

std::vector<Array> Trial::results() const {
  std::vector<Array> arrays;
  for (const rill_array handle : results_) {
    if (handle != 0) arrays.emplace_back(kAdopt, detail::query(rill_retain, handle));
  }
  return arrays;
}

Outcome Trial::outcome(const Stream& stream) const {
  Outcome outcome{.bytes = host_, .draws = generator_.state().counter};
  const Options options{.stream = stream};
  for (const Array& x : results()) {
    outcome.results.push_back(results_are_set_ ? download(x, options)
                                               : Reference{x.dtype(), x.shape()});
  }
  for (const Array& x : inputs_) outcome.inputs.push_back(download(x, options));
  std::ifstream file(path_, std::ios::binary);
  outcome.bytes.append(std::istreambuf_iterator<char>(file), {});
  return outcome;
}

rill_array* Trial::unset_result() {
  results_are_set_ = false;
  return result();
}

rill_array Trial::input(const Reference& values) {
  return inputs_.emplace_back(make_input(values, layout_).array).handle();
}

rill_array Trial::reals(const Shape& shape) {
  return input(random_values(kFloat32, shape, next_seed()));
}

rill_array Trial::complexes(const Shape& shape) {
  return input(random_values(kComplex64, shape, next_seed()));
}

rill_array Trial::integers(const Shape& shape, int64_t bound) {
  return input(random_values(kInt32, shape, next_seed(), 0, static_cast<Real>(bound - 1)));
}

rill_array Trial::mask(const Shape& shape) {
  return input(random_values(kBool, shape, next_seed()));
}

rill_array Trial::ascending(int64_t length) { return input(iota(kFloat32, {length})); }

const Array& Trial::shared(const Shape& shape) {
  if (!shared_.has_handle()) {
    reals(shape);
    shared_ = inputs_.back();
  }
  return shared_;
}

rill_handle Trial::hold(Handle handle) { return keep(std::move(handle))->handle(); }

const char* Trial::path() {
  if (path_.empty()) {
    path_ = std::filesystem::temp_directory_path() / "rill-audit-XXXXXX";
    const int descriptor = mkstemp(path_.data());
    if (descriptor < 0) throw std::runtime_error("cannot make " + path_);
    close(descriptor);
  }
  return path_.c_str();
}

}  // namespace rill::test
