//! How enemies get about: each motion's state, and those that fly.

use glam::Vec2;
use v4_core::{Seconds, Ticks};

use super::BattleMut;
use crate::geometry::{FARTHEST, cycle, heading, steered};
use crate::rules::{EnemyKind, Faces, Motion, Offset, Units};
use crate::state::Enemy;
use crate::state::Travel;
use crate::{DT, RATE};

/// Shares of a swooper's speed: as it closes in, and what it gains upward in each second of its dive.
const APPROACH: f32 = 0.4;
const PULL_UP: f32 = 0.35;
/// The speed at which one that changes its motion makes for its new course.
const REJOIN: f32 = 900.0;
/// It does not turn for a hero this nearly above or below it, or it would flicker.
const OVERHEAD: f32 = 24.0;

impl Enemy {
    pub(crate) fn is_poised(&self) -> bool {
        matches!(self.travel, Travel::Poised(_))
    }

    pub(super) fn face(&mut self, point: Vec2) {
        if (point.x - self.position.x).abs() > OVERHEAD {
            self.facing = if point.x < self.position.x { -1 } else { 1 };
        }
    }

    /// The way back to where it was on its path, `distance` ago.
    fn trail(&self, kind: &EnemyKind, distance: Units) -> Option<Vec2> {
        let (
            &Motion::Path { ref points, speed, pause },
            Travel::Waiting(time) | Travel::Circling(time),
        ) = (kind.motion_in(self.phase), &self.travel)
        else {
            return None;
        };
        let lag = distance.0 / (speed.0.max(1.0) * DT);
        let way = along(points, speed, pause, *time, lag) - along(points, speed, pause, *time, 0.0);
        Some(way * Vec2::new(self.home.1 as f32, 1.0))
    }

    /// Follows a course, given as an offset from its place for each time.
    fn circle(&mut self, offset: impl FnOnce(Ticks) -> Vec2) {
        let (Travel::Waiting(time) | Travel::Circling(time)) = self.travel else {
            return self.travel = Travel::START;
        };
        let (time, is_on_course) =
            (Ticks(time.0.wrapping_add(1)), self.travel == Travel::Circling(time));
        let wanted = self.home.0 + offset(time) * Vec2::new(self.home.1 as f32, 1.0);
        if is_on_course || self.nature.is_trap() || self.position.distance(wanted) <= REJOIN * DT {
            (self.position, self.travel) = (wanted, Travel::Circling(time));
        } else {
            self.position = self.position.move_towards(wanted, REJOIN * DT);
        }
    }
}

impl BattleMut<'_> {
    /// The middle of the hero nearest to `point`.
    pub(super) fn target(&self, point: Vec2) -> Option<Vec2> {
        let middles = self
            .battle
            .playing()
            .map(|hero| hero.body.hurt_box(&self.rules.tuning.movement).center());
        middles.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    pub(super) fn travel(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let from = enemy.position;
        enemy.is_hidden = false;
        if let Some((whole, part)) = self.battle.whole_of(self.rules, enemy) {
            let turn = heading(360.0 * part.starts_at.0).rotate(cycle(enemy.age, part.every));
            let sway =
                if part.orbits { turn } else { eight(turn) } * part.sway.facing(whole.facing);
            let behind =
                part.trails.and_then(|by| whole.trail(self.rules.enemies.get(whole.kind)?, by));
            enemy.position = whole.position + behind.unwrap_or(part.at.facing(whole.facing)) + sway;
            (enemy.facing, enemy.is_hidden) = (whole.facing, whole.is_hidden);
        } else {
            self.move_freely(enemy, kind);
        }
        // A boss is never forgotten, however far it flies or falls.
        enemy.position = enemy.position.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        enemy.stride = enemy.position - from;
    }

    fn move_freely(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let (from, motion) = (enemy.position, kind.motion_in(enemy.phase));
        let target = self.target(from).unwrap_or(from + Vec2::X * enemy.facing as f32 * 1e4);
        match *motion {
            Motion::Run { speed } => return self.run(enemy, speed),
            Motion::Patrol { speed } => return self.patrol(enemy, kind, speed, target),
            Motion::Hop { speed, height, rest } => {
                return self.hop(enemy, kind, (speed, height, rest), target);
            }
            Motion::Roll { speed, bounce } => return self.roll(enemy, kind, speed, bounce),
            Motion::Charge { speed, warning, rest } => {
                return self.charge(enemy, kind, (speed, warning, rest), target);
            }
            Motion::Fall { speed, range, warning } => {
                return self.fall(enemy, kind, (speed, range, warning), target);
            }
            Motion::Swoop { speed, range, warning } => {
                return swoop(enemy, target, speed, range, warning);
            }
            Motion::Drift { speed, height, every } => {
                let x = from.x + enemy.facing as f32 * speed.0 * DT;
                return enemy.position =
                    Vec2::new(x, enemy.home.0.y - height.0 * cycle(enemy.age, every).y);
            }
            Motion::Still | Motion::Lurk => {}
            Motion::Chase { speed, turn } => {
                let ahead = Vec2::X * enemy.facing as f32;
                let way = steered(enemy.stride.normalize_or(ahead), target - from, turn.0 * DT);
                enemy.position += way * speed.0 * DT;
            }
            Motion::Stalk { speed, reach } if enemy.gun.is_resting() => {
                let (home, reach) = (enemy.home.0, reach.facing(1).abs());
                enemy.position =
                    from.move_towards(target.clamp(home - reach, home + reach), speed.0 * DT);
            }
            Motion::Stalk { .. } => {}
            Motion::Weave { sway, every } => {
                enemy.circle(|time| eight(cycle(time, every)) * sway.facing(1))
            }
            Motion::Orbit { sway, every } => {
                enemy.circle(|time| cycle(time, every) * sway.facing(1))
            }
            Motion::Path { ref points, speed, pause } => {
                enemy.circle(|time| along(points, speed, pause, time, 0.0))
            }
            Motion::Blink { ref points, stay, warning } => blink(enemy, points, stay, warning),
        }
        match kind.faces() {
            // A volley goes the way that it was warned of.
            Faces::Player if enemy.gun.is_resting() => enemy.face(target),
            Faces::Ahead if (enemy.position.x - from.x).abs() > 0.5 => {
                enemy.facing = (enemy.position.x - from.x).signum() as i32;
            }
            _ => {}
        }
    }
}

/// A figure of eight, from a point of a circle: twice up and down for once across.
fn eight(turn: Vec2) -> Vec2 {
    Vec2::new(turn.y, 2.0 * turn.x * turn.y)
}

/// Where a round of `points` had got to, `lag` ticks before `time`. With a pause at each, it eases out of it and in.
fn along(points: &[Offset], speed: Units, pause: Seconds, time: Ticks, lag: f32) -> Vec2 {
    let pause = RATE.ticks(pause).0 as f32;
    let legs = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| {
        let (from, to) = (from.facing(1), to.facing(1));
        (from, to, (from.distance(to) / (speed.0.max(1.0) * DT)).ceil().max(1.0))
    });
    let round: f32 = legs.clone().map(|(.., ticks)| pause + ticks).sum();
    let mut left = ((time.0 % (round as u32).max(1)) as f32 - lag).rem_euclid(round.max(1.0));
    for (from, to, ticks) in legs {
        if left < pause + ticks {
            let gone = (left - pause).max(0.0) / ticks;
            return from
                .lerp(to, if pause > 0.0 { gone * gone * (3.0 - 2.0 * gone) } else { gone });
        }
        left -= pause + ticks;
    }
    Vec2::ZERO
}

fn blink(enemy: &mut Enemy, points: &[Offset], stay: Seconds, warning: Seconds) {
    let time = match enemy.travel {
        // It finishes its attack before it goes.
        Travel::Circling(time) if !enemy.gun.is_resting() => time.0,
        Travel::Circling(time) | Travel::Waiting(time) => time.0.wrapping_add(1),
        _ => 0,
    };
    let warning = RATE.ticks(warning).0;
    let visit = warning.saturating_add(RATE.ticks(stay).0).max(1);
    let point = points.get((time / visit) as usize % points.len().max(1));
    enemy.position = enemy.home.0 + point.map_or(Vec2::ZERO, |point| point.facing(enemy.home.1));
    (enemy.travel, enemy.is_hidden) = (Travel::Circling(Ticks(time)), time % visit < warning);
}

fn swoop(enemy: &mut Enemy, target: Vec2, speed: Units, range: Units, warning: Seconds) {
    let is_in_range = (target.x - enemy.position.x).abs() <= range.0;
    if let Travel::Aloft(velocity) = enemy.travel {
        enemy.position += velocity * DT;
        enemy.travel = Travel::Aloft(velocity + Vec2::Y * speed.0 * PULL_UP * DT);
    } else if enemy.travel.wind_up(|_| is_in_range, warning) {
        enemy.face(target);
        // It aims low by as much as it will pull up on the way.
        let seconds = target.distance(enemy.position) / speed.0.max(1.0);
        let sag = Vec2::Y * speed.0 * PULL_UP * seconds / 2.0;
        enemy.travel =
            Travel::Aloft((target - enemy.position).normalize_or(Vec2::Y) * speed.0 - sag);
    } else if !enemy.is_poised() {
        enemy.face(target);
        enemy.position.x += enemy.facing as f32 * speed.0 * APPROACH * DT;
    }
}
