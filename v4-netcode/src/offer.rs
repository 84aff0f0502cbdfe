use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use v4_core::{Provenance, Tick, TickRate};

use crate::NetError;
use crate::wire::MAX_STATE;

/// The game that a host proposes. Each guest loads it for itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    experience: String,
    provenance: Provenance,
    /// As JSON, which another version of the game can still read, to find out that it is one.
    setup: String,
    /// A server's own, which is never sent.
    #[serde(skip)]
    private_setup: Option<String>,
    pub(crate) rate: TickRate,
    last_tick: Option<Tick>,
}

impl Offer {
    /// An offer of the experience with this id, at 60 Hz, to be played until it has an outcome.
    pub fn new(
        experience: &str,
        provenance: Provenance,
        setup: &impl Serialize,
    ) -> Result<Offer, NetError> {
        let setup = serde_json::to_string(setup).map_err(|it| NetError::Setup(it.to_string()))?;
        match setup.len() + experience.len() {
            size if size > MAX_STATE => {
                Err(NetError::TooLarge { what: "setup", size, limit: MAX_STATE })
            }
            _ => Ok(Offer {
                experience: experience.into(),
                provenance,
                setup,
                private_setup: None,
                rate: TickRate::DEFAULT,
                last_tick: None,
            }),
        }
    }

    /// Gives a server a setup of its own, which its clients are not sent. Put the real seed here, and
    /// anything else from which they could work out what is hidden. Peers ignore it.
    pub fn with_private_setup(self, setup: &impl Serialize) -> Result<Offer, NetError> {
        let setup = serde_json::to_string(setup).map_err(|it| NetError::Setup(it.to_string()))?;
        Ok(Offer { private_setup: Some(setup), ..self })
    }

    /// The offer with the setup that a server starts from, if that is its own.
    pub(crate) fn private(&self) -> Option<Offer> {
        self.private_setup.clone().map(|setup| Offer { setup, ..self.clone() })
    }

    /// Sets the game's tick rate.
    #[must_use]
    pub fn at(self, rate: TickRate) -> Offer {
        Offer { rate, ..self }
    }

    /// Makes the game end after `tick` at the latest.
    #[must_use]
    pub fn until(self, tick: Tick) -> Offer {
        Offer { last_tick: Some(tick), ..self }
    }

    /// The id of the experience (game mode) to load.
    pub fn experience(&self) -> &str {
        &self.experience
    }

    /// The name, version and content hash of the host's simulation.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    /// The tick after which the game ends, if [`until`](Self::until) set one.
    pub fn last_tick(&self) -> Option<Tick> {
        self.last_tick
    }

    /// Decodes the setup that the simulation starts from.
    pub fn setup<Setup: DeserializeOwned>(&self) -> Result<Setup, NetError> {
        serde_json::from_str(&self.setup).map_err(|cause| {
            NetError::Setup(format!("the host's setup is of another game or version: {cause}"))
        })
    }
}
