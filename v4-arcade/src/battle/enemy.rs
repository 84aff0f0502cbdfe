//! An enemy's tick, and its being hurt.

use v4_core::Seat;
use v4_core::{Id, Ticks};

use super::BattleMut;
use crate::Harm;
use crate::Rules;
use crate::geometry::{Rect, TILE};
use crate::rules::{EnemyKind, Motion, Nature, Opening, Part};
use crate::state::Gun;
use crate::state::Progress;
use crate::state::Travel;
use crate::state::{Enemy, Origin};
use crate::{Battle, Event};

/// Further off the screen than this, an enemy stands still or is gone.
const FORGOTTEN_BEYOND: i32 = 8 * TILE;
/// Between phases.
const BREATHER: Ticks = Ticks(50);
/// Between the things that an enemy leaves.
const LITTER_GAP: f32 = 44.0;

impl Battle {
    /// The enemies that are on the screen, with their kinds. Traps are not among them.
    pub(crate) fn enemies_in_view<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (Id<Enemy>, &'a Enemy, &'a EnemyKind)> {
        let screen = self.screen();
        let all = self.enemies.iter().filter(|(_, enemy)| !enemy.nature.is_trap());
        all.filter_map(|(id, enemy)| Some((id, enemy, rules.enemies.get(enemy.kind)?)))
            .filter(move |(_, enemy, kind)| enemy.extent(kind).overlaps(screen))
    }

    /// What `enemy` is a part of, and the part's definition.
    pub(crate) fn whole_of<'a>(
        &'a self,
        rules: &'a Rules,
        enemy: &Enemy,
    ) -> Option<(&'a Enemy, &'a Part)> {
        let Origin::Part(id, index) = enemy.origin else { return None };
        let whole = self.enemies.get(id)?;
        Some((whole, rules.enemies.get(whole.kind)?.parts.get(index)?))
    }

    /// Those that can be destroyed, each with its place among its kind's parts.
    pub(crate) fn parts_of(&self, id: Id<Enemy>) -> impl Iterator<Item = (usize, &Enemy)> {
        self.enemies.values().filter_map(move |part| match part.origin {
            Origin::Part(whole, index) if whole == id && !part.nature.is_trap() => {
                Some((index, part))
            }
            _ => None,
        })
    }

    /// Takes an enemy out of play, with its parts.
    fn remove(&mut self, id: Id<Enemy>, kind: &EnemyKind) -> Option<Enemy> {
        if !kind.parts.is_empty() {
            self.enemies
                .retain(|_, it| !matches!(it.origin, Origin::Part(whole, _) if whole == id));
        }
        self.enemies.remove(id)
    }
}

impl BattleMut<'_> {
    pub(super) fn run_enemies(&mut self) {
        let near = self.battle.screen().grown(FORGOTTEN_BEYOND);
        let mut ids: Vec<_> =
            self.battle.enemies.iter().map(|(id, it)| (it.is_part(), id)).collect();
        // A part is placed by where its whole has got to.
        ids.sort_by_key(|(is_part, _)| *is_part);
        for (is_part, id) in ids {
            let Some(enemy) = self.battle.enemies.get(id) else { continue };
            let Some(kind) = self.rules.enemies.get(enemy.kind) else { continue };
            let is_awake = enemy.guards.is_some() && self.battle.locked_at.is_some();
            let is_held = enemy.nature.is_trap() && near.contains(enemy.home.0);
            if is_part
                || is_awake
                || is_held
                || kind.boss.is_some()
                || enemy.extent(kind).overlaps(near)
            {
                self.run_enemy(id, enemy.clone(), kind);
            } else if let (Origin::Placed(index), true) = (enemy.origin, enemy.nature.is_trap()) {
                // It comes back in time with its neighbours.
                self.battle.remove(id, kind);
                self.battle.set_woken(index, false);
            } else if kind.motion.roams() || !matches!(enemy.origin, Origin::Placed(_)) {
                self.battle.remove(id, kind);
            }
        }
    }

    fn run_enemy(&mut self, id: Id<Enemy>, mut enemy: Enemy, kind: &EnemyKind) {
        enemy.age.0 = enemy.age.0.saturating_add(1);
        let is_shielded = self.enter_phase(id, &mut enemy, kind);
        // A boss sleeps until the screen locks, so that it cannot be worn down from outside.
        let is_big = kind.boss.is_some() || enemy.is_part();
        let sleeps = is_big && enemy.guards.is_some() && self.battle.locked_at.is_none();
        if !sleeps || enemy.is_part() {
            self.travel(&mut enemy, kind);
        }
        if !(sleeps || enemy.is_hidden || enemy.travel.is_dashing()) {
            self.attack(&mut enemy, kind);
        }
        let lurks =
            matches!(kind.motion_in(enemy.phase), Motion::Lurk) && enemy.gun.is_long_at_rest();
        let is_shut = match kind.opens {
            Opening::Always => false,
            Opening::Attacking => enemy.gun.is_long_at_rest(),
            Opening::Resting => !enemy.gun.is_resting(),
        };
        enemy.is_hidden |= lurks;
        enemy.is_guarded = sleeps || is_shielded || is_shut || enemy.is_hidden;
        // One that has left the arena could never be shot, and would keep it shut for good.
        let is_lost = !is_big && enemy.guards.is_some() && self.battle.locked_at.is_some() && {
            !enemy.extent(kind).overlaps(self.battle.screen().grown(FORGOTTEN_BEYOND))
        };
        let is_gone = is_lost || enemy.travel == Travel::Broken;
        if let Some(slot) = self.battle.enemies.get_mut(id) {
            *slot = enemy;
        }
        if is_gone {
            self.destroy(id, None);
        }
    }

    /// Returns whether a part shields it.
    fn enter_phase(&mut self, id: Id<Enemy>, enemy: &mut Enemy, kind: &EnemyKind) -> bool {
        let (mut parts, mut is_shielded) = (0, false);
        if !kind.parts.is_empty() {
            for (index, _) in self.battle.parts_of(id) {
                parts += 1;
                is_shielded |= kind.parts.get(index).is_some_and(|part| part.shields);
            }
        }
        let health = enemy.health as f32 / enemy.full_health as f32;
        let reached = kind.phases.iter().rposition(|phase| {
            phase.parts_left.is_none_or(|left| parts <= left)
                && phase.health_left.is_none_or(|left| health <= left.0)
        });
        if let Some(phase) = reached.map(|at| at + 1).filter(|phase| *phase != enemy.phase) {
            if !std::ptr::eq(kind.motion_in(phase), kind.motion_in(enemy.phase)) {
                enemy.travel = Travel::START;
            }
            (enemy.phase, enemy.gun) = (phase, Gun::delayed(BREATHER));
            self.events.push(Event::PhaseBegan { at: enemy.body(kind).center() });
        }
        is_shielded
    }

    /// Opens the capsules that the hero at `index` touches, and returns whether anything hurts it.
    pub(super) fn meet_enemies(&mut self, index: usize, hero: Rect) -> Option<Harm> {
        let (mut opened, mut harm) = (Vec::new(), None);
        for (id, enemy) in self.battle.enemies.iter() {
            let Some((name, kind)) = self.rules.enemies.entry(enemy.kind) else { continue };
            if enemy.nature == Nature::Friend && enemy.body(kind).overlaps(hero) {
                opened.push(id);
            }
            if enemy.touches(kind, hero) || enemy.burns(kind, &self.stage.terrain, hero) {
                harm = Some(Harm::Enemy(name.to_string()));
            }
        }
        let seat = self.battle.heroes[index].seat();
        opened.into_iter().for_each(|id| self.destroy(id, Some(seat)));
        harm
    }

    pub(super) fn hurt(&mut self, id: Id<Enemy>, damage: u16, by: Seat) {
        let Some(enemy) = self
            .battle
            .enemies
            .get_mut(id)
            .filter(|enemy| !enemy.is_guarded && !self.is_a_prediction)
        else {
            return;
        };
        enemy.health = enemy.health.saturating_sub(damage.into());
        enemy.hurt_at = Some(self.battle.tick);
        if enemy.health == 0 {
            self.destroy(id, Some(by));
        }
    }

    pub(super) fn destroy(&mut self, id: Id<Enemy>, by: Option<Seat>) {
        let rules = self.rules;
        let Some(kind) = self.battle.enemies.get(id).and_then(|it| rules.enemies.get(it.kind))
        else {
            return;
        };
        let Some(mut enemy) = self.battle.remove(id, kind) else { return };
        let hero = by.and_then(|seat| self.battle.heroes.get_mut(seat.index()));
        let points = hero.map_or(0, |hero| hero.award(rules, kind.score));
        let at = enemy.body(kind).center();
        self.events.push(Event::Destroyed { at, points });
        if self.battle.act != Progress::Playing {
            return;
        }
        enemy.drop.into_iter().for_each(|drop| self.toss_pickup(drop, at));
        kind.last_gasp.iter().for_each(|attack| self.gasp(&mut enemy, attack));
        for (number, child) in kind.leaves.iter().enumerate() {
            let aside = LITTER_GAP * (number as f32 - (kind.leaves.len() - 1) as f32 / 2.0);
            self.hatch(child.key(), enemy.position, Some(aside));
        }
        let is_another_boss = |it: &Enemy| it.guards == enemy.guards && rules.is_boss(it.kind);
        if enemy.is_part() {
            self.pause(rules.tuning.hit_pause.part);
        } else if kind.boss.is_some() && !self.battle.enemies.values().any(is_another_boss) {
            self.pause(rules.tuning.hit_pause.boss);
            self.win(Some(enemy));
        }
    }
}
