//! A pawn's state, and what a host asks of it. Each change is carried out by a [`Turn`].

mod activation;
mod cooldown;
mod correction;
mod effects;
mod explain;
mod following;
mod further_blocks;
mod granted;
mod landing;
mod lasting;
mod plain;
mod running;
mod stacking;
mod stats;
mod switching;
mod turn;

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::{Cell, Key, Tag, TagSet, Tick, Ticks};

use self::activation::Grant;
use self::cooldown::Cooldown;
pub use self::effects::ActiveEffect;
pub use self::explain::{Contribution, Explanation};
use self::running::Running;
use self::stats::{Stat, Term};
use self::turn::Turn;
use crate::define::HEALTH;
use crate::{Attribute, Call, Definitions, Ending, Event, Refusal, StatBlock};

/// The host's own name for an entity: an index, an ECS handle, anything `Copy + Eq`.
pub trait EntityId: Copy + Eq {}

impl<E: Copy + Eq> EntityId for E {}

/// Numbers each grant, stack and run on a pawn, in order of age.
type Serial = u64;

const NEVER: Tick = Tick(u64::MAX);
/// A pawn with nothing scheduled for this long gives back the room for its events, this often.
const QUIET: Ticks = Ticks(256);

/// Proof of one grant: an ability, a tag, a stat block or one stack of an effect. See [`Pawn::revoke`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Receipt<E> {
    pawn: E,
    serial: Serial,
}

impl<E: EntityId> Receipt<E> {
    /// The pawn that gave it.
    pub fn pawn(&self) -> E {
        self.pawn
    }
}

/// One entity's stat block, effects, abilities and tags.
///
/// It keeps its own clock: call [`step`](Pawn::step) once a tick.
#[doc(alias = "AbilitySystemComponent", alias = "AbilitySystem")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// In this order, an idle step touches one cache line.
#[repr(C)]
pub struct Pawn<E = u32> {
    now: Tick,
    /// Nothing is scheduled before this tick.
    due: Tick,
    /// The hash of the definitions that `stats`, `terms` and `tags` were worked out from.
    revision: u64,
    outbox: Vec<Event<E>>,
    stats: Vec<Stat>,
    terms: Vec<Term>,
    effects: Vec<ActiveEffect<E>>,
    tags: TagSet,
    loose_tags: ThinVec<(Serial, Tag)>,
    /// The stat blocks that it has been granted beside its own.
    further_blocks: ThinVec<(Serial, Key<StatBlock>)>,
    looping: ThinVec<correction::Loop>,
    grants: Vec<Grant>,
    cooldowns: ThinVec<Cooldown>,
    running: Vec<Running<E>>,
    last_serial: Serial,
    block: Key<StatBlock>,
    cell: Cell,
    /// The slot of `stats` that answers to `Health`.
    vital: Option<u32>,
    /// Set by a death, and cleared by a tick that begins with health restored.
    has_died: bool,
    id: E,
}

impl<E: EntityId> Pawn<E> {
    /// The pawn of entity `id`, with a stat block at its starting values.
    pub fn new<'a>(
        definitions: &Definitions,
        id: E,
        block: impl Into<Call<'a, StatBlock>>,
    ) -> Result<Self, Refusal> {
        let mut pawn = Pawn {
            now: Tick(0),
            due: NEVER,
            revision: definitions.hash().bits(),
            outbox: Vec::new(),
            stats: Vec::new(),
            terms: Vec::new(),
            effects: Vec::new(),
            tags: TagSet::new(),
            loose_tags: ThinVec::new(),
            further_blocks: ThinVec::new(),
            looping: ThinVec::new(),
            grants: Vec::new(),
            cooldowns: ThinVec::new(),
            running: Vec::new(),
            last_serial: 0,
            block: Key::new(""),
            cell: Cell::NONE,
            vital: None,
            has_died: false,
            id,
        };
        pawn.switch_block(definitions, block)?;
        pawn.outbox = Vec::new();
        Ok(pawn)
    }

    /// The entity that it belongs to.
    pub fn id(&self) -> E {
        self.id
    }

    /// The cell of its stat block.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// How many steps it has taken.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// An attribute's current value; `None` if its block has no such attribute.
    #[inline]
    pub fn get(&self, attribute: impl Into<Key<Attribute>>) -> Option<f32> {
        self.stat(attribute.into()).map(|stat| stat.current)
    }

    /// An attribute's value without its lasting effects.
    pub fn base(&self, attribute: impl Into<Key<Attribute>>) -> Option<f32> {
        self.stat(attribute.into()).map(|stat| stat.base)
    }

    /// Its tags, from every source.
    pub fn tags(&self) -> &TagSet {
        &self.tags
    }

    /// Advances one tick, and returns all that has happened since its events were last taken.
    #[inline]
    pub fn step(
        &mut self,
        definitions: &Definitions,
    ) -> impl Iterator<Item = Event<E>> + use<'_, E> {
        self.now.0 += 1;
        if self.now >= self.due || self.revision != definitions.hash().bits() {
            self.act(definitions, |turn| turn.tick());
        } else if self.outbox.capacity() > 0
            && self.due.since(self.now) > QUIET
            && self.now.0.is_multiple_of(QUIET.0.into())
        {
            self.outbox.shrink_to_fit();
        }
        self.take_events()
    }

    /// Takes its events now, without waiting for the next step.
    #[inline]
    pub fn take_events(&mut self) -> impl Iterator<Item = Event<E>> + use<'_, E> {
        self.outbox.drain(..)
    }

    /// Grants a tag until the receipt is revoked.
    pub fn grant_tag(&mut self, definitions: &Definitions, tag: Tag) -> Receipt<E> {
        self.act(definitions, |turn| {
            let receipt = turn.pawn.new_receipt();
            turn.add_tags(std::slice::from_ref(&tag));
            turn.pawn.loose_tags.push((receipt.serial, tag));
            receipt
        })
    }

    /// Takes back exactly what the receipt was given for. Returns false, and does nothing, if that
    /// is already gone or the receipt is another pawn's.
    #[inline]
    pub fn revoke(&mut self, definitions: &Definitions, receipt: Receipt<E>) -> bool {
        receipt.pawn == self.id
            && (self.revoke_plain(definitions, receipt.serial).is_some()
                || self.revoke_any(definitions, receipt.serial))
    }

    fn revoke_any(&mut self, definitions: &Definitions, serial: Serial) -> bool {
        self.act(definitions, |turn| {
            if let Some(at) = turn.pawn.effects.iter().rposition(|it| it.serial == serial) {
                turn.end_effect(at, Ending::Cancelled);
                true
            } else if let Some(at) = turn.pawn.loose_tags.iter().position(|it| it.0 == serial) {
                let (_, tag) = turn.pawn.loose_tags.remove(at);
                turn.remove_tags(&[tag]);
                true
            } else {
                turn.remove_block(serial) || turn.remove_grants(serial)
            }
        })
    }

    fn new_receipt(&mut self) -> Receipt<E> {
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
    fn slot(&self, key: Key<Attribute>) -> Option<usize> {
        if key == HEALTH {
            return self.vital.map(|slot| slot as usize).filter(|slot| *slot < self.stats.len());
        }
        self.stats.iter().position(|stat| stat.key == key)
    }

    fn check_cell(&self, needs: Option<Cell>) -> Result<(), Refusal> {
        match needs {
            Some(needs) if needs != self.cell => Err(Refusal::WrongCell { needs, pawn: self.cell }),
            _ => Ok(()),
        }
    }

    #[inline]
    fn check_tags(&self, requires: &[Tag], blocked_by: &[Tag]) -> Result<(), Refusal> {
        if let Some(tag) = requires.iter().find(|tag| !self.tags.has(tag)) {
            return Err(Refusal::MissingTag(tag.clone()));
        }
        match blocked_by.iter().find(|tag| self.tags.has(tag)) {
            Some(tag) => Err(Refusal::BlockedByTag(tag.clone())),
            None => Ok(()),
        }
    }

    fn schedule(&mut self, tick: Tick) {
        self.due = self.due.min(tick);
    }

    /// Does `work` and all that follows from it. Hits on other pawns come out as an event.
    #[inline]
    fn act<'d, R>(
        &mut self,
        definitions: &'d Definitions,
        work: impl FnOnce(&mut Turn<'_, 'd, E>) -> R,
    ) -> R {
        let (result, cast) = self.act_and_cast(definitions, work);
        if !cast.0.is_empty() {
            self.outbox.push(Event::Cast(cast));
        }
        result
    }
}

/// The first of `kinds` that one of `tags` lies within.
fn first_match<'a>(kinds: &'a [Tag], tags: &[Tag]) -> Option<&'a Tag> {
    kinds.iter().find(|kind| tags.iter().any(|tag| tag.is_within(kind)))
}

/// Short lists grow by one and not by doubling: there are many pawns, and most stay as they are.
#[inline]
fn push_snugly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() && list.len() < 16 {
        list.reserve_exact(1);
    }
    list.push(item);
}
