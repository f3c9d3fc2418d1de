// What fusion weighs when it chooses between storing a step and computing it again, per element
// and in the units of operations.def.
#pragma once

namespace rill::core {

inline constexpr int kLoadCost = 8;
// Up to this, computing a step again costs less than writing it and reading it back.
inline constexpr int kMaxCheapCost = 2 * kLoadCost - 1;
// A step that only a handle holds may never be used again, so it is stored once this much has been
// spent on it: on its second use if it is a transcendental, on its third if it adds two arrays.
inline constexpr int kMaxSpent = 3 * kLoadCost;
inline constexpr int kMaxBroadcastArithmetic = 4;
// A program of no more points costs about as much as its launch.
inline constexpr int kMostBriefPoints = 1 << 15;

}  // namespace rill::core
