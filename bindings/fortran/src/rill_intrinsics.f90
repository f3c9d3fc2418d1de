!> Fortran's inquiry and transformational intrinsics, with their own conventions, for Rill's arrays.
module rill_intrinsics
  use rill_c
  use rill_calls
  implicit none
  private
  public :: size, shape, sum, product, maxval, minval, count, any, all, maxloc, minloc
  public :: matmul, dot_product, transpose, reshape, cshift, merge

  interface size
    module procedure size_of
  end interface
  interface shape
    module procedure shape_of
  end interface
  interface sum
    module procedure sum_of
  end interface
  interface product
    module procedure product_of
  end interface
  interface maxval
    module procedure maxval_of
  end interface
  interface minval
    module procedure minval_of
  end interface
  interface count
    module procedure count_of
  end interface
  interface any
    module procedure any_of
  end interface
  interface all
    module procedure all_of
  end interface
  interface maxloc
    module procedure maxloc_of
  end interface
  interface minloc
    module procedure minloc_of
  end interface
  interface matmul
    module procedure matmul_of
  end interface
  interface dot_product
    module procedure dot_product_of
  end interface
  interface transpose
    module procedure transpose_of
  end interface
  interface reshape
    module procedure reshape_of
  end interface
  interface cshift
    module procedure cshift_of
  end interface
  interface merge
    module procedure merge_of
  end interface

contains

  !> Rill's axis for a dimension.
  integer(c_int32_t) function axis_of(x, dim)
    type(rill_array), intent(in) :: x
    integer, intent(in) :: dim
    axis_of = x%rank() - dim
    if (dim < 1 .or. axis_of < 0) error stop "rill: dim is outside 1 to the array's rank"
  end function

  integer(c_int64_t) function size_of(x, dim)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    integer(c_int64_t), allocatable :: extents(:)
    allocate (extents, source=extents_(x))
    size_of = product(extents)
    if (present(dim)) size_of = extents(size(extents) - axis_of(x, dim))
  end function

  function shape_of(x)
    type(rill_array), intent(in) :: x
    integer(c_int64_t), allocatable :: shape_of(:)
    shape_of = extents_(x)
  end function

  subroutine reduce(r, reduction, x, dim)
    type(rill_array), intent(inout) :: r
    procedure(rill_c_sum) :: reduction
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    integer(c_int32_t), allocatable :: axes(:)
    integer(c_int64_t) :: made
    if (present(dim)) axes = [axis_of(x, dim)]
    call check_(reduction(made, array_(x, stored_), axes, longest_(axes), .false._c_bool))
    call adopt_(r, made)
  end subroutine

  subroutine locate(r, search, x, dim)
    type(rill_array), intent(inout) :: r
    procedure(rill_c_sum) :: search
    type(rill_array), intent(in) :: x
    integer, intent(in) :: dim
    type(rill_array) :: from_zero
    call reduce(from_zero, search, x, dim)
    call step2_(r, rill_c_add, from_zero, 1)
  end subroutine

  type(rill_array) function sum_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_sum, x, dim)
  end function

  type(rill_array) function product_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_prod, x, dim)
  end function

  type(rill_array) function maxval_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_max, x, dim)
  end function

  type(rill_array) function minval_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_min, x, dim)
  end function

  type(rill_array) function count_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_count_nonzero, x, dim)
  end function

  type(rill_array) function any_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_any, x, dim)
  end function

  type(rill_array) function all_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in), optional :: dim
    call reduce(r, rill_c_all, x, dim)
  end function

  type(rill_array) function maxloc_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in) :: dim
    call locate(r, rill_c_argmax, x, dim)
  end function

  type(rill_array) function minloc_of(x, dim) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(in) :: dim
    call locate(r, rill_c_argmin, x, dim)
  end function

  !> The handles hold the transposes, whose product the other way round is the result's transpose.
  type(rill_array) function matmul_of(matrix_a, matrix_b) result(r)
    type(rill_array), intent(in) :: matrix_a, matrix_b
    call step2_(r, rill_c_matmul, matrix_b, matrix_a)
  end function

  type(rill_array) function dot_product_of(vector_a, vector_b) result(r)
    type(rill_array), intent(in) :: vector_a, vector_b
    call step2_(r, rill_c_vdot, vector_a, vector_b)
  end function

  type(rill_array) function transpose_of(matrix) result(r)
    type(rill_array), intent(in) :: matrix
    if (matrix%rank() /= 2) error stop "rill: transpose needs a matrix"
    call step1_(r, rill_c_matrix_transpose, matrix)
  end function

  type(rill_array) function reshape_of(source, shape) result(r)
    type(rill_array), intent(in) :: source
    integer, intent(in) :: shape(:)
    integer(c_int64_t) :: made, lengths(size(shape))
    lengths = shape(size(shape):1:-1)
    call check_(rill_c_reshape(made, source%handle(), size(lengths), lengths, RILL_COPY_IF_NEEDED))
    call adopt_(r, made)
  end function

  type(rill_array) function cshift_of(array, shift, dim) result(r)
    type(rill_array), intent(in) :: array
    integer, intent(in) :: shift
    integer, intent(in), optional :: dim
    integer(c_int64_t) :: made
    integer(c_int32_t) :: axis
    axis = axis_of(array, int32_(dim, 1))
    call check_(rill_c_roll(made, array%handle(), [-int(shift, c_int64_t)], [axis], 1))
    call adopt_(r, made)
  end function

  type(rill_array) function merge_of(tsource, fsource, mask) result(r)
    class(*), intent(in) :: tsource, fsource
    type(rill_array), intent(in) :: mask
    integer(c_int64_t) :: scope, made
    integer(c_int32_t) :: status
    scope = open_scope_()
    status = rill_c_where(made, mask%handle(), operand_(tsource, stored_), &
                          operand_(fsource, stored_))
    call finish_(r, scope, status, made)
  end function
end module
