//! Where the screen is, and how far it lets each hero go.

use glam::Vec2;

use super::BattleMut;
use crate::geometry::{HALF_VIEW, Rect, between};
use crate::movement::Ground;
use crate::rules::Nature;
use crate::{Battle, MAX_PLAYERS};
use crate::{Rules, Stage};

/// The share of the way to its target that the view goes in a tick.
const EASE: Vec2 = Vec2::new(0.13, 0.07);
/// How far above the heroes' feet the view is centred.
const EYE_LEVEL: f32 = 130.0;
/// The view follows one who rises further than this, as from a spring.
const HIGHEST_JUMP: i32 = 260;
/// The screen locks on an arena's height too, if that is no more than this.
const LOW_ARENA: i32 = 800;
/// What the view keeps clear beside, under and over a hero's feet.
const MARGIN: f32 = 18.0;
const MARGIN_UNDER: f32 = 50.0;
const MARGIN_OVER: f32 = 110.0;

impl Battle {
    /// The part of the world that is on the screen.
    pub(crate) fn screen(&self) -> Rect {
        Rect::around(self.view, HALF_VIEW)
    }

    /// The span that the screen can show: it ends with the next arena, and is only that once locked.
    fn open_span(&self, stage: &Stage) -> (i32, i32) {
        match stage.layout.arenas.get(self.next_arena) {
            Some(arena) => {
                (self.locked_at.map_or(0, |_| arena.min.x), arena.max.x.min(stage.terrain.size.x))
            }
            None => (0, stage.terrain.size.x),
        }
    }

    /// The ground as the hero at `index` meets it, within the open span and its partners' tether.
    pub(crate) fn ground_for<'a>(
        &self,
        rules: &'a Rules,
        stage: &'a Stage,
        index: usize,
    ) -> Ground<'a> {
        let tuning = &rules.tuning.movement;
        let (half, (start, end)) = (tuning.size().x / 2, self.open_span(stage));
        let (mut low, mut high) = (start + half, end - half);
        let tether = rules.camera().tether().min(2.0 * (HALF_VIEW.x - MARGIN)) as i32;
        for partner in self.playing().filter(|other| other.seat().index() != index) {
            (low, high) = (low.max(partner.feet().x - tether), high.min(partner.feet().x + tether));
        }
        let hero = self.heroes[index].body.bounds(tuning);
        for door in self.enemies.values().filter(|enemy| enemy.nature == Nature::Door) {
            match rules.enemies.get(door.kind).map(|kind| door.extent(kind)) {
                Some(door) if door.max.y <= hero.min.y || hero.max.y <= door.min.y => {}
                Some(door) if door.feet().x > hero.feet().x => high = high.min(door.min.x - half),
                Some(door) => low = low.max(door.max.x + half),
                None => {}
            }
        }
        Ground { tuning, terrain: &stage.terrain, tick: self.tick, limits: low..=high }
    }
}

impl BattleMut<'_> {
    pub(super) fn cut_to_heroes(&mut self) {
        self.move_view(Vec2::ONE);
    }

    pub(super) fn follow_heroes(&mut self) {
        self.move_view(EASE);
        let screen = self.battle.screen();
        for index in 0..self.battle.heroes.len() {
            let hero = &self.battle.heroes[index];
            // One in the air is on its way back, or to its death.
            let has_stopped =
                hero.is_playing() && hero.body.last_level == hero.feet().y && hero.feet().y >= 0;
            let is_seen = hero.body.bounds(&self.rules.tuning.movement).overlaps(screen);
            if has_stopped && !is_seen && self.battle.playing().count() > 1 {
                self.regroup(index);
            }
        }
    }

    fn move_view(&mut self, ease: Vec2) {
        let (battle, camera) = (&mut *self.battle, self.rules.camera());
        // A jump does not lift the view, or the ground would never be still.
        let (mut levels, mut count) = ([Vec2::ZERO; MAX_PLAYERS as usize], 0);
        for (level, hero) in levels.iter_mut().zip(battle.playing()) {
            *level = hero
                .feet()
                .with_y(hero.body.last_level.clamp(hero.feet().y - HIGHEST_JUMP, hero.feet().y))
                .as_vec2();
            count += 1;
        }
        let (levels, size) = (&levels[..count], self.stage.terrain.size.as_vec2());
        let Some(focus) = camera.focus(levels, 0.0..=size.x) else { return };
        // At the start of a stage the focus is already ahead of the heroes, and needs less lead.
        let middle = camera.focus(levels, f32::MIN..=f32::MAX).unwrap_or(focus).x;
        let (start, end) = battle.open_span(self.stage);
        let x = between(
            (middle + camera.lead(levels, self.stage.layout.camera_lead)).max(focus.x),
            start as f32 + HALF_VIEW.x,
            end as f32 - HALF_VIEW.x,
        );
        let arena = self.stage.layout.arenas.get(battle.next_arena);
        let is_inside = |arena: &&Rect| battle.locked_at.is_some() || arena.contains(levels[0]);
        let y = match arena.filter(|arena| arena.size().y <= LOW_ARENA).filter(is_inside) {
            Some(arena) => arena.min.y as f32 + HALF_VIEW.y,
            None => focus.y + EYE_LEVEL,
        };
        let mut view = battle.view + (Vec2::new(x, y) - battle.view) * ease;
        // Where they do not all fit, the first seat has the last word.
        for feet in battle
            .heroes
            .iter()
            .rev()
            .filter(|hero| hero.is_playing())
            .map(|hero| hero.feet().as_vec2())
        {
            let (low, high) = (Vec2::new(MARGIN, MARGIN_OVER), Vec2::new(MARGIN, MARGIN_UNDER));
            view = Vec2::new(
                between(view.x, feet.x + low.x - HALF_VIEW.x, feet.x - high.x + HALF_VIEW.x),
                between(view.y, feet.y + low.y - HALF_VIEW.y, feet.y - high.y + HALF_VIEW.y),
            );
        }
        battle.view = Vec2::new(
            between(view.x, HALF_VIEW.x, size.x - HALF_VIEW.x),
            between(view.y, HALF_VIEW.y, size.y - HALF_VIEW.y),
        );
    }
}
