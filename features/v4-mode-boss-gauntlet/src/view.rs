use v4_arcade::{Battle, BattleView, Event, Pad};
use v4_core::Seat;
use v4_core::content::{ContentError, Findings};
use v4_host::view::{Assets, Devices, Projection, Shown, View, Viewer};
use v4_present::{Audio, Livery, Readout, Scene, Sprite, stopwatch};

use crate::Gauntlet;

/// The picture and the sound of a [`Gauntlet`]. Its HUD readouts are the arcade's, and `clock`.
#[derive(Debug)]
pub struct GauntletView(BattleView);

fn round(game: Shown<'_, Gauntlet>) -> Shown<'_, Battle> {
    Shown::new(&game.state.battle, game.state.mission(game.definitions))
}

impl View for GauntletView {
    type Game = Gauntlet;

    fn open(game: Shown<'_, Gauntlet>, assets: &mut Assets) -> Result<GauntletView, Findings> {
        let mut view = BattleView::open(round(game), assets)?;
        for later in game.definitions.0.iter().skip(game.state.round + 1) {
            view.add_stage(later)?;
        }
        Ok(GauntletView(view))
    }

    fn command(&mut self, game: Shown<'_, Gauntlet>, seat: Seat, devices: Devices) -> Pad {
        self.0.command(round(game), seat, devices)
    }

    fn observe(&mut self, game: Shown<'_, Gauntlet>, events: &[Event]) {
        self.0.observe(round(game), events);
    }

    fn draw<'a>(&'a self, game: Shown<'a, Gauntlet>, viewer: Viewer<'_>) -> Scene<'a> {
        self.0.draw(round(game), viewer)
    }

    fn hear(&self, game: Shown<'_, Gauntlet>) -> Audio {
        self.0.hear(round(game))
    }

    fn readout<'a>(
        &'a self,
        game: Shown<'a, Gauntlet>,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        if name != "clock" {
            return self.0.readout(round(game), viewer, name, seat);
        }
        let (run, time) = (game.state, stopwatch(game.state.time()));
        let values = [
            ("round", (run.round + 1).into()),
            ("rounds", run.rounds.into()),
            ("time", (&*time).into()),
        ];
        Some(Readout::Text(viewer.words.with("gauntlet-clock", &values).to_uppercase()))
    }

    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        self.0.dress(seat, livery)
    }

    fn projection(&self, game: Shown<'_, Gauntlet>, viewer: Viewer<'_>) -> Option<Projection> {
        self.0.projection(round(game), viewer)
    }

    fn warnings(&self) -> &[ContentError] {
        self.0.warnings()
    }
}
