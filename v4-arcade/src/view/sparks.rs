use glam::{IVec2, Vec2};
use v4_core::text::Translate;
use v4_core::{Key, Rng, Tick, Ticks};
use v4_present::palette::GOLD;
use v4_present::{Align, CANVAS, Color};

use super::painter::Painter;
use super::scenery::PIXEL;
use crate::rules::SpriteRef;
use crate::{Battle, DT, Event, Hit, Rules};

/// No spark lasts longer.
const LIFETIME: Ticks = Ticks(50);
const RING_TIME: Ticks = Ticks(14);
/// Of the shake, in each tick.
const SHAKE_KEPT: f32 = 0.84;
/// An enemy worth this much goes up in a large blast.
pub(super) const BIG_PRIZE: u64 = 800;

#[derive(Clone, Debug)]
enum Shape {
    Sprite(Key<SpriteRef>),
    Points(u64, Color),
    /// As a content file wrote it.
    Title(String),
    Message(&'static str),
    Ring(f32),
}

#[derive(Clone, Debug)]
struct Spark {
    shape: Shape,
    at: Vec2,
    velocity: Vec2,
    born: Tick,
}

/// Flashes, blasts, floating scores and screen shake: what a battle's events leave for the eye.
#[derive(Clone, Debug)]
pub(super) struct Sparks {
    sparks: Vec<Spark>,
    now: Tick,
    /// In pixels.
    shake: f32,
    jolt: Vec2,
    rng: Rng,
}

impl Default for Sparks {
    fn default() -> Self {
        Sparks { sparks: Vec::new(), now: Tick(0), shake: 0.0, jolt: Vec2::ZERO, rng: Rng::new(0) }
    }
}

impl Sparks {
    pub(super) fn observe(&mut self, battle: &Battle, rules: &Rules, events: &[Event]) {
        let is_paused = std::mem::replace(&mut self.now, battle.tick) == battle.tick;
        // One that is yet to be born is from the battle before, or from a future that was rolled back.
        self.sparks
            .retain(|spark| spark.born <= battle.tick && battle.tick.since(spark.born) < LIFETIME);
        for event in events {
            self.react(battle, event);
        }
        if let Some(wreck) = battle.wreck()
            && let Some(kind) = rules.enemies.get(wreck.kind)
            && battle.tick.0.is_multiple_of(4)
            && !is_paused
        {
            let hull = wreck.extent(kind);
            let at = hull.center() + self.scatter(1.0) * hull.size().as_vec2() / 2.0;
            let is_big = self.rng.chance(0.4);
            self.blast(at, is_big);
        }
        self.shake *= SHAKE_KEPT;
        self.jolt = self.scatter(self.shake);
    }

    fn react(&mut self, battle: &Battle, event: &Event) {
        match *event {
            Event::Fired { seat, at } if let Some(hero) = battle.heroes.get(seat.index()) => {
                self.add(Shape::Sprite("flash".into()), at, hero.body.velocity);
            }
            Event::EnemyFired { at } => self.sprite("flash", at),
            Event::Struck { at } => self.sprite("spark", at),
            Event::Deflected { at } => self.sprite("ricochet", at),
            Event::Jumped { at, .. } | Event::Landed { at, .. } => {
                for side in [-1.0, 1.0] {
                    self.add(
                        Shape::Sprite("dust".into()),
                        at + Vec2::new(side * 12.0, 10.0),
                        Vec2::X * side * 70.0,
                    );
                }
            }
            Event::Returned { at, .. } => {
                self.add(Shape::Ring(110.0), at + Vec2::Y * 40.0, Vec2::ZERO)
            }
            Event::HeroHit { at, hit, .. } => {
                self.add(Shape::Ring(170.0), at, Vec2::ZERO);
                self.sprite(if hit == Hit::Fatal { "blast" } else { "spark" }, at);
                self.shake = 7.0;
            }
            Event::Blast { at, radius } => {
                self.add(Shape::Ring(radius), at, Vec2::ZERO);
                self.blast(at, true);
            }
            Event::Destroyed { at, points, .. } => {
                self.blast(at, points >= BIG_PRIZE);
                if points > 0 {
                    self.words(Shape::Points(points, Color::WHITE), at);
                }
            }
            Event::Collected { at, ref title, points, .. } => {
                self.sprite("spark", at);
                self.words(title.clone().map_or(Shape::Points(points, GOLD), Shape::Title), at);
            }
            Event::LivesChanged { seat, old, new }
                if new.checked_sub(old) == Some(1)
                    && let Some(hero) = battle.heroes.get(seat.index()) =>
            {
                self.words(
                    Shape::Message("arcade-extra-life"),
                    hero.feet().as_vec2() + Vec2::Y * 110.0,
                );
            }
            Event::ArenaLocked => self.shake = 4.0,
            Event::Burst { at } => self.sprite("blast", at),
            Event::Sprung { at, .. } => self.add(Shape::Ring(60.0), at, Vec2::ZERO),
            Event::PhaseBegan { at } => {
                self.add(Shape::Ring(420.0), at, Vec2::ZERO);
                self.shake = self.shake.max(5.0);
            }
            Event::Stomped { at } => {
                for side in [-3.0, -1.5, 1.5, 3.0] {
                    self.add(
                        Shape::Sprite("dust".into()),
                        at + Vec2::new(side * 30.0, 12.0),
                        Vec2::X * side * 90.0,
                    );
                }
                self.shake = self.shake.max(6.0);
            }
            _ => {}
        }
    }

    fn blast(&mut self, at: Vec2, is_big: bool) {
        self.sprite(if is_big { "blast-big" } else { "blast" }, at);
        self.shake = self.shake.max(if is_big { 4.0 } else { 1.2 });
        for _ in 0..if is_big { 6 } else { 3 } {
            let velocity = self.scatter(520.0);
            self.add(Shape::Sprite("spark".into()), at, velocity);
        }
    }

    fn sprite(&mut self, name: &str, at: Vec2) {
        self.add(Shape::Sprite(name.into()), at, Vec2::ZERO);
    }

    fn words(&mut self, shape: Shape, at: Vec2) {
        self.add(shape, at + Vec2::Y * 40.0, Vec2::Y * 70.0);
    }

    fn add(&mut self, shape: Shape, at: Vec2, velocity: Vec2) {
        self.sparks.push(Spark { shape, at, velocity, born: self.now });
    }

    fn scatter(&mut self, most: f32) -> Vec2 {
        Vec2::new(self.rng.between(-1.0..1.0), self.rng.between(-1.0..1.0)) * most
    }

    /// The canvas's corner after the shake, which never shows what lies outside a stage of `size`.
    pub(super) fn shaken(&self, corner: IVec2, size: IVec2, share: f32) -> IVec2 {
        (corner + (self.jolt * share).round().as_ivec2())
            .min((size - CANVAS).max(corner))
            .max(corner.min(IVec2::ZERO))
    }
}

impl Painter<'_> {
    pub(super) fn sparks(&mut self, sparks: &Sparks, words: &dyn Translate) {
        for Spark { shape, at, velocity, born } in &sparks.sparks {
            let age = self.tick.since(*born);
            let at = self.pixel(at + velocity * age.0 as f32 * DT);
            match shape {
                Shape::Sprite(name) => {
                    let playing =
                        self.art.sprite(*name).filter(|it| it.frames_after(age) < it.frames());
                    self.show(playing.map(|sprite| sprite.blit(sprite.frames_after(age), at)));
                }
                Shape::Points(points, color) => {
                    self.scene.text(points.to_string(), at, Align::Center, 1, *color)
                }
                Shape::Title(title) => {
                    self.scene.text(words.name(title).to_uppercase(), at, Align::Center, 1, GOLD)
                }
                Shape::Message(id) => {
                    self.scene.text(words.say(id).to_uppercase(), at, Align::Center, 1, GOLD)
                }
                Shape::Ring(radius) if age < RING_TIME => {
                    let left = 1.0 - age.0 as f32 / RING_TIME.0 as f32;
                    let radius = radius / PIXEL as f32 * (1.0 - left * left);
                    self.scene.ring(
                        at.as_vec2(),
                        radius,
                        1.0 + 3.0 * left,
                        Color::WHITE.with_alpha((220.0 * left) as u8),
                    );
                }
                Shape::Ring(_) => {}
            }
        }
    }
}
