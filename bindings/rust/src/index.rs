use std::ops::{Range, RangeFrom, RangeFull, RangeTo};
use std::ptr::null;

use crate::calls::{check, produce, List};
use crate::{sys, Array, Operand, Result};

/// One of the things between NumPy's brackets. [`s!`](crate::s) makes a list of them.
#[derive(Clone, Debug)]
pub enum Index {
    /// A negative position counts from the end, here and in a slice.
    At(i64),
    /// NumPy's `start:stop:step`.
    Slice(Option<i64>, Option<i64>, i64),
    NewAxis,
    Ellipsis,
    /// A mask, or an array of positions.
    Array(Array),
}

/// NumPy's `x[1, 2:-1, :, mask]` is `x.get(s![1, 2..-1, .., &mask])`.
#[macro_export]
macro_rules! s {
    ($($index:expr),* $(,)?) => {
        &[$({
            #[allow(clippy::reversed_empty_ranges)]
            let index = $crate::Index::from($index);
            index
        }),*]
    };
}

/// A `usize` that has wrapped below 0 must not count from the end.
fn position(at: impl TryInto<i64>) -> i64 {
    at.try_into().unwrap_or(i64::MAX)
}

macro_rules! indices_from {
    ($($kind:ty: |$given:pat_param| $index:expr;)*) => {$(
        impl From<$kind> for Index {
            fn from($given: $kind) -> Index {
                $index
            }
        }
    )*};
}

macro_rules! indices_from_integers {
    ($($kind:ty),*) => {$(indices_from! {
        $kind: |at| Index::At(position(at));
        Range<$kind>: |x| Index::Slice(Some(position(x.start)), Some(position(x.end)), 1);
        RangeFrom<$kind>: |x| Index::Slice(Some(position(x.start)), None, 1);
        RangeTo<$kind>: |x| Index::Slice(None, Some(position(x.end)), 1);
    })*};
}

indices_from_integers!(i32, i64, usize);
indices_from! {
    RangeFull: |_| Index::Slice(None, None, 1);
    Array: |x| Index::Array(x);
    &Array: |x| Index::Array(x.clone());
}

impl Index {
    fn to_c(&self) -> sys::rill_index_item {
        let (kind, start, stop, step, array) = match *self {
            Index::At(at) => (sys::RILL_ITEM_INTEGER, at, 0, 0, 0),
            Index::Slice(start, stop, step) => {
                let (first, end) = match step {
                    ..0 => (i64::MAX, i64::MIN),
                    _ => (0, i64::MAX),
                };
                let (start, stop) = (start.unwrap_or(first), stop.unwrap_or(end));
                (sys::RILL_ITEM_SLICE, start, stop, step, 0)
            }
            Index::NewAxis => (sys::RILL_ITEM_NEW_AXIS, 0, 0, 0, 0),
            Index::Ellipsis => (sys::RILL_ITEM_ELLIPSIS, 0, 0, 0, 0),
            Index::Array(ref x) => (sys::RILL_ITEM_ARRAY, 0, 0, 0, x.handle()),
        };
        sys::rill_index_item {
            kind,
            reserved: 0,
            start,
            stop,
            step,
            array,
        }
    }
}

impl Array {
    /// `self[indices]` by NumPy's rules: a view, unless an index is an array.
    pub fn get(&self, indices: &[Index]) -> Result<Array> {
        let items = List::new(Some(indices), Index::to_c)?;
        produce(|made| unsafe {
            sys::rill_get_item(made, self.handle(), items.as_ptr(), items.count(), null())
        })
    }

    /// `self[indices] = values`.
    pub fn set(&self, indices: &[Index], values: impl Operand) -> Result<()> {
        let (items, values) = (List::new(Some(indices), Index::to_c)?, values.to_array()?);
        let (first, count) = (items.as_ptr(), items.count());
        check(unsafe { sys::rill_set_item(self.handle(), first, count, values.handle(), null()) })
    }
}
