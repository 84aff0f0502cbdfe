use glam::Vec2;
use v4_core::Key;

use super::BattleMut;
use crate::DT;
use crate::Event;
use crate::geometry::ABYSS;
use crate::geometry::Rect;
use crate::rules::PickupKind;
use crate::state::Pickup;
use crate::terrain::Material;

/// Half the height of its picture, which rests on the ground.
const HALF_SIZE: i32 = 20;
/// One from a capsule hops up, and floats down slowly enough to be caught.
const HOP: f32 = 420.0;
const GRAVITY: f32 = 1500.0;
const FASTEST_FALL: f32 = 620.0;

impl BattleMut<'_> {
    pub(super) fn toss_pickup(&mut self, kind: Key<PickupKind>, from: Vec2) {
        self.battle.pickups.push(Pickup {
            kind,
            position: from.as_ivec2(),
            rise: Some(HOP),
            placed: None,
        });
    }

    pub(super) fn run_pickups(&mut self) {
        let (rules, terrain) = (self.rules, &self.stage.terrain);
        self.battle.pickups.retain_mut(|pickup| {
            if let Some(rise) = pickup.rise {
                let body = Rect { min: pickup.position, max: pickup.position }.grown(HALF_SIZE);
                let fall = -(rise * DT).round() as i32;
                let floor = terrain.floor(body, fall.max(0)).filter(|_| rise <= 0.0);
                // A capsule flies through ground, so what it drops may have to climb out.
                let is_buried =
                    terrain.touches(Material::Solid, body) && !matches!(pickup.rise, Some(..0.0));
                pickup.position.y -= floor.map_or(fall, |(gap, _)| gap);
                pickup.rise = floor.is_none().then_some(if is_buried {
                    HOP
                } else {
                    (rise - GRAVITY * DT).max(-FASTEST_FALL)
                });
            }
            let reaches = |hero: &&mut crate::Hero| {
                hero.is_playing()
                    && hero.collects
                    && hero.body.bounds(&rules.tuning.movement).overlaps(pickup.reach())
            };
            let (Some(hero), Some(kind)) =
                (self.battle.heroes.iter_mut().find(reaches), rules.pickups.get(pickup.kind))
            else {
                return pickup.position.y > ABYSS;
            };
            let weapon = kind.weapon.as_ref().and_then(|name| rules.weapons.get(name));
            let title = kind.title.clone().or(weapon.map(|weapon| weapon.title().into()));
            let points = hero.collect(rules, kind);
            self.events.push(Event::Collected {
                seat: hero.seat(),
                at: pickup.position.as_vec2(),
                title,
                points,
            });
            false
        });
    }
}
