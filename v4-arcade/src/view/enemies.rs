use glam::Vec2;
use v4_core::{Name, Ticks};
use v4_present::Color;

use super::painter::{DIRECTIONS, Painter};
use crate::Battle;
use crate::rules::{EnemyKind, Look, Motion, Nature, SpriteRef};
use crate::state::Progress;
use crate::state::{Enemy, GunPhase, Origin, Travel};

const HURT_FLASH: Ticks = Ticks(3);
const HURT: Color = Color::WHITE.with_alpha(170);
const ALARM: Color = Color::hex(0xff3c8c).with_alpha(110);
const CHARRED: Color = Color::hex(0x180c10).with_alpha(150);
/// A rifle steeper than this (sin 22.5°) is drawn raised or lowered.
const TILT: f32 = 0.38;
/// Of one that is between two places, or only just hatched.
const GHOST: u8 = 120;
const NECK_SEGMENT: f32 = 24.0;

fn sprite<'k>(enemy: &Enemy, look: &'k Look) -> &'k Name<SpriteRef> {
    let gun = &enemy.gun;
    let choices = [
        (enemy.is_guarded, &look.guarded),
        (!gun.is_resting(), &look.attacking),
        (matches!(enemy.travel, Travel::Aloft(_)), &look.airborne),
        (enemy.stride != Vec2::ZERO, &look.moving),
        (gun.direction.y > TILT, &look.aiming_up),
        (gun.direction.y < -TILT, &look.aiming_down),
    ];
    first_that_applies(choices).unwrap_or(&look.sprite)
}

fn first_that_applies<const N: usize>(
    choices: [(bool, &Option<Name<SpriteRef>>); N],
) -> Option<&Name<SpriteRef>> {
    choices.into_iter().find_map(|(applies, sprite)| sprite.as_ref().filter(|_| applies))
}

impl Painter<'_> {
    pub(super) fn enemies(&mut self, battle: &Battle) {
        if let Some(wreck) = battle.wreck() {
            let look = self.rules.enemies.get(wreck.kind).map(|kind| kind.look_in(wreck.phase));
            let body = look.map(|look| look.hull.as_ref().unwrap_or(&look.sprite));
            let wash = if self.tick.0 % 10 < 2 { HURT } else { CHARRED };
            self.show(
                body.and_then(|body| self.looping(body, wreck.age, wreck.position))
                    .map(|it| it.facing(wreck.facing).wash(wash)),
            );
        }
        // Parts go over what they are a part of.
        for parts in [false, true] {
            for enemy in battle.enemies.values().filter(|enemy| enemy.is_part() == parts) {
                if let Some(kind) = self.rules.enemies.get(enemy.kind) {
                    self.neck(battle, enemy, kind);
                    self.enemy(enemy, kind);
                }
            }
        }
    }

    fn enemy(&mut self, enemy: &Enemy, kind: &EnemyKind) {
        let (look, body) = (kind.look_in(enemy.phase), enemy.body(kind));
        let warns = enemy.gun.phase == GunPhase::Warning || enemy.is_poised();
        let is_hurt = enemy.hurt_at.is_some_and(|at| self.tick.since(at) < HURT_FLASH);
        let wash = if is_hurt {
            HURT
        } else if warns && self.tick.0 % 6 < 3 {
            ALARM
        } else {
            Color::CLEAR
        };
        let is_ghost = enemy.is_hatching() || (enemy.is_hidden && look.guarded.is_none());
        let opacity = if is_ghost { GHOST } else { u8::MAX };
        let walks = matches!(kind.motion, Motion::Run { .. } | Motion::Patrol { .. });
        let mut at = self.on_slope(enemy.position.as_ivec2(), walks);
        if enemy.is_poised() {
            at.x += if self.tick.0 % 4 < 2 { 2.0 } else { -2.0 };
        }
        let is_active = !enemy.gun.is_resting() || enemy.travel == Travel::Dashing;
        let hulls = [
            (matches!(enemy.travel, Travel::Aloft(_)), &look.hull_airborne),
            (enemy.stride != Vec2::ZERO, &look.hull_moving),
            (is_active, &look.hull_attacking),
            (true, &look.hull),
        ];
        if let Some(hull) = first_that_applies(hulls) {
            let hull = self.looping(hull, enemy.age, at);
            let wash = if enemy.is_poised() { wash } else { Color::CLEAR };
            self.show(hull.map(|blit| blit.facing(enemy.facing).opacity(opacity).wash(wash)));
            at += body.center() - enemy.position.trunc();
        }
        let own = match enemy.origin {
            Origin::Placed(index) => self.scenery.enemies.get(index).copied().flatten(),
            _ => None,
        };
        let name = sprite(enemy, look);
        let blit = match own {
            Some(picture) => Some(self.borrowed(picture, Vec2::new(0.5, 1.0), at)),
            None if self.art.sprite(name).is_some_and(|it| it.frames() == DIRECTIONS) => {
                let way = enemy.stride.normalize_or(Vec2::X * enemy.facing as f32);
                self.pointing(name, way, enemy.age, at)
            }
            None => self.looping(name, enemy.age, at).map(|it| it.facing(enemy.facing)),
        };
        self.show(blit.map(|blit| blit.wash(wash).opacity(blit.opacity.min(opacity))));
        let pivot = enemy.attack(kind).map(|attack| enemy.pivot(attack));
        if let (Some(barrel), Some(pivot)) = (&look.barrel, pivot) {
            self.show(
                self.pointing(barrel, enemy.gun.direction, enemy.age, pivot)
                    .map(|blit| blit.wash(wash)),
            );
        }
        if warns && enemy.nature != Nature::Emitter {
            // A boss has many guns, so its sign shows which.
            let over = body.center().with_y(body.max.y as f32 + 22.0);
            let ahead = pivot
                .filter(|_| kind.boss.is_some())
                .map(|pivot| pivot + Vec2::X * 30.0 * enemy.facing as f32);
            self.show(self.looping("warning", enemy.age, ahead.unwrap_or(over)));
        }
    }

    fn neck(&mut self, battle: &Battle, enemy: &Enemy, kind: &EnemyKind) {
        let (Some(neck), Some((whole, part))) =
            (&kind.look_in(enemy.phase).neck, battle.whole_of(self.rules, enemy))
        else {
            return;
        };
        if enemy.is_hidden {
            return;
        }
        let (from, to) = (whole.position + part.socket.facing(whole.facing), enemy.position);
        // An S that leaves the socket and meets the head level.
        let level = Vec2::X * (to.x - from.x) * 0.6;
        let points = [from, from + level + Vec2::Y * 40.0, to - level + Vec2::Y * 20.0, to];
        let segments = (from.distance(to) * 1.2 / NECK_SEGMENT).ceil().min(200.0);
        for segment in 0..segments as u32 {
            let along = segment as f32 / segments;
            let [a, b, c] = [0, 1, 2].map(|at| points[at].lerp(points[at + 1], along));
            self.show(self.looping(
                neck,
                enemy.age,
                a.lerp(b, along).lerp(b.lerp(c, along), along),
            ));
        }
    }
}

/// A beaten boss burns for this long, so that the smoke has cleared when the stage ends.
const WRECK_TIME: Ticks = Ticks(170);

impl Battle {
    /// The beaten boss, while it burns.
    pub(super) fn wreck(&self) -> Option<&Enemy> {
        match &self.act {
            Progress::Finale { since, boss } if self.tick.since(*since) < WRECK_TIME => {
                boss.as_deref()
            }
            _ => None,
        }
    }
}
