//! Where an enemy's attacks come from and go: volleys, summons and beams.

use glam::Vec2;

use super::BattleMut;
use crate::Event;
use crate::geometry::{HALF_VIEW, Rect, TILE, fan, heading};
use crate::rules::{Aiming, Attack, Beam, EnemyKind};
use crate::state::{Enemy, Progress};
use crate::state::{GunAction, GunPhase};
use crate::terrain::{Material, Terrain};

/// An aimed shot from closer than this could not be dodged, so it is held.
const POINT_BLANK: f32 = 2.0 * TILE as f32;
/// Across the screen from corner to corner.
const LONGEST_BEAM: f32 = 1500.0;
/// Each volley of rain falls this share of the way between the last one's drops.
const RAIN_SHIFT: f32 = 0.38;
/// Rain starts under a ceiling of up to this many tiles.
const THICKEST_CEILING: i32 = 6;

/// A beam, or the line that warns of one.
pub(crate) struct Ray<'k> {
    pub from: Vec2,
    pub to: Vec2,
    pub beam: &'k Beam,
}

impl Enemy {
    pub(crate) fn attack<'k>(&self, kind: &'k EnemyKind) -> Option<&'k Attack> {
        self.gun.attack(kind.attacks_in(self.phase))
    }

    pub(crate) fn pivot(&self, attack: &Attack) -> Vec2 {
        self.position + attack.pivot.facing(self.facing)
    }

    /// The unit vector at `degrees` from straight ahead.
    fn turn(&self, degrees: f32) -> Vec2 {
        heading(degrees * self.facing as f32)
    }

    fn aim(&mut self, attack: &Attack, target: Vec2, view: Vec2) {
        let ahead = Vec2::X * self.facing as f32;
        self.gun.mark = (target, view);
        self.gun.direction = match attack.aim {
            Aiming::AtPlayer | Aiming::Lob { .. } => {
                (target - self.pivot(attack)).normalize_or(Vec2::Y)
            }
            Aiming::Level => ahead,
            Aiming::Angle(angle) => self.turn(angle.0).rotate(ahead),
            Aiming::Rain => Vec2::Y,
        };
    }

    /// Where each shot of the coming volley starts, and its velocity.
    pub(crate) fn muzzles(
        &self,
        attack: &Attack,
        terrain: &Terrain,
    ) -> impl Iterator<Item = (Vec2, Vec2)> {
        let (pivot, (target, view)) = (self.pivot(attack), self.gun.mark);
        let (speed, volley) = (attack.speed.0.max(1.0), f32::from(self.gun.volley));
        let middle = self.turn(attack.spin.0 * volley).rotate(match attack.aim {
            Aiming::Lob { gravity } => lob(target - pivot, speed, gravity.0),
            _ => self.gun.direction * speed,
        });
        (0..).zip(fan(attack.shots.get(), attack.fan.0)).map(move |(shot, turn)| {
            if let Aiming::Rain = attack.aim {
                let (left, width) = (view.x - HALF_VIEW.x, 2.0 * HALF_VIEW.x);
                let across = (shot as f32 + RAIN_SHIFT * volley) / f32::from(attack.shots.get());
                let x = left + (target.x - left + across * width).rem_euclid(width);
                return (
                    under_ceiling(terrain, Vec2::new(x, view.y + HALF_VIEW.y)),
                    Vec2::NEG_Y * speed,
                );
            }
            let velocity = turn.rotate(middle);
            (pivot + velocity.normalize_or_zero() * attack.reach.0, velocity)
        })
    }

    /// Its beams, whether they burn or are only about to.
    pub(crate) fn rays<'k>(&self, kind: &'k EnemyKind, terrain: &Terrain) -> Vec<Ray<'k>> {
        let attack = self.attack(kind).filter(|_| !self.gun.is_resting());
        let Some((attack, beam)) = attack.and_then(|it| Some((it, it.beam.as_ref()?))) else {
            return Vec::new();
        };
        let burnt = match self.gun.phase {
            GunPhase::Burning => 1.0 - self.gun.wait.0 as f32 / attack.burn().0.max(1) as f32,
            _ => 0.0,
        };
        let (swept, length) =
            (self.turn(beam.sweep.0 * burnt), beam.length.map_or(LONGEST_BEAM, |it| it.0));
        let ray = |(muzzle, velocity): (Vec2, Vec2)| {
            let (aimed, reach) = (velocity.normalize_or(Vec2::Y), attack.reach.0);
            let way = swept.rotate(aimed);
            let from = muzzle + (way - aimed) * reach;
            let to = from + way * length.min(LONGEST_BEAM);
            Ray { from, to: from.lerp(to, terrain.ray(from, to).unwrap_or(1.0)), beam }
        };
        self.muzzles(attack, terrain).map(ray).collect()
    }

    pub(super) fn burns(&self, kind: &EnemyKind, terrain: &Terrain, hero: Rect) -> bool {
        let meets = |ray: &Ray<'_>| {
            hero.grown(i32::from(ray.beam.width) / 2).crossing(ray.from, ray.to).is_some()
        };
        self.gun.phase == GunPhase::Burning && self.rays(kind, terrain).iter().any(meets)
    }
}

impl BattleMut<'_> {
    pub(super) fn attack(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let Some(attack) = enemy.attack(kind) else { return };
        let (pivot, view, is_trap) = (enemy.pivot(attack), self.battle.view, kind.nature.is_trap());
        let target = self.target(pivot);
        // Nothing fires from off the screen. A trap keeps time there all the same.
        let is_in_view = self.battle.screen().contains(enemy.body(kind).center());
        let is_fair = |target: Vec2| {
            is_in_view
                && (target.distance(pivot) > POINT_BLANK || !matches!(attack.aim, Aiming::AtPlayer))
        };
        let has_target =
            self.battle.act == Progress::Playing && (is_trap || target.is_some_and(is_fair));
        let density = if is_trap { 1.0 } else { self.battle.density.bullets };
        let stroke = enemy.gun.tick(attack, has_target, density);
        // What a warning marks is what is hit.
        let is_marked = attack.beam.is_some() || matches!(attack.aim, Aiming::Rain);
        let follows = match (enemy.gun.phase, attack.aim) {
            _ if stroke == Some(GunAction::Warn) || enemy.gun.direction == Vec2::ZERO => true,
            (GunPhase::Resting, _) => true,
            (GunPhase::Warning, _) | (_, Aiming::Lob { .. }) => !is_marked,
            _ => false,
        };
        if follows {
            enemy.aim(attack, target.unwrap_or(pivot), view);
        }
        if stroke == Some(GunAction::Fire) {
            if is_in_view {
                self.fire_volley(enemy, attack);
            }
            enemy.gun.fired(attack, density);
        }
    }

    pub(super) fn gasp(&mut self, enemy: &mut Enemy, attack: &Attack) {
        let pivot = enemy.pivot(attack);
        enemy.aim(attack, self.target(pivot).unwrap_or(pivot), self.battle.view);
        enemy.gun.volley = 0;
        self.fire_volley(enemy, attack);
    }

    fn fire_volley(&mut self, enemy: &Enemy, attack: &Attack) {
        let gravity = if let Aiming::Lob { gravity } = attack.aim { gravity.0 } else { 0.0 };
        for (shot, (at, velocity)) in enemy.muzzles(attack, &self.stage.terrain).enumerate() {
            match (&attack.bullet, &attack.summons) {
                (Some(bullet), _) => self.add_bullet(bullet.key(), at, velocity, gravity),
                (_, Some(minion)) => self.hatch(minion.key(), at, None),
                _ => {}
            }
            if shot == 0 {
                self.events.push(match attack.beam {
                    Some(_) => Event::BeamLit { at },
                    None => Event::EnemyFired { at },
                });
            }
        }
    }
}

/// The velocity that rises at `rise` and comes down `offset` away, or as near as it can.
fn lob(offset: Vec2, rise: f32, gravity: f32) -> Vec2 {
    let seconds = (rise + (rise * rise - 2.0 * gravity * offset.y).max(0.0).sqrt()) / gravity;
    Vec2::new(offset.x / seconds, rise)
}

pub(super) fn under_ceiling(terrain: &Terrain, top: Vec2) -> Vec2 {
    let mut below =
        (0..2 * THICKEST_CEILING).map(|step| top - Vec2::Y * (step * TILE / 2 + 10) as f32);
    below
        .find(|at| !terrain.touches(Material::Solid, Rect::around(*at, Vec2::splat(4.0))))
        .unwrap_or(top)
}
