! Calls Rill's C API from Fortran, on each backend that works here.
!
! gfortran switch_backend.f90 $(pkg-config --libs rill)
program switch_backend
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none

  integer(c_int32_t), parameter :: rill_error_unavailable = 10, rill_float32 = 12

  ! A handle is 64 bits. The last argument of each operation is a pointer to options, null here.
  interface
    type(c_ptr) function rill_last_error() bind(c)
      import
    end function
    integer(c_int32_t) function rill_set_backend(name) bind(c)
      import
      character(kind=c_char), intent(in) :: name(*)
    end function
    integer(c_int32_t) function rill_release(handle) bind(c)
      import
      integer(c_int64_t), value :: handle
    end function
    integer(c_int32_t) function rill_from_host(array, host, dtype, rank, lengths, options) bind(c)
      import
      integer(c_int64_t), intent(out) :: array
      real(c_float), intent(in) :: host(*)
      integer(c_int32_t), value :: dtype, rank
      integer(c_int64_t), intent(in) :: lengths(*)
      type(c_ptr), value :: options
    end function
    integer(c_int32_t) function rill_multiply(array, a, b, options) bind(c)
      import
      integer(c_int64_t), intent(out) :: array
      integer(c_int64_t), value :: a, b
      type(c_ptr), value :: options
    end function
    integer(c_int32_t) function rill_sum(array, x, axes, axis_count, keepdims, options) bind(c)
      import
      integer(c_int64_t), intent(out) :: array
      integer(c_int64_t), value :: x
      integer(c_int32_t), intent(in) :: axes(*)
      integer(c_int32_t), value :: axis_count
      logical(c_bool), value :: keepdims
      type(c_ptr), value :: options
    end function
    integer(c_int32_t) function rill_to_host(host, capacity, x, options) bind(c)
      import
      real(c_float), intent(out) :: host(*)
      integer(c_int64_t), value :: capacity, x
      type(c_ptr), value :: options
    end function
    integer(c_size_t) function strlen(text) bind(c)
      import
      type(c_ptr), value :: text
    end function
  end interface

  call run_on("cuda")
  call run_on("opencl")
  call run_on("cpu")

contains

  subroutine run_on(backend)
    character(*), intent(in) :: backend
    real(c_float), parameter :: host(3, 2) = reshape([1, 2, 3, 4, 5, 6], [3, 2])
    real(c_float) :: result(2)
    integer(c_int64_t) :: x, squares, sums
    integer(c_int32_t) :: status

    status = rill_set_backend(backend//c_null_char)
    if (status == rill_error_unavailable) then
      print "(a, ': unavailable')", backend
      return
    end if
    call check(status)

    ! Rill is row-major, so Fortran's host(3, 2) has shape (2, 3), and its columns lie along axis 1.
    call check(rill_from_host(x, host, rill_float32, 2, [2_c_int64_t, 3_c_int64_t], c_null_ptr))
    call check(rill_multiply(squares, x, x, c_null_ptr))
    call check(rill_sum(sums, squares, [1], 1, .false._c_bool, c_null_ptr))
    call check(rill_to_host(result, c_sizeof(result), sums, c_null_ptr))
    call check(rill_release(sums))
    call check(rill_release(squares))
    call check(rill_release(x))

    print "(a, ':', 2(1x, i0))", backend, nint(result)
    if (maxval(abs(result - sum(host**2, dim=1))) > 0) error stop "wrong sums"
  end subroutine

  subroutine check(status)
    integer(c_int32_t), intent(in) :: status
    character(kind=c_char), pointer :: message(:)

    if (status == 0) return
    call c_f_pointer(rill_last_error(), message, [strlen(rill_last_error())])
    write (error_unit, *) message
    error stop
  end subroutine
end program
