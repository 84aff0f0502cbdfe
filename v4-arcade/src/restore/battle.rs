use glam::Vec2;
use v4_core::{InvalidState, Outcome, Unhashed};

use super::body::{check_place, check_way};
use crate::state::{Density, DirectorState, Progress};
use crate::{Battle, Hero, MAX_PLAYERS, Mission, RATE, Stage};

/// Faster than one is tossed or falls, in units a second.
const FASTEST_PICKUP: f32 = 1000.0;

impl Battle {
    /// Projectiles of a kind that is gone are left for the next step, which drops them.
    pub(crate) fn restored(mut self, mission: &Mission) -> Result<Battle, InvalidState> {
        let Mission { rules, stage, .. } = mission;
        self.check_stage(stage)?;
        self.stage = Unhashed(Some(stage.stamp));
        InvalidState::unless_countable(self.tick.0, "tick")?;
        check_place(self.view, "view")?;
        self.check_projectiles_and_pickups(mission)?;

        let are_seated = (1..=MAX_PLAYERS.into()).contains(&self.heroes.len())
            && self.heroes.iter().enumerate().all(|(index, hero)| hero.seat().index() == index);
        InvalidState::unless(are_seated, "heroes", "are not one for each seat, in order")?;
        let restore = |(index, hero): (usize, Hero)| {
            hero.restore(rules).map_err(InvalidState::in_item("heroes", index))
        };
        self.heroes = self.heroes.into_iter().enumerate().map(restore).collect::<Result<_, _>>()?;
        for (id, enemy) in self.enemies.iter_mut() {
            let (slot, _) = id.into();
            enemy
                .restore(mission)
                .map_err(InvalidState::in_item("enemies.slots", slot as usize))?;
        }
        match &mut self.act {
            Progress::Finale { boss: Some(boss), .. } => {
                boss.restore(mission).map_err(|fault| fault.within("act.boss"))?
            }
            Progress::Over(Outcome::Running) => {
                return Err(InvalidState::new("act", "is over, with no outcome"));
            }
            _ => {}
        }

        let pauses = &rules.tuning.hit_pause;
        let longest =
            RATE.ticks(pauses.hero).max(RATE.ticks(pauses.part)).max(RATE.ticks(pauses.boss));
        self.paused = self.paused.min(longest);
        self.restore_director(mission)?;
        Ok(self)
    }

    /// What has appeared, and how far the players have come, is kept by its place in the stage's lists.
    fn check_stage(&self, stage: &Stage) -> Result<(), InvalidState> {
        if let Some(saved) = self.stage.0 {
            let parts = [
                ("stage.ground", saved.ground == stage.stamp.ground),
                ("stage.enemies", saved.enemies == stage.stamp.enemies),
                ("stage.pickups", saved.pickups == stage.stamp.pickups),
                ("stage.arenas", saved.arenas == stage.stamp.arenas),
                ("stage.routes", saved.routes == stage.stamp.routes),
            ];
            if let Some((field, _)) = parts.into_iter().find(|(_, is_same)| !is_same) {
                let cause =
                    format_args!("in `{}` is not what the battle was saved with", stage.title());
                return Err(InvalidState::new(field, cause));
            }
        }
        let layout = &stage.layout;
        let words = (layout.enemies.len() + layout.pickups.len()).div_ceil(64);
        InvalidState::unless(
            self.woken.len() == words,
            "woken",
            "is not a bit for each enemy and pickup of the stage",
        )?;
        let entered = self.next_arena.saturating_add(self.locked_at.is_some().into());
        InvalidState::unless(
            entered <= layout.arenas.len(),
            "next_arena",
            "is past the stage's last",
        )?;
        let are_routes = self.routes_taken.iter().all(|route| *route < layout.routes.len());
        InvalidState::unless(are_routes, "routes_taken", "are not all routes of the stage")
    }

    fn check_projectiles_and_pickups(&self, mission: &Mission) -> Result<(), InvalidState> {
        for (index, shot) in self.shots.iter().enumerate() {
            check_place(shot.position, "position")
                .and(check_place(shot.course, "course"))
                .and(check_way(shot.direction, "direction"))
                .map_err(InvalidState::in_item("shots", index))?;
        }
        for (index, bullet) in self.bullets.iter().enumerate() {
            check_place(bullet.position, "position")
                .and(check_way(bullet.velocity, "velocity"))
                .and(check_way(Vec2::Y * bullet.gravity, "gravity"))
                .map_err(InvalidState::in_item("bullets", index))?;
        }
        for (index, pickup) in self.pickups.iter().enumerate() {
            let is_known = mission.rules.pickups.get(pickup.kind).is_some();
            let is_tossed = pickup.rise.is_none_or(|rise| rise.abs() <= FASTEST_PICKUP);
            InvalidState::unless(is_known, "kind", "is not among the kinds of pickup")
                .and(check_place(pickup.position.as_vec2(), "position"))
                .and(InvalidState::unless(is_tossed, "rise", "is faster than a pickup moves"))
                .map_err(InvalidState::in_item("pickups", index))?;
        }
        Ok(())
    }

    fn restore_director(&mut self, mission: &Mission) -> Result<(), InvalidState> {
        let tunings = &mission.rules.director;
        let is_directed = mission.is_directed && DirectorState::new(tunings, 0).is_ok();
        let cause = if is_directed {
            "is missing, and the mission has a director"
        } else {
            "is there, and the mission has no director"
        };
        InvalidState::unless(self.directing.is_some() == is_directed, "directing", cause)?;
        if let Some(DirectorState { director, memory }) = self.directing.take() {
            self.directing = Some(DirectorState {
                director: director
                    .restore(tunings)
                    .map_err(|fault| fault.within("directing.director"))?,
                memory: memory.restore().map_err(|fault| fault.within("directing.memory"))?,
            });
        }
        self.density =
            self.directing.as_ref().map_or(Density::PLAIN, |directing| directing.density(tunings));
        Ok(())
    }
}
