//! How many patrols there are and how wide they see, by the director's two knobs.

use v4_field::{Actor, Terrain, Turn};

use crate::{PATROL_DENSITY, Tactics, Tuning, VISION_HALF_ANGLE};

impl Tactics {
    /// A patrol comes out at its first stop, and goes in there. One that is taken down is not replaced.
    pub(crate) fn staff(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        turn.vigilance_mut().half_angle = Some(turn.world().knob(VISION_HALF_ANGLE));
        let world = turn.world();
        let (cast, wanted) = (
            world.level().cast(),
            (f32::from(tuning.patrols) * world.knob(PATROL_DENSITY)).round() as usize,
        );
        let is_back = |it: &&Actor| {
            let part = it.part().filter(|part| self.mustered.contains(part));
            it.is_up()
                && !it.is_held()
                && !it.is_searching()
                && part.is_some_and(|part| cast[part].stops[0].at == Terrain::cell(it.at))
        };
        if self.mustered.len() < wanted {
            let spare =
                (0..cast.len()).filter(|it| cast[*it].reserve && !self.mustered.contains(it));
            for part in Vec::from_iter(spare.take(wanted - self.mustered.len())) {
                self.mustered.push(part);
                turn.muster(part);
            }
        } else if self.mustered.len() > wanted
            && let Some(guard) = world.actors().iter().find(is_back)
        {
            self.mustered.retain(|it| Some(*it) != guard.part());
            turn.remove(guard.id());
        }
    }
}
