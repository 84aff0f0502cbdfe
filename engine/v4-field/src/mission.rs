//! A genre on the field, as a simulation that a host can play.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use v4_core::content::ContentError;
use v4_core::inspect::{Description, LogEntry};
use v4_core::{InvalidState, Outcome, PlayerInput, Seat, Simulation, StateHash, Ticks};
use v4_host::Setup;

use crate::rules::Rules;
use crate::state::{Field, Prediction};
use crate::{Actor, Command, Event, Genre, Plan, World, WorldMut};

/// Added to a genre's own, and raised when the field's step changes.
const VERSION: u32 = 8;
/// From the verdict to the end, so that the player sees what happened.
const ENDING: Ticks = Ticks(75);

/// One game of a genre.
///
/// It is played on its plan's level, whatever stage the setup names: see [`Plan::on_stage`].
///
/// # Panics
///
/// Its methods may panic if they are given a plan with other content than the one that it was
/// started or [restored](Simulation::restore) with.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Mission<G: Genre> {
    pub(crate) field: Field,
    pub(crate) genre: G,
    /// Only a client has one, once it has predicted a tick.
    #[serde(skip)]
    pub(crate) prediction: Option<Box<Prediction>>,
}

impl<G: Genre> Mission<G> {
    /// Read access to the mission's actors, terrain and sentries.
    pub fn world<'a>(&'a self, plan: &'a Plan<G>) -> World<'a> {
        World { field: &self.field, rules: &plan.rules }
    }

    /// The genre's own state.
    pub fn genre(&self) -> &G {
        &self.genre
    }

    /// Changes the field between two steps, as a test or a script would. No step returns what
    /// happens in it, and the genre does not react: read that with [`WorldMut::events`].
    pub fn edit<T>(&mut self, plan: &Plan<G>, change: impl FnOnce(&mut WorldMut<'_>) -> T) -> T {
        change(&mut WorldMut::new(&mut self.field, &plan.rules))
    }

    /// One step, in which each seat's shots are tested against what its player has `seen`, if that is given.
    pub(crate) fn step_as_seen(
        &mut self,
        plan: &Plan<G>,
        inputs: &[PlayerInput<Command<G::Action>>],
        seen: &[Option<&Self>],
    ) -> Vec<Event> {
        if self.outcome() != Outcome::Running {
            return Vec::new();
        }
        let mut sim = WorldMut::new(&mut self.field, &plan.rules);
        sim.field.now += Ticks::ONE;
        for seat in Seat::all(sim.field.seats) {
            let command = inputs.get(seat.index()).and_then(PlayerInput::present);
            let command = command.filter(|_| sim.field.verdict.is_none());
            sim.seen = seen.get(seat.index()).copied().flatten().map(|seen| &seen.field);
            sim.receive_requests(seat, command.map_or(&[], Command::requests));
            self.genre.command(&mut sim, &plan.tuning, seat, command.unwrap_or(&Command::IDLE));
        }
        sim.seen = None;
        sim.step_pawns();
        sim.play_acts();
        sim.fall();
        sim.drag_loads();
        sim.run_devices();
        sim.run_sentries();
        self.genre.react(&mut sim, &plan.tuning);
        sim.end_step();
        sim.direct(self.genre.progress(sim.world()));
        sim.events
    }
}

impl<G: Genre> Simulation for Mission<G> {
    const NAME: &'static str = G::MODE;
    const VERSION: u32 = VERSION + G::VERSION;
    type Definitions = Plan<G>;
    type Setup = Setup;
    type Input = Command<G::Action>;
    type Event = Event;
    type Error = ContentError;

    fn content_hash(plan: &Plan<G>) -> StateHash {
        plan.hash()
    }

    fn start(plan: &Plan<G>, setup: &Setup) -> Result<Self, ContentError> {
        let rules = &plan.rules;
        let mut field =
            populate(rules, setup).map_err(|cause| ContentError::new(&setup.mode, cause))?;
        let mut sim = WorldMut::new(&mut field, rules);
        sim.welcome(setup).map_err(|cause| ContentError::new(&setup.mode, cause))?;
        if G::COMMANDS_A_SIDE {
            sim.give_perks_to_sides(&setup.operators);
        }
        let genre = G::begin(&mut sim, &plan.tuning).map_err(|fault| fault.within(&plan.file))?;
        sim.give_perks(&setup.operators);
        Ok(Mission { field, genre, prediction: None })
    }

    fn restore(self, plan: &Plan<G>) -> Result<Self, InvalidState> {
        let field = self.field.restore(&plan.rules).map_err(|fault| fault.within("field"))?;
        let world = World { field: &field, rules: &plan.rules };
        let genre =
            self.genre.restore(world, &plan.tuning).map_err(|fault| fault.within("genre"))?;
        Ok(Mission { field, genre, prediction: None })
    }

    fn step(&mut self, plan: &Plan<G>, inputs: &[PlayerInput<Self::Input>]) -> Vec<Event> {
        self.step_as_seen(plan, inputs, &[])
    }

    fn outcome(&self) -> Outcome {
        self.field
            .verdict
            .filter(|it| self.field.now.since(it.1) >= ENDING)
            .map_or(Outcome::Running, |it| it.0)
    }

    fn describe(&self, plan: &Plan<G>, description: &mut Description) {
        self.world(plan).describe(G::KNOBS, description);
        self.genre.describe(self.world(plan), &plan.tuning, description);
    }

    fn describe_event(&self, plan: &Plan<G>, event: &Event) -> Option<LogEntry> {
        Some(self.world(plan).describe_event(event))
    }
}

/// A field with the level's cast on it, and the setup's gadgets dealt out.
fn populate(rules: &Rules, setup: &Setup) -> Result<Field, String> {
    let max_players = rules.players;
    if !(1..=max_players).contains(&setup.players) {
        let most = if max_players == 1 {
            "one player".into()
        } else {
            format!("1 to {max_players} players")
        };
        return Err(format!("it takes {most}, not {}", setup.players));
    }
    let gadgets = rules.gadgets_for(&setup.gadgets)?;
    // Now, and not in the middle of a step.
    LazyLock::force(&rules.motion);
    let mut field = Field::new(rules, setup)?;
    let mut sim = WorldMut::new(&mut field, rules);
    for (index, part) in rules.level.cast().iter().enumerate().filter(|(_, part)| !part.reserve) {
        sim.spawn_part(index)
            .ok_or_else(|| format!("a `{}` refuses what the mode grants", part.kind))?;
    }
    // A squad shares them out, and rivals each have them all.
    let played = Vec::from_iter(
        sim.world().actors().iter().filter(|actor| rules.is_played(actor.side)).map(Actor::id),
    );
    for (index, gadget) in gadgets.into_iter().enumerate() {
        let share = played
            .iter()
            .enumerate()
            .filter(|(turn, _)| rules.is_versus() || *turn == index % played.len());
        share.for_each(|(_, actor)| sim.equip(*actor, gadget));
    }
    Ok(field)
}
