//! What each side can see, and what it has seen.

use v4_field::{Actor, IVec2, Side, Terrain, Vec2, World};

use crate::Rts;
use crate::state::Fog;

/// How far anything sees, in metres, unless it can shoot further.
const SIGHT: f32 = 10.0;

fn has(rows: &[[u64; 2]], cell: IVec2) -> bool {
    let word = rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize / 64));
    word.is_some_and(|word| word >> (cell.x % 64) & 1 == 1)
}

impl Fog {
    fn look<'a>(&mut self, size: IVec2, eyes: impl Iterator<Item = &'a Actor>) {
        let mut rows = vec![0u128; size.y as usize];
        for actor in eyes {
            let middle = Terrain::cell(actor.at);
            let radius =
                (SIGHT.max(actor.get("UnitRange") + 1.0) + actor.radius()).min(128.0) as i32;
            for y in (middle.y - radius).max(0)..=(middle.y + radius).min(size.y - 1) {
                let half = ((radius * (radius + 1) - (y - middle.y).pow(2)) as f32).sqrt() as i32;
                let [west, east] =
                    [middle.x - half, middle.x + half].map(|x| x.clamp(0, size.x - 1));
                rows[y as usize] |= u128::MAX >> (127 - (east - west)) << west;
            }
        }
        self.seen = rows.into_iter().map(|row| [row as u64, (row >> 64) as u64]).collect();
        self.explored.resize(self.seen.len(), [0; 2]);
        let words = self.explored.as_flattened_mut().iter_mut();
        words.zip(self.seen.as_flattened()).for_each(|(known, seen)| *known |= seen);
    }
}

impl Rts {
    /// Whether any unit or building of a side has a point in sight.
    pub fn sees(&self, side: Side, point: Vec2) -> bool {
        has(&self.fog[side as usize].seen, Terrain::cell(point))
    }

    /// Whether a side has ever had a point in sight.
    pub fn has_explored(&self, side: Side, point: Vec2) -> bool {
        has(&self.fog[side as usize].explored, Terrain::cell(point))
    }

    /// Whether an actor is a side's own, in its sight, or a building that it has once seen.
    pub fn knows(&self, side: Side, actor: &Actor) -> bool {
        let is_scouted = || self.site(actor.id()).is_some_and(|it| it.is_scouted);
        actor.side() == side || self.sees(side, actor.at) || is_scouted()
    }

    pub(crate) fn look_around(&mut self, world: World<'_>) {
        for side in [Side::Friend, Side::Foe] {
            self.fog[side as usize].look(world.level().size(), world.standing(side));
        }
        for site in &mut self.sites {
            let Some(side) = world.actor(site.id).map(|actor| actor.side().other()) else {
                continue;
            };
            site.is_scouted |=
                site.cells.iter().any(|cell| has(&self.fog[side as usize].seen, *cell));
        }
    }
}
