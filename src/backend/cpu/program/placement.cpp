#include "cpu/program/placement.hpp"

#include <algorithm>

#include "cpu/memory.hpp"
#include "cpu/program/actions.hpp"
#include "cpu/program/selection.hpp"

namespace rill::backend::cpu {
namespace {

struct Life {
  int16_t producer = -1;  // -1 if it comes from the prologue
  int16_t last_reader = -1;
};
using Lives = std::pmr::vector<Life>;

Lives find_lives(const Plan& plan, const Steps& steps) {
  Lives lives(plan.value_count, steps.get_allocator());
  for (size_t index = 0; index < steps.size(); ++index) {
    const auto position = static_cast<int16_t>(index);
    if (steps[index].result >= 0) lives[steps[index].result] = {position, position};
    for (const int argument : steps[index].arguments) {
      if (argument >= 0) lives[argument].last_reader = position;
    }
  }
  return lives;
}

bool loads(const Step& step, int operand) {
  return step.operand == operand &&
         (step.action == action::load_in_place || step.action == action::load_copy);
}

// Whether any step after `position` reads the operand's old elements from memory.
bool is_read_after(const Steps& steps, const Lives& lives, int operand, int position) {
  return std::ranges::any_of(steps, [&](const Step& step) {
    if (!loads(step, operand)) return false;
    const Life& life = lives[step.result];
    return (step.action == action::load_in_place ? life.last_reader : life.producer) > position;
  });
}

// Makes loads copy what a store would overwrite while it is still needed.
void protect_loads(Steps& steps, const Lives& lives, int store) {
  for (Step& step : steps) {
    if (loads(step, steps[store].operand) && lives[step.result].last_reader >= store) {
      step.action = action::load_copy;
    }
  }
}

void elide_store(const Plan& plan, Steps& steps, const Lives& lives, Step& store) {
  const int position = lives[store.arguments[0]].producer;
  if (position < 0) return;
  Step& producer = steps[position];
  if (producer.spread != store.spread || producer.target >= 0 ||
      producer.action == action::load_in_place || loads(producer, store.operand) ||
      !is_dense_in_tile(plan, store.operand, store.spread) ||
      is_read_after(steps, lives, store.operand, position)) {
    return;
  }
  producer.target = store.operand;
  store.action = nullptr;
}

bool needs_slot(const Step& step) {
  return step.result >= 0 && step.spread > Spread::kUniform && step.target < 0 &&
         step.action != action::load_in_place;
}

void assign_slots(Plan& plan, Steps& steps, Lives& lives) {
  int64_t slot_bytes = 0;
  for (const Step& step : steps) {
    if (!needs_slot(step)) continue;
    const int64_t count = step.spread == Spread::kPoint ? plan.tiling.points : plan.tiling.rows;
    slot_bytes = std::max(slot_bytes, count * step.bytes);
  }
  if (slot_bytes == 0) return;
  // Slots that are a whole number of pages apart would make loads wait for unrelated stores.
  slot_bytes = (ceil_divide(slot_bytes, 64) | 1) * 64;
  std::pmr::vector<int32_t> free_slots(steps.get_allocator());
  free_slots.reserve(steps.size());
  for (int position = 0; position < static_cast<int>(steps.size()); ++position) {
    Step& step = steps[position];
    if (needs_slot(step)) {
      if (free_slots.empty()) free_slots.push_back(plan.reserve(slot_bytes));
      step.slot = free_slots.back();
      free_slots.pop_back();
    }
    for (const int argument : step.arguments) {
      if (argument < 0) continue;
      Life& life = lives[argument];
      if (life.last_reader != position || life.producer < 0) continue;
      if (needs_slot(steps[life.producer])) free_slots.push_back(steps[life.producer].slot);
      life.last_reader = -1;
    }
  }
}

}  // namespace

bool is_dense_in_tile(const Plan& plan, int operand, Spread spread) {
  if (plan.tiling.pitch != 0) return false;
  const Axes& axes = spread == Spread::kPoint ? plan.tiling.point_axes : plan.tiling.row_axes;
  int64_t dense = 1;
  for (int position = axes.size() - 1; position >= 0; --position) {
    const int axis = axes[position];
    if (plan.program.operands[operand].strides[axis] != dense) return false;
    // The last tile along a cut axis is shorter, which would leave gaps.
    if (position > 0 && plan.tiling.extent[axis] != plan.program.shape[axis]) return false;
    dense *= plan.tiling.extent[axis];
  }
  return true;
}

bool can_load_in_place(const Plan& plan, int operand, Spread spread) {
  if (plan.tiling.pitch == 0) return is_dense_in_tile(plan, operand, spread);
  const int64_t* strides = plan.program.operands[operand].strides + plan.program.rank - 2;
  return strides[0] == plan.tiling.pitch && strides[1] == 1;
}

void place_results(Plan& plan, Steps& steps) {
  Lives lives = find_lives(plan, steps);
  for (int position = 0; position < static_cast<int>(steps.size()); ++position) {
    Step& step = steps[position];
    if (step.action != action::store_copy) continue;
    protect_loads(steps, lives, position);
    elide_store(plan, steps, lives, step);
  }
  assign_slots(plan, steps, lives);
  std::erase_if(steps, [](const Step& step) { return step.action == nullptr; });
}

void share_prefetching(const Plan& plan, Steps& steps) {
  if (plan.tiling.across) return;
  auto helper = steps.begin();
  for (const Step& load : steps) {
    if (load.action != action::load_in_place || load.spread != full_spread(plan.tiling)) continue;
    helper = std::find_if(helper, steps.end(), [&](const Step& step) {
      return step.can_prefetch && step.spread == load.spread;
    });
    if (helper == steps.end()) return;
    (helper++)->prefetched = load.operand;
  }
}

}  // namespace rill::backend::cpu
