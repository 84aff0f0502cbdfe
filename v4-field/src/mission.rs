//! A genre on the field, as a simulation that a host can play.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use v4_core::content::{ContentError, UnknownName};
use v4_core::{Outcome, PlayerInput, Simulation, StateHash, Ticks};
use v4_present::{
    Audio, Carried, Livery, Pad, Playable, Readout, Scene, Seat, Setup, Sprite, Tally, Viewer,
};

use crate::{Actor, Event, Field, Genre, Hands, Painter, Plan, Side, Turn, View, World};

/// Added to a genre's own, and raised when the field's step changes.
const VERSION: u32 = 0;
/// From the verdict to the end, so that the player sees what happened.
const CURTAIN: Ticks = Ticks(75);

/// One game of a genre.
///
/// It is played on its plan's level, whatever stage the setup names: see [`Plan::on_level`].
///
/// # Panics
///
/// Its methods may panic if they are given a plan with other content than the one that it was
/// started with. Keep a [`Provenance`](v4_core::Provenance) with a saved mission, and check it first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Mission<G: Genre> {
    field: Field,
    genre: G,
}

impl<G: Genre> Mission<G> {
    /// To read.
    pub fn world<'a>(&'a self, plan: &'a Plan<G>) -> World<'a> {
        World { field: &self.field, rules: &plan.rules }
    }

    /// The genre's own state.
    pub fn genre(&self) -> &G {
        &self.genre
    }

    /// Changes the field between two steps, as a test or a script would. No step returns what
    /// happens in it, and the genre does not react: read that with [`Turn::events`].
    pub fn edit<T>(&mut self, plan: &Plan<G>, change: impl FnOnce(&mut Turn<'_>) -> T) -> T {
        change(&mut Turn { field: &mut self.field, rules: &plan.rules, events: Vec::new() })
    }
}

impl<G: Genre> Simulation for Mission<G> {
    const NAME: &'static str = G::MODE;
    const VERSION: u32 = VERSION + G::VERSION;
    type Definitions = Plan<G>;
    type Setup = Setup;
    type Input = Pad;
    type Event = Event;
    type Error = ContentError;

    fn content_hash(plan: &Plan<G>) -> StateHash {
        plan.hash()
    }

    fn start(plan: &Plan<G>, setup: &Setup) -> Result<Self, ContentError> {
        let (rules, refusal) = (&plan.rules, |cause| ContentError::new(&setup.mode, cause));
        if !(1..=G::PLAYERS).contains(&setup.players) {
            let most = if G::PLAYERS == 1 {
                "one player".into()
            } else {
                format!("1 to {} players", G::PLAYERS)
            };
            return Err(refusal(format!("it takes {most}, not {}", setup.players)));
        }
        let gadgets = rules.gadgets_for(&setup.gadgets).map_err(refusal)?;
        // Now, and not in the middle of a step.
        LazyLock::force(&rules.motion);
        let mut field = Field::new(rules, setup).map_err(refusal)?;
        let mut turn = Turn { field: &mut field, rules, events: Vec::new() };
        for (part, written) in rules.level.cast().iter().enumerate().filter(|it| !it.1.reserve) {
            turn.muster(part).ok_or_else(|| {
                refusal(format!("a `{}` refuses what the mode grants", written.kind))
            })?;
        }
        let friends =
            Vec::from_iter(turn.world().standing(Side::Friend).map(|it| (it.id(), it.at)));
        turn.field.hero = friends[0];
        // A squad shares them out.
        gadgets
            .into_iter()
            .zip(friends.iter().cycle())
            .for_each(|(gadget, friend)| turn.equip(friend.0, gadget));
        let genre = G::begin(&mut turn, &plan.tuning).map_err(|fault| fault.within(&plan.file))?;
        Ok(Mission { field, genre })
    }

    fn step(&mut self, plan: &Plan<G>, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        if self.outcome() != Outcome::Running {
            return Vec::new();
        }
        let mut turn = Turn { field: &mut self.field, rules: &plan.rules, events: Vec::new() };
        turn.field.now += Ticks::ONE;
        for seat in Seat::all(turn.field.pads.len() as u8) {
            let pad = inputs
                .get(seat.index())
                .and_then(PlayerInput::present)
                .filter(|_| turn.field.verdict.is_none());
            let pad = pad.copied().unwrap_or(Pad::IDLE);
            let (before, pointer) = (
                std::mem::replace(&mut turn.field.pads[seat.index()], pad),
                turn.world().pointed_at(pad),
            );
            self.genre.command(&mut turn, &plan.tuning, Hands { seat, pad, before, pointer });
        }
        turn.step_pawns();
        turn.play_acts();
        turn.drag_loads();
        turn.run_devices();
        turn.run_sentries();
        self.genre.react(&mut turn, &plan.tuning);
        turn.take_stock();
        turn.direct(self.genre.progress(turn.world()));
        turn.field.hero.1 = turn.world().hero().map_or(turn.field.hero.1, |it: &Actor| it.at);
        turn.events
    }

    fn outcome(&self) -> Outcome {
        self.field
            .verdict
            .filter(|it| self.field.now.since(it.1) >= CURTAIN)
            .map_or(Outcome::Running, |it| it.0)
    }
}

impl<G: Genre> Playable for Mission<G> {
    type View = View;
    /// With its route.
    type Bot = (G::Bot, Option<&'static str>);

    fn observe(&self, plan: &Plan<G>, events: &[Event], view: &mut View) {
        view.observe(self.world(plan), events);
    }

    fn draw<'a>(&self, plan: &'a Plan<G>, view: &'a View, viewer: Viewer<'_>) -> Scene<'a> {
        let mut painter = Painter::new(self.world(plan), &plan.rules, view, viewer);
        self.genre.draw(&mut painter, &plan.tuning);
        painter.finish()
    }

    fn hear(&self, plan: &Plan<G>, view: &View) -> Audio {
        let song = plan
            .rules
            .level
            .song
            .as_ref()
            .map(|it| it.key())
            .filter(|_| self.field.verdict.is_none());
        plan.rules.sounds.audio(song, view.sounds())
    }

    fn dress(&self, _: &Plan<G>, view: &mut View, seat: Seat, livery: Livery) -> Option<Sprite> {
        (seat == Seat::FIRST).then(|| view.livery = Some(livery));
        None
    }

    fn readout<'a>(
        &self,
        plan: &'a Plan<G>,
        _: &'a View,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        let world = self.world(plan);
        let own = || self.genre.readout(world, viewer.words, name);
        seat.is_none_or(|it| it == Seat::FIRST)
            .then(|| own().or_else(|| world.readout(viewer.words, G::FOLDER, name)))?
    }

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, plan: &Plan<G>, cheat: &v4_core::cheats::Invocation) {
        self.edit(plan, |turn| turn.cheat(cheat));
    }

    fn tally(&self, _: &Plan<G>) -> Tally {
        let (mut tally, mut carried) = (Tally::default(), Carried::default());
        (tally.deaths, tally.score, carried.score) =
            (self.field.deaths, self.field.score, self.field.score);
        (tally.difficulty, tally.carried) =
            (Some(self.field.directing.director.level()), vec![carried]);
        tally
    }

    fn bot(&self, _: &Plan<G>, route: Option<&str>) -> Result<Self::Bot, UnknownName> {
        let find = |name: &str| {
            let found = G::ROUTES.iter().copied().find(|it| it.eq_ignore_ascii_case(name));
            found.ok_or_else(|| UnknownName::new("route", name, G::ROUTES.iter().copied()))
        };
        Ok((G::Bot::default(), route.map(find).transpose()?))
    }

    fn bot_pad(&self, plan: &Plan<G>, (bot, route): &mut Self::Bot, seat: Seat) -> Pad {
        G::bot(self, plan, bot, seat, *route)
    }
}
