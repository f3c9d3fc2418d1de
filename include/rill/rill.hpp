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
#include <rill/cpp/graph.hpp>
#include <rill/cpp/host_memory.hpp>
#include <rill/cpp/io.hpp>
#include <rill/cpp/memory.hpp>
#include <rill/cpp/operations.hpp>
#include <rill/cpp/operators.hpp>
#include <rill/cpp/options.hpp>
#include <rill/cpp/overloads.hpp>
#include <rill/cpp/random.hpp>
#include <rill/cpp/stream.hpp>
#include <rill/cpp/task.hpp>
#include <rill/cpp/transform_reduce.hpp>
#include <rill/cpp/version.hpp>
#if __has_include(<rill/cpp/choose.hpp>)  // TRANSITION
#include <rill/cpp/choose.hpp>
#endif
#if __has_include(<rill/cpp/decomposition.hpp>)  // TRANSITION
#include <rill/cpp/decomposition.hpp>
#endif
#if __has_include(<rill/cpp/einsum.hpp>)  // TRANSITION
#include <rill/cpp/einsum.hpp>
#endif
#if __has_include(<rill/cpp/fft.hpp>)  // TRANSITION
#include <rill/cpp/fft.hpp>
#endif
#if __has_include(<rill/cpp/filter.hpp>)  // TRANSITION
#include <rill/cpp/filter.hpp>
#endif
#if __has_include(<rill/cpp/indexing.hpp>)  // TRANSITION
#include <rill/cpp/indexing.hpp>
#endif
#if __has_include(<rill/cpp/label.hpp>)  // TRANSITION
#include <rill/cpp/label.hpp>
#endif
#if __has_include(<rill/cpp/linalg.hpp>)  // TRANSITION
#include <rill/cpp/linalg.hpp>
#endif
#if __has_include(<rill/cpp/matrix.hpp>)  // TRANSITION
#include <rill/cpp/matrix.hpp>
#endif
#if __has_include(<rill/cpp/norm.hpp>)  // TRANSITION
#include <rill/cpp/norm.hpp>
#endif
#if __has_include(<rill/cpp/searching.hpp>)  // TRANSITION
#include <rill/cpp/searching.hpp>
#endif
#if __has_include(<rill/cpp/sets.hpp>)  // TRANSITION
#include <rill/cpp/sets.hpp>
#endif
#if __has_include(<rill/cpp/solve.hpp>)  // TRANSITION
#include <rill/cpp/solve.hpp>
#endif
#if __has_include(<rill/cpp/sorting.hpp>)  // TRANSITION
#include <rill/cpp/sorting.hpp>
#endif
#if __has_include(<rill/cpp/statistics.hpp>)  // TRANSITION
#include <rill/cpp/statistics.hpp>
#endif
