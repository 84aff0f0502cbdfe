use std::fmt;

use v4_core::Seat;
use v4_core::content::ContentError;
use v4_core::inspect::Description;
use v4_input::{Controls, InputBind};
use v4_present::{Audio, Layout, Livery, Readout, Scene, Sprite, Widget, palette};

use super::hud::legend_of;
use crate::mode_view::erased::AnyView;
use crate::mode_view::{Assets, Costume, Devices, Projection, Viewer};
use crate::{AnyInput, Game, Host, HostError};

/// The view of a running game of any mode, with the HUD that its mode lays out.
///
/// Each method takes the game that the view was opened for.
pub struct GameView {
    view: Box<dyn AnyView>,
    /// The first seat's keys, which prompts and the legend name.
    controls: Controls,
    binds: Vec<InputBind>,
    widgets: Vec<Widget>,
    layouts: Vec<Layout>,
}

impl fmt::Debug for GameView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameView").field("widgets", &self.widgets).finish_non_exhaustive()
    }
}

impl GameView {
    /// Reads the art for a game that `host` has just launched.
    pub fn open(host: &Host, game: &dyn Game, assets: &mut Assets) -> Result<GameView, HostError> {
        let mut openers = host.plugins().iter().filter_map(|plugin| plugin.view);
        let view = openers.find_map(|open| open(game, assets));
        let world = host.world();
        Ok(GameView {
            view: view.ok_or_else(|| HostError::NoView(game.provenance().simulation))??,
            controls: host.controls().swap_remove(0),
            binds: world.on_seat(Seat::FIRST).cloned().collect(),
            widgets: world.on_hud().cloned().collect(),
            layouts: world.on_hud().cloned().collect(),
        })
    }

    /// What is odd about the art, but no reason to refuse it.
    pub fn warnings(&self) -> &[ContentError] {
        self.view.warnings()
    }

    /// Whether the mode has a view in three dimensions.
    pub fn has_3d(&self) -> bool {
        self.view.has_3d()
    }

    /// From now on, draws and is controlled in three dimensions, if the mode has such a view. Its
    /// scenes then have a [`space`](Scene::space), which needs a 3D renderer. `costumes` are by seat.
    pub fn show_in_3d(
        &mut self,
        game: &dyn Game,
        assets: &mut Assets,
        costumes: &[Costume],
    ) -> Result<(), HostError> {
        Ok(self.view.show_in_3d(game, assets, costumes)?)
    }

    /// Whether the mouse turns the camera, so that a window should hide the pointer and keep it in.
    pub fn captures_mouse(&self) -> bool {
        self.view.captures_mouse()
    }

    /// Has prompts and the legend name these keys, in place of the mode's own.
    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    /// Paints a seat's character, and returns a picture of it for menus if the view has one.
    pub fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        self.view.dress(seat, livery)
    }

    /// Turns what a player's devices hold into that seat's command for the next step. Call it once a tick.
    pub fn command(&mut self, game: &dyn Game, seat: Seat, devices: Devices) -> AnyInput {
        self.view.command(game, seat, devices).unwrap_or_else(|| game.idle_input())
    }

    /// Follows the game's last step, and returns the song and the new sounds. Call it once after each step.
    pub fn update(&mut self, game: &dyn Game) -> Audio {
        self.view.update(game).unwrap_or_default()
    }

    /// Describes the game, with what only the view knows.
    pub fn describe(&self, game: &dyn Game, description: &mut Description) {
        game.describe(description);
        self.view.describe(description);
    }

    /// Where the points of that description are in the picture, if the view says.
    pub fn projection(&self, game: &dyn Game, viewer: Viewer<'_>) -> Option<Projection> {
        self.view.projection(game, viewer)
    }

    /// The picture with no HUD or prompts, as the backdrop of a menu.
    pub fn backdrop<'a>(&'a self, game: &'a dyn Game, viewer: Viewer<'_>) -> Scene<'a> {
        self.view.draw(game, viewer).unwrap_or_else(|| Scene::new(palette::NIGHT))
    }

    /// The picture, with the HUD.
    pub fn draw<'a>(&'a self, game: &'a dyn Game, viewer: Viewer<'_>) -> Scene<'a> {
        let viewer = Viewer { controls: Some(&self.controls), ..viewer };
        let mut scene = self.backdrop(game, viewer);
        for widget in &self.widgets {
            let readout = match &*widget.shows {
                "controls" => Some(Readout::Legend(legend_of(self.binds.iter(), viewer))),
                name => self.view.readout(game, viewer, name, widget.seat),
            };
            if let Some(readout) = readout {
                widget.draw(readout, &self.layouts, &mut scene);
            }
        }
        scene
    }
}
