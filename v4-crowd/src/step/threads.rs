//! Sharing out a step's chunks.

use crate::Execution;

/// How many threads a step can use.
pub(super) fn count(execution: Execution) -> usize {
    #[cfg(feature = "threads")]
    if execution != Execution::OneThread {
        return rayon::current_num_threads();
    }
    _ = execution;
    1
}

/// Calls `work` on each item, on rayon's pool where that is allowed and worth it.
pub(super) fn for_each<T: Send>(
    execution: Execution,
    items: impl ExactSizeIterator<Item = T>,
    work: impl Fn(T) + Sync,
) {
    #[cfg(feature = "threads")]
    if items.len() > 1 && count(execution) > 1 {
        use rayon::prelude::*;
        return Vec::from_iter(items).into_par_iter().with_max_len(1).for_each(&work);
    }
    _ = execution;
    items.for_each(work);
}
