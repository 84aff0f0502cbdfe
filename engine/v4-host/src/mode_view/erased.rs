//! Any [`View`] behind one interface. Given a game that is not its own, a view shows nothing.

use v4_core::Seat;
use v4_core::content::{ContentError, Findings};
use v4_core::inspect::Description;
use v4_present::{Audio, Livery, Readout, Scene, Sprite};

use super::{Assets, Costume, Devices, Projection, Shown, View, Viewer};
use crate::{AnyInput, Game, Playable};

pub(crate) trait AnyView {
    fn command(&mut self, game: &dyn Game, seat: Seat, devices: Devices) -> Option<AnyInput>;
    /// Observes the game's last steps, and returns what should be heard of them all.
    fn update(&mut self, game: &dyn Game) -> Option<Audio>;
    fn draw<'a>(&'a self, game: &'a dyn Game, viewer: Viewer<'_>) -> Option<Scene<'a>>;
    fn readout<'a>(
        &'a self,
        game: &'a dyn Game,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>>;
    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite>;
    fn show_in_3d(
        &mut self,
        game: &dyn Game,
        assets: &mut Assets,
        costumes: &[Costume],
    ) -> Result<(), Findings>;
    fn describe(&self, description: &mut Description);
    fn projection(&self, game: &dyn Game, viewer: Viewer<'_>) -> Option<Projection>;
    fn has_3d(&self) -> bool;
    fn captures_mouse(&self) -> bool;
    fn warnings(&self) -> &[ContentError];
}

fn shown<P: Playable>(game: &dyn Game) -> Option<Shown<'_, P>> {
    game.running::<P>().map(|game| Shown::new(&game.state, &game.definitions))
}

impl<V: View> AnyView for V {
    fn command(&mut self, game: &dyn Game, seat: Seat, devices: Devices) -> Option<AnyInput> {
        Some(AnyInput::new(&View::command(self, shown(game)?, seat, devices)))
    }

    fn update(&mut self, game: &dyn Game) -> Option<Audio> {
        let mut sounds = Vec::new();
        for events in &game.running::<V::Game>()?.events {
            self.observe(shown(game)?, events);
            sounds.extend(self.hear(shown(game)?).sounds);
        }
        let mut audio = self.hear(shown(game)?);
        audio.sounds = sounds;
        Some(audio)
    }

    fn draw<'a>(&'a self, game: &'a dyn Game, viewer: Viewer<'_>) -> Option<Scene<'a>> {
        Some(View::draw(self, shown(game)?, viewer))
    }

    fn readout<'a>(
        &'a self,
        game: &'a dyn Game,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        View::readout(self, shown(game)?, viewer, name, seat)
    }

    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        View::dress(self, seat, livery)
    }

    fn show_in_3d(
        &mut self,
        game: &dyn Game,
        assets: &mut Assets,
        costumes: &[Costume],
    ) -> Result<(), Findings> {
        shown(game).map_or(Ok(()), |game| View::show_in_3d(self, game, assets, costumes))
    }

    fn describe(&self, description: &mut Description) {
        View::describe(self, description);
    }

    fn projection(&self, game: &dyn Game, viewer: Viewer<'_>) -> Option<Projection> {
        View::projection(self, shown(game)?, viewer)
    }

    fn has_3d(&self) -> bool {
        View::has_3d(self)
    }

    fn captures_mouse(&self) -> bool {
        View::captures_mouse(self)
    }

    fn warnings(&self) -> &[ContentError] {
        View::warnings(self)
    }
}

type Opened = Result<Box<dyn AnyView>, Findings>;

/// How a plugin's view is made. It gives `None` for a game of another simulation.
pub(crate) type Opener = fn(&dyn Game, &mut Assets) -> Option<Opened>;

pub(crate) fn open<V: View>(game: &dyn Game, assets: &mut Assets) -> Option<Opened> {
    Some(V::open(shown(game)?, assets).map(|view| Box::new(view) as _))
}
