//! Enemies' guns: rest, warn, fire. And the bullets that come of it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Ticks};

use super::{Act, Enemy, Event, Turn};
use crate::geometry::{TILE, heading};
use crate::rules::{Aiming, Attack, BulletKind, EnemyKind};
use crate::{DT, RATE};

/// A lurker stays up this long after it fires, which is the time to shoot it.
const EXPOSED_FOR: Ticks = Ticks(40);
/// Between phases.
const BREATHER: Ticks = Ticks(50);
/// A shot from closer than this could not be dodged, so it is held.
const POINT_BLANK: f32 = 2.0 * TILE as f32;
/// A lob may rise this far over the screen and still come down.
const LOB_ROOM: i32 = 10 * TILE;
/// Past this many, guns hold their fire. It bounds the cost of a tick, whatever the content.
pub(super) const MOST_PROJECTILES: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Beat {
    #[default]
    Resting,
    Warning,
    /// With the volleys fired so far.
    Firing(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gun {
    pub beat: Beat,
    /// Until the next beat.
    wait: Ticks,
    since_fired: Option<Ticks>,
    phase: usize,
    attack: usize,
    /// Where it points; zero until it has aimed.
    pub direction: Vec2,
}

impl Gun {
    pub(super) fn delayed(wait: Ticks) -> Gun {
        Gun { wait, ..Gun::default() }
    }

    pub(super) fn is_resting(&self) -> bool {
        self.beat == Beat::Resting
    }

    pub(super) fn is_long_at_rest(&self) -> bool {
        self.is_resting() && self.since_fired.is_none_or(|time| time > EXPOSED_FOR)
    }

    /// The attack that it is making, or will make next.
    pub(crate) fn attack<'k>(&self, kind: &'k EnemyKind) -> Option<&'k Attack> {
        let attacks = kind.attacks_in(self.phase);
        attacks.get(self.attack.checked_rem(attacks.len())?)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bullet {
    pub kind: Key<BulletKind>,
    pub position: Vec2,
    velocity: Vec2,
    gravity: f32,
}

/// The turn of each of `count` projectiles that are `degrees` apart from first to last.
pub(super) fn fan(count: u8, degrees: f32) -> impl Iterator<Item = Vec2> {
    let gaps = f32::from(count.saturating_sub(1));
    (0..count).map(move |at| {
        if count == 1 { Vec2::X } else { heading(degrees * (f32::from(at) / gaps - 0.5)) }
    })
}

impl Turn<'_> {
    pub(super) fn attack(&mut self, enemy: &mut Enemy, kind: &EnemyKind, parts: usize) {
        let health = enemy.health as f32 / enemy.full_health as f32;
        let reached = kind.phases.iter().rposition(|phase| {
            phase.parts_left.is_none_or(|left| parts <= left.into())
                && phase.health_left.is_none_or(|left| health <= left.0)
        });
        if let Some(phase) = reached.map(|at| at + 1).filter(|phase| *phase != enemy.gun.phase) {
            enemy.gun = Gun { phase, ..Gun::delayed(BREATHER) };
        }
        let Some(attack) = enemy.gun.attack(kind) else { return };
        let pivot = enemy.position + attack.pivot.facing(enemy.facing).as_vec2();
        let prey = self.prey(pivot);
        let is_in_view = self.battle.screen().contains(enemy.body(kind).center());
        let gun = &mut enemy.gun;
        gun.since_fired = gun.since_fired.map(|time| Ticks(time.0.saturating_add(1)));
        gun.wait.count_down();
        if let Some(prey) = prey.filter(|_| !matches!(gun.beat, Beat::Firing(_))) {
            gun.direction = (prey - pivot).normalize_or(Vec2::Y);
        }
        // Nothing fires from off the screen.
        let target = prey.filter(|prey| {
            is_in_view && prey.distance(pivot) > POINT_BLANK && self.battle.act == Act::Playing
        });
        let fired = match (gun.beat, target) {
            _ if !gun.wait.is_zero() => return,
            (_, None) => return gun.beat = Beat::Resting,
            (Beat::Resting, _) => {
                return (gun.beat, gun.wait) = (Beat::Warning, RATE.ticks(attack.warning));
            }
            (Beat::Warning, _) => 1,
            (Beat::Firing(fired), _) => fired.saturating_add(1),
        };
        gun.since_fired = Some(Ticks::ZERO);
        if fired < attack.volleys.get() {
            (gun.beat, gun.wait) = (Beat::Firing(fired), RATE.ticks(attack.gap));
        } else {
            (gun.beat, gun.wait, gun.attack) =
                (Beat::Resting, RATE.ticks(attack.rest), gun.attack + 1);
        }
        let (velocity, gravity) = match attack.aim {
            Aiming::AtPlayer => (gun.direction * attack.speed.0, 0.0),
            Aiming::Level => (Vec2::X * enemy.facing as f32 * attack.speed.0, 0.0),
            Aiming::Lob { gravity } => {
                (lob(target.unwrap_or(pivot) - pivot, attack.speed.0, gravity.0), gravity.0)
            }
        };
        let muzzle = pivot + velocity.normalize_or_zero() * attack.reach.0;
        self.events.push(Event::EnemyFired { at: muzzle });
        let room = MOST_PROJECTILES.saturating_sub(self.battle.bullets.len());
        let turns = fan(attack.shots.get(), attack.fan.0).take(room);
        let kind = attack.bullet.key();
        self.battle.bullets.extend(turns.map(|turn| Bullet {
            kind,
            position: muzzle,
            velocity: turn.rotate(velocity),
            gravity,
        }));
    }

    pub(super) fn fly_bullets(&mut self) {
        let mut room = self.battle.screen().grown(TILE);
        room.max.y += LOB_ROOM;
        let mut bullets = std::mem::take(&mut self.battle.bullets);
        bullets.retain_mut(|bullet| {
            let (from, rise) = (bullet.position, bullet.velocity.y);
            bullet.velocity.y -= bullet.gravity * DT;
            bullet.position += bullet.velocity.with_y(rise.midpoint(bullet.velocity.y)) * DT;
            let wall = self.stage.terrain.ray(from, bullet.position);
            let to = from.lerp(bullet.position, wall.unwrap_or(1.0));
            let radius = self.rules.bullets.get(bullet.kind).map_or(0, |kind| kind.radius.into());
            let is_struck = |hero: &&crate::Hero| {
                hero.body
                    .hurt_box(&self.rules.tuning.movement)
                    .grown(radius)
                    .crossing(from, to)
                    .is_some()
            };
            let struck = self.battle.playing().find(is_struck).map(|hero| hero.seat().index());
            if let Some(index) = struck {
                self.hit_hero(index);
            }
            if struck.is_some() || wall.is_some() {
                self.events.push(Event::Deflected { at: to });
                return false;
            }
            room.contains(bullet.position)
        });
        self.battle.bullets = bullets;
    }
}

/// The velocity that rises at `rise` and comes down `offset` away, or as near as it can.
fn lob(offset: Vec2, rise: f32, gravity: f32) -> Vec2 {
    let seconds = (rise + (rise * rise - 2.0 * gravity * offset.y).max(0.0).sqrt()) / gravity;
    Vec2::new(offset.x / seconds, rise)
}
