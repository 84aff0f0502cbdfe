//! The motions of enemies that meet the ground.

use glam::{IVec2, Vec2};
use v4_core::Seconds;

use super::BattleMut;
use crate::Event;
use crate::geometry::{Rect, TILE};
use crate::movement::{Body, Command, Ground};
use crate::rules::{EnemyKind, Faces, Movement, Units};
use crate::state::Enemy;
use crate::state::Travel;
use crate::terrain::Material;
use crate::{DT, RATE};

/// How likely a runner is to leap from a ledge, and not to run off it.
const LEAPS: f32 = 0.7;
/// Lighter than a hero's, so that there is time to see where a leap will land.
const GRAVITY: f32 = 2200.0;
const FASTEST_FALL: f32 = 1300.0;
/// The highest step that is walked or rolled over.
const STEP: i32 = TILE / 2;
/// The crouch before a hop.
const CROUCH: Seconds = Seconds(0.4);

/// Which floors hold an enemy up.
#[derive(Clone, Copy, PartialEq)]
enum Floors {
    All,
    Solid,
}

fn footprint(enemy: &Enemy, kind: &EnemyKind) -> Rect {
    kind.footprint().moved(enemy.position.round().as_ivec2())
}

impl BattleMut<'_> {
    pub(super) fn run(&mut self, enemy: &mut Enemy, speed: Units) {
        let mut body = match enemy.travel {
            Travel::OnFoot(body) => body,
            _ => Body::at(enemy.position.as_ivec2(), enemy.facing),
        };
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
        let command = Command { way: IVec2::X * body.facing, presses_jump, ..Command::default() };
        let limits = -terrain.size.x..=2 * terrain.size.x;
        body.obey(&Ground { tuning, terrain, tick: self.battle.tick, limits }, command);
        (enemy.position, enemy.facing) = (body.feet.as_vec2(), body.facing);
        enemy.travel = Travel::OnFoot(body);
    }

    pub(super) fn patrol(
        &mut self,
        enemy: &mut Enemy,
        kind: &EnemyKind,
        speed: Units,
        target: Vec2,
    ) {
        if !self.settle(enemy, kind, Floors::All) {
            return;
        }
        if !enemy.gun.is_resting() {
            if kind.faces() == Faces::Player && enemy.stride.x != 0.0 {
                enemy.face(target);
            }
        } else if !(self.has_floor_ahead(enemy, kind)
            && self.stride(enemy, kind, enemy.facing as f32 * speed.0))
        {
            enemy.facing = -enemy.facing;
        }
    }

    pub(super) fn hop(
        &mut self,
        enemy: &mut Enemy,
        kind: &EnemyKind,
        (speed, height, rest): (Units, Units, Seconds),
        target: Vec2,
    ) {
        if let Travel::Aloft(velocity) = enemy.travel {
            self.stride(enemy, kind, velocity.x);
            if self.settle(enemy, kind, Floors::Solid) && kind.boss.is_some() {
                self.events.push(Event::Stomped { at: enemy.position });
            }
        } else if self.settle(enemy, kind, Floors::All) && enemy.gun.is_resting() {
            enemy.face(target);
            if enemy.travel.wind_up(|time| time >= RATE.ticks(rest), CROUCH) {
                let rise = (2.0 * GRAVITY * height.0).sqrt().max(1.0);
                let across = (target.x - enemy.position.x) * GRAVITY / (2.0 * rise);
                enemy.travel = Travel::Aloft(Vec2::new(across.clamp(-speed.0, speed.0), rise));
            }
        }
    }

    pub(super) fn roll(
        &mut self,
        enemy: &mut Enemy,
        kind: &EnemyKind,
        speed: Units,
        bounce: Units,
    ) {
        if !self.stride(enemy, kind, enemy.facing as f32 * speed.0) {
            enemy.facing = -enemy.facing;
        }
        if self.settle(enemy, kind, Floors::All) && bounce.0 > 0.0 {
            enemy.travel = Travel::Aloft(Vec2::Y * (2.0 * GRAVITY * bounce.0).sqrt());
        }
    }

    pub(super) fn charge(
        &mut self,
        enemy: &mut Enemy,
        kind: &EnemyKind,
        (speed, warning, rest): (Units, Seconds, Seconds),
        target: Vec2,
    ) {
        let (screen, body) = (self.battle.screen(), footprint(enemy, kind));
        if enemy.travel.is_dashing() {
            let is_grounded = self.stage.terrain.floor(body, 2).is_some();
            let goes_on = if enemy.facing > 0 {
                body.max.x < screen.max.x
            } else {
                body.min.x > screen.min.x
            } && (!is_grounded || self.has_floor_ahead(enemy, kind));
            if !(goes_on && self.stride(enemy, kind, enemy.facing as f32 * speed.0)) {
                (enemy.travel, enemy.facing) = (Travel::START, -enemy.facing);
                self.events
                    .extend(kind.boss.as_ref().map(|_| Event::Stomped { at: enemy.position }));
            }
        } else if enemy.gun.is_resting() && screen.contains(body.center()) {
            if !enemy.is_poised() {
                enemy.face(target);
            }
            if enemy.travel.wind_up(|time| time >= RATE.ticks(rest), warning) {
                enemy.travel = Travel::Dashing;
            }
        } else if let Travel::Waiting(time) = &mut enemy.travel {
            time.0 = time.0.saturating_add(1);
        }
    }

    pub(super) fn fall(
        &mut self,
        enemy: &mut Enemy,
        kind: &EnemyKind,
        (speed, range, warning): (Units, Units, Seconds),
        target: Vec2,
    ) {
        let is_under =
            (target.x - enemy.position.x).abs() <= range.0 && target.y < enemy.position.y;
        if let Travel::Aloft(velocity) = enemy.travel {
            let (tip, velocity) =
                (enemy.body(kind).feet().as_vec2(), velocity - Vec2::Y * GRAVITY * DT);
            let drop = velocity.max(Vec2::NEG_Y * speed.0) * DT;
            enemy.position += drop;
            // One that hangs from a ceiling may start with its tip in it.
            let lands = self.stage.terrain.ray(tip, tip + drop).is_some_and(|along| along > 0.0);
            enemy.travel =
                if lands || tip.y < 0.0 { Travel::Broken } else { Travel::Aloft(velocity) };
        } else if enemy.travel.wind_up(|_| is_under, warning) {
            enemy.travel = Travel::Aloft(Vec2::ZERO);
        }
    }

    fn has_floor_ahead(&self, enemy: &Enemy, kind: &EnemyKind) -> bool {
        let body = footprint(enemy, kind);
        let toe = IVec2::new(if enemy.facing > 0 { body.max.x } else { body.min.x }, body.min.y);
        let probe = Rect::standing(toe + IVec2::Y * STEP, IVec2::splat(2));
        self.stage.terrain.floor(probe, body.size().x + 2 * STEP).is_some()
            || self.stage.terrain.touches(Material::Solid, probe)
    }

    /// Goes sideways for a tick, up any low step. Returns false at a wall or its arena's end.
    fn stride(&self, enemy: &mut Enemy, kind: &EnemyKind, speed: f32) -> bool {
        let (terrain, body) = (&self.stage.terrain, footprint(enemy, kind));
        let x = enemy.position.x + speed * DT;
        let wanted = (x.round() - enemy.position.x.round()) as i32;
        let next = body.moved(IVec2::X * wanted);
        let arena = enemy.guards.and_then(|index| self.stage.layout.arenas.get(index));
        let leaves = |it: &Rect| {
            (wanted < 0 && next.min.x < it.min.x) || (wanted > 0 && next.max.x > it.max.x)
        };
        let tops = terrain.blocks(Material::Solid, body.swept(IVec2::X * wanted));
        let step = tops.map(|block| block.max.y - body.min.y).max().unwrap_or(0);
        let is_walled = step > STEP
            || (step > 0 && terrain.touches(Material::Solid, next.moved(IVec2::Y * step)));
        if is_walled || arena.is_some_and(leaves) {
            return false;
        }
        enemy.position = Vec2::new(x, enemy.position.y + step as f32);
        true
    }

    /// Rises or falls for a tick. Returns whether it stands on a floor.
    fn settle(&self, enemy: &mut Enemy, kind: &EnemyKind, floors: Floors) -> bool {
        let (terrain, body) = (&self.stage.terrain, footprint(enemy, kind));
        let soles = Rect { max: body.max.with_y(body.min.y + 1), ..body };
        if terrain.touches(Material::Solid, soles) {
            // Placed by its middle, or hatched in a slope.
            enemy.position.y += 4.0;
            return false;
        }
        let velocity =
            if let Travel::Aloft(velocity) = enemy.travel { Some(velocity) } else { None };
        let rise = (velocity.map_or(0.0, |it| it.y) - GRAVITY * DT).max(-FASTEST_FALL);
        let wanted = if velocity.is_some() { (rise * DT).round() as i32 } else { -STEP };
        let gap = match floors {
            _ if rise > 0.0 => None,
            Floors::All => terrain.floor(body, -wanted).map(|(gap, _)| gap),
            // One that hops from a platform comes back to it, and to no higher one.
            Floors::Solid if enemy.position.y + wanted as f32 <= enemy.home.0.y => {
                terrain.floor(body, -wanted).map(|(gap, _)| gap)
            }
            Floors::Solid => {
                Some(-terrain.sweep(body, 1, wanted - 1)).filter(|gap| *gap <= -wanted)
            }
        };
        match (gap, velocity) {
            (Some(gap), _) => enemy.position.y -= gap as f32,
            (None, Some(_)) => enemy.position.y += terrain.sweep(body, 1, wanted) as f32,
            (None, None) => {}
        }
        if gap.is_none() {
            enemy.travel = Travel::Aloft(velocity.unwrap_or_default().with_y(rise));
        } else if velocity.is_some() {
            enemy.travel = Travel::START;
        }
        gap.is_some()
    }
}
