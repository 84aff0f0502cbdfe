use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use v4_core::PlayerInput;

/// One seat's command for a game of any mode, in the form that a recording stores.
///
/// Each simulation has a type of command of its own, and one campaign crosses several. A game steps
/// by what it reads back from this, so what is played is exactly what is recorded.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AnyInput(Box<RawValue>);

impl AnyInput {
    /// Wraps a command. One that JSON cannot hold becomes `null`, which a game refuses.
    pub fn new(command: &impl Serialize) -> AnyInput {
        AnyInput(serde_json::value::to_raw_value(command).unwrap_or_default())
    }

    /// The command inside. It is an error if that is of another type.
    pub fn read<I: DeserializeOwned>(&self) -> Result<I, serde_json::Error> {
        serde_json::from_str(self.0.get())
    }
}

/// Each seat's command for one tick, as a game of its own type takes them.
pub(crate) fn read_all<I: DeserializeOwned>(
    inputs: &[PlayerInput<AnyInput>],
) -> Result<Vec<PlayerInput<I>>, serde_json::Error> {
    let read = |input: &PlayerInput<AnyInput>| match input {
        PlayerInput::Present(input) => input.read().map(PlayerInput::Present),
        PlayerInput::Dropped => Ok(PlayerInput::Dropped),
    };
    inputs.iter().map(read).collect()
}

impl PartialEq for AnyInput {
    fn eq(&self, other: &AnyInput) -> bool {
        self.0.get() == other.0.get()
    }
}
