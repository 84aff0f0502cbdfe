//! Routes, arenas, and the end of a stage.

use v4_core::{Outcome, Ticks};

use super::BattleMut;
use crate::Event;
use crate::geometry::TILE;
use crate::hero::Life;
use crate::state::Progress;
use crate::state::{Enemy, Origin};

/// The screen locks when every hero is this far into an arena.
const THRESHOLD: i32 = 2 * TILE;
/// From the winning blow to the outcome, with a boss to blow up and without.
const FINALE: Ticks = Ticks(210);
const SHORT_FINALE: Ticks = Ticks(60);

impl BattleMut<'_> {
    pub(super) fn judge_progress(&mut self) {
        match &self.battle.act {
            Progress::Playing if self.battle.heroes.iter().all(|hero| hero.life == Life::Out) => {
                self.battle.act = Progress::Over(Outcome::Failed);
                self.events.push(Event::Lost);
            }
            Progress::Playing => {
                self.note_routes();
                self.work_arena();
                self.reach_goal();
            }
            Progress::Finale { since, boss } => {
                if self.battle.tick.since(*since)
                    >= if boss.is_some() { FINALE } else { SHORT_FINALE }
                {
                    self.battle.act = Progress::Over(Outcome::Cleared);
                }
            }
            Progress::Over(_) => {}
        }
    }

    pub(super) fn win(&mut self, boss: Option<Enemy>) {
        self.battle.act = Progress::Finale { since: self.battle.tick, boss: boss.map(Box::new) };
        self.battle.bullets.clear();
        for id in self.battle.enemies_in_view(self.rules).map(|(id, ..)| id).collect::<Vec<_>>() {
            self.destroy(id, None);
        }
        self.battle.enemies.retain(|_, enemy| matches!(enemy.origin, Origin::Placed(_)));
        self.events.push(Event::Won);
    }

    fn note_routes(&mut self) {
        for (index, (_, area)) in self.stage.layout.routes.iter().enumerate() {
            let is_entered = self.battle.playing().any(|hero| area.contains(hero.feet().as_vec2()));
            if is_entered && !self.battle.routes_taken.contains(&index) {
                self.battle.routes_taken.push(index);
            }
        }
    }

    fn work_arena(&mut self) {
        let (battle, layout) = (&mut *self.battle, &self.stage.layout);
        let Some(arena) = layout.arenas.get(battle.next_arena) else { return };
        if battle
            .playing()
            .map(|hero| hero.feet().x)
            .min()
            .is_none_or(|rear| rear < arena.min.x + THRESHOLD)
            && battle.locked_at.is_none()
        {
            return;
        }
        // One that has not appeared because it is out of sight could never be shot, so it is no guard.
        let screen = battle.screen();
        let mut waiting =
            layout.enemies.iter().enumerate().filter(|(index, _)| !battle.has_woken(*index));
        let is_held = battle.enemies.values().any(|enemy| enemy.guards == Some(battle.next_arena))
            || waiting.any(|(_, placed)| {
                layout.arena_at(placed.at.x) == Some(battle.next_arena)
                    && self
                        .rules
                        .enemies
                        .get(placed.kind)
                        .is_some_and(|it| it.nature.holds_an_arena())
                    && (screen.min.y..screen.max.y).contains(&placed.at.y)
            });
        if !is_held {
            self.events.extend(battle.locked_at.take().map(|_| Event::ArenaCleared));
            battle.next_arena += 1;
        } else if battle.locked_at.is_none() {
            battle.locked_at = Some(battle.tick);
            self.events.push(Event::ArenaLocked);
        }
    }

    fn reach_goal(&mut self) {
        let mut bodies =
            self.battle.playing().map(|hero| hero.body.bounds(&self.rules.tuning.movement));
        let has_arrived =
            bodies.any(|body| self.stage.layout.goals.iter().any(|goal| goal.overlaps(body)));
        drop(bodies);
        if has_arrived && self.battle.locked_at.is_none() {
            self.win(None);
        }
    }
}
