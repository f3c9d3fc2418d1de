!> Heat spreads over a plate, on each backend that works here, and plain arrays check the result.
program heat
  use, intrinsic :: iso_fortran_env, only: real64
  use rill
  implicit none

  integer, parameter :: m = 24, n = 40, steps = 50
  real(real64), parameter :: rate = 0.2_real64
  character(6), parameter :: backends(3) = [character(6) :: "cuda", "opencl", "cpu"]
  real(real64) :: start(m, n), expected(m, n), found(m, n)
  integer :: i, stat

  ! A warm patch, off the middle, and a hot upper edge.
  start = 0
  start(6:12, 9:20) = 1
  start(1, :) = 2

  expected = start
  call spread_on_host(expected)
  do i = 1, size(backends)
    call rill_set_backend(backends(i), stat)
    if (stat == RILL_ERROR_UNAVAILABLE) then
      print "(a, ': unavailable')", trim(backends(i))
      cycle
    end if
    if (stat /= RILL_OK) error stop rill_last_error()
    found = start
    call spread_with_rill(found)
    if (.not. all(abs(found - expected) < 1e-12_real64)) error stop "the results differ"
    print "(a, ': total heat ', f0.6)", trim(backends(i)), sum(found)
  end do

contains

  subroutine spread_with_rill(plate)
    real(real64), intent(inout) :: plate(m, n)
    type(span), parameter :: rows = span(2, m - 1), columns = span(2, n - 1)
    type(rill_array) :: u
    integer :: step

    u = plate
    do step = 1, steps
      call u%set(u%at(rows, columns) + rate*( &
                 u%at(span(1, m - 2), columns) + u%at(span(3, m), columns) + &
                 u%at(rows, span(1, n - 2)) + u%at(rows, span(3, n)) - 4*u%at(rows, columns)), &
                 rows, columns)
    end do
    plate = u
  end subroutine

  subroutine spread_on_host(u)
    real(real64), intent(inout) :: u(m, n)
    integer :: step

    do step = 1, steps
      u(2:m - 1, 2:n - 1) = u(2:m - 1, 2:n - 1) + rate*( &
                            u(:m - 2, 2:n - 1) + u(3:, 2:n - 1) + &
                            u(2:m - 1, :n - 2) + u(2:m - 1, 3:) - 4*u(2:m - 1, 2:n - 1))
    end do
  end subroutine
end program
