use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::Replicated;

/// All that this strategy asks of a simulation.
pub(crate) trait ServerSimulation:
    Replicated<Input: Send + Sync, Event: Serialize + DeserializeOwned>
{
}

impl<S: Replicated<Input: Send + Sync, Event: Serialize + DeserializeOwned>> ServerSimulation
    for S
{
}
