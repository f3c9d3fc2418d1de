!> N-dimensional arrays on CUDA, OpenCL or the CPU, whose plain steps run as fused kernels.
module rill
  use rill_c
  use rill_calls, only: rill_array, rill_generator
  use rill_generics
  use rill_intrinsics
  use rill_operations
  use rill_runtime
  use rill_subscripts, only: span
  implicit none
end module
