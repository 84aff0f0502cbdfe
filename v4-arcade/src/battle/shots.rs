//! The heroes' projectiles.

use glam::Vec2;
use v4_core::Seat;
use v4_core::{Id, Ticks};

use super::targets::Targets;
use super::{BattleMut, MAX_PROJECTILES};
use crate::Event;
use crate::geometry::{TILE, cycle, fan, steered};
use crate::rules::Flight;
use crate::state::Enemy;
use crate::state::Shot;
use crate::{DT, Weapon};

/// A missile that has found nothing by now flies on straight.
const STEERS_FOR: Ticks = Ticks(75);
/// So that one that is too slow to leave the screen does not stay for ever.
const LONGEST_FLIGHT: Ticks = Ticks(600);

/// What a shot runs into.
enum Obstacle {
    Ground,
    Armour,
    Enemy(Id<Enemy>),
}

impl BattleMut<'_> {
    pub(super) fn fire(&mut self, index: usize, weapon: &Weapon) {
        let hero = &self.battle.heroes[index];
        let Some(key) = hero.weapon() else { return };
        let ((pivot, barrel), aim, owner) = (hero.gun(), hero.aim.direction(), hero.seat());
        let muzzle = pivot + aim * barrel;
        self.events.push(Event::Fired { seat: owner, at: muzzle });
        let room = MAX_PROJECTILES.saturating_sub(self.battle.shots.len());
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
        if self.battle.shots.is_empty() {
            return;
        }
        let (rules, room) = (self.rules, self.battle.screen().grown(TILE));
        let present = Targets::of(self.battle, rules);
        let seen = Vec::from_iter(self.seen.iter().map(|seen| Some(Targets::of((*seen)?, rules))));
        let mut shots = std::mem::take(&mut self.battle.shots);
        shots.retain_mut(|shot| {
            let Some(weapon) = rules.weapons.get(shot.weapon) else { return false };
            let targets = seen.get(shot.owner.index()).and_then(Option::as_ref).unwrap_or(&present);
            let (from, course_from) =
                (shot.position, if shot.age.is_zero() { shot.position } else { shot.course });
            steer(shot, weapon, targets);
            // The ground stops its course and not its loops, or it could not be fired along a floor.
            let ground = self.stage.terrain.ray(course_from, shot.course);
            self.strike(shot, weapon, (from, ground), targets)
                && room.contains(shot.position)
                && shot.age < LONGEST_FLIGHT
        });
        self.battle.shots = shots;
    }

    /// Deals with all that lies on this tick's stretch, nearest first. Returns whether it flies on.
    fn strike(
        &mut self,
        shot: &mut Shot,
        weapon: &Weapon,
        (from, ground): (Vec2, Option<f32>),
        targets: &Targets,
    ) -> bool {
        while let Some((along, obstacle)) =
            self.first_obstacle(shot, weapon, (from, ground), targets)
        {
            let at = from.lerp(shot.position, along);
            self.events.push(match obstacle {
                Obstacle::Enemy(_) => Event::Struck { at },
                Obstacle::Ground | Obstacle::Armour => Event::Deflected { at },
            });
            match obstacle {
                _ if weapon.blast.0 > 0.0 => self.burst(at, weapon, shot.owner, targets),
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
        (from, ground): (Vec2, Option<f32>),
        targets: &Targets,
    ) -> Option<(f32, Obstacle)> {
        let mut first = ground.map(|along| (along, Obstacle::Ground));
        let mut meet = |along: Option<f32>, obstacle| match along {
            Some(along) if first.as_ref().is_none_or(|(nearest, _)| along < *nearest) => {
                first = Some((along, obstacle))
            }
            _ => {}
        };
        let radius = weapon.radius.into();
        for target in targets.along(from, shot.position, radius) {
            if self.battle.enemies.get(target.id).is_some() && !shot.pierced.contains(&target.id) {
                let along = target.body.grown(radius).crossing(from, shot.position);
                meet(
                    along,
                    if target.is_guarded { Obstacle::Armour } else { Obstacle::Enemy(target.id) },
                );
                meet(
                    target.hull.and_then(|hull| hull.crossing(from, shot.position)),
                    Obstacle::Armour,
                );
            }
        }
        first
    }

    fn burst(&mut self, at: Vec2, weapon: &Weapon, owner: Seat, targets: &Targets) {
        self.events.push(Event::Blast { at, radius: weapon.blast.0 });
        let reach = weapon.blast.0.max(2.0 * f32::from(weapon.radius));
        for target in targets.along(at, at, reach as i32).filter(|it| it.body.distance(at) <= reach)
        {
            self.hurt(target.id, weapon.damage(), owner);
        }
    }
}

fn steer(shot: &mut Shot, weapon: &Weapon, targets: &Targets) {
    shot.age.0 = shot.age.0.saturating_add(1);
    let mut aside = Vec2::ZERO;
    match weapon.flight {
        Flight::Loop { radius, every } => {
            let turn = cycle(shot.age, every);
            aside = shot.direction.rotate(Vec2::new(turn.x - 1.0, turn.y)) * radius.0;
        }
        Flight::Homing { turn } if shot.age < STEERS_FOR => {
            let open = targets.all().iter().filter(|target| !target.is_guarded);
            let ways = open.map(|target| target.body.center() - shot.position);
            if let Some(way) = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
            {
                shot.direction = steered(shot.direction, way, turn.0 * DT);
            }
        }
        _ => {}
    }
    shot.course += shot.direction * weapon.speed.0 * DT;
    shot.position = shot.course + aside;
}
