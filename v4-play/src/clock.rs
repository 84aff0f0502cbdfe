use std::time::Instant;

#[expect(clippy::disallowed_methods, reason = "the window's ticks and the timings start here")]
pub(crate) fn now() -> Instant {
    Instant::now()
}
