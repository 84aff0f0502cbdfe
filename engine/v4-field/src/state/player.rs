//! A seat's character, and the two sides of predicting its abilities.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Ticks};
use v4_gameplay::prediction::{Authority, Predictor, Request};
use v4_gameplay::{Ability, Definitions, Refusal};

use crate::ids::GUN;
use crate::{Actor, ActorId, Posture};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Player {
    pub actor: ActorId,
    /// Whether a server has nobody in the seat.
    pub is_vacant: bool,
    /// Only a server has one.
    pub authority: Option<Authority<ActorId>>,
}

/// What a client keeps from one snapshot to the next.
#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    pub actor: ActorId,
    pub predictor: Predictor<ActorId>,
    /// Those that the last command has led to.
    pub requests: Vec<Request<ActorId>>,
    /// One for each command that the server has yet to play.
    pub moves: VecDeque<Move>,
    /// The time until the gun is ready. That timer is no ability's, so the predictor does not have it.
    pub gun_wait: Ticks,
}

/// What one command did to a player's body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub by: Vec2,
    pub facing: Vec2,
    pub posture: Posture,
}

impl Prediction {
    pub(crate) fn new(actor: &Actor) -> Prediction {
        Prediction {
            actor: actor.id(),
            predictor: Predictor::new(actor.pawn.clone()),
            requests: Vec::new(),
            moves: VecDeque::new(),
            gun_wait: Ticks::ZERO,
        }
    }

    /// Gives the actor its pawn as predicted.
    pub(crate) fn dress(&self, gameplay: &Definitions, actor: &mut Actor) {
        actor.pawn.clone_from(self.predictor.pawn());
        actor.pawn.reset_cooldown(GUN);
        actor.pawn.start_cooldown(gameplay, GUN, gameplay.rate().seconds(self.gun_wait));
    }

    /// It names no targets, since the server chooses them.
    pub(crate) fn activate(
        &mut self,
        gameplay: &Definitions,
        actor: &mut Actor,
        verb: Key<Ability>,
    ) -> Result<(), Refusal> {
        if actor.id() != self.actor {
            return Err(Refusal::Denied);
        }
        self.requests.push(self.predictor.activate(gameplay, verb, [])?);
        self.dress(gameplay, actor);
        Ok(())
    }

    pub(crate) fn cancel(&mut self, gameplay: &Definitions, actor: &mut Actor, verb: &str) {
        if actor.id() == self.actor && actor.pawn.is_running(verb) {
            self.requests.extend(self.predictor.cancel(gameplay, verb));
            self.dress(gameplay, actor);
        }
    }
}
