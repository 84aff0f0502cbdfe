//! Enemies and pickups entering play.

use glam::{IVec2, Vec2};
use v4_core::{Id, Key, Seconds, Ticks};

use super::BattleMut;
use super::attack::under_ceiling;
use crate::Battle;
use crate::RATE;
use crate::geometry::{HALF_VIEW, Rect, TILE};
use crate::rules::{EnemyKind, Nature};
use crate::stage::{Placed, Side, Spawner};
use crate::state::Gun;
use crate::state::{Enemy, Origin, Pickup, Progress, Travel};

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
/// Nothing hatches while this many that did are in play.
const MAX_HATCHED: usize = 12;
/// One from above enters within this of a hero, sideways.
const SCATTER: f32 = 7.0 * TILE as f32;
/// A trap wakes this far outside the screen, since its beam or its course may reach in.
const TRAP_WINGS: i32 = 7 * TILE;

impl Battle {
    pub(super) fn has_woken(&self, bit: usize) -> bool {
        self.woken.get(bit / 64).is_none_or(|word| word >> (bit % 64) & 1 == 1)
    }

    pub(super) fn set_woken(&mut self, bit: usize, is_woken: bool) {
        if let Some(word) = self.woken.get_mut(bit / 64) {
            *word = *word & !(1 << (bit % 64)) | u64::from(is_woken) << (bit % 64);
        }
    }
}

impl BattleMut<'_> {
    pub(super) fn wake_what_comes_into_view(&mut self) {
        let (layout, screen) = (&self.stage.layout, self.battle.screen());
        let (near, middle) = (screen.grown(WINGS), self.battle.view.x as i32);
        for (index, placed) in layout.enemies.iter().enumerate() {
            if (placed.at.x - middle).abs() <= 2 * HALF_VIEW.x as i32
                && !self.battle.has_woken(index)
            {
                self.wake(index, placed, screen);
            }
        }
        for (index, placed) in layout.pickups.iter().enumerate() {
            if near.contains(placed.at.as_vec2())
                && !self.battle.has_woken(layout.enemies.len() + index)
            {
                self.battle.set_woken(layout.enemies.len() + index, true);
                self.battle.pickups.push(Pickup {
                    kind: placed.kind,
                    position: placed.at,
                    rise: None,
                    placed: Some(index),
                });
            }
        }
    }

    fn wake(&mut self, index: usize, placed: &Placed<EnemyKind>, screen: Rect) -> Option<()> {
        let (kind, at) = (self.rules.enemies.get(placed.kind)?, placed.at.as_vec2());
        let near = screen.grown(if kind.nature.is_trap() { TRAP_WINGS } else { WINGS });
        // A boss is large, and part of it shows long before its feet do.
        let is_due = kind.boss.is_some() || kind.footprint().moved(placed.at).overlaps(near);
        if !is_due || self.battle.act != Progress::Playing {
            return None;
        }
        let facing = self.facing_with_room(kind, at)?;
        let mut enemy = Enemy::new(
            placed.kind,
            kind,
            Origin::Placed(index),
            (at, placed.facing.unwrap_or(facing)),
        );
        let arena = self.stage.layout.arena_at(placed.at.x);
        enemy.guards =
            arena.filter(|it| *it >= self.battle.next_arena && kind.nature.holds_an_arena());
        enemy.drop = placed.drop;
        self.battle.set_woken(index, true);
        self.bring_in(enemy, kind, placed.delay);
        Some(())
    }

    pub(super) fn run_spawners(&mut self) {
        for spawner in &self.stage.layout.spawners {
            let every = (spawner.every.0 as f32 / self.battle.density.spawns).round().max(1.0);
            let is_due = self.battle.tick.0.is_multiple_of(every as u64)
                && self.battle.act == Progress::Playing;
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
        let (level, under, view) = (hero.body.last_level, hero.feet().x as f32, self.battle.view);
        let kind = self.rules.enemies.get(spawner.enemy)?;
        let way = match spawner.side {
            Side::Ahead | Side::Above => 1,
            Side::Behind => -1,
            Side::Both => *self.battle.rng.pick(&[1, -1])?,
        };
        let x = view.x as i32 + way * (HALF_VIEW.x as i32 + TILE);
        let at = if spawner.side == Side::Above {
            let x = under + self.battle.rng.between(-SCATTER..SCATTER);
            let top = Vec2::new(x, view.y + HALF_VIEW.y + TILE as f32 / 2.0);
            Some(under_ceiling(&self.stage.terrain, top))
                .filter(|_| spawner.area.contains(Vec2::new(x, spawner.area.center().y)))?
        } else if kind.motion.is_on_foot() {
            let places = self.stage.terrain.safe_places(x, self.rules.tuning.movement.size());
            places
                .filter(|it| (it.y - level).abs() <= SAME_LEVEL)
                .min_by_key(|it| ((it.y - level).abs(), it.y))?
                .as_vec2()
        } else {
            IVec2::new(x, level).as_vec2()
                + Vec2::Y * FLYING_HEIGHT * self.battle.rng.between(0.6..1.2)
        };
        let enemy =
            Enemy::new(spawner.enemy, kind, Origin::Sent, (at, self.facing_with_room(kind, at)?));
        Some(self.bring_in(Enemy { drop: spawner.drop, ..enemy }, kind, Ticks::ZERO))
    }

    /// Brings in an enemy that comes out of another. One set `aside` faces away from the middle.
    pub(super) fn hatch(&mut self, key: Key<EnemyKind>, from: Vec2, aside: Option<f32>) {
        let hatched = self.battle.enemies.values().filter(|it| it.origin == Origin::Hatched);
        let Some(kind) = self.rules.enemies.get(key).filter(|_| hatched.count() < MAX_HATCHED)
        else {
            return;
        };
        let to = from + Vec2::X * aside.unwrap_or(0.0);
        let at =
            if self.stage.terrain.ray(from + Vec2::Y, to + Vec2::Y).is_some() { from } else { to };
        let toward =
            aside.filter(|it| *it != 0.0).or(self.target(at).map(|target| target.x - at.x));
        let facing = if toward.is_some_and(|it| it > 0.0) { 1 } else { -1 };
        self.bring_in(Enemy::new(key, kind, Origin::Hatched, (at, facing)), kind, Ticks::ZERO);
    }

    /// The way to the nearest hero, unless that hero is too near for a foe to appear.
    fn facing_with_room(&self, kind: &EnemyKind, at: Vec2) -> Option<i32> {
        let has_room =
            |target: &Vec2| target.distance(at) >= ELBOW_ROOM || kind.nature != Nature::Foe;
        self.target(at).filter(has_room).map(|target| if target.x < at.x { -1 } else { 1 })
    }

    /// With its parts.
    fn bring_in(&mut self, mut enemy: Enemy, kind: &EnemyKind, delay: Ticks) -> Id<Enemy> {
        let partners = if kind.boss.is_some() { self.battle.heroes.len() - 1 } else { 0 };
        let toughness = 1.0 + partners as f32 * self.rules.tuning.boss_health_for_each_partner.0;
        let toughened = |enemy: Enemy| {
            let health = (enemy.health as f32 * toughness) as u32;
            Enemy { health, full_health: health, ..enemy }
        };
        if kind.nature.is_trap() && enemy.origin != Origin::Hatched {
            // Some minutes ahead, so that a delay never takes the clock below zero.
            const HEAD_START: u32 = 36_000;
            let time = (self.battle.tick.0 as u32).wrapping_add(HEAD_START).wrapping_sub(delay.0);
            (enemy.travel, enemy.gun) =
                (Travel::Waiting(Ticks(time)), Gun::after(&kind.attacks, time.into()));
        } else {
            // A little chance in the first rest keeps a row of guns from firing as one.
            enemy.gun = Gun::delayed(Ticks(
                delay.0.saturating_add(self.battle.rng.below(RATE.hertz() / 3)),
            ));
        }
        let (at, facing, guards) = (enemy.position, enemy.facing, enemy.guards);
        let id = self.battle.enemies.insert(toughened(enemy));
        for (index, part) in kind.parts.iter().enumerate() {
            if let Some(own) = self.rules.enemies.get(&part.enemy) {
                let home = (at + part.at.facing(facing), facing);
                let enemy =
                    toughened(Enemy::new(part.enemy.key(), own, Origin::Part(id, index), home));
                let gun = Gun::delayed(RATE.ticks(Seconds(part.delay.0 + 1.0)));
                self.battle.enemies.insert(Enemy { gun, guards, ..enemy });
            }
        }
        id
    }
}
