use v4_present::Readout;

use v4_core::roster::Representation;

use super::{Acting, CameraHint, CameraRig, Framing, Hud, Input, Painter};
use crate::{Actor, Command, Event, GenreBot, Side, World};

/// How a genre looks, and what its buttons do. Every method can only read the mission.
pub trait GenreView: GenreBot {
    /// What the camera does with a level that is larger than the screen.
    const FRAMING: Framing = Framing::Follow;

    /// Whether [`draw`](Self::draw) paints actors as people. If not, only the `cloth` of a kind's
    /// `look` is used, and a check reports the other keys.
    const DRAWS_FIGURES: bool = true;

    /// How the camera is mounted in 3D. With none, the genre is always shown as a map.
    const CAMERA: Option<CameraRig> = None;
    /// The representation that operators have in 3D.
    const REPRESENTATION: Representation = Representation::TacticalThirdPerson;
    /// Whether figures in 3D walk by motion matching, from the manifest's dataset for the cell, with their swords on guard.
    const MATCHES_MOTION: bool = false;
    /// Verbs, each with the montage of the figure's graph that it plays: `Reload`, `Throw`, `Strike` or `Parry`.
    const MONTAGES: &'static [(&'static str, &'static str)] = &[];

    /// What one player's interface remembers between ticks, such as a selection. It is not part of the game.
    type Ui: Default;

    /// Turns one player's input into that seat's command.
    fn controls(
        &self,
        ui: &mut Self::Ui,
        tuning: &Self::Tuning,
        input: Input<'_>,
    ) -> Command<Self::Action>;

    /// The actor whom the camera follows and the HUD is of.
    fn focus<'a>(&self, ui: &Self::Ui, world: World<'a>) -> Option<&'a Actor> {
        let _ = ui;
        world.hero()
    }

    /// What the 3D camera should do besides follow the actor in focus.
    fn camera_hint(&self, ui: &Self::Ui, world: World<'_>, focus: &Actor) -> CameraHint {
        let _ = (ui, world, focus);
        CameraHint::default()
    }

    /// The clip that an actor is in the middle of in 3D, if the genre has one for it.
    fn acting(&self, tuning: &Self::Tuning, world: World<'_>, actor: &Actor) -> Option<Acting> {
        let _ = (tuning, world, actor);
        None
    }

    /// Whether the players of a side see and hear an event, in a genre with a fog of war.
    fn shows(&self, world: World<'_>, side: Side, event: &Event) -> bool {
        let _ = (world, side, event);
        true
    }

    /// Draws over the ground.
    fn draw(&self, ui: &Self::Ui, tuning: &Self::Tuning, painter: &mut Painter<'_, '_>) {
        let _ = (ui, tuning);
        painter.actors(|_| true);
    }

    /// A value for the HUD. Without one, `objective` is the message `FOLDER-objective`, and the name of
    /// an attribute is a gauge of it for the actor in focus.
    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let _ = (hud, name);
        None
    }
}
