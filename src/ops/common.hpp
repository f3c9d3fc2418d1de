// What every operation is written with: arrays, their operators, and the checks of arguments.
#pragma once

#include "ops/common/arguments.hpp"
#include "ops/common/context.hpp"
#include "ops/common/convert.hpp"
#include "ops/common/elementwise.hpp"
#include "ops/common/request.hpp"
#include "ops/common/steps.hpp"
