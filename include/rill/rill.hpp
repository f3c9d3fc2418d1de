// Rill for C++17 and later: a header-only layer over the C API, whose headers describe each call.
#pragma once

#include <rill/rill.h>

#include <rill/cpp/array.hpp>
#include <rill/cpp/buffer.hpp>
#include <rill/cpp/copying.hpp>
#include <rill/cpp/device.hpp>
#include <rill/cpp/dlpack.hpp>
#include <rill/cpp/dtype.hpp>
#include <rill/cpp/error.hpp>
#include <rill/cpp/filter.hpp>
#include <rill/cpp/graph.hpp>
#include <rill/cpp/host_memory.hpp>
#include <rill/cpp/host_view.hpp>
#include <rill/cpp/indexing.hpp>
#include <rill/cpp/io.hpp>
#include <rill/cpp/kernel.hpp>
#include <rill/cpp/linalg.hpp>
#include <rill/cpp/memory.hpp>
#include <rill/cpp/nested.hpp>
#include <rill/cpp/operations.hpp>
#include <rill/cpp/operators.hpp>
#include <rill/cpp/options.hpp>
#include <rill/cpp/overloads.hpp>
#include <rill/cpp/printing.hpp>
#include <rill/cpp/random.hpp>
#include <rill/cpp/searching.hpp>
#include <rill/cpp/sparse.hpp>
#include <rill/cpp/stream.hpp>
#include <rill/cpp/task.hpp>
#include <rill/cpp/transform_reduce.hpp>
#include <rill/cpp/version.hpp>
