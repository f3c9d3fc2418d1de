//! N-dimensional arrays on CUDA, OpenCL or the CPU, whose plain steps run as fused kernels.
//!
//! Each operation of the C API is a function here that returns a [`Result`], and a method of
//! [`Options`]. Operators do the same work, and panic where the function would return an error.

#[macro_use]
mod calls;
mod array;
mod error;
mod index;
mod operators;
mod runtime;

#[rustfmt::skip]
#[allow(clippy::too_many_arguments, clippy::should_implement_trait, clippy::needless_borrow)]
mod operations;
/// The C API as it is, for what this package has no safe form of.
#[rustfmt::skip]
#[allow(non_camel_case_types)]
pub mod sys;

pub use array::{Array, Complex, Element, Operand};
pub use error::{Error, Result};
pub use index::Index;
pub use operations::*;
pub use runtime::*;
