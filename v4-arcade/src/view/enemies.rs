use glam::Vec2;
use v4_core::{Name, Ticks};
use v4_present::{Color, Sprite};

use super::Painter;
use crate::Battle;
use crate::battle::{Beat, Enemy};
use crate::rules::{EnemyKind, Motion};

const HURT_FLASH: Ticks = Ticks(3);
const HURT: Color = Color::WHITE.with_alpha(170);
const ALARM: Color = Color::hex(0xff3c8c).with_alpha(110);
const CHARRED: Color = Color::hex(0x180c10).with_alpha(150);
/// A rifle steeper than this (sin 22.5°) is drawn raised or lowered.
const TILT: f32 = 0.38;
const NECK_SEGMENT: f32 = 24.0;

fn sprite<'k>(enemy: &Enemy, kind: &'k EnemyKind) -> &'k Name<Sprite> {
    let (look, gun) = (&kind.look, &enemy.gun);
    let choices = [
        (enemy.is_guarded, &look.guarded),
        (gun.beat != Beat::Resting, &look.attacking),
        (gun.direction.y > TILT, &look.aiming_up),
        (gun.direction.y < -TILT, &look.aiming_down),
    ];
    choices
        .into_iter()
        .find_map(|(applies, sprite)| sprite.as_ref().filter(|_| applies))
        .unwrap_or(&look.sprite)
}

impl Painter<'_> {
    pub(super) fn enemies(&mut self, battle: &Battle) {
        if let Some(wreck) = super::wreck(battle) {
            let hull = self.rules.enemies.get(wreck.kind).and_then(|kind| kind.look.hull.as_ref());
            let wash = if self.tick.0 % 10 < 2 { HURT } else { CHARRED };
            self.show(
                hull.and_then(|hull| self.looping(hull, wreck.age, wreck.position))
                    .map(|it| it.facing(wreck.facing).wash(wash)),
            );
        }
        // Parts go over what they are a part of.
        for parts in [false, true] {
            for enemy in battle.enemies.values().filter(|enemy| enemy.part_of.is_some() == parts) {
                if let Some(kind) = self.rules.enemies.get(enemy.kind) {
                    self.neck(battle, enemy, kind);
                    self.enemy(enemy, kind);
                }
            }
        }
    }

    fn enemy(&mut self, enemy: &Enemy, kind: &EnemyKind) {
        let (look, body) = (&kind.look, enemy.body(kind));
        let warns = enemy.gun.beat == Beat::Warning || enemy.is_poised();
        let is_hurt = enemy.hurt_at.is_some_and(|at| self.tick.since(at) < HURT_FLASH);
        let wash = if is_hurt {
            HURT
        } else if warns && self.tick.0 % 6 < 3 {
            ALARM
        } else {
            Color::CLEAR
        };
        let mut at =
            self.on_slope(enemy.position.as_ivec2(), matches!(kind.motion, Motion::Run { .. }));
        if let Some(hull) = &look.hull {
            self.show(self.looping(hull, enemy.age, at).map(|blit| blit.facing(enemy.facing)));
            at = body.center();
        }
        let own = enemy.placed.and_then(|index| self.stage.layout.enemies.get(index)?.picture);
        let blit = match own {
            Some(picture) => Some(self.borrowed(picture, Vec2::new(0.5, 1.0), at)),
            None => self
                .looping(sprite(enemy, kind), enemy.age, at)
                .map(|blit| blit.facing(enemy.facing)),
        };
        self.show(blit.map(|blit| blit.wash(wash)));
        let pivot = enemy
            .gun
            .attack(kind)
            .map(|attack| enemy.position + attack.pivot.facing(enemy.facing).as_vec2());
        if let (Some(barrel), Some(pivot)) = (&look.barrel, pivot) {
            self.show(
                self.pointing(barrel, enemy.gun.direction, enemy.age, pivot)
                    .map(|blit| blit.wash(wash)),
            );
        }
        if warns {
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
            (&kind.look.neck, battle.whole_of(self.rules, enemy))
        else {
            return;
        };
        let (from, to) =
            (whole.position + part.socket.facing(whole.facing).as_vec2(), enemy.position);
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
