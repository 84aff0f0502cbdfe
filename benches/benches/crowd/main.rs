//! Crowds on open ground beside `dodgy_2d`, and among doors that move. Name `open` or `doors` to run
//! only that part. The comparison on a baked level is in `landmass/`.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

mod doors;
mod neighbours;
mod open;
mod orca;

use std::time::{Duration, Instant};

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}

fn slowest_in_a_hundred(times: &[Duration]) -> Duration {
    *times.to_vec().select_nth_unstable(times.len() * 99 / 100).1
}

fn report(name: &str, side: &str, time: Duration) {
    println!("test {name}/{side} ... bench: {} ns/iter", time.as_nanos());
}

fn main() {
    let parts = [("open", open::run as fn()), ("doors", doors::run)];
    let is_named = |part: &str| std::env::args().any(|word| word == part);
    let runs_all = !parts.iter().any(|(part, _)| is_named(part));
    parts.into_iter().filter(|(part, _)| runs_all || is_named(part)).for_each(|(_, run)| run());
}
