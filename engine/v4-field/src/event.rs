use std::borrow::Cow;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_animation::WarpContext;
use v4_core::gadgets::Gadget;
use v4_core::takedowns::Takedown;
use v4_core::{Key, Outcome};
use v4_gameplay::{Ability, Cue, Hit, Refusal};

use crate::{ActorId, Side, Square};

/// Something that happened in a step. Places are in metres, with Y up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event {
    /// An `actor` began a `verb`.
    Verb { actor: ActorId, verb: Key<Ability> },
    /// A `verb` that was pressed too early began from the `actor`'s buffer. Its `Verb` comes too.
    BeganLate { actor: ActorId, verb: Key<Ability> },
    /// A `verb` was refused to an `actor` who is a friend.
    Refused { actor: ActorId, verb: Key<Ability>, why: Refusal },
    /// An `actor`'s verb or effect came to a `cue`.
    Cue { actor: ActorId, cue: Key<Cue> },
    /// An `actor`'s shot went `from` here `to` there.
    Shot { actor: ActorId, from: Vec3, to: Vec3, side: Side },
    /// An `actor`'s shot struck a `victim` in a `zone`. Any `Hurt` follows.
    Struck { actor: ActorId, victim: ActorId, zone: Zone },
    /// A `victim` who is `at` that place lost an `amount` of health.
    Hurt { victim: ActorId, side: Side, at: Vec3, amount: f32 },
    /// An `actor` went down.
    Fell { actor: ActorId, side: Side, at: Vec3 },
    /// An `attacker` finished a `takedown`.
    TookDown { attacker: ActorId, victim: ActorId, takedown: Key<Takedown> },
    /// An `actor`'s warp came to its sync marker, with the actor `at` that place.
    Landed { actor: ActorId, context: WarpContext, at: Vec3 },
    /// A sound that carries `reach` metres.
    Noise { at: Vec3, reach: f32 },
    /// A `gadget` went off.
    WentOff { gadget: Key<Gadget>, at: Vec3 },
    /// A door or a panel gave way.
    Opened(Square),
    /// A sentry became sure.
    Alarmed(ActorId),
    /// A sentry came upon a body.
    Found(ActorId),
    /// A message for the player, by its id. The sound of that name plays, if there is one.
    Said(Cow<'static, str>),
    /// As `Said`, for the players of one `side` alone.
    Told { side: Side, message: Cow<'static, str> },
    /// The mission is decided, and stops a moment later.
    Ended(Outcome),
    /// Damage with its cause and its stages, just before its `Hurt`. A server keeps it to itself.
    Hit(Box<Hit<ActorId>>),
    /// What a sentry saw, heard or came to feel. A server keeps it to itself.
    Perceived(v4_perception::Event<ActorId>),
}

impl Event {
    /// A noise that carries this many metres or more is a bang.
    pub const LOUD: f32 = 14.0;
}

/// A part of the body that a shot can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what it names")]
pub enum Zone {
    Head,
    Torso,
    Legs,
}
