// Fits stacks of matrices to the plugin's decompositions, and reports the matrices that fail.
#pragma once

#include "core/schedule/faults.hpp"
#include "ops/common.hpp"

namespace rill::ops {

// The fields are those of DECOMPOSE, but a and b have any layout and stay as they are. They
// have one type that LAPACK takes, and may be empty. The batch of a broadcasts to that of b.
struct Routine {
  int kind;
  Array a;
  Array b;
  int64_t vectors = -1;  // the columns of the vectors to make; -1 for none
  bool is_upper = false;
  bool has_unit_diagonal = false;
};

// What the routine left there. The matrices are column-major: those of a transposed input become
// row-major by another transposition, and so need no copy that transposes.
struct Decomposed {
  Array a;
  Array b;
  Array c;
  Array values;
  Array status;  // in the shape of a's batch
};

Decomposed decompose(const Routine& routine);
// For EIGH, EIG and SVD. Waits, and fails if a matrix is not finite or did not converge. The plugin
// gets each matrix scaled exactly towards 1, since not every library guards against overflow.
Decomposed decompose_checked(const Routine& routine, const char* name);

// Returns `result`, row-major, unless `marks` has a nonzero element. Its first `batch_rank` axes
// are the batch of the argument `name`. Waits; in a capture the result carries the failure instead.
Array unless_marked(const Array& result, const Array& marks, int batch_rank, MatrixFailure failure,
                    const char* name);
// The same for the stack `solutions` of systems with matrices a, where `status` marks zero pivots.
// If that or a NaN among the solutions shows trouble, it waits again to look at the matrices.
Array unless_singular(const Array& solutions, const Array& a, const Array& status,
                      const char* name);

}  // namespace rill::ops
