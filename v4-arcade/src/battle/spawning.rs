//! Enemies and pickups entering play.

use glam::{IVec2, Vec2};
use v4_core::{Id, Key};

use super::attack::Gun;
use super::{Act, Battle, Enemy, Pickup, Turn};
use crate::RATE;
use crate::geometry::{HALF_VIEW, TILE};
use crate::rules::{EnemyKind, Motion};
use crate::stage::Spawner;

/// Nothing appears nearer to a hero than this.
const ELBOW_ROOM: f32 = 4.0 * TILE as f32;
/// Things wake this far outside the screen, so that none is seen to appear.
const WINGS: i32 = 2 * TILE;
/// A runner enters on ground within this height of the hero's.
const SAME_LEVEL: i32 = 5 * TILE;
/// A flyer enters this far above the hero.
const FLYING_HEIGHT: f32 = 3.5 * TILE as f32;
/// Spawners wait while there are this many enemies in view.
const CROWDED: usize = 24;

impl Battle {
    pub(super) fn has_woken(&self, bit: usize) -> bool {
        self.woken.get(bit / 64).is_none_or(|word| word >> (bit % 64) & 1 == 1)
    }

    fn wake(&mut self, bit: usize) {
        self.woken[bit / 64] |= 1 << (bit % 64);
    }
}

impl Turn<'_> {
    pub(super) fn wake_what_comes_into_view(&mut self) {
        let (layout, near) = (&self.stage.layout, self.battle.screen().grown(WINGS));
        for (index, placed) in layout.enemies.iter().enumerate() {
            // A boss is large, and part of it shows long before its feet do.
            if (placed.at.x - near.center().x as i32).abs() > 2 * HALF_VIEW.x as i32
                || self.battle.has_woken(index)
            {
                continue;
            }
            let guards =
                layout.arena_at(placed.at.x).filter(|arena| *arena >= self.battle.next_arena);
            let is_due = self.rules.is_boss(placed.kind) || near.contains(placed.at.as_vec2());
            if is_due
                && self.battle.act == Act::Playing
                && let Some(id) = self.spawn(placed.kind, placed.at.as_vec2(), guards)
            {
                self.battle.wake(index);
                if let Some(enemy) = self.battle.enemies.get_mut(id) {
                    (enemy.placed, enemy.drop) = (Some(index), placed.drop);
                }
            }
        }
        for (index, placed) in layout.pickups.iter().enumerate() {
            if near.contains(placed.at.as_vec2())
                && !self.battle.has_woken(layout.enemies.len() + index)
            {
                self.battle.wake(layout.enemies.len() + index);
                self.battle.pickups.push(Pickup {
                    kind: placed.kind,
                    position: placed.at,
                    rise: None,
                    placed: Some(index),
                });
            }
        }
    }

    pub(super) fn run_spawners(&mut self) {
        for spawner in &self.stage.layout.spawners {
            let is_due = self.battle.tick.0.is_multiple_of(spawner.every.0.into())
                && self.battle.act == Act::Playing;
            let is_spent = || {
                self.stage
                    .layout
                    .arena_at(spawner.area.feet().x)
                    .is_some_and(|arena| arena < self.battle.next_arena)
            };
            if is_due && !is_spent() && self.battle.enemies_in_view(self.rules).count() < CROWDED {
                self.send_in(spawner);
            }
        }
    }

    fn send_in(&mut self, spawner: &Spawner) -> Option<Id<Enemy>> {
        let hero =
            self.battle.playing().find(|hero| spawner.area.contains(hero.feet().as_vec2()))?;
        let level = hero.body.last_level;
        let side = *self.battle.rng.pick(spawner.sides)?;
        let x = self.battle.view.x as i32 + side * (HALF_VIEW.x as i32 + TILE);
        let at = if matches!(
            self.rules.enemies.get(spawner.enemy)?.motion,
            Motion::Drift { .. } | Motion::Swoop { .. }
        ) {
            IVec2::new(x, level).as_vec2()
                + Vec2::Y * FLYING_HEIGHT * self.battle.rng.between(0.6..1.2)
        } else {
            let places = self.stage.terrain.safe_places(x, self.rules.tuning.movement.size());
            places
                .filter(|it| (it.y - level).abs() <= SAME_LEVEL)
                .min_by_key(|it| ((it.y - level).abs(), it.y))?
                .as_vec2()
        };
        self.spawn(spawner.enemy, at, None)
    }

    /// Brings in an enemy and its parts, facing the nearest hero, unless that hero is too near.
    fn spawn(&mut self, key: Key<EnemyKind>, at: Vec2, guards: Option<usize>) -> Option<Id<Enemy>> {
        let kind = self.rules.enemies.get(key)?;
        let prey =
            self.prey(at).filter(|prey| prey.distance(at) >= ELBOW_ROOM || kind.is_friendly)?;
        let facing = if prey.x < at.x { -1 } else { 1 };
        let partners = self.battle.heroes.len().saturating_sub(1) as f32;
        let toughness = if kind.boss.is_some() {
            1.0 + partners * self.rules.tuning.boss_health_for_each_partner.0
        } else {
            1.0
        };
        let make = |key, kind: &EnemyKind, at| {
            let health = (f32::from(kind.health.get()) * toughness) as u32;
            Enemy {
                health,
                full_health: health,
                guards: guards.filter(|_| !kind.is_friendly),
                ..Enemy::new(key, kind, at, facing)
            }
        };
        // A little chance in the first rest keeps a row of guns from firing as one.
        let gun = Gun::delayed(v4_core::Ticks(self.battle.rng.below(RATE.hertz() / 3)));
        let id = self.battle.enemies.insert(Enemy { gun, ..make(key, kind, at) });
        for (index, part) in kind.parts.iter().enumerate() {
            if let Some(own) = self.rules.enemies.get(&part.enemy) {
                let enemy = make(part.enemy.key(), own, at + part.at.facing(facing).as_vec2());
                let gun = Gun::delayed(RATE.ticks(v4_core::Seconds(part.delay.0 + 1.0)));
                self.battle.enemies.insert(Enemy { gun, part_of: Some((id, index)), ..enemy });
            }
        }
        Some(id)
    }
}
