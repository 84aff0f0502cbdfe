//! The [`View`] trait, and the game and devices that its methods are given.

use std::fmt;

use glam::IVec2;
use v4_core::content::{ContentError, Findings};
use v4_core::inspect::Description;
use v4_core::roster::Operator;
use v4_core::{Seat, Simulation};
use v4_input::Pad;
use v4_present::{Audio, Livery, Readout, Scene, Sprite};

use super::{Assets, Projection, Viewer};
use crate::Playable;

/// What one player's devices hold in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Devices {
    /// The keys and the gamepad, through the mode's bindings.
    pub pad: Pad,
    /// The pixel of the canvas that the mouse is on, in a mode that uses one.
    pub pointer: Option<IVec2>,
    /// How far the mouse or the right stick has moved since the last tick, in the mouse's counts: to the right, and down.
    pub turn: IVec2,
}

/// How a seat's character looks in three dimensions.
#[derive(Clone, Debug)]
pub enum Costume {
    /// As the operator's representation for the view.
    Operator(Box<Operator>),
    /// As the person in the glTF file at this path on disk.
    Model(String),
}

impl Devices {
    /// A pad, and the pixel that the mouse is on if there is one.
    pub fn new(pad: Pad, pointer: Option<IVec2>) -> Devices {
        Devices { pad, pointer, turn: IVec2::ZERO }
    }

    /// These devices, with the mouse moved by so many counts.
    #[must_use]
    pub fn turning(self, turn: IVec2) -> Devices {
        Devices { turn, ..self }
    }
}

/// The game that a [`View`] shows. A view can only read it.
pub struct Shown<'a, S: Simulation> {
    /// The state after the last step.
    pub state: &'a S,
    /// What the game is played by.
    pub definitions: &'a S::Definitions,
}

impl<'a, S: Simulation> Shown<'a, S> {
    /// A state with its definitions.
    pub fn new(state: &'a S, definitions: &'a S::Definitions) -> Self {
        Shown { state, definitions }
    }
}

impl<S: Simulation> Clone for Shown<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Simulation> Copy for Shown<'_, S> {}

impl<S: Simulation> fmt::Debug for Shown<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shown").field(&S::NAME).finish()
    }
}

/// One simulation's art, camera, effects and controls. A view is never saved, hashed or rewound.
pub trait View: Sized + 'static {
    /// The simulation that it shows.
    type Game: Playable;

    /// Reads the art for a game.
    fn open(game: Shown<'_, Self::Game>, assets: &mut Assets) -> Result<Self, Findings>;

    /// Turns what a player's devices hold into that seat's command for the next step. Call it once a tick.
    fn command(
        &mut self,
        game: Shown<'_, Self::Game>,
        seat: Seat,
        devices: Devices,
    ) -> <Self::Game as Simulation>::Input;

    /// Brings the view up to date with one step's events.
    fn observe(
        &mut self,
        game: Shown<'_, Self::Game>,
        events: &[<Self::Game as Simulation>::Event],
    );

    /// The picture, without the HUD.
    fn draw<'a>(&'a self, game: Shown<'a, Self::Game>, viewer: Viewer<'_>) -> Scene<'a>;

    /// What should be heard after the step that was last observed.
    fn hear(&self, game: Shown<'_, Self::Game>) -> Audio;

    /// The value that a HUD's widget shows under `name`; `None` hides the widget.
    fn readout<'a>(
        &'a self,
        game: Shown<'a, Self::Game>,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>>;

    /// Paints a seat's character, and returns a picture of it for menus if the view has one.
    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite>;

    /// Whether [`show_in_3d`](Self::show_in_3d) does anything.
    fn has_3d(&self) -> bool {
        false
    }

    /// From now on, draws and is controlled in three dimensions if it can. `costumes` are by seat.
    fn show_in_3d(
        &mut self,
        game: Shown<'_, Self::Game>,
        assets: &mut Assets,
        costumes: &[Costume],
    ) -> Result<(), Findings> {
        let _ = (game, assets, costumes);
        Ok(())
    }

    /// Whether the mouse turns the camera, so that a window should hide the pointer and keep it in.
    fn captures_mouse(&self) -> bool {
        false
    }

    /// Adds what only the view knows, such as the state of each animation, to a game's description.
    fn describe(&self, _description: &mut Description) {}

    /// Where the points of a game's description are in the picture. With `None`, an overlay has only its text.
    fn projection(&self, _game: Shown<'_, Self::Game>, _viewer: Viewer<'_>) -> Option<Projection> {
        None
    }

    /// What is odd about the art, but no reason to refuse it.
    fn warnings(&self) -> &[ContentError] {
        &[]
    }
}
