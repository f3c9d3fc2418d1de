use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::ptr::null;

use crate::calls::{c_string, check, filled, produce, query, List};
use crate::error::owned_text;
use crate::operations::DTYPES;
use crate::runtime::Handle;
use crate::{sys, DType, Error, Options, Result};

/// An array on a device, or a view of one. As with an `Arc`, a clone is the same array, and its
/// elements can be written through any of them. [`copy`](crate::copy) gives one of its own.
#[derive(Clone)]
pub struct Array(Handle);

/// A complex number, which lies in memory as `num_complex::Complex` does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Complex<T> {
    pub re: T,
    pub im: T,
}

/// A type that an array's elements can have.
///
/// # Safety
///
/// It must lie in memory as an element of `DTYPE` does.
pub unsafe trait Element: Copy + Default {
    const DTYPE: DType;
}

/// An array, or a number. A number is weak: it takes the precision of the arrays that it meets.
pub trait Operand {
    fn to_array(&self) -> Result<Cow<'_, Array>>;
}

impl Operand for Array {
    fn to_array(&self) -> Result<Cow<'_, Array>> {
        Ok(Cow::Borrowed(self))
    }
}

impl Operand for &Array {
    fn to_array(&self) -> Result<Cow<'_, Array>> {
        Ok(Cow::Borrowed(self))
    }
}

macro_rules! elements {
    ($($kind:ty = $dtype:ident),*; |$made:ident, $value:ident| $scalar:expr) => {$(
        unsafe impl Element for $kind {
            const DTYPE: DType = DType::$dtype;
        }

        impl Operand for $kind {
            fn to_array(&self) -> Result<Cow<'_, Array>> {
                let $value = *self;
                produce(|$made| unsafe { $scalar }).map(Cow::Owned)
            }
        }
    )*};
}

elements!(bool = Bool; |made, x| sys::rill_scalar_bool(made, x));
elements!(i8 = Int8, i16 = Int16, i32 = Int32, i64 = Int64;
    |made, x| sys::rill_scalar_int(made, x as _));
elements!(u8 = Uint8, u16 = Uint16, u32 = Uint32, u64 = Uint64;
    |made, x| sys::rill_scalar_uint(made, x as _));
elements!(f32 = Float32, f64 = Float64; |made, x| sys::rill_scalar_float(made, x as _));
elements!(Complex<f32> = Complex64, Complex<f64> = Complex128;
    |made, x| sys::rill_scalar_complex(made, x.re as _, x.im as _));

impl Array {
    /// Takes over a handle from [`sys`]. One that is no array's makes later calls fail or panic.
    pub fn adopt(handle: u64) -> Array {
        Array(Handle(handle))
    }

    /// For [`sys`]. It stays this array's to release.
    pub fn handle(&self) -> u64 {
        self.0 .0
    }

    /// Copies row-major values to the current device.
    pub fn from_slice<T: Element>(values: &[T], shape: &[i64]) -> Result<Array> {
        let lengths = List::new(Some(shape), |&length| length)?;
        if crate::calls::product(&lengths) != values.len() as i64 {
            let message = format!("{} values for the shape {shape:?}", values.len());
            return Err(Error::new(sys::RILL_ERROR_SHAPE, message));
        }
        let (host, dtype) = (values.as_ptr().cast(), T::DTYPE as i32);
        produce(|made| unsafe {
            sys::rill_from_host(made, host, dtype, lengths.count(), shape.as_ptr(), null())
        })
    }

    /// Waits for the array and gives its values row-major, converted as `astype` converts them.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let mut values = filled(T::default(), self.size())?;
        let bytes = size_of_val(values.as_slice()) as i64;
        let mut options = Options::default().to_c();
        options.dtype = T::DTYPE as i32;
        let host = values.as_mut_ptr().cast();
        check(unsafe { sys::rill_to_host(host, bytes, self.handle(), &options) })?;
        Ok(values)
    }

    /// The value of an array of one element.
    pub fn item<T: Element>(&self) -> Result<T> {
        if self.size() != 1 {
            let message = format!("item: the array has {} elements, not 1", self.size());
            return Err(Error::new(sys::RILL_ERROR_SHAPE, message));
        }
        Ok(self.to_vec()?[0])
    }

    /// A copy on the current device, which may be of another backend.
    pub fn to_current_device(&self) -> Result<Array> {
        produce(|made| unsafe { sys::rill_to_device(made, self.handle(), 0, null()) })
    }

    pub fn load_npy(path: impl AsRef<Path>) -> Result<Array> {
        let path = c_string(path.as_ref().as_os_str().as_encoded_bytes())?;
        produce(|made| unsafe { sys::rill_load_npy(made, path.as_ptr(), null()) })
    }

    pub fn save_npy(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_string(path.as_ref().as_os_str().as_encoded_bytes())?;
        check(unsafe { sys::rill_save_npy(path.as_ptr(), self.handle(), null()) })
    }

    fn ask<T: Default>(&self, question: unsafe extern "C" fn(*mut T, u64) -> i32) -> T {
        query(|answer| unsafe { question(answer, self.handle()) }).expect("a live array")
    }

    pub fn dtype(&self) -> DType {
        DTYPES[self.ask(sys::rill_array_dtype) as usize]
    }

    pub fn rank(&self) -> usize {
        self.ask(sys::rill_array_rank) as usize
    }

    pub fn size(&self) -> i64 {
        self.ask(sys::rill_array_size)
    }

    pub fn shape(&self) -> Vec<i64> {
        let mut shape = vec![0; self.rank()];
        unsafe { sys::rill_array_shape(shape.as_mut_ptr(), shape.len() as i32, self.handle()) };
        shape
    }

    /// A view with the axes in reverse.
    pub fn t(&self) -> Result<Array> {
        crate::permute_dims(self, None)
    }

    /// Waits for the array and gives its text, as NumPy prints it.
    pub fn format(&self) -> Result<String> {
        let mut text = null();
        check(unsafe { sys::rill_format(&mut text, self.handle(), null()) })?;
        Ok(unsafe { owned_text(text) })
    }
}

impl<T: Element> TryFrom<&[T]> for Array {
    type Error = Error;

    fn try_from(values: &[T]) -> Result<Array> {
        Array::from_slice(values, &[values.len() as i64])
    }
}

impl<T: Element, const ROWS: usize, const COLUMNS: usize> TryFrom<[[T; COLUMNS]; ROWS]> for Array {
    type Error = Error;

    fn try_from(rows: [[T; COLUMNS]; ROWS]) -> Result<Array> {
        Array::from_slice(rows.as_flattened(), &[ROWS as i64, COLUMNS as i64])
    }
}

/// If the values cannot be had, it shows why in their place.
impl fmt::Display for Array {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.format().unwrap_or_else(|error| format!("<{error}>")))
    }
}

/// The type and the shape, for which nothing waits.
impl fmt::Debug for Array {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Array({:?}, {:?})", self.dtype(), self.shape())
    }
}
