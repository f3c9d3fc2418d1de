#pragma once

#include "common/image_work.hpp"

namespace rill::backend::cpu {

void run_spline(const image::SplineWork& work);

int64_t workspace_bytes(const image::DistanceWork& work);
void run_distance(const image::DistanceWork& work, void* workspace);

}  // namespace rill::backend::cpu
