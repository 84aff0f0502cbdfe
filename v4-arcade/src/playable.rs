//! A battle as a host runs it.

use glam::Vec2;
use v4_core::content::{Files, Findings, UnknownName};
use v4_core::{Rng, Seat};
use v4_gameplay::{Grant, Refusal};
use v4_host::v4_modes::Registry;
use v4_host::{Playable, Tally, World};
use v4_input::{Button, Pad};

use crate::{Battle, Bot, Hero, Mission, Rules};

/// Publishes what all the arcade's modes share: its abilities, and the action set `RunAndGun`.
/// Each mode's own `register` calls this.
pub fn register(registry: &mut Registry<World>, files: &Files) -> Result<(), Findings> {
    if registry.has_action_set("RunAndGun") {
        return Ok(());
    }
    registry.try_add_definitions(Rules::load_gameplay(files));
    registry.add_document(&files.document("arcade/actions.json")?)
}

impl Playable for Battle {
    type Bot = Bot;

    fn tally(&self, mission: &Mission) -> Tally {
        let (mut tally, routes) = (Tally::default(), &mission.stage.layout.routes);
        tally.deaths = self.heroes.iter().map(Hero::deaths).sum();
        tally.score = self.heroes.iter().map(Hero::score).fold(0, u64::saturating_add);
        tally.routes = self
            .routes_taken
            .iter()
            .filter_map(|index| Some(routes.get(*index)?.0.clone()))
            .collect();
        tally.warnings = mission.stage.warnings().iter().map(ToString::to_string).collect();
        tally.carried = self.heroes.iter().map(|hero| hero.carried(&mission.rules)).collect();
        tally.difficulty = self.difficulty();
        tally
    }

    fn bot(&self, mission: &Mission, route: Option<&str>) -> Result<Bot, UnknownName> {
        Bot::new(mission, route)
    }

    fn bot_input(&self, mission: &Mission, bot: &mut Bot, seat: Seat) -> Pad {
        bot.pad(mission, self, seat)
    }

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, mission: &Mission, cheat: &v4_core::cheats::Invocation) {
        self.carry_out(mission, cheat);
    }

    /// It leans forward, so that it sees more of a stage than the first screen.
    fn random_input(&self, _: &Mission, rng: &mut Rng) -> Pad {
        let stick = Vec2::new(rng.between(-1.0..2.0), rng.between(-1.0..1.0));
        let buttons = [(Button::Primary, 0.6), (Button::Secondary, 0.4), (Button::Modifier, 0.1)];
        let held = buttons.into_iter().filter(|(_, odds)| rng.chance(*odds));
        held.fold(Pad::IDLE.with_stick(stick), |pad, (button, _)| pad.with(button))
    }

    fn grant(&mut self, mission: &mut Mission, seat: Seat, grant: &Grant) -> Result<(), Refusal> {
        if let Some(hero) = self.heroes.get_mut(seat.index()) {
            grant.give(&mission.rules.gameplay, hero.pawn_mut())?;
        }
        if let Some(kit) = mission.kits.get_mut(seat.index()) {
            kit.grants.insert(grant.clone());
        }
        Ok(())
    }

    fn revoke(&mut self, mission: &mut Mission, seat: Seat, grant: &Grant) {
        if let Some(hero) = self.heroes.get_mut(seat.index())
            && let Some(receipt) = hero.pawn().receipt_for(grant)
        {
            hero.pawn_mut().revoke(&mission.rules.gameplay, receipt);
        }
        if let Some(kit) = mission.kits.get_mut(seat.index()) {
            kit.grants.remove(grant);
        }
    }
}
