//! A mission under a server.

mod prediction;
mod visibility;

use v4_core::{PlayerInput, Replicated, Seat, Viewer};

use self::visibility::Visibility;
use crate::{Actor, Command, Event, Genre, Mission, Plan, World};

/// What has moved further than this between two snapshots has jumped there, in metres.
const LEAP: f32 = 3.0;

/// What a genre adds to be played on a server. Its `begin` must call
/// [`WorldMut::spawn_players`](crate::WorldMut::spawn_players).
///
/// A client runs the genre's own [`command`](Genre::command) ahead of the server, so its player
/// walks, turns and begins abilities at once. Whatever else that does is left to the server.
pub trait ServerGenre: Genre {
    /// The genre's own state as a client may know it. `world` is the server's.
    #[must_use]
    fn view(&self, world: World<'_>, viewer: Viewer) -> Self;

    /// Whether the friends know of an actor even when none of them can see it.
    fn reveals(&self, world: World<'_>, actor: &Actor) -> bool {
        let _ = (world, actor);
        false
    }

    /// Moves a client's view a share of the way to the next, for what the genre draws besides actors.
    fn interpolate(&mut self, next: &Self, share: f32) {
        let _ = (next, share);
    }

    /// Whether an action goes on while a player's next command is late, as a held button does.
    fn lasts(action: &Self::Action) -> bool;

    /// Whether an action is a shot, which the server tests against what its player saw.
    fn is_aimed(action: &Self::Action) -> bool;
}

impl<G: ServerGenre> Replicated for Mission<G> {
    fn view(&self, plan: &Plan<G>, viewer: Viewer) -> Self {
        let world = self.world(plan);
        let field = Visibility::new(world, viewer, &|it| self.genre.reveals(world, it)).field();
        let genre = self.genre.view(world, viewer);
        Mission { field, genre, prediction: None }
    }

    fn shows(&self, plan: &Plan<G>, event: &Event, viewer: Viewer) -> bool {
        let world = self.world(plan);
        Visibility::new(world, viewer, &|it| self.genre.reveals(world, it)).shows(event)
    }

    fn prepare_input(&self, plan: &Plan<G>, seat: Seat, mut command: Self::Input) -> Self::Input {
        let mut trial = self.clone();
        trial.predict(plan, seat, &command);
        command.requests = trial.prediction.map(|own| own.requests).unwrap_or_default();
        command
    }

    fn predict(&mut self, plan: &Plan<G>, seat: Seat, command: &Self::Input) -> Vec<Event> {
        let mut events = self.predict_command(plan, seat, command);
        events.retain(|event| self.is_predicted(event, seat));
        events
    }

    fn reconcile(&mut self, plan: &Plan<G>, seat: Seat, newest: Self, unplayed: &[Self::Input]) {
        let prediction = std::mem::replace(self, newest).prediction;
        if let Some(prediction) = prediction {
            self.resume(plan, seat, prediction, unplayed.len());
        }
    }

    fn overlay(&mut self, predicted: &Self, seat: Seat) {
        let Some(player) = self.field.players.get(seat.index()) else { return };
        let places = self.field.place_of(player.actor).zip(predicted.field.place_of(player.actor));
        if let Some((here, there)) = places {
            let (actor, own) = (&mut self.field.actors[here], &predicted.field.actors[there]);
            (actor.facing, actor.posture) = (own.facing, own.posture);
            actor.set_feet(own);
            actor.pawn.clone_from(&own.pawn);
        }
    }

    fn interpolate(&mut self, next: &Self, share: f32) {
        self.genre.interpolate(&next.genre, share);
        for actor in &mut self.field.actors {
            let later = next.field.place_of(actor.id()).map(|place| &next.field.actors[place]);
            if let Some(later) = later.filter(|later| later.distance(&*actor) < LEAP) {
                actor.set_feet(actor.feet().lerp(later.feet(), share));
                actor.facing = actor.facing.lerp(later.facing, share).normalize_or(later.facing);
            }
        }
    }

    fn is_predicted(&self, event: &Event, seat: Seat) -> bool {
        let (Event::Verb { actor, .. }
        | Event::Cue { actor, .. }
        | Event::Refused { actor, .. }
        | Event::Shot { actor, .. }) = event
        else {
            return false;
        };
        self.field.players.get(seat.index()).is_some_and(|player| player.actor == *actor)
    }

    fn step_rewound(
        &mut self,
        plan: &Plan<G>,
        inputs: &[PlayerInput<Self::Input>],
        seen: &[Option<&Self>],
    ) -> Vec<Event> {
        for player in &mut self.field.players {
            player.authority.get_or_insert_default();
        }
        self.step_as_seen(plan, inputs, seen)
    }

    fn is_aimed(command: &Self::Input) -> bool {
        command.actions().iter().any(G::is_aimed)
    }

    fn join(&mut self, _: &Plan<G>, seat: Seat) {
        if let Some(player) = self.field.players.get_mut(seat.index()) {
            player.is_vacant = false;
        }
    }

    fn leave(&mut self, _: &Plan<G>, seat: Seat) {
        if let Some(player) = self.field.players.get_mut(seat.index()) {
            player.is_vacant = true;
        }
    }

    fn stand_in(last: &Command<G::Action>) -> Command<G::Action> {
        last.repeated(G::lasts)
    }
}
