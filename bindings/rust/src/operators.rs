//! Operators mean what they do in NumPy: `/` is true division, and `%` takes the divisor's sign.

use std::ops;

use crate::{Array, Operand, Options, Result};

#[track_caller]
fn or_panic(result: Result<Array>) -> Array {
    match result {
        Ok(array) => array,
        Err(error) => panic!("{error}"),
    }
}

macro_rules! binary {
    ($Trait:ident::$method:ident, $function:ident, $Left:ty, $Right:ty $(, $Any:ident)?) => {
        impl$(<$Any: Operand>)? ops::$Trait<$Right> for $Left {
            type Output = Array;

            #[track_caller]
            fn $method(self, other: $Right) -> Array {
                or_panic(crate::$function(self, other))
            }
        }
    };
}

macro_rules! operators {
    ($($function:ident: $Trait:ident::$method:ident, $Assign:ident::$assign:ident;)*) => {$(
        binary!($Trait::$method, $function, Array, T, T);
        binary!($Trait::$method, $function, &Array, T, T);
        // With one type of each kind, a literal on the left needs no suffix.
        binary!($Trait::$method, $function, f64, Array);
        binary!($Trait::$method, $function, f64, &Array);
        binary!($Trait::$method, $function, i64, Array);
        binary!($Trait::$method, $function, i64, &Array);

        /// It writes the elements, so it works on a view too.
        impl<T: Operand> ops::$Assign<T> for Array {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                let options = Options { out: Some(self), ..Options::default() };
                or_panic(options.$function(&*self, other));
            }
        }
    )*};
}

operators! {
    add: Add::add, AddAssign::add_assign;
    subtract: Sub::sub, SubAssign::sub_assign;
    multiply: Mul::mul, MulAssign::mul_assign;
    divide: Div::div, DivAssign::div_assign;
    remainder: Rem::rem, RemAssign::rem_assign;
    bitwise_and: BitAnd::bitand, BitAndAssign::bitand_assign;
    bitwise_or: BitOr::bitor, BitOrAssign::bitor_assign;
    bitwise_xor: BitXor::bitxor, BitXorAssign::bitxor_assign;
    bitwise_left_shift: Shl::shl, ShlAssign::shl_assign;
    bitwise_right_shift: Shr::shr, ShrAssign::shr_assign;
}

macro_rules! unary {
    ($Trait:ident::$method:ident, $function:ident, $($Operand:ty),*) => {$(
        impl ops::$Trait for $Operand {
            type Output = Array;

            #[track_caller]
            fn $method(self) -> Array {
                or_panic(crate::$function(self))
            }
        }
    )*};
}

unary!(Neg::neg, negative, Array, &Array);
unary!(Not::not, bitwise_invert, Array, &Array);
