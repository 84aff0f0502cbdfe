//! A client's own player, ahead of the server. `v4-gameplay`'s predictor has its abilities, and its
//! moves are kept to be made again from wherever the server says that it was.

use v4_core::{Seat, Ticks};
use v4_gameplay::CuePhase;

use crate::ids::GUN;
use crate::state::{Move, Prediction};
use crate::{Actor, Command, Event, Genre, Mission, Plan, WorldMut};

impl<G: Genre> Mission<G> {
    pub(super) fn predict_command(
        &mut self,
        plan: &Plan<G>,
        seat: Seat,
        command: &Command<G::Action>,
    ) -> Vec<Event> {
        let (world, gameplay) = (self.world(plan), plan.gameplay());
        let Some(actor) = world.player(seat).filter(|_| !world.is_decided()) else {
            return Vec::new();
        };
        let (id, from) = (actor.id(), actor.at);
        let mut prediction = match self.prediction.take().filter(|own| own.actor == id) {
            Some(prediction) => prediction,
            None => self.first_prediction(plan, seat).expect("the seat has a character"),
        };
        prediction.requests.clear();
        let mut sim = WorldMut::new(&mut self.field, &plan.rules);
        sim.prediction = Some(&mut prediction);
        self.genre.command(&mut sim, &plan.tuning, seat, command);
        let mut events = sim.events;

        let Some((actor, _)) = self.field.with_authority(id) else { return events };
        if events.iter().any(|event| matches!(event, Event::Shot { .. })) {
            prediction.gun_wait = actor.pawn.cooldown(gameplay, GUN);
        }
        prediction.gun_wait.count_down();
        prediction.moves.push_back(Move {
            by: actor.at - from,
            facing: actor.facing,
            posture: actor.posture,
        });
        for event in prediction.predictor.step(gameplay) {
            if let v4_gameplay::Event::Cue { cue, phase: CuePhase::Played, .. } = event {
                events.push(Event::Cue { actor: id, cue });
            }
        }
        prediction.dress(gameplay, actor);
        self.prediction = Some(prediction);
        events
    }

    /// One who comes back to a seat goes on from the requests that the server has answered for it.
    fn first_prediction(&self, plan: &Plan<G>, seat: Seat) -> Option<Box<Prediction>> {
        let mut prediction = Box::new(Prediction::new(self.world(plan).player(seat)?));
        self.correct_abilities(plan, seat, &mut prediction, 0);
        Some(prediction)
    }

    fn correct_abilities(
        &self,
        plan: &Plan<G>,
        seat: Seat,
        prediction: &mut Prediction,
        unplayed: usize,
    ) {
        let authority = self.field.players.get(seat.index()).and_then(|it| it.authority.clone());
        if let Some((mut authority, actor)) = authority.zip(self.world(plan).player(seat)) {
            let (update, lead) = (authority.update(&actor.pawn), Ticks(unplayed as u32));
            prediction.predictor.reconcile_with_lead(plan.gameplay(), update, lead);
        }
    }

    /// Carries a prediction over to this snapshot, which has yet to play so many commands.
    pub(super) fn resume(
        &mut self,
        plan: &Plan<G>,
        seat: Seat,
        mut prediction: Box<Prediction>,
        unplayed: usize,
    ) {
        let Some(id) = self.world(plan).player(seat).map(Actor::id) else { return };
        if id != prediction.actor {
            return;
        }
        self.correct_abilities(plan, seat, &mut prediction, unplayed);
        prediction.moves.drain(..prediction.moves.len().saturating_sub(unplayed));
        let mut sim = WorldMut::new(&mut self.field, &plan.rules);
        let is_free = sim.world().actor(id).is_some_and(|actor| !actor.is_held());
        for Move { by, facing, posture } in prediction.moves.iter().copied().filter(|_| is_free) {
            sim.shove(id, by);
            if let Some(actor) = sim.actor_mut(id) {
                (actor.facing, actor.posture) = (facing, posture);
            }
        }
        if let Some(actor) = sim.actor_mut(id) {
            prediction.dress(plan.gameplay(), actor);
        }
        self.prediction = Some(prediction);
    }
}
