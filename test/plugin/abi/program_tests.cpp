// Runs the catalogue and compares every byte of every buffer with the reference interpreter's.
#include "abi/compare.hpp"
#include "abi/suite.hpp"
#include "catalogue/catalogue.hpp"
#include "reference/interpreter.hpp"

namespace rill::testing {
namespace {

std::vector<Bytes> initial_contents(const Case& test) {
  std::vector<Bytes> contents;
  for (const Operand& operand : test.operands()) {
    contents.push_back(operand.flags == 0 ? Bytes(dtype_bytes(operand.dtype))
                                          : make_array(operand.dtype, operand.start, operand.extent,
                                                       operand.fill, contents.size()));
  }
  return contents;
}

std::vector<Bytes> run_reference(Case& test, std::vector<Bytes> contents) {
  std::vector<void*> pointers(contents.size());
  for (size_t i = 0; i < contents.size(); ++i) pointers[i] = contents[i].data();
  interpret(test.program(pointers));
  return contents;
}

std::vector<Bytes> run_on_device(const Device& device, Case& test, std::vector<Bytes> contents) {
  std::vector<Buffer> buffers;
  buffers.reserve(contents.size());
  std::vector<void*> pointers;
  std::vector<Expectation> untouched;
  for (const Bytes& initial : contents) {
    pointers.push_back(buffers.emplace_back(device, initial).get());
    untouched.push_back({buffers.back(), initial});
  }
  const rill_program program = test.program(pointers);
  run_with_refusals(device, untouched, [&](const rill_plugin_call* call) {
    return device.plugin->run_program(call, &program);
  });
  for (size_t i = 0; i < contents.size(); ++i) contents[i] = buffers[i].read();
  return contents;
}

void compare(const Case& test, const std::string& label, const std::vector<Bytes>& actual,
             const std::vector<Bytes>& expected, const Agreement& agreement) {
  for (int i = 0; i < static_cast<int>(actual.size()); ++i) {
    const Operand& operand = test.operands()[i];
    const bool is_written = (operand.flags & RILL_OPERAND_WRITTEN) != 0;
    require_agreement(label + (is_written ? "output #" : "input #") + std::to_string(i), actual[i],
                      expected[i], operand.dtype, is_written ? agreement : Agreement{},
                      [&](int64_t place) { return test.describe_place(i, place); });
  }
}

void check(const Device& device, Case& test) {
  const std::vector<Bytes> initial = initial_contents(test);
  const std::vector<Bytes> actual = run_on_device(device, test, initial);
  // The order of combining is free, and with it the sign of a zero.
  compare(test, "", actual, run_reference(test, initial), {test.tolerance(), true, !test.is_map()});
  if (test.tolerance().relative > 0) {
    compare(test, "not repeatable: ", run_on_device(device, test, initial), actual, {});
  }
}

bool add_families() {
  for (const Family& family : all_families()) {
    add_test(family.name, [family](Trial& trial) {
      Cases cases{trial.device.info.max_fused_row};
      family.build(cases);
      for (Case& test : cases.list) {
        trial.attempt(test.describe(), [&] { check(trial.device, test); });
      }
    });
  }
  return true;
}

[[maybe_unused]] const bool kFamiliesAdded = add_families();

}  // namespace
}  // namespace rill::testing
