//! Helpers for the short lists in a pawn.

use v4_core::Tag;

/// The first of `kinds` that one of `tags` lies within.
pub(super) fn first_match<'a>(kinds: &'a [Tag], tags: &[Tag]) -> Option<&'a Tag> {
    kinds.iter().find(|kind| tags.iter().any(|tag| tag.is_within(kind)))
}

/// Short lists grow by one and not by doubling: there are many pawns, and most stay as they are.
#[inline(always)]
pub(super) fn push_exact<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        grow(list);
    }
    list.push(item);
}

pub(super) fn insert_exact<T>(list: &mut Vec<T>, at: usize, item: T) {
    push_exact(list, item);
    list[at..].rotate_right(1);
}

#[cold]
fn grow<T>(list: &mut Vec<T>) {
    if list.len() < 16 {
        list.reserve_exact(1);
    }
}
