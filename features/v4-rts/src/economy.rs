//! Buildings: placing them, raising them, and the units that come out of them.

use v4_core::{Key, Ticks};
use v4_field::{ActorId, IVec2, Kind, Terrain, Vec2, World, WorldMut, turned};

use crate::state::{Making, Site};
use crate::tuning::Is;
use crate::{Rts, Tuning};

/// The seconds of work in one use of the verb.
const A_SHIFT: f32 = 1.0;
/// In metres: the room that one of a garrison takes, and how far ahead of its building that stands.
const ELBOW_ROOM: f32 = 0.48;
const PARADE: f32 = 7.0;

/// The cells under a building of that radius.
pub(crate) fn footprint(middle: IVec2, radius: f32) -> impl Iterator<Item = IVec2> {
    let reach = (radius - 0.5).round() as i32;
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| middle + IVec2::new(x, y)))
}

/// Whether there is floor for it, with a lane all round.
pub(crate) fn has_room(world: World<'_>, kind: Key<Kind>, at: Vec2) -> bool {
    let fits = |kind: &Kind| {
        footprint(Terrain::cell(at), kind.radius + 1.0)
            .all(|it| world.terrain().walkable().is_open(it))
    };
    world.level().kinds().get(kind).is_some_and(fits)
}

impl Rts {
    pub(crate) fn is_built(&self, id: ActorId) -> bool {
        self.sites.iter().any(|it| it.id == id && it.work_left <= 0.0)
    }

    /// Makes an actor a unit, or a finished building.
    pub(crate) fn establish(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
    ) -> Option<()> {
        let (world, actor) = (sim.world(), sim.world().actor(id)?);
        if matches!(tuning.is(actor), Is::Fighter | Is::Worker) {
            return self.army.enlist(actor, world.kind(actor).speed * world.pace(actor));
        }
        let cells = footprint(Terrain::cell(actor.at), actor.radius());
        let cells = cells.filter(|cell| sim.terrain_mut().close(*cell)).collect();
        self.sites.push(Site {
            id,
            work_left: 0.0,
            spent: Ticks::ZERO,
            cells,
            making: Making::Usual,
            research: None,
            rally: None,
            is_scouted: false,
        });
        Some(())
    }

    /// One more unit, as the `nth` of a throng in front of a building. It is what that `trains`, unless a kind is given.
    pub(crate) fn turn_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        (building, kind): (ActorId, Option<Key<Kind>>),
        nth: u16,
    ) -> Option<ActorId> {
        let (world, actor) = (sim.world(), sim.world().actor(building)?);
        let kind = kind.or_else(|| Some(tuning.role(actor)?.trains.as_ref()?.key()))?;
        let (side, ahead) =
            (actor.side(), actor.radius() + ELBOW_ROOM * f32::from(nth).sqrt() + 0.6);
        let middle = actor.at + actor.facing * ahead.min(PARADE);
        let at = world.terrain().floor_near(
            middle + turned(Vec2::X, 137.5 * f32::from(nth)) * ELBOW_ROOM * f32::from(nth).sqrt(),
        );
        let has_room = world.standing(actor.side()).count() < tuning.most_units.into();
        let id = has_room.then(|| sim.spawn_for(building, kind, at))??;
        let upgrades = self.upgrades.iter().filter(|(own, _)| *own == side);
        upgrades.for_each(|(_, upgrade)| tuning.improve(sim, id, *upgrade));
        self.establish(sim, tuning, id).map(|()| id)
    }

    pub(crate) fn garrison(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        building: ActorId,
    ) -> Option<()> {
        let count = tuning.role(sim.world().actor(building)?)?.garrison;
        (0..count).try_for_each(|nth| self.turn_out(sim, tuning, (building, None), nth).map(drop))
    }

    /// Pays for a building and lays it out for a worker, or says why not.
    pub(crate) fn lay_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        worker: ActorId,
        kind: Key<Kind>,
        at: Vec2,
    ) -> Result<ActorId, &'static str> {
        let world = sim.world();
        let side = world.actor(worker).ok_or("rts-no-workers")?.side();
        let role = tuning.roles.get(kind.cast()).filter(|role| role.cost <= self.umber_of(side));
        let role = role.ok_or("rts-no-umber")?;
        self.has_explored(side, at).then_some(()).ok_or("rts-unexplored")?;
        let facing = tuning.bases(world, side).next().map_or(Vec2::X, |base| base.facing);
        let middle = Terrain::center(Terrain::cell(at));
        let id = has_room(world, kind, at).then(|| sim.spawn_for(worker, kind, middle));
        let id = id.flatten().ok_or("rts-no-room")?;
        sim.actor_mut(id).into_iter().for_each(|building| building.facing = facing);
        *self.purse(side) -= role.cost;
        self.establish(sim, tuning, id);
        self.sites.iter_mut().filter(|it| it.id == id).for_each(|it| it.work_left = role.takes.0);
        Ok(id)
    }

    pub(crate) fn build_on(&mut self, sim: &mut WorldMut<'_>, id: ActorId) {
        for site in self.sites.iter_mut().filter(|it| it.id == id && it.work_left > 0.0) {
            site.work_left -= A_SHIFT;
            if let Some(building) = sim.world().actor(id).filter(|_| site.work_left <= 0.0) {
                sim.tell_side(building.side(), "rts-built");
            }
        }
    }

    pub(crate) fn raze(&mut self, sim: &mut WorldMut<'_>, id: ActorId) {
        self.sites
            .extract_if(.., |it| it.id == id)
            .flat_map(|it| it.cells)
            .for_each(|cell| sim.open(cell));
    }
}
