//! The flags that several commands share.

use clap::{Args, ValueEnum};
use std::path::PathBuf;
use v4_host::PilotKind;
use v4_host::StageChoice;

#[derive(Clone, Debug, Default, Args)]
pub(crate) struct Choices {
    /// A number from 1, a stage's name, or the path of a Tiled map or a cell's level
    #[arg(long)]
    pub stage: Option<StageChoice>,
    /// How many players [default: 1, or 2 for a host]
    #[arg(long, value_name = "N")]
    pub players: Option<u8>,
    /// The seed of all chance in the game [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The week, for a mode that changes weekly [default: this one, counted from 1970]
    #[arg(long, value_name = "N")]
    pub week: Option<u32>,
    /// Whom to play as, such as cobra; give it again for the next player
    #[arg(long, value_name = "ID")]
    pub operator: Vec<String>,
    /// A gadget to take along, in place of the mode's own; give it again for up to three of its cell (see `v4 gadgets`)
    #[arg(long, value_name = "ID")]
    pub gadget: Vec<String>,
    /// In the arcade, let each life take one hit; in other cells, halve the damage
    #[arg(long)]
    pub extra_hit: bool,
    /// Write a recording to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// How a game is shown.
#[derive(Clone, Debug, Default, Args)]
pub(crate) struct Looks {
    /// Show the game in 3D or as a map [default: 3d, if there is a GPU]
    #[arg(long, global = true, ignore_case = true)]
    pub view: Option<ViewChoice>,
    /// A glTF person to stand in for the first player's operator in 3D; give it again for the next player
    #[arg(long, global = true, value_name = "FILE")]
    pub character: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum ViewChoice {
    #[value(name = "3d")]
    Space,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Input {
    Bot,
    Idle,
    Random,
}

impl From<Input> for PilotKind {
    fn from(input: Input) -> PilotKind {
        match input {
            Input::Bot => PilotKind::Bot,
            Input::Idle => PilotKind::Idle,
            Input::Random => PilotKind::Random,
        }
    }
}
