#include "core/schedule/primitive.hpp"

#include "core/base/error.hpp"
#include "core/runtime/device.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {
namespace {

static_assert(std::size(rill_primitive_names) == RILL_PRIMITIVE_COUNT);
static_assert(RILL_PRIMITIVE_COUNT < 64, "a device has a bit for each");

rill_operand describe(const PrimitiveOperand& operand) {
  const Array& x = *operand.array;
  if (!x.storage) return {.strides = operand.strides, .dtype = x.dtype};
  return {x.buffer(), x.layout.offset, operand.strides, x.dtype, operand.flags};
}

}  // namespace

bool has_primitive(const Device& device, int kind) {
  return device.plugin().run_primitive != nullptr && (device.info().primitives >> kind & 1) != 0;
}

void submit_primitive(const Context& context, const Primitive& primitive) {
  const Device& device = context.device();
  if (!has_primitive(device, primitive.kind)) {
    fail(RILL_ERROR_UNSUPPORTED, device.label(), " has no ", rill_primitive_names[primitive.kind]);
  }
  SmallVector<const Array*, 8> reads;
  SmallVector<const Array*, 8> writes;
  for (const PrimitiveOperand& operand : primitive.operands) {
    if (!operand.array->storage) continue;
    if ((operand.flags & RILL_OPERAND_READ) != 0) reads.push_back(operand.array);
    if ((operand.flags & RILL_OPERAND_WRITTEN) != 0) writes.push_back(operand.array);
  }
  run_primitive(context, reads, writes, [&](const rill_plugin_call& call) {
    SmallVector<rill_operand, 8> operands;
    for (const PrimitiveOperand& operand : primitive.operands)
      operands.push_back(describe(operand));
    const rill_primitive described{
        .shape = primitive.shape.data(),
        .operands = operands.data(),
        .scalars = primitive.scalars.data(),
        .attributes = primitive.attributes.data(),
        .kind = primitive.kind,
        .rank = static_cast<int32_t>(primitive.shape.size()),
        .operand_count = operands.size(),
        .scalar_count = static_cast<int32_t>(primitive.scalars.size()),
        .attribute_bytes = static_cast<int32_t>(primitive.attributes.size())};
    return device.plugin().run_primitive(&call, &described);
  });
}

}  // namespace rill::core
