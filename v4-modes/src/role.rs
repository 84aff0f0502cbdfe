//! Which side of the network a world, an action, an asset or an actor is on.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A world's network mode. It decides which actions run there, and which assets load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "NetMode", alias = "WorldType")]
#[non_exhaustive]
pub enum WorldKind {
    /// Both server and client: a game played alone, or one whose player is the host.
    #[doc(alias = "ListenServer")]
    Standalone,
    /// A server with no player of its own.
    DedicatedServer,
    /// A client of a server elsewhere.
    Client,
    /// Not a game, as in an editor. It loads a client's assets and runs no action.
    Preview,
}

impl WorldKind {
    pub(crate) const GAMES: [WorldKind; 3] =
        [WorldKind::Standalone, WorldKind::DedicatedServer, WorldKind::Client];

    /// Whether an action with this role runs in this kind of world.
    pub fn runs(self, role: Role) -> bool {
        match self {
            WorldKind::Standalone => true,
            WorldKind::DedicatedServer => role != Role::Client,
            WorldKind::Client => role != Role::Server,
            WorldKind::Preview => false,
        }
    }

    /// Whether the assets of this bundle load in this kind of world.
    pub fn loads(self, bundle: Bundle) -> bool {
        match bundle {
            Bundle::Shared => true,
            Bundle::Client => self != WorldKind::DedicatedServer,
            Bundle::Server => self.runs(Role::Server),
        }
    }

    /// The roles that its replicated actors have.
    pub(crate) fn actor_roles(self) -> &'static [ActorRole] {
        match self {
            WorldKind::Client => &[ActorRole::Owner, ActorRole::Proxy],
            _ => &[ActorRole::Authority],
        }
    }
}

impl fmt::Display for WorldKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            WorldKind::Standalone => "a standalone game",
            WorldKind::DedicatedServer => "a dedicated server",
            WorldKind::Client => "a client",
            WorldKind::Preview => "a preview",
        })
    }
}

/// The side of the network on which an action runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Runs where there is a player: input, the HUD, cues.
    Client,
    /// Runs where the rules are decided: scoring, bots, teams.
    Server,
    /// Runs on client and server: what is replicated or predicted.
    Both,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Role::Client => "client",
            Role::Server => "server",
            Role::Both => "both",
        })
    }
}

/// The side of the network on which an asset loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bundle {
    /// Loads in every world.
    Shared,
    /// Loads everywhere but on a dedicated server.
    Client,
    /// Loads on a dedicated server and in a standalone game, not on a client.
    Server,
}

/// The network role of one world's copy of an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "NetRole")]
pub enum ActorRole {
    /// The authoritative copy. With no network, every actor has this role.
    Authority,
    /// A client's copy of the actor that it controls.
    #[doc(alias = "AutonomousProxy")]
    Owner,
    /// A client's copy of another's actor. It never gets a controller.
    #[doc(alias = "SimulatedProxy")]
    Proxy,
}

impl fmt::Display for ActorRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            ActorRole::Authority => "the authority",
            ActorRole::Owner => "the owning client",
            ActorRole::Proxy => "a proxy",
        })
    }
}
