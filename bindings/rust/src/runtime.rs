use crate::calls::{c_string, check, query};
use crate::{sys, Array, DType, Result};

/// Owns a handle of any kind. Any thread may use it.
#[derive(Debug)]
pub(crate) struct Handle(pub u64);

impl Clone for Handle {
    fn clone(&self) -> Handle {
        Handle(query(|made| unsafe { sys::rill_retain(made, self.0) }).expect("a live handle"))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { sys::rill_release(self.0) };
    }
}

/// Every operation is a method of these: `Options { out: Some(&y), ..Options::default() }.sqrt(&x)`.
/// One that makes no sense for an operation is refused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Receives the result.
    pub out: Option<&'a Array>,
    pub stream: Option<&'a Stream>,
    /// The type to compute in.
    pub dtype: Option<DType>,
}

impl Options<'_> {
    /// For [`sys`].
    pub fn to_c(&self) -> sys::rill_options {
        sys::rill_options {
            size: size_of::<sys::rill_options>() as u64,
            out: self.out.map_or(0, Array::handle),
            stream: self.stream.map_or(0, Stream::handle),
            allocator: 0,
            dtype: self.dtype.unwrap_or(DType::Default) as i32,
            reserved: 0,
        }
    }
}

/// A queue of work on one device, which runs in order.
#[derive(Clone, Debug)]
pub struct Stream(Handle);

impl Stream {
    /// On the current device.
    pub fn new() -> Result<Stream> {
        query(|made| unsafe { sys::rill_stream_create(made, 0) }).map(|made| Stream(Handle(made)))
    }

    pub fn handle(&self) -> u64 {
        self.0 .0
    }

    pub fn synchronize(&self) -> Result<()> {
        check(unsafe { sys::rill_stream_synchronize(self.handle()) })
    }
}

/// A source of random numbers. Its clones share its state.
#[derive(Clone, Debug)]
pub struct Generator(Handle);

impl Generator {
    pub fn new(seed: u64) -> Result<Generator> {
        let made = query(|made| unsafe { sys::rill_generator_create(made, seed) })?;
        Ok(Generator(Handle(made)))
    }

    pub fn handle(&self) -> u64 {
        self.0 .0
    }
}

/// Chooses where the process's new arrays go: a backend, such as "cuda", or a device, as "cuda:1".
pub fn set_backend(name: &str) -> Result<()> {
    let name = c_string(name)?;
    check(unsafe { sys::rill_set_backend(name.as_ptr()) })
}

/// Waits for all work on the current device.
pub fn synchronize() -> Result<()> {
    check(unsafe { sys::rill_synchronize(0) })
}

/// The current device's counts of kernels and of memory.
pub fn stats() -> Result<sys::rill_stats> {
    let mut stats: sys::rill_stats = unsafe { std::mem::zeroed() };
    stats.size = size_of_val(&stats) as u64;
    check(unsafe { sys::rill_get_stats(&mut stats, 0) }).map(|()| stats)
}
