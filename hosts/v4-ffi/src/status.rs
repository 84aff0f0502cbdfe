//! Errors as codes and messages, and the guard that keeps a panic from reaching the caller.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use v4_core::InvalidState;
use v4_core::content::{ContentError, Findings};

/// How a call ended. After any but `OK` and `PANIC`, nothing has changed, and `v4_last_error` says why.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum V4Status {
    /// The call did its work.
    Ok = 0,
    /// A pointer or a handle is null.
    Null = 1,
    /// A handle's object has been destroyed, never existed, or is of another kind.
    BadHandle = 2,
    /// Another call is changing the object: one on another thread, or the one that called your ray cast.
    Busy = 3,
    /// An argument is out of its range, or is not the text that it should be.
    InvalidArgument = 4,
    /// A JSON file or a baked mesh has a fault.
    BadContent = 5,
    /// A rule said no, or an id is not known. `v4_last_refusal` has a name for the reason.
    Refused = 6,
    /// An array is too small. The count that it needs has been written.
    TooSmall = 7,
    /// A save is damaged, too new, or of another kind of object.
    BadSave = 8,
    /// V4 has a bug. The object that the call was changing can now only be destroyed.
    Panic = 9,
}

#[derive(Debug)]
pub(crate) struct Error {
    status: V4Status,
    message: String,
    refusal: &'static str,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(status: V4Status, message: impl Display) -> Error {
        Error { status, message: message.to_string(), refusal: "" }
    }

    pub(crate) fn invalid(message: impl Display) -> Error {
        Error::new(V4Status::InvalidArgument, message)
    }

    pub(crate) fn refused(refusal: &'static str, message: impl Display) -> Error {
        Error { refusal, ..Error::new(V4Status::Refused, message) }
    }

    /// Makes an error into that of one item of a batch, for `map_err`.
    pub(crate) fn in_item<E: Into<Error>>(list: &str, index: usize) -> impl FnOnce(E) -> Error {
        move |error| {
            let error = error.into();
            Error { message: format!("{list}[{index}]: {}", error.message), ..error }
        }
    }
}

macro_rules! convert {
    ($error:ident: $($type:ty),+ => $converted:expr) => {$(
        impl From<$type> for Error {
            fn from($error: $type) -> Error {
                $converted
            }
        }
    )+};
}

convert!(error: ContentError, Findings => Error::new(V4Status::BadContent, error));
convert!(error: InvalidState => Error::new(V4Status::BadSave, error));
convert!(error: v4_core::InvalidTag => Error::invalid(error));
convert!(error: v4_gameplay::Refusal, v4_perception::Refusal, v4_crowd::Refusal, v4_navigation::Refusal,
    v4_navigation::NoPath => Error::refused(error.tag(), error));
convert!(error: v4_behavior::Refusal => Error::refused("unknown-name-or-wrong-kind", error));

thread_local! {
    static LAST_MESSAGE: RefCell<CString> = RefCell::default();
    static LAST_REFUSAL: RefCell<CString> = RefCell::default();
}

/// Runs the body of a function of the interface.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> V4Status {
    // An object that was being changed is poisoned, so no call sees it half done.
    let error = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return V4Status::Ok,
        Ok(Err(error)) => error,
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Error::new(V4Status::Panic, format_args!("V4 panicked: {cause}"))
        }
    };
    let for_c = |text: &str| CString::new(text.replace('\0', "")).unwrap_or_default();
    // They are gone if the caller is a destructor that runs as its thread ends.
    _ = LAST_MESSAGE.try_with(|last| last.replace(for_c(&error.message)));
    _ = LAST_REFUSAL.try_with(|last| last.replace(for_c(error.refusal)));
    error.status
}

/// The message of this thread's last error, in UTF-8. It is never null, and is valid until the next error.
#[unsafe(no_mangle)]
pub extern "C" fn v4_last_error() -> *const c_char {
    LAST_MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// If this thread's last error was `REFUSED`, a name for the reason that stays the same between
/// releases, such as "cooling-down". Otherwise it is empty. It is valid until the next error.
#[unsafe(no_mangle)]
pub extern "C" fn v4_last_refusal() -> *const c_char {
    LAST_REFUSAL.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
