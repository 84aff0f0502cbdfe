//! What can be said to have happened to an actor. It stays true for the rest of that life, so a
//! handler runs whether it comes before or after. Any [`Tag`] of your own serves too.
//!
//! The host [declares](crate::Registry::add_receiver) and [sends](crate::Loader::signal) a signal,
//! or a feature's init work [gives](crate::Init::gives) it.

use v4_core::Tag;

use crate::ActorRole;

/// Signals that the actor is registered. Every actor has this signal.
pub const ADDED: Tag = Tag::new("added");
/// Signals that the actor's pawn can be granted abilities.
pub const ABILITIES_READY: Tag = Tag::new("abilities-ready");
/// Signals that a local player's input reaches the actor.
pub const BIND_INPUT: Tag = Tag::new("bind-input");
/// Signals that the actor is in play.
pub const ACTOR_READY: Tag = Tag::new("actor-ready");
/// Signals that a player or an AI controls the actor. A proxy never gets this, and its init work
/// does not wait for it.
pub const CONTROLLER: Tag = Tag::new("controller");

pub(crate) fn can_reach(signal: &Tag, role: ActorRole) -> bool {
    role != ActorRole::Proxy || *signal != CONTROLLER
}
