//! How many patrols there are and how wide they see, by the director's two knobs.

use v4_field::{Actor, WorldMut};

use crate::tuning::{PATROL_DENSITY, VISION_HALF_ANGLE};
use crate::{Tactics, Tuning};

impl Tactics {
    /// A patrol comes out at its first stop, and goes in there. One that is taken down is not replaced.
    pub(crate) fn staff(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        sim.vigilance_mut().half_angle = Some(sim.world().knob(VISION_HALF_ANGLE));
        let world = sim.world();
        let (cast, wanted) = (
            world.level().cast(),
            (f32::from(tuning.patrols) * world.knob(PATROL_DENSITY)).round() as usize,
        );
        let is_back = |it: &&Actor| {
            let part = it.part().filter(|part| self.on_patrol.contains(part));
            it.is_up()
                && !it.is_held()
                && !it.is_searching()
                && part.is_some_and(|part| cast[part].stops[0].at == it.square())
        };
        if self.on_patrol.len() < wanted {
            let spare =
                (0..cast.len()).filter(|it| cast[*it].reserve && !self.on_patrol.contains(it));
            for part in Vec::from_iter(spare.take(wanted - self.on_patrol.len())) {
                self.on_patrol.push(part);
                sim.spawn_part(part);
            }
        } else if self.on_patrol.len() > wanted
            && let Some(guard) = world.actors().iter().find(is_back)
        {
            self.on_patrol.retain(|it| Some(*it) != guard.part());
            sim.remove(guard.id());
        }
    }
}
