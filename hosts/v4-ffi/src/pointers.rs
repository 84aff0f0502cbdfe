//! The caller's pointers as Rust's references. Each function takes the argument's name, for its errors.
//!
//! Each is safe to call on a pointer that keeps the contract at the top of the crate.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use v4_core::Tag;
use v4_core::content::{Document, Files};

use crate::status::{Error, Result, V4Status};

const MAX_FILE_BYTES: usize = 32 << 20;

fn check<T>(name: &str, pointer: *const T, count: usize) -> Result {
    if pointer.is_null() {
        Err(Error::new(V4Status::Null, format_args!("`{name}` is null")))
    } else if !pointer.is_aligned() {
        Err(Error::invalid(format_args!("`{name}` is not aligned")))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Error::invalid(format_args!("`{name}` cannot have {count} items")))
    } else {
        Ok(())
    }
}

/// An empty array may be null.
pub(crate) unsafe fn array<'a, T>(name: &str, items: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(name, items, count)?;
    // SAFETY: it is aligned and not null, and the caller says that it has `count` items.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

/// An array to write to, which may not be initialized yet.
pub(crate) unsafe fn array_out<'a, T>(
    name: &str,
    items: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(name, items, count)?;
    // SAFETY: as in `array`, and nothing else points into it.
    Ok(unsafe { std::slice::from_raw_parts_mut(items.cast(), count) })
}

pub(crate) unsafe fn out<'a, T>(name: &str, result: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: one result is an array of one.
    Ok(&mut unsafe { array_out(name, result, 1) }?[0])
}

/// For an argument that may be null.
pub(crate) unsafe fn optional<'a, T>(name: &str, value: *const T) -> Result<Option<&'a T>> {
    // SAFETY: one value is an array of one.
    Ok(unsafe { array(name, value, usize::from(!value.is_null())) }?.first())
}

/// For a result that the caller may not want.
pub(crate) unsafe fn optional_out<'a, T>(
    name: &str,
    result: *mut T,
) -> Result<Option<&'a mut MaybeUninit<T>>> {
    // SAFETY: one result is an array of one.
    Ok(unsafe { array_out(name, result, usize::from(!result.is_null())) }?.first_mut())
}

pub(crate) unsafe fn text<'a>(name: &str, text: *const c_char) -> Result<&'a str> {
    check(name, text, 1)?;
    // SAFETY: it is not null, and the caller says that it ends in a zero.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    text.map_err(|_| Error::invalid(format_args!("`{name}` is not UTF-8")))
}

pub(crate) unsafe fn tag(name: &str, tag: *const c_char) -> Result<Tag> {
    // SAFETY: passed on.
    Ok(unsafe { text(name, tag) }?.parse()?)
}

/// A file's bytes as they are on disk, to be called `file_name` in errors.
pub(crate) unsafe fn document(
    file_name: *const c_char,
    bytes: *const u8,
    size: usize,
) -> Result<Document> {
    // SAFETY: passed on.
    let (name, bytes) = unsafe { (text("file_name", file_name)?, array("bytes", bytes, size)?) };
    if size > MAX_FILE_BYTES {
        let cause = format!("{name}: the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Error::new(V4Status::BadContent, cause));
    }
    Ok(Files::default().with(name, bytes).document(name)?)
}

/// Settings as JSON, in which any key may be left out; null gives the defaults.
pub(crate) unsafe fn settings<T: Default + serde::de::DeserializeOwned>(
    name: &str,
    json: *const c_char,
) -> Result<T> {
    if json.is_null() {
        return Ok(T::default());
    }
    // SAFETY: passed on.
    Ok(Document::new(name, unsafe { text(name, json) }?).read()?)
}

/// Where a call puts a list whose length the caller cannot know.
pub(crate) struct ListOut<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    count: &'a mut MaybeUninit<usize>,
}

pub(crate) unsafe fn list_out<'a, T>(
    name: &str,
    items: *mut T,
    capacity: usize,
    count: *mut usize,
) -> Result<ListOut<'a, T>> {
    // SAFETY: passed on.
    unsafe { Ok(ListOut { room: array_out(name, items, capacity)?, count: out("count", count)? }) }
}

impl<T> ListOut<'_, T> {
    pub(crate) fn fill(self, items: impl ExactSizeIterator<Item = T>) -> Result {
        let (needed, capacity) = (*self.count.write(items.len()), self.room.len());
        if needed > capacity {
            let cause = format_args!("there are {needed} items, and room for {capacity}");
            return Err(Error::new(V4Status::TooSmall, cause));
        }
        for (slot, item) in self.room.iter_mut().zip(items) {
            slot.write(item);
        }
        Ok(())
    }
}

impl ListOut<'_, c_char> {
    /// Writes text and its closing zero.
    pub(crate) fn fill_text(self, text: &str) -> Result {
        self.fill([text.as_bytes(), &[0]].concat().into_iter().map(|byte| byte as c_char))
    }
}

/// An enum that the caller gives. C can put any number in one, so it arrives as a `MaybeUninit`.
///
/// # Safety
/// It is `#[repr(u32)]`.
pub(crate) unsafe trait Choice: Copy + 'static {
    /// Every variant, in order from 0.
    const ALL: &'static [Self];
}

pub(crate) unsafe fn choice<E: Choice>(name: &str, given: MaybeUninit<E>) -> Result<E> {
    // SAFETY: it has the layout of a `u32`, and the caller has written some number there.
    let number = unsafe { given.as_ptr().cast::<u32>().read() };
    let known = E::ALL.get(number as usize).copied();
    known.ok_or_else(|| Error::invalid(format_args!("`{name}` cannot be {number}")))
}
