use std::fmt;

use glam::{IVec2, Vec2};
use v4_core::Seat;
use v4_core::content::{Files, Findings};
use v4_host::Plugin;
use v4_host::view::{Assets, Devices, Shown, View, Viewer};
use v4_input::Pad;
use v4_present::{Audio, Livery, Readout, Scene, Sprite};

use super::effects::Effects;
use super::scenery::Scenery;
use super::{GenreView, Hud, Input, Painter};
use crate::plugin::{register, try_out};
use crate::{Actor, Command, Event, Mission, Plan, default_files};

/// A genre for a host, with its view. It publishes the mode that the genre's `mode.json` describes,
/// and a feature with its cell's name.
pub const fn plugin<G: GenreView>() -> Plugin {
    Plugin::new(default_files::<G>, register::<G>, check::<G>).with_view::<MissionView<G>>()
}

/// Reads a genre's rules and its art, starts its level, and reports every fault.
pub fn check<G: GenreView>(files: &Files) -> Result<(), Findings> {
    let plan = Plan::<G>::load(files)?;
    let mut found = try_out(&plan, files);
    if !G::DRAWS_FIGURES {
        found.take(super::level_art::find_undrawn(&plan.file));
    }
    found.take(Scenery::load(
        &plan.file,
        &plan.rules.level,
        G::FRAMING,
        &Assets::new(files.clone()),
    ));
    found.or(())
}

/// What the view remembers of one seat's player.
#[derive(Default)]
struct Player<Ui> {
    ui: Ui,
    /// The pad of the tick before, to tell a press from a hold.
    pad: Pad,
    pointer: Option<IVec2>,
}

/// The camera, art, sparks and controls of a [`Mission`].
pub struct MissionView<G: GenreView> {
    scenery: Scenery,
    effects: Effects,
    /// By seat.
    players: Vec<Player<G::Ui>>,
    /// The seat whose interface is drawn: the first that has been given a command here.
    own: Option<Seat>,
}

impl<G: GenreView> fmt::Debug for MissionView<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MissionView").field(&G::MODE).finish()
    }
}

impl<G: GenreView> MissionView<G> {
    /// The pixel of the canvas at which a point of the ground is shown now.
    pub fn pixel_of(&self, point: Vec2) -> IVec2 {
        self.scenery.camera.pixel_of(point)
    }

    /// The actor whom the camera follows and the HUD is of.
    pub fn focus<'a>(&self, game: Shown<'a, Mission<G>>) -> Option<&'a Actor> {
        let world = game.state.world(game.definitions);
        let own = self.own.and_then(|seat| world.player(seat)).filter(|_| world.has_players());
        own.or_else(|| game.state.genre().focus(&self.player().ui, world))
    }

    fn player(&self) -> &Player<G::Ui> {
        &self.players[self.own.map_or(0, Seat::index)]
    }

    fn follow(&mut self, game: Shown<'_, Mission<G>>) {
        if let Some(actor) = self.focus(game) {
            self.scenery.camera.focus = actor.at;
        }
    }
}

impl<G: GenreView> View for MissionView<G> {
    type Game = Mission<G>;

    fn open(game: Shown<'_, Mission<G>>, assets: &mut Assets) -> Result<Self, Findings> {
        let plan = game.definitions;
        let mut view = MissionView {
            scenery: Scenery::load(&plan.file, &plan.rules.level, G::FRAMING, assets)?,
            effects: Effects::default(),
            players: Seat::all(G::PLAYERS.max(1)).map(|_| Player::default()).collect(),
            own: None,
        };
        view.follow(game);
        Ok(view)
    }

    fn command(
        &mut self,
        game: Shown<'_, Mission<G>>,
        seat: Seat,
        devices: Devices,
    ) -> Command<G::Action> {
        let Some(player) = self.players.get_mut(seat.index()) else { return Command::IDLE };
        self.own.get_or_insert(seat);
        player.pointer = devices.pointer;
        let input = Input {
            world: game.state.world(game.definitions),
            seat,
            pad: devices.pad,
            before: std::mem::replace(&mut player.pad, devices.pad),
            pointer: devices.pointer.map(|pixel| self.scenery.camera.point_under(pixel)),
        };
        game.state.genre().controls(&mut player.ui, game.definitions.tuning(), input)
    }

    fn observe(&mut self, game: Shown<'_, Mission<G>>, events: &[Event]) {
        self.follow(game);
        let focus = self.focus(game).map(Actor::id);
        self.effects.observe(game.state.world(game.definitions), focus, events);
    }

    fn draw<'a>(&'a self, game: Shown<'a, Mission<G>>, viewer: Viewer<'_>) -> Scene<'a> {
        let (world, player) = (game.state.world(game.definitions), self.player());
        let pointer = player.pointer.map(|pixel| self.scenery.camera.point_under(pixel));
        let mut painter =
            Painter::new(world, &self.scenery, &self.effects, viewer, self.focus(game), pointer);
        game.state.genre().draw(&player.ui, game.definitions.tuning(), &mut painter);
        painter.finish()
    }

    fn hear(&self, game: Shown<'_, Mission<G>>) -> Audio {
        let song =
            self.scenery.art.song.filter(|_| !game.state.world(game.definitions).is_decided());
        self.scenery.sounds.audio(song, self.effects.sounds())
    }

    fn readout<'a>(
        &'a self,
        game: Shown<'a, Mission<G>>,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        if seat.is_some_and(|seat| seat != Seat::FIRST) {
            return None;
        }
        let hud = Hud {
            world: game.state.world(game.definitions),
            words: viewer.words,
            focus: self.focus(game),
        };
        game.state.genre().readout(hud, name).or_else(|| hud.standard(G::FOLDER, name))
    }

    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        if seat == Seat::FIRST {
            self.scenery.livery = Some(livery);
        }
        None
    }
}
