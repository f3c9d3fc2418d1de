!> Backends, errors and files.
module rill_runtime
  use rill_c
  use rill_calls
  implicit none
  private
  public :: rill_set_backend, rill_synchronize, rill_last_error, rill_to_device
  public :: rill_load_npy, rill_save_npy

contains

  !> Chooses where new arrays go: a backend, such as "cuda", or a device, such as "cuda:1".
  subroutine rill_set_backend(name, stat)
    character(*), intent(in) :: name
    integer, intent(out), optional :: stat
    call check_(rill_c_set_backend(text_(name)), stat)
  end subroutine

  !> Waits for all work on the current device.
  subroutine rill_synchronize(stat)
    integer, intent(out), optional :: stat
    call check_(rill_c_synchronize(0_c_int64_t), stat)
  end subroutine

  !> Why this thread's latest failed call failed.
  function rill_last_error() result(message)
    character(:), allocatable :: message
    message = string_(rill_c_last_error())
  end function

  !> A copy on the current device, which may be of another backend.
  type(rill_array) function rill_to_device(x, stat) result(r)
    type(rill_array), intent(in) :: x
    integer, intent(out), optional :: stat
    integer(c_int64_t) :: made
    made = 0
    call check_(rill_c_to_device(made, x%handle(), 0_c_int64_t), stat)
    call adopt_(r, made)
  end function

  type(rill_array) function rill_load_npy(path, stat) result(r)
    character(*), intent(in) :: path
    integer, intent(out), optional :: stat
    integer(c_int64_t) :: scope, made
    integer(c_int32_t) :: status
    scope = open_scope_()
    status = rill_c_load_npy(made, text_(path))
    call keep_(r, scope, status, made, written_)
    call close_scope_(scope, status, stat)
  end function

  subroutine rill_save_npy(path, x, stat)
    character(*), intent(in) :: path
    type(rill_array), intent(in) :: x
    integer, intent(out), optional :: stat
    integer(c_int64_t) :: scope
    scope = open_scope_()
    call close_scope_(scope, rill_c_save_npy(text_(path), array_(x, written_)), stat)
  end subroutine
end module
