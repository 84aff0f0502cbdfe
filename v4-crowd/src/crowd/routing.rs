//! A step's share of the work on flow fields and paths.

use v4_navigation::AsNav;

use super::Crowd;
use crate::FlowField;
use crate::ground::Ground;
use crate::routes::{Field, RouteKey, Upkeep, Wish};

/// A step does this much work on fields, and half as much on paths. It does a little more for each
/// agent, since a step of many takes longer anyway.
const WORK: u64 = 4096;
const AGENTS_PER_WORK: u64 = 8;

/// # Flow fields
impl Crowd {
    /// The flow field to a grid's exits that the last step used, which avoids the threats.
    pub fn way_out(&self) -> Option<&FlowField> {
        let Field::Grid(search) = self.routes.get(RouteKey::Exits)?.field()? else { return None };
        Some(search.field())
    }

    /// Works out the ways to the exits, the gatherings and every place now, however long that takes.
    /// Otherwise steps do so a little at a time, and agents wait until their way is known. Call this
    /// while a large level loads.
    pub fn prepare(&mut self, ground: &impl AsNav) {
        self.finish_routes(ground.as_nav().into());
    }

    fn finish_routes(&mut self, ground: Ground<'_>) {
        let time = self.time_at(self.first_step());
        for key in
            self.places.iter().map(|(id, _)| RouteKey::Place(id)).chain([RouteKey::Gatherings])
        {
            self.routes.want(key, time);
        }
        // The first round may only finish what was begun before the last change.
        for _ in 0..2 {
            let revision = ground.revision();
            self.work_on_routes(&mut Upkeep {
                ground,
                revision,
                time,
                work_left: u64::MAX,
                finished: 0,
            });
        }
    }

    pub(super) fn find_ways(&mut self, ground: Ground<'_>, revision: u64, time: u64) {
        let work = WORK + self.agents.len() as u64 / AGENTS_PER_WORK;
        if !matches!(ground, Ground::Open) {
            let mut upkeep = Upkeep { ground, revision, time, work_left: work, finished: 0 };
            self.work_on_routes(&mut upkeep);
            self.scratch.work.fields += upkeep.finished;
            self.scratch.work.searched += (work - upkeep.work_left) as usize;
        }
        let mut done = 0;
        while done < work / 2
            && let Some(id) = self.paths.next_in_line()
        {
            let agent = self.index_of(id).map(|at| &mut self.agents[at]);
            done += self.paths.work_for(agent, (ground, revision), &mut self.scratch.finder);
        }
        self.scratch.work.searched += done as usize;
    }

    /// The way to the exits is always kept ready, since panic will not wait.
    fn work_on_routes(&mut self, upkeep: &mut Upkeep<'_>) {
        let (is_mesh, exits) = (
            matches!(upkeep.ground, Ground::Mesh(_)),
            Wish::toward(&self.exits, &self.exit_points),
        );
        if !exits.goals.is_empty() {
            self.routes.want(RouteKey::Exits, upkeep.time);
        }
        self.routes.update(upkeep, |key| match key {
            RouteKey::Exits if is_mesh => exits,
            RouteKey::ExitsPastThreats if !is_mesh || self.threats.is_empty() => Wish::default(),
            RouteKey::Exits | RouteKey::ExitsPastThreats => {
                Wish { threats: &self.threats, ..exits }
            }
            RouteKey::Gatherings => Wish::toward(&self.gatherings, &self.gathering_points),
            RouteKey::Place(id) => self
                .places
                .get(id)
                .map_or(Wish::default(), |place| Wish::toward(&place.cells, &place.points)),
            RouteKey::Cell(_) => Wish::default(),
        });
    }
}
