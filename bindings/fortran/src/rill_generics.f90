! Generated from spec/ by tools/generate. Do not edit.
module rill_generics
  use rill_c
  use rill_calls
  implicit none
  private

  public :: abs
  interface abs
    module procedure abs_array
  end interface

  public :: sqrt
  interface sqrt
    module procedure sqrt_array
  end interface

  public :: exp
  interface exp
    module procedure exp_array
  end interface

  public :: log
  interface log
    module procedure log_array
  end interface

  public :: log10
  interface log10
    module procedure log10_array
  end interface

  public :: erf
  interface erf
    module procedure erf_array
  end interface

  public :: erfc
  interface erfc
    module procedure erfc_array
  end interface

  public :: sin
  interface sin
    module procedure sin_array
  end interface

  public :: asin
  interface asin
    module procedure asin_array
  end interface

  public :: sinh
  interface sinh
    module procedure sinh_array
  end interface

  public :: asinh
  interface asinh
    module procedure asinh_array
  end interface

  public :: cos
  interface cos
    module procedure cos_array
  end interface

  public :: acos
  interface acos
    module procedure acos_array
  end interface

  public :: cosh
  interface cosh
    module procedure cosh_array
  end interface

  public :: acosh
  interface acosh
    module procedure acosh_array
  end interface

  public :: tan
  interface tan
    module procedure tan_array
  end interface

  public :: atan
  interface atan
    module procedure atan_array
  end interface

  public :: tanh
  interface tanh
    module procedure tanh_array
  end interface

  public :: atanh
  interface atanh
    module procedure atanh_array
  end interface

  public :: operator(-)
  interface operator(-)
    module procedure negative_array, subtract_array, subtract_int32, subtract_int64, &
        subtract_float32, subtract_float64, subtract_complex64, subtract_complex128
  end interface

  public :: operator(+)
  interface operator(+)
    module procedure positive_array, add_array, add_int32, add_int64, add_float32, add_float64, &
        add_complex64, add_complex128
  end interface

  public :: operator(.not.)
  interface operator(.not.)
    module procedure logical_not_array
  end interface

  public :: conjg
  interface conjg
    module procedure conj_array
  end interface

  public :: aimag
  interface aimag
    module procedure imag_array
  end interface

  public :: aint
  interface aint
    module procedure trunc_array
  end interface

  public :: log_gamma
  interface log_gamma
    module procedure lgamma_array
  end interface

  public :: operator(*)
  interface operator(*)
    module procedure multiply_array, multiply_int32, multiply_int64, multiply_float32, &
        multiply_float64, multiply_complex64, multiply_complex128
  end interface

  public :: operator(/)
  interface operator(/)
    module procedure quotient_array, quotient_int32, quotient_int64, quotient_float32, &
        quotient_float64, quotient_complex64, quotient_complex128
  end interface

  public :: operator(**)
  interface operator(**)
    module procedure pow_array, pow_int32, pow_int64, pow_float32, pow_float64, pow_complex64, &
        pow_complex128
  end interface

  public :: operator(==)
  interface operator(==)
    module procedure equal_array, equal_int32, equal_int64, equal_float32, equal_float64, &
        equal_complex64, equal_complex128
  end interface

  public :: operator(/=)
  interface operator(/=)
    module procedure not_equal_array, not_equal_int32, not_equal_int64, not_equal_float32, &
        not_equal_float64, not_equal_complex64, not_equal_complex128
  end interface

  public :: operator(<)
  interface operator(<)
    module procedure less_array, less_int32, less_int64, less_float32, less_float64, less_complex64, &
        less_complex128
  end interface

  public :: operator(<=)
  interface operator(<=)
    module procedure less_equal_array, less_equal_int32, less_equal_int64, less_equal_float32, &
        less_equal_float64, less_equal_complex64, less_equal_complex128
  end interface

  public :: operator(>)
  interface operator(>)
    module procedure greater_array, greater_int32, greater_int64, greater_float32, greater_float64, &
        greater_complex64, greater_complex128
  end interface

  public :: operator(>=)
  interface operator(>=)
    module procedure greater_equal_array, greater_equal_int32, greater_equal_int64, &
        greater_equal_float32, greater_equal_float64, greater_equal_complex64, &
        greater_equal_complex128
  end interface

  public :: max
  interface max
    module procedure maximum_array, maximum_int32, maximum_int64, maximum_float32, maximum_float64, &
        maximum_complex64, maximum_complex128
  end interface

  public :: min
  interface min
    module procedure minimum_array, minimum_int32, minimum_int64, minimum_float32, minimum_float64, &
        minimum_complex64, minimum_complex128
  end interface

  public :: mod
  interface mod
    module procedure fmod_array, fmod_int32, fmod_int64, fmod_float32, fmod_float64, fmod_complex64, &
        fmod_complex128
  end interface

  public :: modulo
  interface modulo
    module procedure remainder_array, remainder_int32, remainder_int64, remainder_float32, &
        remainder_float64, remainder_complex64, remainder_complex128
  end interface

  public :: atan2
  interface atan2
    module procedure atan2_array, atan2_int32, atan2_int64, atan2_float32, atan2_float64, &
        atan2_complex64, atan2_complex128
  end interface

  public :: hypot
  interface hypot
    module procedure hypot_array, hypot_int32, hypot_int64, hypot_float32, hypot_float64, &
        hypot_complex64, hypot_complex128
  end interface

  public :: operator(.and.)
  interface operator(.and.)
    module procedure logical_and_array, logical_and_bool
  end interface

  public :: operator(.or.)
  interface operator(.or.)
    module procedure logical_or_array, logical_or_bool
  end interface

  public :: operator(.neqv.)
  interface operator(.neqv.)
    module procedure logical_xor_array, logical_xor_bool
  end interface

  public :: rill_upload
  interface rill_upload
    module procedure upload_int32, upload_int64, upload_float32, upload_float64, upload_complex64, &
        upload_complex128, upload_bool
  end interface

  public :: assignment(=)
  interface assignment(=)
    module procedure assign_int32, download_int32, assign_int64, download_int64, assign_float32, &
        download_float32, assign_float64, download_float64, assign_complex64, download_complex64, &
        assign_complex128, download_complex128, assign_bool, download_bool
  end interface

contains

  function abs_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_abs, a)
  end function

  function sqrt_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_sqrt, a)
  end function

  function exp_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_exp, a)
  end function

  function log_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_log, a)
  end function

  function log10_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_log10, a)
  end function

  function erf_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_erf, a)
  end function

  function erfc_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_erfc, a)
  end function

  function sin_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_sin, a)
  end function

  function asin_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_asin, a)
  end function

  function sinh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_sinh, a)
  end function

  function asinh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_asinh, a)
  end function

  function cos_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_cos, a)
  end function

  function acos_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_acos, a)
  end function

  function cosh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_cosh, a)
  end function

  function acosh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_acosh, a)
  end function

  function tan_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_tan, a)
  end function

  function atan_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_atan, a)
  end function

  function tanh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_tanh, a)
  end function

  function atanh_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_atanh, a)
  end function

  function negative_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_negative, a)
  end function

  function positive_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_positive, a)
  end function

  function logical_not_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_logical_not, a)
  end function

  function conj_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_conj, a)
  end function

  function imag_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_imag, a)
  end function

  function trunc_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_trunc, a)
  end function

  function lgamma_array(a) result(r)
    type(rill_array), intent(in) :: a
    type(rill_array) :: r
    call step1_(r, rill_c_lgamma, a)
  end function

  function add_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function add_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_add, a, b)
  end function

  function subtract_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function subtract_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_subtract, a, b)
  end function

  function multiply_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function multiply_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_multiply, a, b)
  end function

  function quotient_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function quotient_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, quotient_, a, b)
  end function

  function pow_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function pow_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_pow, a, b)
  end function

  function equal_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function equal_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_equal, a, b)
  end function

  function not_equal_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function not_equal_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_not_equal, a, b)
  end function

  function less_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less, a, b)
  end function

  function less_equal_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function less_equal_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_less_equal, a, b)
  end function

  function greater_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater, a, b)
  end function

  function greater_equal_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function greater_equal_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_greater_equal, a, b)
  end function

  function maximum_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function maximum_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_maximum, a, b)
  end function

  function minimum_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function minimum_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_minimum, a, b)
  end function

  function fmod_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function fmod_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_fmod, a, b)
  end function

  function remainder_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function remainder_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_remainder, a, b)
  end function

  function atan2_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function atan2_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_atan2, a, b)
  end function

  function hypot_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_int32(a, b) result(r)
    integer(c_int32_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_int64(a, b) result(r)
    integer(c_int64_t), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_float32(a, b) result(r)
    real(c_float), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_float64(a, b) result(r)
    real(c_double), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_complex64(a, b) result(r)
    complex(c_float_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function hypot_complex128(a, b) result(r)
    complex(c_double_complex), intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_hypot, a, b)
  end function

  function logical_and_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_and, a, b)
  end function

  function logical_and_bool(a, b) result(r)
    logical, intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_and, a, b)
  end function

  function logical_or_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_or, a, b)
  end function

  function logical_or_bool(a, b) result(r)
    logical, intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_or, a, b)
  end function

  function logical_xor_array(a, b) result(r)
    type(rill_array), intent(in) :: a
    class(*), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_xor, a, b)
  end function

  function logical_xor_bool(a, b) result(r)
    logical, intent(in) :: a
    type(rill_array), intent(in) :: b
    type(rill_array) :: r
    call step2_(r, rill_c_logical_xor, a, b)
  end function

  function upload_int32(host) result(x)
    integer(c_int32_t), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_INT32, RILL_INT32)
  end function

  subroutine assign_int32(x, host)
    type(rill_array), intent(inout) :: x
    integer(c_int32_t), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_int32(host))
  end subroutine

  subroutine download_int32(host, x)
    integer(c_int32_t), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_INT32)
  end subroutine

  function upload_int64(host) result(x)
    integer(c_int64_t), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_INT64, RILL_INT64)
  end function

  subroutine assign_int64(x, host)
    type(rill_array), intent(inout) :: x
    integer(c_int64_t), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_int64(host))
  end subroutine

  subroutine download_int64(host, x)
    integer(c_int64_t), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_INT64)
  end subroutine

  function upload_float32(host) result(x)
    real(c_float), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_FLOAT32, RILL_FLOAT32)
  end function

  subroutine assign_float32(x, host)
    type(rill_array), intent(inout) :: x
    real(c_float), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_float32(host))
  end subroutine

  subroutine download_float32(host, x)
    real(c_float), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_FLOAT32)
  end subroutine

  function upload_float64(host) result(x)
    real(c_double), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_FLOAT64, RILL_FLOAT64)
  end function

  subroutine assign_float64(x, host)
    type(rill_array), intent(inout) :: x
    real(c_double), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_float64(host))
  end subroutine

  subroutine download_float64(host, x)
    real(c_double), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_FLOAT64)
  end subroutine

  function upload_complex64(host) result(x)
    complex(c_float_complex), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_COMPLEX64, RILL_COMPLEX64)
  end function

  subroutine assign_complex64(x, host)
    type(rill_array), intent(inout) :: x
    complex(c_float_complex), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_complex64(host))
  end subroutine

  subroutine download_complex64(host, x)
    complex(c_float_complex), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_COMPLEX64)
  end subroutine

  function upload_complex128(host) result(x)
    complex(c_double_complex), intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_COMPLEX128, RILL_COMPLEX128)
  end function

  subroutine assign_complex128(x, host)
    type(rill_array), intent(inout) :: x
    complex(c_double_complex), intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_complex128(host))
  end subroutine

  subroutine download_complex128(host, x)
    complex(c_double_complex), intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_COMPLEX128)
  end subroutine

  function upload_bool(host) result(x)
    logical, intent(in), contiguous, target :: host(..)
    type(rill_array) :: x
    call upload_(x, c_loc(host), shape(host, c_int64_t), RILL_INT32, RILL_BOOL)
  end function

  subroutine assign_bool(x, host)
    type(rill_array), intent(inout) :: x
    logical, intent(in), contiguous, target :: host(..)
    call assign_host_(x, upload_bool(host))
  end subroutine

  subroutine download_bool(host, x)
    logical, intent(inout), contiguous, target :: host(..)
    type(rill_array), intent(in) :: x
    call download_(c_loc(host), shape(host, c_int64_t), x, RILL_INT32)
  end subroutine

end module
