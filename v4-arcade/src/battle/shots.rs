//! The heroes' projectiles.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Id, Key, Ticks};
use v4_present::Seat;

use super::attack::{MOST_PROJECTILES, fan};
use super::motion::cycle;
use super::{Enemy, Event, Turn};
use crate::geometry::{TILE, heading};
use crate::rules::Flight;
use crate::{DT, Weapon};

/// A missile that has found nothing by now flies on straight.
const STEERS_FOR: Ticks = Ticks(75);
/// So that one that is too slow to leave the screen does not stay for ever.
const LONGEST_FLIGHT: Ticks = Ticks(600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub weapon: Key<Weapon>,
    owner: Seat,
    pub position: Vec2,
    /// The point on its course that it loops around.
    course: Vec2,
    /// Of unit length.
    pub direction: Vec2,
    pub age: Ticks,
    pierced: Vec<Id<Enemy>>,
}

/// What a shot runs into.
enum Obstacle {
    Ground,
    Armour,
    Enemy(Id<Enemy>),
}

impl Turn<'_> {
    pub(super) fn fire(&mut self, index: usize, weapon: &Weapon) {
        let hero = &self.battle.heroes[index];
        let Some(key) = hero.weapon() else { return };
        let ((pivot, barrel), aim, owner) = (hero.gun(), hero.aim.direction(), hero.seat());
        let muzzle = pivot + aim * barrel;
        self.events.push(Event::Fired { seat: owner, at: muzzle });
        let room = MOST_PROJECTILES.saturating_sub(self.battle.shots.len());
        // Its first stretch begins at the shoulder: it hits at point-blank range, and a muzzle that
        // pokes through a wall does not shoot through it.
        self.battle.shots.extend(fan(weapon.projectiles(), weapon.fan.0).take(room).map(|turn| {
            Shot {
                weapon: key,
                owner,
                position: pivot,
                course: muzzle,
                direction: turn.rotate(aim),
                age: Ticks::ZERO,
                pierced: Vec::new(),
            }
        }));
    }

    pub(super) fn fly_shots(&mut self) {
        let (rules, room) = (self.rules, self.battle.screen().grown(TILE));
        let mut shots = std::mem::take(&mut self.battle.shots);
        shots.retain_mut(|shot| {
            let Some(weapon) = rules.weapons.get(shot.weapon) else { return false };
            let (from, course_from) =
                (shot.position, if shot.age.is_zero() { shot.position } else { shot.course });
            self.steer(shot, weapon);
            // The ground stops its course and not its loops, or it could not be fired along a floor.
            let ground = self.stage.terrain.ray(course_from, shot.course);
            self.strike(shot, weapon, from, ground)
                && room.contains(shot.position)
                && shot.age < LONGEST_FLIGHT
        });
        self.battle.shots = shots;
    }

    fn steer(&self, shot: &mut Shot, weapon: &Weapon) {
        shot.age.0 += 1;
        let mut aside = Vec2::ZERO;
        match weapon.flight {
            Flight::Loop { radius, every } => {
                let turn = cycle(shot.age, every);
                aside = shot.direction.rotate(Vec2::new(turn.x - 1.0, turn.y)) * radius.0;
            }
            Flight::Homing { turn } if shot.age < STEERS_FOR => {
                let open = self
                    .battle
                    .enemies_in_view(self.rules)
                    .filter(|(_, enemy, _)| !enemy.is_guarded);
                let ways = open.map(|(_, enemy, kind)| enemy.body(kind).center() - shot.position);
                if let Some(way) =
                    ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
                {
                    let (way, most) =
                        (way.normalize_or(shot.direction), heading((turn.0 * DT).min(180.0)));
                    let side = if shot.direction.perp_dot(way) < 0.0 { -1.0 } else { 1.0 };
                    let turned = most.with_y(most.y * side).rotate(shot.direction);
                    shot.direction = if shot.direction.dot(way) >= most.x { way } else { turned };
                }
            }
            _ => {}
        }
        shot.course += shot.direction * weapon.speed.0 * DT;
        shot.position = shot.course + aside;
    }

    /// Deals with all that lies on this tick's stretch, nearest first. Returns whether it flies on.
    fn strike(
        &mut self,
        shot: &mut Shot,
        weapon: &Weapon,
        from: Vec2,
        ground: Option<f32>,
    ) -> bool {
        while let Some((along, obstacle)) = self.first_obstacle(shot, weapon, from, ground) {
            let at = from.lerp(shot.position, along);
            self.events.push(match obstacle {
                Obstacle::Enemy(_) => Event::Struck { at },
                Obstacle::Ground | Obstacle::Armour => Event::Deflected { at },
            });
            match obstacle {
                _ if weapon.blast.0 > 0.0 => self.burst(at, weapon, shot.owner),
                Obstacle::Enemy(id) => {
                    self.hurt(id, weapon.damage(), shot.owner);
                    if weapon.pierces {
                        shot.pierced.push(id);
                        continue;
                    }
                }
                Obstacle::Ground | Obstacle::Armour => {}
            }
            return false;
        }
        true
    }

    fn first_obstacle(
        &self,
        shot: &Shot,
        weapon: &Weapon,
        from: Vec2,
        ground: Option<f32>,
    ) -> Option<(f32, Obstacle)> {
        let mut first = ground.map(|along| (along, Obstacle::Ground));
        let mut meet = |along: Option<f32>, obstacle| match along {
            Some(along) if first.as_ref().is_none_or(|(nearest, _)| along < *nearest) => {
                first = Some((along, obstacle))
            }
            _ => {}
        };
        for (id, enemy, kind) in self.battle.enemies_in_view(self.rules) {
            if !enemy.is_hidden(kind) && !shot.pierced.contains(&id) {
                let along =
                    enemy.body(kind).grown(weapon.radius.into()).crossing(from, shot.position);
                meet(along, if enemy.is_guarded { Obstacle::Armour } else { Obstacle::Enemy(id) });
                meet(
                    enemy.hull(kind).and_then(|hull| hull.crossing(from, shot.position)),
                    Obstacle::Armour,
                );
            }
        }
        first
    }

    fn burst(&mut self, at: Vec2, weapon: &Weapon, owner: Seat) {
        self.events.push(Event::Blast { at, radius: weapon.blast.0 });
        let reach = weapon.blast.0.max(2.0 * f32::from(weapon.radius));
        let caught = self
            .battle
            .enemies_in_view(self.rules)
            .filter(|(_, enemy, kind)| enemy.body(kind).distance(at) <= reach);
        for id in caught.map(|(id, ..)| id).collect::<Vec<_>>() {
            self.hurt(id, weapon.damage(), owner);
        }
    }
}
