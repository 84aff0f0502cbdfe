//! A pawn's state, its clock, and what a host reads from it.

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::{Cell, Key, Tag, TagSet, Tick, Ticks};

use super::ability_state::{Buffered, Cooldown, GrantedAbility, Running};
use super::absorption::Absorbed;
use super::active_effect::{LoopingCue, NEVER};
use super::diminishing::Diminished;
use super::ids::Serial;
use super::lull::Lull;
use super::modifiers::{AppliedModifier, Stat};
use super::{ActiveEffect, Receipt};
use crate::added_field::{hashed_if_set, hashed_if_some};
use crate::attribute::HEALTH;
use crate::define::Layout;
use crate::dice::Dice;
use crate::{Attribute, Call, Definitions, EntityId, Event, Refusal, StatBlock};

/// A pawn with nothing scheduled for this long gives back the room for its events, this often.
const IDLE_TICKS: Ticks = Ticks(256);

/// One entity's stat block, effects, abilities and tags.
///
/// It keeps its own clock: call [`step`](Pawn::step) once a tick.
#[doc(alias = "AbilitySystemComponent", alias = "AbilitySystem")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// In this order, an idle step touches one cache line.
#[repr(C)]
pub struct Pawn<E = u32> {
    pub(super) now: Tick,
    /// Nothing is scheduled before this tick.
    pub(super) due: Tick,
    /// Of the definitions that `stats`, `terms` and `tags` were worked out from.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(super) revision: u64,
    pub(super) outbox: Vec<Event<E>>,
    pub(super) stats: Vec<Stat>,
    pub(super) terms: Vec<AppliedModifier>,
    pub(super) effects: Vec<ActiveEffect<E>>,
    /// In order of owner and attribute.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) absorbed: ThinVec<Absorbed>,
    pub(super) tags: TagSet,
    pub(super) loose_tags: ThinVec<(Serial, Tag)>,
    /// The stat blocks that it has been granted beside its own.
    pub(super) further_blocks: ThinVec<(Serial, Key<StatBlock>)>,
    pub(super) looping: ThinVec<LoopingCue>,
    pub(super) grants: Vec<GrantedAbility>,
    pub(super) cooldowns: ThinVec<Cooldown>,
    pub(super) running: ThinVec<Running<E>>,
    #[serde(default = "Option::default", serialize_with = "hashed_if_some")]
    pub(super) buffered: Option<Box<Buffered<E>>>,
    /// `None` until it is seeded, or first rolls.
    #[serde(default, serialize_with = "hashed_if_some")]
    pub(super) dice: Option<Box<Dice>>,
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) diminished: ThinVec<Diminished>,
    pub(super) last_serial: Serial,
    pub(super) block: Key<StatBlock>,
    pub(super) cell: Cell,
    /// The slot of `stats` that answers to `Health`.
    pub(super) vital: Option<u16>,
    /// Set by a death, and cleared by a tick that begins with health restored.
    pub(super) has_died: bool,
    #[serde(skip)]
    pub(super) lull: Lull,
    pub(super) id: E,
}

impl<E: EntityId> Pawn<E> {
    /// Creates the pawn of entity `id`, with a stat block at its starting values.
    pub fn new<'a>(
        definitions: &Definitions,
        id: E,
        block: impl Into<Call<'a, StatBlock>>,
    ) -> Result<Self, Refusal> {
        let mut pawn = Pawn {
            now: Tick(0),
            due: NEVER,
            revision: definitions.revision,
            outbox: Vec::new(),
            stats: Vec::new(),
            terms: Vec::new(),
            effects: Vec::new(),
            absorbed: ThinVec::new(),
            tags: TagSet::new(),
            loose_tags: ThinVec::new(),
            further_blocks: ThinVec::new(),
            looping: ThinVec::new(),
            grants: Vec::new(),
            cooldowns: ThinVec::new(),
            running: ThinVec::new(),
            dice: None,
            diminished: ThinVec::new(),
            buffered: None,
            last_serial: 0,
            block: Key::new(""),
            cell: Cell::NONE,
            vital: None,
            has_died: false,
            lull: Lull::default(),
            id,
        };
        pawn.switch_block(definitions, block)?;
        pawn.outbox = Vec::new();
        Ok(pawn)
    }

    /// The id of the entity that owns this pawn.
    pub fn id(&self) -> E {
        self.id
    }

    /// The cell (genre) of the pawn's stat block.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The pawn's clock: how many ticks it has been stepped.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// An attribute's current value; `None` if the pawn has no such attribute.
    #[inline]
    pub fn get(&self, attribute: impl Into<Key<Attribute>>) -> Option<f32> {
        self.stat(attribute.into()).map(|stat| stat.current)
    }

    /// An attribute's value before lasting effects; `None` if the pawn has no such attribute.
    pub fn base(&self, attribute: impl Into<Key<Attribute>>) -> Option<f32> {
        self.stat(attribute.into()).map(|stat| stat.base)
    }

    /// Whether its health has reached its minimum. It then stays there, whatever heals or
    /// regenerates it, until it is set outright: by [`respawn`](Pawn::respawn), by
    /// [`set_base`](Pawn::set_base), or by an instant effect's `override`.
    pub fn is_dead(&self, definitions: &Definitions) -> bool {
        self.is_dead_in(self.layout(definitions))
    }

    #[inline]
    pub(super) fn is_dead_in(&self, layout: &Layout) -> bool {
        let vital =
            || layout.vital.and_then(|slot| self.stats.get(slot).zip(layout.slots.get(slot)));
        self.has_died && vital().is_some_and(|(stat, rule)| stat.current <= self.limit(rule.min))
    }

    /// The pawn's tags, from effects, running abilities and direct grants.
    pub fn tags(&self) -> &TagSet {
        &self.tags
    }

    /// Advances one tick, and returns the pawn's events since they were last taken.
    #[inline]
    pub fn step(
        &mut self,
        definitions: &Definitions,
    ) -> impl Iterator<Item = Event<E>> + use<'_, E> {
        self.now.0 += 1;
        if self.now >= self.due || self.revision != definitions.revision {
            self.take_tick(definitions);
        } else if self.outbox.capacity() > 0
            && self.due.since(self.now) > IDLE_TICKS
            && self.now.0.is_multiple_of(IDLE_TICKS.0.into())
        {
            self.outbox.shrink_to_fit();
        }
        self.take_events()
    }

    #[inline(never)]
    fn take_tick(&mut self, definitions: &Definitions) {
        let is_current = self.revision == definitions.revision && self.now == self.due;
        let lull = if is_current { self.lull } else { Lull::default() };
        let left = self.mutate(definitions, |this| this.tick(lull));
        self.lull = left.or_else(|| self.find_lull()).unwrap_or_default();
    }

    /// Takes the pawn's pending events now, without waiting for the next step.
    #[inline]
    pub fn take_events(&mut self) -> impl Iterator<Item = Event<E>> + use<'_, E> {
        self.outbox.drain(..)
    }

    pub(super) fn new_receipt(&mut self) -> Receipt<E> {
        self.last_serial += 1;
        Receipt { pawn: self.id, serial: self.last_serial }
    }

    #[inline]
    fn stat(&self, key: Key<Attribute>) -> Option<&Stat> {
        if key == HEALTH {
            return self.stats.get(self.vital? as usize);
        }
        self.stats.iter().find(|stat| stat.key == key)
    }

    #[inline]
    pub(super) fn slot(&self, key: Key<Attribute>) -> Option<usize> {
        if key == HEALTH {
            return self.vital.map(|slot| slot as usize).filter(|slot| *slot < self.stats.len());
        }
        self.stats.iter().position(|stat| stat.key == key)
    }

    pub(super) fn check_cell(&self, needs: Option<Cell>) -> Result<(), Refusal> {
        match needs {
            Some(needs) if needs != self.cell => Err(Refusal::WrongCell { needs, pawn: self.cell }),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn check_tags(&self, requires: &[Tag], blocked_by: &[Tag]) -> Result<(), Refusal> {
        if let Some(tag) = requires.iter().find(|tag| !self.tags.has(tag)) {
            return Err(Refusal::MissingTag(tag.clone()));
        }
        match blocked_by.iter().find(|tag| self.tags.has(tag)) {
            Some(tag) => Err(Refusal::BlockedByTag(tag.clone())),
            None => Ok(()),
        }
    }

    pub(super) fn schedule(&mut self, tick: Tick) {
        self.due = self.due.min(tick);
    }
}
