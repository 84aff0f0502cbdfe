use v4_core::{Key, Name};

/// Marks the [`Name`] of a cooldown that several abilities share, such as a global one.
#[derive(Debug)]
pub enum CooldownGroup {}

/// A pawn keeps a group's cooldown among those of its abilities, under this key.
pub(crate) fn group_key<T>(group: &Name<CooldownGroup>) -> Key<T> {
    Key::new(&format!("shared cooldown {group}"))
}
