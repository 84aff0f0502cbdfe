//! Buildings: placing them, raising them, and what they train.

use v4_core::{Key, Ticks};
use v4_field::{ActorId, IVec2, Kind, Terrain, Vec2, World, WorldMut, ticks, turned};

use crate::state::Site;
use crate::tuning::Is;
use crate::units::{THOUGHT, attack, foe_of};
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
            return self.army.enlist(actor, world.kind(actor).speed);
        }
        let cells = footprint(Terrain::cell(actor.at), actor.radius());
        let cells = cells.filter(|cell| sim.terrain_mut().close(*cell)).collect();
        self.sites.push(Site { id, work_left: 0.0, spent: Ticks::ZERO, cells });
        Some(())
    }

    /// One more of what a building trains, as the `nth` of a throng in front of it.
    pub(crate) fn turn_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        building: ActorId,
        nth: u16,
    ) -> Option<ActorId> {
        let (world, actor) = (sim.world(), sim.world().actor(building)?);
        let (kind, ahead) = (
            tuning.role(actor)?.trains.as_ref()?,
            actor.radius() + ELBOW_ROOM * f32::from(nth).sqrt() + 0.6,
        );
        let middle = actor.at + actor.facing * ahead.min(PARADE);
        let at = world.terrain().floor_near(
            middle + turned(Vec2::X, 137.5 * f32::from(nth)) * ELBOW_ROOM * f32::from(nth).sqrt(),
        );
        let has_room = world.standing(actor.side()).count() < tuning.most_units.into();
        let id = has_room.then(|| sim.spawn(kind, at))??;
        self.establish(sim, tuning, id).map(|()| id)
    }

    pub(crate) fn garrison(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        building: ActorId,
    ) -> Option<()> {
        let count = tuning.role(sim.world().actor(building)?)?.garrison;
        (0..count).try_for_each(|nth| self.turn_out(sim, tuning, building, nth).map(drop))
    }

    /// Pays for a building and lays it out, or says why not.
    pub(crate) fn lay_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        kind: Key<Kind>,
        at: Vec2,
    ) -> Result<ActorId, &'static str> {
        let role = tuning
            .roles
            .get(kind.cast())
            .filter(|it| it.cost <= self.umber)
            .ok_or("rts-no-umber")?;
        let id = has_room(sim.world(), kind, at)
            .then(|| sim.spawn(kind, Terrain::center(Terrain::cell(at))));
        let id = id.flatten().ok_or("rts-no-room")?;
        sim.actor_mut(id).into_iter().for_each(|it| it.facing = Vec2::X);
        self.umber -= role.cost;
        self.establish(sim, tuning, id);
        self.sites.iter_mut().filter(|it| it.id == id).for_each(|it| it.work_left = role.takes.0);
        Ok(id)
    }

    pub(crate) fn build_on(&mut self, sim: &mut WorldMut<'_>, id: ActorId) {
        for site in self.sites.iter_mut().filter(|it| it.id == id && it.work_left > 0.0) {
            site.work_left -= A_SHIFT;
            (site.work_left <= 0.0).then(|| sim.say("rts-built"));
        }
    }

    pub(crate) fn raze(&mut self, sim: &mut WorldMut<'_>, id: ActorId) {
        self.sites
            .extract_if(.., |it| it.id == id)
            .flat_map(|it| it.cells)
            .for_each(|cell| sim.open(cell));
    }

    pub(crate) fn run_sites(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        for at in 0..self.sites.len() {
            self.run_site(sim, tuning, at);
        }
    }

    /// A tower fires. A building that is no base trains for as long as there is umber.
    fn run_site(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, at: usize) -> Option<()> {
        let (site, world) =
            (Some(&mut self.sites[at]).filter(|it| it.work_left <= 0.0)?, sim.world());
        let (id, actor) = (site.id, world.actor(site.id)?);
        if actor.get("UnitAttack") > 0.0 && world.now().0.is_multiple_of(THOUGHT) {
            attack(sim, id, foe_of(world, actor)?.id());
            return None;
        }
        let recruit = tuning.roles.get(
            tuning.role(actor).filter(|it| it.is == Is::Building)?.trains.as_ref()?.key().cast(),
        )?;
        site.spent = Ticks(site.spent.0.saturating_add(1)).min(ticks(recruit.takes));
        // Enough is left for any building, or training would drain the purse for good.
        let savings = tuning
            .menu
            .iter()
            .filter_map(|it| tuning.roles.get(it.key().cast()))
            .map(|it| it.cost)
            .max()?;
        let is_paid = self.umber >= recruit.cost.saturating_add(savings);
        if site.spent == ticks(recruit.takes) && is_paid {
            let nth = sim.rng().below(40) as u16;
            self.turn_out(sim, tuning, id, nth)?;
            (self.umber, self.sites[at].spent) = (self.umber - recruit.cost, Ticks::ZERO);
        }
        Some(())
    }
}
