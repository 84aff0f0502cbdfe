//! A mission as a host runs it.

use glam::Vec2;
use v4_core::content::UnknownName;
use v4_core::{Outcome, Rng, Seat, Simulation};
use v4_gameplay::{Grant, Refusal};
use v4_host::{Carried, Playable, Tally};

use crate::rules::Rules;
use crate::state::Field;
use crate::{Command, GenreBot, Look, Mission, Plan};

/// Every actor of a side that players are on has what the mode grants to the first seat.
impl<G: GenreBot> Playable for Mission<G> {
    /// With its route.
    type Bot = (G::Bot, Option<&'static str>);

    fn tally(&self, plan: &Plan<G>) -> Tally {
        let (mut tally, mut carried) = (Tally::default(), Carried::default());
        (tally.deaths, tally.score, carried.score) =
            (self.field.deaths, self.field.score, self.field.score);
        (tally.difficulty, tally.carried) =
            (self.field.directing.as_ref().map(|own| own.director.level()), vec![carried]);
        tally.pawn = (self.outcome() == Outcome::Cleared)
            .then(|| self.world(plan).departing_pawn())
            .flatten();
        tally.warnings = plan.warnings().iter().map(ToString::to_string).collect();
        tally
    }

    fn bot(&self, _: &Plan<G>, route: Option<&str>) -> Result<Self::Bot, UnknownName> {
        let find = |name: &str| {
            let found = G::ROUTES.iter().copied().find(|it| it.eq_ignore_ascii_case(name));
            found.ok_or_else(|| UnknownName::new("route", name, G::ROUTES.iter().copied()))
        };
        Ok((G::Bot::default(), route.map(find).transpose()?))
    }

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, plan: &Plan<G>, cheat: &v4_core::cheats::Invocation) {
        self.edit(plan, |sim| sim.cheat(cheat));
    }

    fn bot_input(&self, plan: &Plan<G>, (bot, route): &mut Self::Bot, seat: Seat) -> Self::Input {
        G::bot(self, plan, bot, seat, *route)
    }

    fn random_input(&self, plan: &Plan<G>, rng: &mut Rng) -> Self::Input {
        let way = Vec2::new(rng.between(-1.0..1.3), rng.between(-1.0..1.3));
        let command =
            Command::walking(way).looking(Look::new(rng.between(0.0..7.0), rng.between(-2.0..2.0)));
        let count = rng.below(3);
        command.with_all(
            (0..count).filter_map(|_| G::random_action(self.world(plan), plan.tuning(), rng)),
        )
    }

    fn grant(&mut self, plan: &mut Plan<G>, seat: Seat, grant: &Grant) -> Result<(), Refusal> {
        if seat == Seat::FIRST { self.field.grant(&mut plan.rules, grant) } else { Ok(()) }
    }

    fn revoke(&mut self, plan: &mut Plan<G>, seat: Seat, grant: &Grant) {
        if seat == Seat::FIRST {
            self.field.revoke(&mut plan.rules, grant);
        }
    }
}

impl Field {
    fn grant(&mut self, rules: &mut Rules, grant: &Grant) -> Result<(), Refusal> {
        // On a copy, so that one friend's refusal leaves the others as they were.
        let mut actors = self.actors.clone();
        for friend in actors.iter_mut().filter(|actor| rules.is_played(actor.side)) {
            grant.give(&rules.gameplay, &mut friend.pawn)?;
        }
        self.actors = actors;
        if let Err(place) = rules.grants.binary_search(grant) {
            rules.grants.insert(place, grant.clone());
        }
        Ok(())
    }

    fn revoke(&mut self, rules: &mut Rules, grant: &Grant) {
        for friend in self.actors.iter_mut().filter(|actor| rules.is_played(actor.side)) {
            if let Some(receipt) = friend.pawn.receipt_for(grant) {
                friend.pawn.revoke(&rules.gameplay, receipt);
            }
        }
        rules.grants.retain(|own| own != grant);
    }
}
