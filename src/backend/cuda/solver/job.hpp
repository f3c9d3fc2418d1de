// One decomposition on its way to the libraries.
#pragma once

#include <algorithm>

#include "cuda/solver/cusolver.hpp"
#include "cuda/solver/solver.hpp"

namespace rill::backend::cuda {

// Adjacent column-major matrices.
struct Matrices {
  void* buffer;
  rill_dtype dtype;
  int64_t rows;
  int64_t columns = 1;

  int64_t bytes_each() const { return rows * columns * dtype_bytes(dtype); }
  // Null if the buffer is. It is float whatever the type, as ByType's functions want.
  float* operator[](int64_t index) const;
};

// What cuSOLVER's 64-bit routines work in.
struct Scratch {
  size_t device_bytes = 0;
  size_t host_bytes = 0;
  void* device = nullptr;
  std::shared_ptr<void> host;  // its release waits for the stream
};

struct Job {
  // Binds the handles to the stream.
  Job(const SolverHandles& handles, const SolverStream& stream, const DecomposeWork& work,
      const Workspace& workspace);

  int* status(int64_t index) const { return static_cast<int*>(work.status) + index; }
  // For routines that can only report a bad argument there.
  int* unread_status() const;
  void refuse_capture() const;

  // All of these take workspace, and so come before any write to a result.
  void allocate(Scratch& scratch) const;
  Matrices allocate(rill_dtype dtype, int64_t count, int64_t rows, int64_t columns = 1) const;
  // A table on the device of each matrix's address.
  float** addresses(const Matrices& matrices) const;

  // The first columns of each matrix, to the type of a target with as many rows.
  void copy(const Matrices& target, const Matrices& source, int64_t columns) const;

  // Calls body(first, count) for each run of matrices that one batched call takes.
  template <class Body>
  void in_parts(const Body& body) const {
    for (int64_t first = 0; first < work.batches; first += kMaxBatchesPerCall) {
      body(first, static_cast<int>(std::min(kMaxBatchesPerCall, work.batches - first)));
    }
  }

  const SolverHandles& handles;
  const SolverStream& stream;
  const DecomposeWork& work;
  const Workspace& workspace;
  const int m, n, k;
  const rill_dtype dtype;
  const cudaDataType type;
  const cublasFillMode_t triangle;
  const Matrices a, b;
};

void cholesky(const Job& job);
// And the solve, if there is a right side.
void lu(const Job& job);
void solve_triangular(const Job& job);
void qr(const Job& job);
void eigh(const Job& job);
void eig(const Job& job);
void svd(const Job& job);

}  // namespace rill::backend::cuda
