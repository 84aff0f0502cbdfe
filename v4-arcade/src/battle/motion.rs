//! How enemies get about.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Seconds, Ticks};

use super::{Enemy, Turn};
use crate::geometry::{Rect, TILE, heading};
use crate::movement::{Body, Command, Ground};
use crate::rules::{EnemyKind, Motion, Movement, Units};
use crate::terrain::Material;
use crate::{DT, RATE};

/// How likely a runner is to leap from a ledge, and not to run off it.
const LEAPS: f32 = 0.7;
/// Shares of a swooper's speed: as it closes in, and what it gains upward in each second of its dive.
const APPROACH: f32 = 0.4;
const PULL_UP: f32 = 0.35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Travel {
    Rooted,
    OnFoot(Body),
    Drifting {
        level: f32,
    },
    Closing,
    /// With the time that it has hung there.
    Poised(Ticks),
    Diving {
        velocity: Vec2,
    },
}

impl Travel {
    pub(super) fn of(motion: Motion, position: Vec2, facing: i32) -> Travel {
        match motion {
            Motion::Still | Motion::Lurk => Travel::Rooted,
            Motion::Run { .. } => Travel::OnFoot(Body::at(position.as_ivec2(), facing)),
            Motion::Drift { .. } => Travel::Drifting { level: position.y },
            Motion::Swoop { .. } => Travel::Closing,
        }
    }
}

/// The point of a circle that one turn `every` so often has reached after `age`.
pub(super) fn cycle(age: Ticks, every: Seconds) -> Vec2 {
    let turn = RATE.ticks(every).0.max(1);
    heading(360.0 * (age.0 % turn) as f32 / turn as f32)
}

impl Enemy {
    pub(crate) fn is_poised(&self) -> bool {
        matches!(self.travel, Travel::Poised(_))
    }

    fn face(&mut self, point: Vec2) {
        self.facing = if point.x < self.position.x { -1 } else { 1 };
    }
}

impl Turn<'_> {
    /// The middle of the hero nearest to `point`.
    pub(super) fn prey(&self, point: Vec2) -> Option<Vec2> {
        let middles = self
            .battle
            .playing()
            .map(|hero| hero.body.hurt_box(&self.rules.tuning.movement).center());
        middles.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    pub(super) fn travel(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        if let Some((whole, part)) = self.battle.whole_of(self.rules, enemy) {
            let turn = cycle(enemy.age, part.every);
            // A figure of eight: twice up and down for once across.
            let weave =
                Vec2::new(turn.y, 2.0 * turn.x * turn.y) * part.sway.facing(whole.facing).as_vec2();
            enemy.position = whole.position + part.at.facing(whole.facing).as_vec2() + weave;
            return;
        }
        let prey = self.prey(enemy.position);
        match (kind.motion, enemy.travel.clone()) {
            (Motion::Run { speed }, Travel::OnFoot(mut body)) => {
                self.run(&mut body, speed);
                (enemy.position, enemy.facing, enemy.travel) =
                    (body.feet.as_vec2(), body.facing, Travel::OnFoot(body));
            }
            (Motion::Drift { speed, height, every }, Travel::Drifting { level }) => {
                let x = enemy.position.x + enemy.facing as f32 * speed.0 * DT;
                enemy.position = Vec2::new(x, level - height.0 * cycle(enemy.age, every).y);
            }
            (Motion::Swoop { speed, range, warning }, _) => {
                swoop(enemy, prey, speed, range, warning)
            }
            // A boss is built into its place, and a volley goes the way that it was warned of.
            _ if kind.boss.is_some() || !enemy.gun.is_resting() => {}
            _ => prey.into_iter().for_each(|prey| enemy.face(prey)),
        }
    }

    fn run(&mut self, body: &mut Body, speed: Units) {
        let (terrain, tuning) = (&self.stage.terrain, &self.rules.tuning.movement);
        let tuning = &Movement::with_speed(tuning, speed);
        let (bounds, ahead) = (body.bounds(tuning), IVec2::X * body.facing * tuning.size().x);
        let is_walled =
            |lift: i32| terrain.touches(Material::Solid, bounds.moved(ahead / 4 + IVec2::Y * lift));
        let mut presses_jump = false;
        if body.footing.is_some() && is_walled(TILE / 2) {
            presses_jump = !is_walled(tuning.tap_height.0 as i32);
            body.facing *= if presses_jump { 1 } else { -1 };
        } else if body.footing.is_some() {
            let has_floor = |at: Rect| terrain.floor(at.moved(IVec2::Y * TILE), 2 * TILE).is_some();
            let next = bounds.moved(ahead);
            let meets_ledge = !has_floor(next)
                && has_floor(next.moved(-IVec2::X * body.facing * (speed.0 * DT).ceil() as i32));
            presses_jump = meets_ledge && self.battle.rng.chance(LEAPS);
        }
        let command = Command {
            way: IVec2::X * body.facing,
            presses_jump,
            keeps_jump_held: false,
            stands_fast: false,
        };
        body.obey(
            &Ground {
                tuning,
                terrain,
                tick: self.battle.tick,
                limits: -terrain.size.x..=2 * terrain.size.x,
            },
            command,
        );
    }
}

fn swoop(enemy: &mut Enemy, prey: Option<Vec2>, speed: Units, range: Units, warning: Seconds) {
    let prey = prey.unwrap_or(enemy.position + Vec2::X * enemy.facing as f32 * (range.0 + 1.0));
    match enemy.travel {
        Travel::Diving { velocity } => {
            enemy.position += velocity * DT;
            enemy.travel = Travel::Diving { velocity: velocity + Vec2::Y * speed.0 * PULL_UP * DT };
        }
        Travel::Poised(time) if time >= RATE.ticks(warning) => {
            enemy.face(prey);
            // It aims low by as much as it will pull up on the way.
            let seconds = prey.distance(enemy.position) / speed.0.max(1.0);
            let sag = Vec2::Y * speed.0 * PULL_UP * seconds / 2.0;
            enemy.travel = Travel::Diving {
                velocity: (prey - enemy.position).normalize_or(Vec2::Y) * speed.0 - sag,
            };
        }
        Travel::Poised(time) => enemy.travel = Travel::Poised(Ticks(time.0 + 1)),
        _ if (prey.x - enemy.position.x).abs() <= range.0 => {
            enemy.travel = Travel::Poised(Ticks::ZERO)
        }
        _ => {
            enemy.face(prey);
            enemy.position.x += enemy.facing as f32 * speed.0 * APPROACH * DT;
        }
    }
}
