//! The menus: which there are, and the kinds of row in them.

use v4_core::Seat;
use v4_host::{Setup, Standing};
use v4_input::Control;

use v4_present::{Image, Sprite};

/// How many can play at one machine.
pub(super) const LOCAL_PLAYERS: u8 = 2;
/// Of the operators, and of a leaderboard.
pub(super) const COLUMNS: usize = 12;
pub(super) const BOARD_ROWS: usize = 14;

pub(super) enum Screen {
    Loading,
    Failed(String),
    Title,
    Modes,
    /// With the places in the roster that earlier seats have taken, and a picture of everyone.
    Operators {
        taken: Vec<usize>,
        portraits: Vec<OperatorArt>,
    },
    /// Of the game that is about to be played.
    Briefing(Setup),
    Options,
    Keys(Seat),
    AwaitingKey(Seat, Control),
    /// With the rank of the player's own row.
    Board(Vec<Standing>, Option<usize>),
    /// Until every machine has loaded the game.
    Lobby,
    Paused,
    #[cfg(feature = "cheats")]
    Console,
    /// Over the game's last frame.
    Ended,
    Initials([u8; 3]),
    Ending,
}

pub(super) struct Page {
    pub screen: Screen,
    /// The row, operator or letter that is pointed at.
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item {
    Continue,
    Start,
    Go,
    /// By its slot in the loadout.
    Gadget(usize),
    Players,
    Stage,
    Board,
    Modes,
    /// By its place in the menu.
    Playlist(usize),
    Options,
    ExtraHit,
    Music,
    Sounds,
    Shake,
    Language,
    Keys,
    KeysOf(Seat),
    Key(Seat, Control),
    ResetKeys,
    Resume,
    NextStage,
    Again,
    Title,
    Reload,
    Back,
    Quit,
}

/// One line of a menu.
pub(super) struct Row {
    pub label: String,
    pub value: Value,
}

pub(super) enum Value {
    None,
    Text(String),
    /// Left and right change it.
    Choice(String),
    /// The same, from 0 to 1.
    Gauge(f32),
}

/// The pictures of one operator.
pub(super) struct OperatorArt {
    /// As the mode would show them.
    pub figure: Option<Sprite>,
    pub face: Option<Image>,
}

/// What has been typed in the cheat console.
#[cfg(feature = "cheats")]
#[derive(Default)]
pub(super) struct Console {
    pub line: String,
    /// The last that was entered.
    pub before: String,
    /// Why that was refused.
    pub refusal: String,
}
