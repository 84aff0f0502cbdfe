use std::convert::Infallible;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Everything that is chosen before a game's first tick. A recording holds all of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The mode's id.
    pub mode: String,
    /// Where to play.
    pub stage: StageChoice,
    /// The seed of all chance in the game.
    pub seed: u64,
    /// How many seats there are.
    pub players: u8,
    /// The week, for a mode that changes weekly.
    #[serde(default)]
    pub week: Option<u32>,
    /// The accessibility switch that lets each life take one more hit.
    #[serde(default)]
    pub extra_hit: bool,
}

impl Setup {
    /// One player on the first stage of `mode`, with seed 0.
    pub fn new(mode: &str) -> Setup {
        let stage = StageChoice::Number(1);
        Setup { mode: mode.into(), stage, seed: 0, players: 1, week: None, extra_hit: false }
    }
}

/// Which stage to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StageChoice {
    /// One of the mode's own, counting from 1.
    Number(u32),
    /// One of the mode's own, by its title.
    Name(String),
    /// The map at this path on disk.
    File(String),
}

impl StageChoice {
    /// Digits are a number, text with a folder or an extension is a path, and the rest is a name.
    pub fn listed(text: &str) -> StageChoice {
        let is_path = text.contains(['/', '\\']) || Path::new(text).extension().is_some();
        match text.trim().parse() {
            Ok(number) => StageChoice::Number(number),
            Err(_) if is_path => StageChoice::File(text.into()),
            Err(_) => StageChoice::Name(text.into()),
        }
    }
}

/// See [`StageChoice::listed`].
impl FromStr for StageChoice {
    type Err = Infallible;
    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(StageChoice::listed(text))
    }
}
