//! What `run.mjs` calls. Bytes cross one at a time, so that no pointer has to.

use std::cell::RefCell;

thread_local! {
    /// A recording before `run`, and the report after it.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn push(byte: u8) {
    BYTES.with_borrow_mut(|bytes| bytes.push(byte));
}

/// Plays the recording that was pushed, or with none the scenario. Returns the exit status.
#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    let recording = BYTES.take();
    let result = if recording.is_empty() { crate::scenario() } else { crate::replay(&recording) };
    let status = result.is_err().into();
    BYTES.set(result.unwrap_or_else(|error| format!("error: {error}\n")).into_bytes());
    status
}

/// A byte of the report, or −1 past its end.
#[unsafe(no_mangle)]
extern "C" fn byte(index: usize) -> i32 {
    BYTES.with_borrow(|bytes| bytes.get(index).map_or(-1, |byte| (*byte).into()))
}
