//! Adding, changing and removing doors, obstacles, areas and links.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use v4_core::{InvalidState, StateHash};

use super::changes::{Change, MAX_CHANGES, MAX_LINK_LENGTH};
use super::nav_mesh::Live;
use super::{AreaId, Changes, DoorId, DoorState, NavMesh, ObstacleId, Refusal};
use crate::area::{Area, Filter};
use crate::link::{Link, LinkId};
use crate::search::{AnchoredLink, Links};
use crate::surface::{Footprint, Spot, View};
use crate::volume::Volume;

impl NavMesh {
    /// Carves a hole under a volume, wider than it by the agent's radius. It acts on each floor
    /// that the volume stands on or hangs too low over, and on no other storey.
    pub fn add_obstacle(&mut self, volume: Volume) -> Result<ObstacleId, Refusal> {
        self.add(Change::Obstacle(volume)).map(ObstacleId)
    }

    /// Adds many obstacles, or none if one is refused. Where they stand close together, that is
    /// much quicker than one at a time.
    pub fn add_obstacles(
        &mut self,
        volumes: impl IntoIterator<Item = Volume>,
    ) -> Result<Vec<ObstacleId>, Refusal> {
        Ok(self
            .add_all(volumes.into_iter().map(Change::Obstacle).collect())?
            .map(ObstacleId)
            .collect())
    }

    /// Gives an obstacle another place or shape.
    pub fn move_obstacle(&mut self, obstacle: ObstacleId, volume: Volume) -> Result<(), Refusal> {
        self.move_obstacles([(obstacle, volume)])
    }

    /// Moves many obstacles, or none if one is refused. Where they stand close together, that is
    /// much quicker than one at a time.
    pub fn move_obstacles(
        &mut self,
        moves: impl IntoIterator<Item = (ObstacleId, Volume)>,
    ) -> Result<(), Refusal> {
        let mut edits = Vec::new();
        for (id, volume) in BTreeMap::from_iter(moves) {
            let old =
                self.changes.items.get(&id.0).filter(|old| matches!(old, Change::Obstacle(_)));
            let new = Change::Obstacle(volume);
            if *old.ok_or(Refusal::UnknownId)? != new {
                self.check(&new)?;
                edits.push((id.0, Some(new)));
            }
        }
        self.apply(edits);
        Ok(())
    }

    /// Removes an obstacle, and so fills its hole.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Refusal> {
        self.replace(obstacle.0, |old| matches!(old, Change::Obstacle(_)).then_some(None))
    }

    /// Adds a door, whose volume is the leaf when it is shut. Bake the level with the doorway open.
    pub fn add_door(&mut self, volume: Volume, state: DoorState) -> Result<DoorId, Refusal> {
        self.add(Change::Door(volume, state)).map(DoorId)
    }

    /// Opens, closes or restricts a door.
    pub fn set_door(&mut self, door: DoorId, state: DoorState) -> Result<(), Refusal> {
        self.replace(door.0, |old| match old {
            Change::Door(volume, _) => Some(Some(Change::Door(volume.clone(), state))),
            _ => None,
        })
    }

    /// Removes a door, and leaves its doorway open.
    pub fn remove_door(&mut self, door: DoorId) -> Result<(), Refusal> {
        self.replace(door.0, |old| matches!(old, Change::Door(..)).then_some(None))
    }

    /// Marks the ground inside a volume as an area, such as a fire or a flood. Where areas overlap,
    /// the one that was added last counts. None unlocks a restricted door.
    pub fn add_area(&mut self, volume: Volume, area: Area) -> Result<AreaId, Refusal> {
        self.add(Change::Area(volume, area)).map(AreaId)
    }

    /// Gives the ground of a marked area back what it was.
    pub fn remove_area(&mut self, area: AreaId) -> Result<(), Refusal> {
        self.replace(area.0, |old| matches!(old, Change::Area(..)).then_some(None))
    }

    /// Adds a link between two points, however far apart. It cannot be taken while an obstacle or
    /// a closed door covers either end.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, Refusal> {
        self.add(Change::Link(link)).map(LinkId)
    }

    /// Changes a link, as when a lift loses power.
    pub fn set_link(&mut self, id: LinkId, link: Link) -> Result<(), Refusal> {
        self.replace(id.0, |old| matches!(old, Change::Link(_)).then_some(Some(Change::Link(link))))
    }

    /// Removes a link.
    pub fn remove_link(&mut self, link: LinkId) -> Result<(), Refusal> {
        self.replace(link.0, |old| matches!(old, Change::Link(_)).then_some(None))
    }

    /// All that has been added to the mesh, to clone or to serialize.
    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    /// Makes the mesh what it was when it had these changes, for a load or a rollback. Every query
    /// then gives exactly what it gave before. Only what differs is carved again.
    pub fn restore(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        InvalidState::unless_countable(changes.next_id, "next_id")?;
        let is_ahead = changes.items.keys().next_back().is_none_or(|last| *last < changes.next_id);
        InvalidState::unless(is_ahead, "next_id", "is not above every id in use")?;
        InvalidState::unless(changes.items.len() <= MAX_CHANGES, "items", "has too many entries")?;
        let gone = self.changes.items.keys().filter(|id| !changes.items.contains_key(id));
        let mut edits = Vec::from_iter(gone.map(|id| (*id, None)));
        for (id, change) in &changes.items {
            if self.changes.items.get(id) != Some(change) {
                let fault = |refusal| {
                    InvalidState::new(
                        format_args!("items.{id}"),
                        format_args!("is refused: {refusal}"),
                    )
                };
                self.check(change).map_err(fault)?;
                edits.push((*id, Some(change.clone())));
            }
        }
        self.apply(edits);
        if self.changes.next_id != changes.next_id {
            Arc::make_mut(&mut self.changes).next_id = changes.next_id;
        }
        Ok(())
    }

    fn add(&mut self, change: Change) -> Result<u64, Refusal> {
        Ok(self.add_all(vec![change])?.start)
    }

    /// Returns the new ids.
    fn add_all(&mut self, changes: Vec<Change>) -> Result<Range<u64>, Refusal> {
        if self.changes.items.len() + changes.len() > MAX_CHANGES {
            return Err(Refusal::TooMany);
        }
        changes.iter().try_for_each(|change| self.check(change))?;
        let ids = self.changes.next_id..self.changes.next_id + changes.len() as u64;
        Arc::make_mut(&mut self.changes).next_id = ids.end;
        self.apply(ids.clone().zip(changes.into_iter().map(Some)).collect());
        Ok(ids)
    }

    /// `edit` gives what takes an item's place, or `None` if the item is of the wrong kind.
    fn replace(
        &mut self,
        id: u64,
        edit: impl FnOnce(&Change) -> Option<Option<Change>>,
    ) -> Result<(), Refusal> {
        let old = self.changes.items.get(&id).ok_or(Refusal::UnknownId)?;
        let new = edit(old).ok_or(Refusal::UnknownId)?;
        if new.as_ref() != Some(old) {
            new.iter().try_for_each(|change| self.check(change))?;
            self.apply(vec![(id, new)]);
        }
        Ok(())
    }

    fn check(&self, change: &Change) -> Result<(), Refusal> {
        match change {
            Change::Link(link) => self.link_ends(link).map(drop),
            _ if change.volume().is_some_and(Volume::is_valid) => Ok(()),
            _ => Err(Refusal::InvalidVolume),
        }
    }

    fn link_ends(&self, link: &Link) -> Result<[Spot; 2], Refusal> {
        let view = View::baked(&self.baked.base);
        let from = view.standing_at(link.from).ok_or(Refusal::FromOffMesh)?;
        let to = view.standing_at(link.to).ok_or(Refusal::ToOffMesh)?;
        (0.0..=MAX_LINK_LENGTH)
            .contains(&link.length)
            .then_some([from, to])
            .ok_or(Refusal::LinkLength)
    }

    /// Puts each change, which has been checked, in place of what has its id.
    fn apply(&mut self, edits: Vec<(u64, Option<Change>)>) {
        if edits.is_empty() {
            return;
        }
        let (baked, mut footprints) = (self.baked.clone(), Vec::new());
        let (base, index) = (&baked.base, baked.index.as_ref());
        let mut has_link_changed = false;
        for (id, change) in edits {
            let carving = change.as_ref().and_then(|change| change.volume().zip(change.effect()));
            footprints
                .push((id, carving.map(|(volume, effect)| Footprint::new(base, volume, effect))));
            let anchored = match &change {
                Some(Change::Link(link)) => self
                    .link_ends(link)
                    .ok()
                    .map(|ends| AnchoredLink::new(base, index, *link, ends)),
                _ => None,
            };
            let (live, items) =
                (Arc::make_mut(&mut self.live), &mut Arc::make_mut(&mut self.changes).items);
            let hash = |change: &Change| StateHash::of(&(id, change)).bits();
            live.revision ^=
                items.remove(&id).as_ref().map_or(0, hash) ^ change.as_ref().map_or(0, hash);
            items.extend(change.map(|change| (id, change)));
            has_link_changed |= live.anchored.remove(&LinkId(id)).is_some() || anchored.is_some();
            live.anchored.extend(anchored.map(|link| (LinkId(id), link)));
        }
        let Live { overlay, anchored, links, islands, filtered_islands, .. } =
            Arc::make_mut(&mut self.live);
        let changed_chunks = overlay.set(base, footprints);
        let view = View { base, overlay, filter: &Filter::EVERYWHERE };
        let is_disturbed = |link: &AnchoredLink| {
            link.chunks(base).iter().any(|chunk| changed_chunks.binary_search(chunk).is_ok())
        };
        if has_link_changed || anchored.values().any(is_disturbed) {
            *links = Links::new(&view, index, anchored);
        }
        islands.update(&view, &changed_chunks, &links.bridges(&view));
        *filtered_islands = Default::default();
    }
}
