use std::ffi::{c_char, CStr};
use std::fmt;

use crate::sys;

pub type Result<T> = std::result::Result<T, Error>;

/// A failure as data. The call that failed has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// One of the `RILL_ERROR_` constants of [`sys`].
    pub status: i32,
    /// One of its `RILL_KIND_` constants, which gives `value` and `limit` their meaning.
    pub kind: i32,
    pub value: i64,
    pub limit: i64,
    /// The row-major place in its batch of the matrix that failed.
    pub batch_index: Option<i64>,
    /// The `errno` of a failure to open, read or write, or else 0.
    pub system_error: i32,
    /// It is for people, and its wording may change.
    pub message: String,
}

impl Error {
    pub(crate) fn new(status: i32, message: String) -> Error {
        Error {
            status,
            kind: sys::RILL_KIND_NONE,
            value: 0,
            limit: 0,
            batch_index: None,
            system_error: 0,
            message,
        }
    }

    /// This thread's latest failure.
    pub(crate) fn last() -> Error {
        let mut info: sys::rill_error_info = unsafe { std::mem::zeroed() };
        info.size = size_of_val(&info) as u64;
        unsafe { sys::rill_last_error_info(&mut info) };
        Error {
            status: info.status,
            kind: info.kind,
            value: info.value,
            limit: info.limit,
            batch_index: (info.batch_index >= 0).then_some(info.batch_index),
            system_error: info.system_error,
            message: unsafe { owned_text(info.message) },
        }
    }
}

pub(crate) unsafe fn owned_text(text: *const c_char) -> String {
    CStr::from_ptr(text).to_string_lossy().into_owned()
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
