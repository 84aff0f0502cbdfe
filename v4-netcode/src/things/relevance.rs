use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use v4_core::{Replicated, Viewer};

/// The game's number for a thing. Give a new thing a new one, or clients will slide the old one there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThingId(pub u32);

/// The game's number for a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Team(pub u16);

/// Where a client looks from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eyes {
    /// The point, with Y up.
    pub position: [f32; 3],
    /// How far things can be from there.
    pub range: f32,
    /// Its team, if it has one.
    pub team: Option<Team>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reach {
    InSight,
    InRange,
    Everyone,
    Nobody,
}

/// Who is sent a thing, and how urgently.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Relevance {
    pub(super) id: ThingId,
    pub(super) position: [f32; 3],
    pub(super) reach: Reach,
    pub(super) team: Option<Team>,
    pub(super) priority: f32,
}

impl Relevance {
    /// A thing for those who have it in range and in sight. The point has Y up.
    pub fn new(id: ThingId, position: impl Into<[f32; 3]>) -> Relevance {
        Relevance {
            id,
            position: position.into(),
            reach: Reach::InSight,
            team: None,
            priority: 1.0,
        }
    }

    /// Sends it to all who have it in range, seen or not, as for something loud.
    pub fn through_walls(self) -> Relevance {
        Relevance { reach: Reach::InRange, ..self }
    }

    /// Sends it to every client, wherever that is.
    pub fn for_everyone(self) -> Relevance {
        Relevance { reach: Reach::Everyone, ..self }
    }

    /// Also sends it to all of a team, wherever they are.
    pub fn of_team(self, team: Team) -> Relevance {
        Relevance { team: Some(team), ..self }
    }

    /// Sends it to all of a team, and to nobody else, as for a trap or one who is cloaked.
    pub fn only_for(self, team: Team) -> Relevance {
        Relevance { reach: Reach::Nobody, team: Some(team), ..self }
    }

    /// Sets how often it is sent, as a multiple of others, when there is not room for all. What is
    /// near is also sent up to four times as often as what is far.
    pub fn with_priority(self, priority: f32) -> Relevance {
        Relevance { priority: if priority > 0.01 { priority.min(1e6) } else { 0.01 }, ..self }
    }
}

/// A game with more things in it than each client can or may be sent. Leave them out of its
/// [`view`](Replicated::view), and start it with [`Session::start_with_things`](crate::Session::start_with_things).
///
/// The server lists them once a tick. For each client it then looks only at those that are near.
pub trait HasThings: Replicated {
    /// What a client is told of one thing: up to 512 bytes, and better a few [`Quantized`](crate::Quantized) numbers.
    type Thing: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// On the server: every thing, each with an id of its own.
    fn things(
        &self,
        definitions: &Self::Definitions,
    ) -> impl Iterator<Item = (Relevance, Self::Thing)>;

    /// On the server: where a client looks from. With `None`, it gets only what is for everyone.
    fn eyes(&self, definitions: &Self::Definitions, viewer: Viewer) -> Option<Eyes>;

    /// On the server: whether nothing blocks the way from eyes to a thing that is in range. Be generous,
    /// since a thing takes half a round trip to appear.
    fn is_in_sight(&self, definitions: &Self::Definitions, from: [f32; 3], to: [f32; 3]) -> bool;

    /// On a client: puts into a view the things that it knows of, in order of id. One that is no longer
    /// relevant is left out.
    fn place(&mut self, things: impl Iterator<Item = (ThingId, Self::Thing)>);

    /// On a client: a thing `share` of the way from one value to the next. Up to 2, it goes on beyond
    /// that while newer news is late.
    fn blend(from: &Self::Thing, to: &Self::Thing, share: f32) -> Self::Thing;
}
