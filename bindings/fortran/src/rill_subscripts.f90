!> Fortran's subscripts, which count from 1 and include their last position, as Rill's items.
module rill_subscripts
  use rill_c
  implicit none
  private
  public :: span, resolve_subscript

  integer, parameter :: left_out = -huge(0)

  !> The triplet first:last:step. As there, the bounds are by default 1 and the extent.
  type :: span
    integer :: first = 1, last = left_out, step = 1
  end type

contains

  type(rill_index_item_t) function resolve_subscript(subscript, extent, dim) result(item)
    class(*), intent(in) :: subscript
    integer(c_int64_t), intent(in) :: extent
    integer, intent(in) :: dim
    integer(c_int64_t) :: last, steps

    item = rill_index_item_t(RILL_ITEM_INTEGER, 0, 0, 0, 1, 0)
    select type (subscript)
    type is (integer(c_int32_t))
      item%start = from_zero(int(subscript, c_int64_t))
    type is (integer(c_int64_t))
      item%start = from_zero(subscript)
    type is (span)
      if (subscript%step == 0) error stop "rill: the step of a span is 0"
      item%kind = RILL_ITEM_SLICE
      last = merge(extent, int(subscript%last, c_int64_t), subscript%last == left_out)
      steps = (last - subscript%first + subscript%step)/subscript%step
      if (steps <= 0) return
      item%start = from_zero(int(subscript%first, c_int64_t))
      item%step = subscript%step
      item%stop = from_zero(subscript%first + (steps - 1)*item%step) + sign(1_c_int64_t, item%step)
      if (item%stop < 0) item%stop = -huge(0_c_int64_t)
    class default
      error stop "rill: a subscript is no integer, span or rill_array"
    end select

  contains

    integer(c_int64_t) function from_zero(position)
      integer(c_int64_t), intent(in) :: position
      character(120) :: message
      from_zero = position - 1
      if (position >= 1 .and. position <= extent) return
      write (message, "('rill: subscript ', i0, ' of dimension ', i0, ' is outside 1 to ', i0)") &
        position, dim, extent
      error stop trim(message)
    end function
  end function
end module
