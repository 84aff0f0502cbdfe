//! An enemy's state, and its being hurt.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Id, Key, Tick, Ticks};
use v4_present::Seat;

use super::attack::Gun;
use super::motion::Travel;
use super::{Battle, Event, Turn};
use crate::Rules;
use crate::geometry::{Rect, TILE};
use crate::rules::{EnemyKind, Motion, Part, PickupKind};

/// One that moves is gone for good once it is this far off the screen.
const FORGOTTEN_BEYOND: i32 = 8 * TILE;
/// An enemy hurts only where it is plainly touched.
const BRUSH: i32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub kind: Key<EnemyKind>,
    pub position: Vec2,
    /// 1 or −1.
    pub facing: i32,
    pub health: u32,
    pub full_health: u32,
    pub age: Ticks,
    pub hurt_at: Option<Tick>,
    /// It cannot be hurt just now: it is hidden, asleep, or shielded by its parts.
    pub is_guarded: bool,
    pub travel: Travel,
    pub gun: Gun,
    /// Its place among the stage's enemies, if the map put it there.
    pub placed: Option<usize>,
    /// The arena that stays shut while it lives.
    pub guards: Option<usize>,
    /// The enemy that it is a part of, and which part.
    pub part_of: Option<(Id<Enemy>, usize)>,
    pub drop: Option<Key<PickupKind>>,
}

impl Enemy {
    pub(super) fn new(key: Key<EnemyKind>, kind: &EnemyKind, position: Vec2, facing: i32) -> Enemy {
        let health = kind.health.get().into();
        let (age, hurt_at, placed, guards, part_of, drop) = Default::default();
        let (travel, gun) = (Travel::of(kind.motion, position, facing), Gun::default());
        Enemy {
            kind: key,
            position,
            facing,
            health,
            full_health: health,
            age,
            hurt_at,
            is_guarded: false,
            travel,
            gun,
            placed,
            guards,
            part_of,
            drop,
        }
    }

    pub(crate) fn body(&self, kind: &EnemyKind) -> Rect {
        kind.body.facing(self.facing).moved(self.position.as_ivec2())
    }

    pub(crate) fn hull(&self, kind: &EnemyKind) -> Option<Rect> {
        kind.hull.map(|hull| hull.facing(self.facing).moved(self.position.as_ivec2()))
    }

    /// Shots pass over one that is under water.
    pub(crate) fn is_hidden(&self, kind: &EnemyKind) -> bool {
        self.is_guarded && matches!(kind.motion, Motion::Lurk)
    }
}

impl Battle {
    /// The enemies that are on the screen, with their kinds.
    pub(crate) fn enemies_in_view<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (Id<Enemy>, &'a Enemy, &'a EnemyKind)> {
        let screen = self.screen();
        let all = self
            .enemies
            .iter()
            .filter_map(|(id, enemy)| Some((id, enemy, rules.enemies.get(enemy.kind)?)));
        all.filter(move |(_, enemy, kind)| enemy.body(kind).overlaps(screen))
    }

    /// What `enemy` is a part of, and the part's definition.
    pub(crate) fn whole_of<'a>(
        &'a self,
        rules: &'a Rules,
        enemy: &Enemy,
    ) -> Option<(&'a Enemy, &'a Part)> {
        let (id, index) = enemy.part_of?;
        let whole = self.enemies.get(id)?;
        Some((whole, rules.enemies.get(whole.kind)?.parts.get(index)?))
    }

    pub(crate) fn parts_of(&self, id: Id<Enemy>) -> impl Iterator<Item = (Id<Enemy>, &Enemy)> {
        self.enemies
            .iter()
            .filter(move |(_, part)| part.part_of.is_some_and(|(whole, _)| whole == id))
    }
}

impl Turn<'_> {
    pub(super) fn run_enemies(&mut self) {
        let near = self.battle.screen().grown(FORGOTTEN_BEYOND);
        for id in self.battle.enemies.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            let Some(mut enemy) = self.battle.enemies.get(id).cloned() else { continue };
            let Some(kind) = self.rules.enemies.get(enemy.kind) else { continue };
            if !enemy.body(kind).overlaps(near) {
                if enemy.travel != Travel::Rooted && enemy.part_of.is_none() && kind.boss.is_none()
                {
                    self.battle.enemies.remove(id);
                }
                continue;
            }
            enemy.age.0 = enemy.age.0.saturating_add(1);
            self.travel(&mut enemy, kind);
            let parts = if kind.parts.is_empty() { 0 } else { self.battle.parts_of(id).count() };
            // A boss sleeps until the screen locks, so that it cannot be worn down from outside.
            let is_big = kind.boss.is_some() || enemy.part_of.is_some();
            let sleeps = is_big && enemy.guards.is_some() && self.battle.locked_at.is_none();
            if !sleeps {
                self.attack(&mut enemy, kind, parts);
            }
            enemy.is_guarded = sleeps
                || parts > 0
                || (matches!(kind.motion, Motion::Lurk) && enemy.gun.is_long_at_rest());
            if let Some(slot) = self.battle.enemies.get_mut(id) {
                *slot = enemy;
            }
        }
    }

    /// Opens the capsules that the hero at `index` touches, and returns whether it touches a foe.
    pub(super) fn meet_enemies(&mut self, index: usize, hero: Rect) -> bool {
        let (mut opened, mut is_hit) = (Vec::new(), false);
        for (id, enemy, kind) in self.battle.enemies_in_view(self.rules) {
            if kind.is_friendly {
                opened.extend(enemy.body(kind).overlaps(hero).then_some(id));
            } else if !enemy.is_hidden(kind) {
                is_hit |= enemy
                    .hull(kind)
                    .into_iter()
                    .chain([enemy.body(kind)])
                    .any(|it| it.grown(-BRUSH).overlaps(hero));
            }
        }
        let seat = self.battle.heroes[index].seat();
        opened.into_iter().for_each(|id| self.destroy(id, Some(seat)));
        is_hit
    }

    pub(super) fn hurt(&mut self, id: Id<Enemy>, damage: u16, by: Seat) {
        let Some(enemy) = self.battle.enemies.get_mut(id).filter(|enemy| !enemy.is_guarded) else {
            return;
        };
        enemy.health = enemy.health.saturating_sub(damage.into());
        enemy.hurt_at = Some(self.battle.tick);
        if enemy.health == 0 {
            self.destroy(id, Some(by));
        }
    }

    pub(super) fn destroy(&mut self, id: Id<Enemy>, by: Option<Seat>) {
        let Some(enemy) = self.battle.enemies.remove(id) else { return };
        let Some(kind) = self.rules.enemies.get(enemy.kind) else { return };
        let hero = by.and_then(|seat| self.battle.heroes.get_mut(seat.index()));
        let points = hero.map_or(0, |hero| hero.award(self.rules, kind.score));
        let body = enemy.body(kind);
        self.events.push(Event::Destroyed {
            at: body.center(),
            size: body.size().max_element() as f32,
            points,
        });
        if let Some(drop) = enemy.drop {
            self.toss_pickup(drop, body.center());
        }
        if kind.boss.is_some()
            && !self.battle.enemies_in_view(self.rules).any(|(_, _, other)| other.boss.is_some())
        {
            self.win(Some(enemy));
        }
    }
}
