// A sector of memory, 32 bytes, is written slowly if two groups each write part of it. Where the
// output's lines are not aligned, tiles therefore overlap by a sector along the packed axis, and
// each writes the sectors that begin before the next tile does.
#pragma once

#include <string>

#include "common/gpu/points.hpp"

namespace rill::backend::gpu {

// How many elements of the first output fill a sector, or 0 if tiles would not cut its sectors.
int cut_sector_length(const rill_program& program, const ProgramFacts& facts, const Plan& plan);

// Sets the overlap, if tiles of `length` along the packed axis would gain from one. Packs must be
// single points.
void overlap_tiles(const rill_program& program, const ProgramFacts& facts, int length, Plan& plan);

// Kills the packs that are a neighbour's to write. `position` is pack k's within the tile, and
// `tile` is 0 only for the first.
void keep_own_sectors(KernelWriter& writer, Points& points, const std::string& position,
                      const std::string& tile);

}  // namespace rill::backend::gpu
