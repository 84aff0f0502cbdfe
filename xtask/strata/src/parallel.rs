//! Work shared among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

const MAX_THREADS: usize = 8;

/// The result of each job, in order. Each thread has one `S` to work in.
pub(crate) fn map<J: Sync, S: Default, R: Send>(
    jobs: &[J],
    work: impl Fn(&J, &mut S) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let share = || {
        let (mut results, mut scratch) = (Vec::new(), S::default());
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(at) else { return results };
            results.push((at, work(job, &mut scratch)));
        }
    };
    let cores =
        if jobs.len() > 1 { thread::available_parallelism().map_or(1, usize::from) } else { 1 };
    let mut results = thread::scope(|scope| {
        let others: Vec<_> = (1..cores.min(MAX_THREADS)).map(|_| scope.spawn(share)).collect();
        let mut results = share();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}
