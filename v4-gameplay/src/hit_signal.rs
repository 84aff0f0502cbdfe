//! The signals that a hit sends by itself.

use v4_core::Tag;

/// A signal that a hit sends by itself. An ability listens for its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HitSignal {
    DamageTaken,
    DamageDealt,
    Died,
    Killed,
    HealingTaken,
    HealingDealt,
}

/// By [`HitSignal`].
pub(crate) static TAGS: [Tag; 6] = [
    Tag::new("Damage.Taken"),
    Tag::new("Damage.Dealt"),
    Tag::new("Damage.Died"),
    Tag::new("Damage.Killed"),
    Tag::new("Healing.Taken"),
    Tag::new("Healing.Dealt"),
];

/// The tag that everything a periodic effect causes has among its [tags](crate::Cause::tags).
pub static PERIODIC: Tag = Tag::new("Periodic");

impl HitSignal {
    pub(crate) fn tag(self) -> &'static Tag {
        &TAGS[self as usize]
    }
}

/// The hit signals that something listens for, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HitSignals(u8);

impl HitSignals {
    pub(crate) fn heard_by<'a>(listeners: impl Iterator<Item = &'a Tag>) -> HitSignals {
        let bits = listeners.flat_map(|listener| {
            (0..).zip(&TAGS).filter(|(_, tag)| tag.is_within(listener)).map(|(at, _)| 1 << at)
        });
        HitSignals(bits.fold(0, |all, bit: u8| all | bit))
    }

    #[inline]
    pub(crate) fn has(self, signal: HitSignal) -> bool {
        self.0 & 1 << signal as u8 != 0
    }
}
