//! Enemies' projectiles in flight.

use glam::Vec2;
use v4_core::{Key, Ticks};

use super::{BattleMut, MAX_PROJECTILES};
use crate::Event;
use crate::geometry::{Rect, TILE, cycle, fan, steered};
use crate::rules::BulletKind;
use crate::state::Bullet;
use crate::{DT, MAX_PLAYERS, RATE};

/// A lob may rise this far over the screen and still come down.
const LOB_ROOM: i32 = 10 * TILE;
/// After this a missile flies straight, so that it can be outrun.
const STEERS_FOR: Ticks = Ticks(90);
const LONGEST_FLIGHT: Ticks = Ticks(1200);
/// A bullet that rebounds or bursts does so this far short of the wall.
const CLEARANCE: f32 = 3.0;

impl BattleMut<'_> {
    pub(super) fn add_bullet(
        &mut self,
        kind: Key<BulletKind>,
        at: Vec2,
        velocity: Vec2,
        gravity: f32,
    ) {
        if self.battle.bullets.len() < MAX_PROJECTILES {
            self.battle.bullets.push(Bullet {
                kind,
                position: at,
                velocity,
                gravity,
                age: Ticks::ZERO,
                bounced: 0,
            });
        }
    }

    pub(super) fn fly_bullets(&mut self) {
        let (rules, mut room) = (self.rules, self.battle.screen().grown(TILE));
        room.max.y += LOB_ROOM;
        let mut heroes = [None::<Rect>; MAX_PLAYERS as usize];
        for (slot, hero) in heroes.iter_mut().zip(&self.battle.heroes) {
            *slot = hero.is_playing().then(|| hero.body.hurt_box(&rules.tuning.movement));
        }
        let mut bullets = std::mem::take(&mut self.battle.bullets);
        bullets.retain_mut(|bullet| {
            let Some(kind) = rules.bullets.get(bullet.kind) else { return false };
            let from = bullet.position;
            self.fly(bullet, kind);
            let wall =
                (!kind.is_ghost).then(|| self.stage.terrain.ray(from, bullet.position)).flatten();
            let to = from.lerp(bullet.position, wall.unwrap_or(1.0));
            let is_struck = |hero: &Option<Rect>| {
                hero.is_some_and(|it| it.grown(kind.radius.into()).crossing(from, to).is_some())
            };
            if let Some(index) = heroes.iter().position(is_struck) {
                let name = rules.bullets.entry(bullet.kind).map(|(name, _)| name.to_string());
                self.hit_hero(index, crate::Harm::Bullet(name.unwrap_or_default()));
                self.events.push(Event::Deflected { at: to });
                return false;
            }
            let lifetime = kind.lasts.map_or(LONGEST_FLIGHT, |time| RATE.ticks(time));
            if wall.is_none() && bullet.age < lifetime {
                return room.contains(bullet.position);
            }
            bullet.position = to.move_towards(from, CLEARANCE);
            if wall.is_some() && bullet.bounced < kind.bounces {
                self.rebound(bullet);
                return true;
            }
            self.end(bullet, kind);
            false
        });
        // What has burst in this tick was added to the empty list.
        bullets.append(&mut self.battle.bullets);
        bullets.truncate(MAX_PROJECTILES);
        self.battle.bullets = bullets;
    }

    fn fly(&self, bullet: &mut Bullet, kind: &BulletKind) {
        bullet.age.0 = bullet.age.0.saturating_add(1);
        if kind.turn.0 > 0.0
            && bullet.age < STEERS_FOR
            && let Some(target) = self.target(bullet.position)
        {
            let (way, speed) = bullet.velocity.normalize_and_length();
            bullet.velocity = steered(way, target - bullet.position, kind.turn.0 * DT) * speed;
        }
        let rise = bullet.velocity.y;
        bullet.velocity.y -= (bullet.gravity + kind.gravity.0) * DT;
        bullet.position += bullet.velocity.with_y(rise.midpoint(bullet.velocity.y)) * DT;
        if let Some(wave) = kind.wave {
            let [was, is] =
                [bullet.age.0 - 1, bullet.age.0].map(|age| cycle(Ticks(age), wave.every).y);
            bullet.position +=
                bullet.velocity.normalize_or_zero().perp() * wave.height.0 * (is - was);
        }
    }

    /// Off a floor or ceiling if one is next to it, and otherwise off a wall.
    fn rebound(&self, bullet: &mut Bullet) {
        let reach = Vec2::Y * bullet.velocity.y.signum() * 2.0 * CLEARANCE;
        let is_level = self.stage.terrain.ray(bullet.position, bullet.position + reach).is_some();
        bullet.velocity[usize::from(is_level)] *= -1.0;
        bullet.bounced += 1;
    }

    fn end(&mut self, bullet: &Bullet, kind: &BulletKind) {
        let at = bullet.position;
        let Some(burst) = &kind.bursts else { return self.events.push(Event::Deflected { at }) };
        self.events.push(Event::Burst { at });
        for turn in fan(burst.shots.get(), burst.fan.map_or(360.0, |it| it.0)) {
            self.add_bullet(burst.into.key(), at, turn.rotate(Vec2::Y) * burst.speed.0, 0.0);
        }
    }
}
