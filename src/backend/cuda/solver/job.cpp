#include "cuda/solver/job.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "common/gpu/run_program.hpp"
#include "cuda/memory.hpp"

namespace rill::backend::cuda {
namespace {

struct Axis {
  int64_t length, source_stride, target_stride;
};

rill_instruction instruction(int kind, rill_dtype dtype, int operand, int argument = -1) {
  rill_instruction made{.kind = static_cast<uint8_t>(kind),
                        .dtype = static_cast<uint8_t>(dtype),
                        .operand = static_cast<int16_t>(operand)};
  std::ranges::fill(made.arguments, -1);
  made.arguments[0] = static_cast<int16_t>(argument);
  return made;
}

// Stores each element of the source, or each of its places if it has no buffer.
void transfer(const Job& job, std::vector<Axis> axes, rill_operand source, const Matrices& target) {
  std::erase_if(axes, [](const Axis& axis) { return axis.length == 1; });
  if (axes.empty()) axes.push_back({1, 1, 1});
  std::vector<int64_t> shape, source_strides, target_strides;
  for (const Axis& axis : axes) {
    shape.push_back(axis.length);
    source_strides.push_back(axis.source_stride);
    target_strides.push_back(axis.target_stride);
  }
  source.strides = source_strides.data();
  const std::array operands = {source, rill_operand{target.buffer, 0, target_strides.data(),
                                                    target.dtype, RILL_OPERAND_WRITTEN}};

  const int read = source.buffer != nullptr ? RILL_INSTRUCTION_LOAD : RILL_INSTRUCTION_INDEX;
  std::vector code = {instruction(read, source.dtype, 0)};
  const auto last = [&] { return static_cast<int>(code.size()) - 1; };
  if (target.dtype != source.dtype) {
    code.push_back(instruction(RILL_INSTRUCTION_CAST, target.dtype, -1, last()));
  }
  code.push_back(instruction(RILL_INSTRUCTION_STORE, target.dtype, 1, last()));

  const rill_program program{.shape = shape.data(),
                             .instructions = code.data(),
                             .operands = operands.data(),
                             .rank = static_cast<int32_t>(shape.size()),
                             .instruction_count = static_cast<int32_t>(code.size()),
                             .operand_count = operands.size()};
  gpu::run_program(job.stream.launcher, program, job.workspace);
}

}  // namespace

float* Matrices::operator[](int64_t index) const {
  return static_cast<float*>(element_at(buffer, index * rows * columns, dtype_bytes(dtype)));
}

Job::Job(const SolverHandles& handles, const SolverStream& stream, const DecomposeWork& work,
         const Workspace& workspace)
    : handles(handles),
      stream(stream),
      work(work),
      workspace(workspace),
      m(static_cast<int>(work.m)),
      n(static_cast<int>(work.n)),
      k(static_cast<int>(work.k)),
      dtype(work.dtype),
      type(element_type(dtype)),
      triangle(work.is_upper != 0 ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER),
      a{work.a, dtype, m, n},
      b{work.b, dtype, m, k} {
  check(cusolver().cusolverDnSetStream(handles.solver, stream.native), "take a stream");
  check(cublas().cublasSetStream(handles.blas, stream.native), "take a stream");
}

int* Job::unread_status() const { return static_cast<int*>(workspace.allocate(sizeof(int))); }

void Job::refuse_capture() const {
  if (!stream.is_captured) return;
  throw Error(RILL_ERROR_CAPTURE, "cuSOLVER does part of this decomposition on the host");
}

void Job::allocate(Scratch& scratch) const {
  scratch.device = allocate_aligned(workspace, static_cast<int64_t>(scratch.device_bytes) + 1);
  if (scratch.host_bytes == 0) return;
  refuse_capture();
  constexpr std::align_val_t kAlignment{256};
  scratch.host = {::operator new(scratch.host_bytes, kAlignment),
                  [native = stream.native](void* host) {
                    driver().cuStreamSynchronize(native);
                    ::operator delete(host, kAlignment);
                  }};
}

Matrices Job::allocate(rill_dtype dtype, int64_t count, int64_t rows, int64_t columns) const {
  Matrices matrices{nullptr, dtype, rows, columns};
  matrices.buffer = allocate_aligned(workspace, count * matrices.bytes_each() + 1);
  return matrices;
}

float** Job::addresses(const Matrices& matrices) const {
  const Matrices table = allocate(RILL_INT64, work.batches, 1);
  const rill_operand places{nullptr, reinterpret_cast<int64_t>(matrices.buffer), nullptr,
                            RILL_INT64, 0};
  transfer(*this, {{work.batches, matrices.bytes_each(), 1}}, places, table);
  return static_cast<float**>(table.buffer);
}

void Job::copy(const Matrices& target, const Matrices& source, int64_t columns) const {
  const Axis batch{work.batches, source.rows * source.columns, target.rows * target.columns};
  transfer(*this, {batch, {target.rows * columns, 1, 1}},
           {source.buffer, 0, nullptr, source.dtype, RILL_OPERAND_READ}, target);
}

}  // namespace rill::backend::cuda
