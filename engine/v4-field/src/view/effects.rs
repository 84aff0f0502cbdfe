//! What is only for the eye and the ear.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use glam::{IVec2, Vec2, Vec3};
use v4_core::gadgets::{Gadget, Payload};
use v4_core::text::Translate;
use v4_core::{Key, Outcome};
use v4_gameplay::Refusal;
use v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};
use v4_present::{Color, Sound};

use crate::{ActorId, Event, Side, World, Zone, turned};

/// In ticks.
const NOTICE: u8 = 130;
const FLASH: u8 = 8;
const MAX_SPARKS: usize = 160;
const MAX_STAINS: usize = 200;
/// How long the marks of a hit and of a wound are shown, in ticks.
pub(super) const HIT_MARK: u8 = 12;
pub(super) const WOUND_MARK: u8 = 45;
/// Radians of a walk's cycle to a metre.
const GAIT: f32 = 3.6;

/// Sparks, gaits, the last notice and the sounds of a step. It follows a mission's events, and is never saved.
#[derive(Debug, Default)]
pub(super) struct Effects {
    pub sparks: Vec<Spark>,
    /// The oldest first.
    pub stains: VecDeque<Stain>,
    /// Where the actor in focus last struck somebody, and the ticks for which that is still shown.
    pub hit: Option<(Zone, u8)>,
    /// Where the last shot to strike that actor came from, and the same.
    pub wound: Option<(Vec3, u8)>,
    gaits: BTreeMap<ActorId, Gait>,
    /// A message's id, the name that goes in it, and the ticks that it has left.
    notice: Option<(Cow<'static, str>, String, u8)>,
    sounds: Vec<Key<Sound>>,
    quake: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Gait {
    at: Vec2,
    walked: f32,
    /// From 0 at rest to 1.
    swing: f32,
    flash: u8,
}

/// A bullet hole, or the soot of a blast.
#[derive(Debug)]
pub(super) struct Stain {
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub color: Color,
}

#[derive(Debug)]
pub(super) struct Spark {
    pub shape: Shape,
    pub at: Vec3,
    pub color: Color,
    pub age: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    Tracer {
        by: ActorId,
        to: Vec3,
    },
    /// Each of these has its radius.
    Ripple(f32),
    Blast(f32),
    Spray(f32),
}

impl Shape {
    /// In ticks.
    pub(super) fn life(self) -> u8 {
        match self {
            Shape::Tracer { .. } => 6,
            Shape::Ripple(_) => 28,
            Shape::Blast(_) => 30,
            Shape::Spray(_) => 18,
        }
    }
}

impl Effects {
    /// `side` is the viewer's.
    pub(super) fn observe(
        &mut self,
        world: World<'_>,
        focus: Option<ActorId>,
        side: Side,
        events: &[Event],
    ) {
        self.sounds.clear();
        self.quake = self.quake.saturating_sub(1);
        self.notice =
            self.notice.take().filter(|it| it.2 > 0).map(|(id, name, left)| (id, name, left - 1));
        self.hit = self.hit.and_then(|(zone, left)| Some((zone, left.checked_sub(1)?)));
        self.wound = self.wound.and_then(|(from, left)| Some((from, left.checked_sub(1)?)));
        self.sparks.iter_mut().for_each(|it| it.age += 1);
        self.sparks.retain(|it| it.age < it.shape.life());
        self.gaits.retain(|id, _| world.actor(*id).is_some());
        for actor in world.actors() {
            let gait =
                self.gaits.entry(actor.id()).or_insert(Gait { at: actor.at, ..Gait::default() });
            let step = std::mem::replace(&mut gait.at, actor.at).distance(actor.at);
            (gait.walked, gait.swing) =
                (gait.walked + step, 0.85 * gait.swing + if step > 0.0 { 0.15 } else { 0.0 });
            gait.flash = gait.flash.saturating_sub(1);
        }
        events.iter().for_each(|event| self.note(world, focus, side, event));
    }

    fn note(&mut self, world: World<'_>, focus: Option<ActorId>, side: Side, event: &Event) {
        let rules = world.rules;
        let sound = match *event {
            Event::Verb { verb, .. } => {
                rules.gameplay.abilities().entry(verb).map_or("", |it| it.0.as_str())
            }
            Event::Shot { actor, from, to, side } => {
                self.spark(
                    Shape::Tracer { by: actor, to },
                    from,
                    if side == Side::Foe { DANGER } else { GOLD },
                );
                self.mark_impact(world, from, to);
                "shot"
            }
            Event::Struck { actor, victim, zone } => {
                self.hit = Some((zone, HIT_MARK)).filter(|_| Some(actor) == focus).or(self.hit);
                let shooter = world.actor(actor).filter(|_| Some(victim) == focus);
                self.wound = shooter.map(|shooter| (shooter.feet(), WOUND_MARK)).or(self.wound);
                return;
            }
            Event::Hurt { victim, at, amount, .. } => {
                self.gaits.entry(victim).and_modify(|it| it.flash = FLASH);
                self.spark(
                    Shape::Spray((0.5 + amount / 40.0).min(1.5)),
                    at + Vec3::Y * 1.2,
                    DANGER,
                );
                self.quake = self.quake.max(if Some(victim) == focus { 6 } else { 0 });
                "hit"
            }
            Event::Noise { at, reach } => {
                return self.spark(Shape::Ripple(reach.min(Event::LOUD)), at, MUTED);
            }
            Event::WentOff { gadget, at } => {
                let Some(gadget) = rules.gadgets.get(gadget) else { return };
                let is_loud = gadget.profile.noise >= Event::LOUD;
                self.spark(Shape::Blast(gadget.profile.radius), at, color_of(gadget));
                if is_loud {
                    self.stain(Stain {
                        at,
                        normal: Vec3::Y,
                        radius: gadget.profile.radius * 0.45,
                        color: NIGHT.with_alpha(120),
                    });
                }
                self.quake = self.quake.max(if is_loud { 12 } else { 0 });
                if is_loud { "blast" } else { "device" }
            }
            Event::Opened(square) => {
                for height in [0.5, 1.2, 1.9] {
                    self.spark(Shape::Spray(1.6), square.center() + Vec3::Y * height, SPLINTERS);
                }
                "opened"
            }
            Event::Refused { actor, why: Refusal::CannotAfford { ref attribute, .. }, .. }
                if world.seat_of(actor).is_none() || Some(actor) == focus =>
            {
                self.notice = Some(("field-lacks".into(), attribute.to_string(), NOTICE / 2));
                return;
            }
            Event::Told { side: told, .. } if told != side => return,
            Event::Said(ref id) | Event::Told { message: ref id, .. } => {
                self.notice = Some((id.clone(), String::new(), NOTICE));
                id
            }
            Event::Found(_) => {
                self.notice = Some(("field-body-found".into(), String::new(), NOTICE));
                "alarmed"
            }
            Event::Fell { .. } => "fell",
            Event::Landed { .. } => "blast",
            Event::Alarmed(_) => "alarmed",
            Event::Ended(Outcome::Cleared) => "cleared",
            Event::Ended(_) => "failed",
            _ => return,
        };
        if !self.sounds.contains(&Key::new(sound)) {
            self.sounds.push(Key::new(sound));
        }
    }

    fn mark_impact(&mut self, world: World<'_>, from: Vec3, to: Vec3) {
        let way = (to - from).normalize_or_zero();
        if let Some(impact) = world.geometry().raycast(to - way * 0.05, way, 0.1) {
            self.spark(Shape::Spray(0.5), to + impact.normal * 0.1, MUTED);
            self.stain(Stain {
                at: to,
                normal: impact.normal,
                radius: 0.045,
                color: NIGHT.with_alpha(220),
            });
        }
    }

    fn stain(&mut self, stain: Stain) {
        self.stains.push_back(stain);
        self.stains.drain(..self.stains.len().saturating_sub(MAX_STAINS));
    }

    fn spark(&mut self, shape: Shape, at: Vec3, color: Color) {
        if self.sparks.len() < MAX_SPARKS {
            self.sparks.push(Spark { shape, at, color, age: 0 });
        }
    }

    pub(super) fn sounds(&self) -> impl Iterator<Item = Key<Sound>> {
        self.sounds.iter().copied()
    }

    /// An id with no message is only a sound.
    pub(super) fn notice(&self, words: &dyn Translate) -> Option<String> {
        let (id, name, _) = self.notice.as_ref()?;
        words.find(id, &[("name", (&*super::hud::attribute(words, name)).into())])
    }

    pub(super) fn shake(&self, share: f32) -> IVec2 {
        (crate::turned(Vec2::X, 137.5 * f32::from(self.quake))
            * f32::from(self.quake)
            * 0.3
            * share)
            .as_ivec2()
    }

    /// How far ahead an actor's right foot is, from −1 to 1.
    pub(super) fn stride(&self, id: ActorId) -> f32 {
        self.gaits.get(&id).map_or(0.0, |it| libm::sinf(it.walked * GAIT) * it.swing)
    }

    pub(super) fn flash(&self, id: ActorId) -> f32 {
        self.gaits.get(&id).map_or(0.0, |it| 0.8 * f32::from(it.flash) / f32::from(FLASH))
    }
}

const SPLINTERS: Color = Color::hex(0xc8a070);
const FIRE: Color = Color::hex(0xff8a30);

pub(super) fn color_of(gadget: &Gadget) -> Color {
    match gadget.does.first() {
        Some(Payload::Hurt(_) | Payload::Burn(_) | Payload::Breach) => FIRE,
        Some(Payload::Blind | Payload::Stun) => Color::WHITE,
        Some(Payload::Sleep | Payload::Snare) => Color::hex(0xb080ff),
        Some(Payload::Lure | Payload::Rout) => GOLD,
        Some(Payload::Heal(_) | Payload::Haste) => GOOD,
        Some(Payload::Screen | Payload::Deafen | Payload::Wall) => MUTED,
        _ => FRIEND,
    }
}

/// One of some points that are spread evenly over a unit disc.
pub(super) fn spiral(at: u8, of: u8) -> Vec2 {
    turned(Vec2::X, 137.5 * f32::from(at)) * ((f32::from(at) + 0.5) / f32::from(of)).sqrt()
}
