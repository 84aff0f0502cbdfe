use glam::{IVec2, Vec2};
use v4_core::Ticks;

use super::painter::Painter;
use crate::geometry::Rect;
use crate::hero::{IN_BARRIER, IN_GRACE, Life};
use crate::{Hero, Stance};

/// A barrier flickers for its last two seconds.
const BARRIER_WARNING: Ticks = Ticks(120);
const FADED: u8 = 110;

fn pose(hero: &Hero) -> &'static str {
    let (body, aim) = (&hero.body, hero.aim.signs());
    let runs = body.velocity.x != 0.0 || body.stance == Stance::Airborne;
    match (body.stance, aim.x != 0, aim.y) {
        (Stance::Airborne, ..) if body.has_jumped => "jump",
        (Stance::Prone, ..) => "prone",
        (Stance::Sliding, ..) => "slide",
        (Stance::Climbing, ..) => "climb",
        (_, false, 1) => "stand-up",
        (_, true, 1) if runs => "run-rise",
        (_, true, 1) => "stand-rise",
        (_, true, -1) if runs => "run-dip",
        (_, _, -1) => "stand-dip",
        _ if runs => "run",
        _ => "stand",
    }
}

impl Painter<'_> {
    pub(super) fn hero(&mut self, hero: &Hero) {
        let feet = self.on_slope(hero.feet(), hero.body.footing.is_some());
        let blinks = self.tick.0 % 8 < 4;
        let (pose, age) = match (hero.life, hero.stance()) {
            (Life::Deciding(_) | Life::Out, _) => return,
            (Life::Down(time), _) => ("down", time),
            // The hands move with the rungs, and are still when the hero is.
            (_, Stance::Climbing) => ("climb", Ticks(hero.feet().y.unsigned_abs() / 4)),
            _ => (pose(hero), self.clock()),
        };
        let Some(sprite) = self.costumes.pose(self.art, hero.seat(), pose) else { return };
        let last = if hero.is_playing() { u32::MAX } else { sprite.frames() - 1 };
        let blit = sprite
            .blit(sprite.frames_after(age).min(last), self.pixel(feet))
            .facing(hero.body.facing);
        let pawn = hero.pawn();
        self.scene.image(if blinks && pawn.tags().has(&IN_GRACE) {
            blit.opacity(FADED)
        } else {
            blit
        });
        let ends = pawn
            .effects()
            .iter()
            .filter(|active| active.effect() == "Barrier".into())
            .find_map(|it| it.ends());
        let is_fading = ends.is_some_and(|ends| ends.since(pawn.now()) < BARRIER_WARNING);
        if pawn.tags().has(&IN_BARRIER) && !(is_fading && blinks) {
            self.show(self.looping(
                "barrier",
                self.clock(),
                hero.body.hurt_box(&self.rules.tuning.movement).center(),
            ));
        }
    }

    /// A box stands on a slope by its corner. The picture sinks to the ground under its middle.
    pub(super) fn on_slope(&self, feet: IVec2, is_grounded: bool) -> Vec2 {
        let most = self.rules.tuning.movement.size().x / 2 + 2;
        let floor = self
            .stage
            .terrain
            .floor(Rect::standing(feet, IVec2::ONE), most)
            .filter(|_| is_grounded);
        (feet - IVec2::Y * floor.map_or(0, |(gap, _)| gap)).as_vec2()
    }
}
