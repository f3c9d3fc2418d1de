//! How the generated functions pass their arguments to the C API, and take its results.

use std::ffi::CString;

use crate::{sys, Array, Error, Result};

/// Defines a method of `Options`, and a function that calls it with the default ones.
macro_rules! operation {
    ($(#[$doc:meta])* $name:ident($options:ident; $($argument:ident: $kind:ty),*)
        -> $result:ty { $($body:tt)* }) => {
        impl Options<'_> {
            $(#[$doc])*
            pub fn $name(&self, $($argument: $kind),*) -> Result<$result> {
                let $options = self;
                $($body)*
            }
        }

        $(#[$doc])*
        pub fn $name($($argument: $kind),*) -> Result<$result> {
            Options::default().$name($($argument),*)
        }
    };
}

pub fn check(status: i32) -> Result<()> {
    match status {
        sys::RILL_OK => Ok(()),
        _ => Err(Error::last()),
    }
}

/// For a C function that answers through a pointer.
pub fn query<T: Default>(call: impl FnOnce(&mut T) -> i32) -> Result<T> {
    let mut answer = T::default();
    check(call(&mut answer)).map(|()| answer)
}

pub fn produce(call: impl FnOnce(&mut u64) -> i32) -> Result<Array> {
    query(call).map(Array::adopt)
}

pub fn produce_several<const N: usize>(
    call: impl FnOnce(&mut [u64; N]) -> i32,
) -> Result<[Array; N]> {
    let mut made = [0; N];
    check(call(&mut made)).map(|()| made.map(Array::adopt))
}

/// A call that needs more room says how much, and is made again.
pub fn produce_list(room: i32, call: impl Fn(&mut [u64]) -> i32) -> Result<Vec<Array>> {
    let mut made = vec![0; room as usize];
    match check(call(&mut made)) {
        Err(error) if error.kind == sys::RILL_KIND_CAPACITY_TOO_SMALL => {
            made = filled(0, error.value)?;
            check(call(&mut made))?;
        }
        outcome => outcome?,
    }
    made.retain(|&handle| handle != 0);
    Ok(made.into_iter().map(Array::adopt).collect())
}

/// A broadcast may have more elements than any host can hold.
pub fn filled<T: Clone>(value: T, count: i64) -> Result<Vec<T>> {
    let mut values = Vec::new();
    if values.try_reserve_exact(count as usize).is_err() {
        let message = format!("the host has no room for {count} elements");
        return Err(Error::new(sys::RILL_ERROR_OUT_OF_MEMORY, message));
    }
    values.resize(count as usize, value);
    Ok(values)
}

fn bad_argument(message: String) -> Error {
    Error::new(sys::RILL_ERROR_ARGUMENT, message)
}

pub fn c_string(text: impl Into<Vec<u8>>) -> Result<CString> {
    CString::new(text).map_err(|error| bad_argument(error.to_string()))
}

/// A list as the C API takes it, which is null only if it is left out.
pub struct List<T>(Option<Vec<T>>);

impl<T> List<T> {
    pub fn new<Given>(given: Option<&[Given]>, convert: fn(&Given) -> T) -> Result<List<T>> {
        if given.is_some_and(|items| items.len() > i32::MAX as usize) {
            return Err(bad_argument("a list has 2^31 entries or more".into()));
        }
        Ok(List(given.map(|items| items.iter().map(convert).collect())))
    }

    pub fn as_ptr(&self) -> *const T {
        self.0.as_ref().map_or(std::ptr::null(), Vec::as_ptr)
    }

    pub fn count(&self) -> i32 {
        self.0.as_ref().map_or(0, |items| items.len() as i32)
    }

    /// The C function will read that many entries, whatever the list has.
    pub fn expect(&self, length: i64, name: &str) -> Result<()> {
        match self.count() {
            count if self.0.is_none() || i64::from(count) == length => Ok(()),
            count => Err(bad_argument(format!(
                "{name} has {count} entries, and needs {length}"
            ))),
        }
    }
}

pub fn axis_count(x: &Array, axes: &List<i32>) -> i64 {
    axes.0.as_ref().map_or(x.rank(), Vec::len) as i64
}

pub fn product(lengths: &List<i64>) -> i64 {
    let each = lengths.0.iter().flatten();
    each.fold(1, |total, &length| total.saturating_mul(length))
}
