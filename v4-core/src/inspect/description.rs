use serde::Serialize;

use super::{Panel, Position, Shape, Tone};

/// One moment of a game, as [`Simulation::describe`](crate::Simulation::describe) fills it in.
///
/// Keep one and [`reset`](Self::reset) it for each moment, so that its map is not made again.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// Whose panels are wanted.
    pub detail: Detail,
    /// What seldom changes.
    pub map: Map,
    /// Those that have a name, and can be chosen.
    pub entities: Vec<Entity>,
    /// What moves and is no entity's, such as a crowd or bullets.
    pub shapes: Vec<Shape>,
}

impl Description {
    /// Empties it for another moment, but for the map.
    pub fn reset(&mut self, detail: Detail) {
        self.detail = detail;
        self.entities.clear();
        self.shapes.clear();
    }

    /// Whether an entity's panels are wanted. They are most of the work of describing.
    pub fn wants_panels(&self, entity: impl Into<Handle>) -> bool {
        self.detail == Detail::All || self.detail == Detail::One(entity.into())
    }

    /// Makes the map, unless it was made for this `revision`: any number that changes when the map does.
    pub fn update_map(&mut self, revision: u64, make: impl FnOnce(&mut Map)) {
        if self.map.revision != Some(revision) {
            self.map = Map { revision: Some(revision), ..Map::default() };
            make(&mut self.map);
        }
    }

    /// Adds panels to an entity that has been described. `panels` is called only if they are wanted.
    pub fn add_panels<P: IntoIterator<Item = Panel>>(
        &mut self,
        entity: impl Into<Handle>,
        panels: impl FnOnce() -> P,
    ) {
        let handle = entity.into();
        if self.wants_panels(handle)
            && let Some(entity) = self.entity_mut(handle)
        {
            entity.panels.extend(panels());
        }
    }

    /// An entity that has been described.
    pub fn entity_mut(&mut self, handle: Handle) -> Option<&mut Entity> {
        self.entities.iter_mut().find(|entity| entity.handle == handle)
    }

    /// Every shape but the map's.
    pub fn moving_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().chain(self.entities.iter().flat_map(|entity| &entity.shapes))
    }
}

/// Which entities of a [`Description`] get their panels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Every one.
    #[default]
    All,
    /// Only this one.
    One(Handle),
    /// None, so that they have only their names and shapes.
    None,
}

/// A number that stands for one entity for as long as the game lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Handle(pub u64);

/// The walls, the ground and the names of a game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The way that the game is best looked at.
    pub plane: Plane,
    /// The height of each storey's floor, from the lowest. A flat game needs none.
    pub storeys: Vec<f32>,
    /// What does not move.
    pub shapes: Vec<Shape>,
    /// The names of the definitions, so that each [`Key`](crate::Key) in the state can be shown by name.
    pub names: Vec<String>,
    revision: Option<u64>,
}

impl Map {
    /// What [`Description::update_map`] was given; `None` if there is no map.
    pub fn revision(&self) -> Option<u64> {
        self.revision
    }

    /// The index of the storey that a height is on. Up to a metre under a floor counts as on it.
    pub fn storey_at(&self, height: f32) -> usize {
        self.storeys.partition_point(|floor| *floor <= height + 1.0).saturating_sub(1)
    }
}

/// The plane in which a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plane {
    /// Seen from above: x goes right, and z down the screen.
    #[default]
    Ground,
    /// Seen from the side: x goes right, and y up the screen.
    Side,
}

impl Plane {
    /// The index of the plane's other axis beside x.
    pub(super) fn second_axis(self) -> usize {
        if self == Plane::Ground { 2 } else { 1 }
    }
}

/// Somebody or something with a name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entity {
    /// What tells it from the others.
    #[serde(rename = "id")]
    pub handle: Handle,
    /// What a person would call it.
    pub name: String,
    /// Its side, or how it stands.
    pub tone: Tone,
    /// Where it is; `None` for what has no place, such as a director.
    pub position: Option<Position>,
    /// The size of its mark on a map.
    pub radius: f32,
    /// The unit vector along which it looks, if it does.
    pub facing: Option<Position>,
    /// Its own shapes, such as its view cones and its path.
    pub shapes: Vec<Shape>,
    /// Its values.
    pub panels: Vec<Panel>,
}

impl Entity {
    /// An entity with no place.
    pub fn new(handle: impl Into<Handle>, name: impl Into<String>) -> Entity {
        let (handle, name) = (handle.into(), name.into());
        let (tone, position, radius, facing, shapes, panels) = Default::default();
        Entity { handle, name, tone, position, radius, facing, shapes, panels }
    }

    /// This entity at a place.
    #[must_use]
    pub fn at(self, position: impl Into<Position>, radius: f32) -> Entity {
        Entity { position: Some(position.into()), radius, ..self }
    }

    /// This entity, looking along a unit vector.
    #[must_use]
    pub fn facing(self, way: impl Into<Position>) -> Entity {
        Entity { facing: Some(way.into()), ..self }
    }

    /// This entity in another tone.
    #[must_use]
    pub fn tone(self, tone: Tone) -> Entity {
        Entity { tone, ..self }
    }
}
