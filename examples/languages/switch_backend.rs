//! Calls Rill's C API from Rust, on each backend that works here.
//!
//! rustc --edition 2021 switch_backend.rs $(pkg-config --libs rill)

use std::ffi::{c_char, c_void, CStr};
use std::ptr::null;

type Status = i32;
type Handle = u64;
const UNAVAILABLE: Status = 10;
const FLOAT32: i32 = 12;

// The last argument of each operation is `const rill_options*`, which is null here.
extern "C" {
    fn rill_last_error() -> *const c_char;
    fn rill_backend_count(count: *mut i32) -> Status;
    fn rill_backend_name(name: *mut *const c_char, index: i32) -> Status;
    fn rill_set_backend(name: *const c_char) -> Status;
    fn rill_release(handle: Handle) -> Status;
    fn rill_from_host(
        result: *mut Handle,
        host: *const c_void,
        dtype: i32,
        rank: i32,
        shape: *const i64,
        options: *const c_void,
    ) -> Status;
    fn rill_multiply(result: *mut Handle, a: Handle, b: Handle, options: *const c_void) -> Status;
    fn rill_sum(
        result: *mut Handle,
        x: Handle,
        axes: *const i32,
        count: i32,
        keepdims: bool,
        options: *const c_void,
    ) -> Status;
    fn rill_to_host(host: *mut c_void, capacity: i64, x: Handle, options: *const c_void) -> Status;
}

fn check(status: Status) -> Result<(), String> {
    match status {
        0 => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(rill_last_error()) }
            .to_string_lossy()
            .into_owned()),
    }
}

/// Owns one handle.
struct Array(Handle);

impl Array {
    fn make(call: impl FnOnce(*mut Handle) -> Status) -> Result<Array, String> {
        let mut handle = 0;
        check(call(&mut handle)).map(|()| Array(handle))
    }
}

impl Drop for Array {
    fn drop(&mut self) {
        unsafe { rill_release(self.0) };
    }
}

/// The square and the sum run as one kernel.
fn row_sums_of_squares(rows: &[[f32; 3]; 2]) -> Result<[f32; 2], String> {
    let (host, shape) = (rows.as_ptr().cast(), [2, 3]);
    let x =
        Array::make(|x| unsafe { rill_from_host(x, host, FLOAT32, 2, shape.as_ptr(), null()) })?;
    let squares = Array::make(|squares| unsafe { rill_multiply(squares, x.0, x.0, null()) })?;
    let sums = Array::make(|sums| unsafe { rill_sum(sums, squares.0, &1, 1, false, null()) })?;
    let mut result = [0.0; 2];
    let bytes = std::mem::size_of_val(&result) as i64;
    check(unsafe { rill_to_host(result.as_mut_ptr().cast(), bytes, sums.0, null()) })?;
    Ok(result)
}

fn main() -> Result<(), String> {
    let mut count = 0;
    check(unsafe { rill_backend_count(&mut count) })?;
    for index in 0..count {
        let mut name = null();
        check(unsafe { rill_backend_name(&mut name, index) })?;
        let backend = unsafe { CStr::from_ptr(name) }.to_string_lossy();
        match unsafe { rill_set_backend(name) } {
            UNAVAILABLE => println!("{backend}: unavailable"),
            status => {
                check(status)?;
                let sums = row_sums_of_squares(&[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])?;
                println!("{backend}: {} {}", sums[0], sums[1]);
                assert_eq!(sums, [14.0, 77.0]);
            }
        }
    }
    Ok(())
}
