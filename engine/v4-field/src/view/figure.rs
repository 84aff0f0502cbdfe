//! Actors, from above.

use glam::{Mat4, Vec2};
use v4_present::Color;
use v4_present::space::Instance;

use super::Extra;
use super::Painter;
use super::level_art::{Held, Outfit};
use crate::state::Act;
use crate::{Actor, Life, Status, turned};
use v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, NIGHT};

const STEEL: Color = Color::hex(0xd4dcec);
/// A figure is drawn so many times its radius, to be read at a glance.
const EMPHASIS: f32 = 1.6;
/// The ring that shows each status.
const AURAS: [(Status, Color); 7] = [
    (Status::Shielded, FRIEND),
    (Status::Empowered, GOLD),
    (Status::Hasted, GOOD),
    (Status::Snared, Color::hex(0xb080ff)),
    (Status::Revealed, DANGER),
    (Status::Masked, Color::WHITE),
    (Status::Deafened, Color::hex(0x7080a0)),
];

impl Painter<'_, '_> {
    /// Draws the actors whom `is_shown` admits: bodies first, and then those who stand.
    pub fn actors(&mut self, is_shown: impl Fn(&Actor) -> bool) {
        let shown = self.world.actors().iter().filter(|it| self.shows(*it, 2.0) && is_shown(it));
        let (standing, lying): (Vec<_>, Vec<_>) = shown.partition(|it| it.is_up());
        lying.into_iter().chain(standing).for_each(|it| self.actor(it, 0.0));
    }

    /// The colour of an actor's clothes. A player's are the operator's, unless it is dressed as another.
    pub fn cloth(&self, actor: &Actor) -> Color {
        self.look(actor).cloth
    }

    /// The colour of the operator's clothes, if the player has chosen an operator.
    pub fn livery(&self) -> Option<Color> {
        self.scenery.liveries.get(&0).map(|livery| livery.cloth)
    }

    /// The colours of an actor's cloth, hair and skin, and the figure that it wears in 3D.
    pub fn looks(&self, actor: &Actor) -> ([Color; 3], super::Outfit) {
        let look = self.look(actor);
        ([look.cloth, look.hair, look.skin], look.clothes(actor.side))
    }

    fn seat(&self, actor: &Actor) -> Option<usize> {
        let is_the_hero = || (self.world.level().hero == actor.id()).then_some(0);
        self.world.seat_of(actor.id()).map(|seat| seat.index()).or_else(is_the_hero)
    }

    fn look(&self, actor: &Actor) -> Outfit {
        let (mut look, seat) = (self.scenery.art.outfit(actor.dressed_as), self.seat(actor));
        let is_itself = actor.dressed_as == actor.kind;
        if let Some(livery) = seat.and_then(|seat| self.scenery.liveries.get(&seat)) {
            (look.hair, look.skin) = (livery.hair, livery.skin);
            // Rivals keep the colours of their sides.
            look.cloth =
                if is_itself && !self.world.is_versus() { livery.cloth } else { look.cloth };
        }
        let own = seat
            .and_then(|seat| self.scenery.figures.get(&seat))
            .filter(|_| is_itself && !self.world.is_versus());
        Outfit { figure: own.copied().or(look.figure), ..look }
    }

    /// In 3D, about how long an actor has been down. `None` for one who is up, and on the map.
    pub fn time_down(&self, actor: &Actor) -> Option<v4_core::Seconds> {
        self.scenery.space.as_ref()?.cast.time_down(actor)
    }

    /// Draws one of a crowd, in the 3D view. On the map it draws nothing.
    pub fn extra(&mut self, extra: Extra) {
        if let Some((scene, view)) = self.space.as_mut().zip(self.scenery.space.as_ref()) {
            view.cast.wardrobe.draw_extra(
                scene,
                &mut self.extra_poses,
                extra,
                self.viewer.between_ticks,
            );
        }
    }

    fn actor_in_space(&mut self, actor: &Actor) {
        let (look, seat, mut instance) =
            (self.look(actor), self.seat(actor), Instance::new(Mat4::IDENTITY));
        instance.tints = [look.cloth, look.hair, look.skin];
        let is_viewer = self.eyes() == Some(actor.id());
        let aura = AURAS.into_iter().find(|(status, _)| actor.is(*status) && !is_viewer);
        instance.wash = match (self.effects.flash(actor.id()), aura) {
            (flash, _) if flash > 0.0 && !is_viewer => {
                Color::WHITE.with_alpha((110.0 * flash) as u8)
            }
            _ if actor.is(Status::Cloaked) => NIGHT.with_alpha(190),
            (_, aura) => aura.map_or(Color::CLEAR, |(_, color)| color.with_alpha(70)),
        };
        let Some((scene, view)) = self.space.as_mut().zip(self.scenery.space.as_ref()) else {
            return;
        };
        if view.lens.is_overhead() && actor.is_up() {
            instance.silhouette = if actor.side == self.side { FRIEND } else { DANGER };
        }
        match is_viewer {
            true => {
                let arms = seat.and_then(|seat| self.scenery.arms.get(&seat)).copied();
                let look = Outfit { figure: arms.or(look.figure), ..look };
                view.cast.draw_hands(scene, actor, look, instance, view.lens.zoom)
            }
            false => {
                view.cast.draw(scene, actor, look, (seat, instance), self.viewer.between_ticks)
            }
        }
        if actor.is(Status::Revealed) && actor.is_up() {
            self.label(actor.eyes(), "+", DANGER);
        }
    }

    /// Draws one actor, and on the map with what it holds swung so many degrees from straight ahead.
    pub fn actor(&mut self, actor: &Actor, swing: f32) {
        if self.is_3d() { self.actor_in_space(actor) } else { self.actor_on_the_map(actor, swing) }
    }

    fn actor_on_the_map(&mut self, actor: &Actor, swing: f32) {
        let (look, size) = (self.look(actor), actor.radius * EMPHASIS);
        let wash = (Color::WHITE, self.effects.flash(actor.id()));
        let alpha = if actor.is(Status::Cloaked) { 80 } else { u8::MAX };
        let tint = |color: Color| color.mixed(wash.0, wash.1).with_alpha(alpha);
        let is_floored = match actor.act {
            Some(Act::Reeling { time, .. }) => {
                time > 0.5
                    && self
                        .world
                        .reaction(actor)
                        .is_some_and(|it| self.world.rules.motion.floors(it))
            }
            Some(Act::Rising { time, .. }) => time < 0.4,
            _ => !actor.is_up(),
        };
        let place = |ahead: f32, right: f32| {
            actor.at + (actor.facing * ahead + actor.facing.perp() * right) * size
        };
        let stride = if actor.is_up() { self.effects.stride(actor.id()) } else { 0.0 };
        let lean = if let Some(Act::Reeling { .. }) = actor.act { -0.35 } else { 0.0 };
        let dark = look.cloth.mixed(NIGHT, 0.55);
        let hand = match look.holds {
            _ if actor.victim().is_some() => place(1.1, 0.3),
            Held::Nothing => place(0.1 - 0.5 * stride, 0.85),
            Held::Blade => actor.at + turned(actor.facing, 40.0 + swing) * size,
            _ => place(0.75, 0.35),
        };
        // Limbs: from where, to where, how thick, and in what colour.
        let (limbs, head) = if is_floored {
            let legs = [-1.0, 1.0]
                .map(|side| (place(-0.5, 0.25 * side), place(-1.6, 0.45 * side), 0.24, dark));
            let arms = [-1.0, 1.0].map(|side| {
                (place(0.3, 0.5 * side), place(0.3 + 0.5 * side, 1.05 * side), 0.2, look.cloth)
            });
            (
                [
                    legs[0],
                    legs[1],
                    arms[0],
                    arms[1],
                    (place(-0.4, 0.0), place(0.25, 0.0), 0.52, look.cloth),
                ],
                place(0.95, 0.0),
            )
        } else {
            let feet = [-1.0, 1.0].map(|side| {
                (place(0.0, 0.3 * side), place(0.75 * stride * side, 0.3 * side), 0.22, dark)
            });
            let left = if let Held::Rifle = look.holds {
                place(1.1, 0.1)
            } else {
                place(0.1 + 0.5 * stride, -0.85)
            };
            let arms = [
                (place(lean, 0.65), hand, 0.2, look.cloth),
                (place(lean, -0.65), left, 0.2, look.cloth),
            ];
            (
                [
                    feet[0],
                    feet[1],
                    arms[0],
                    arms[1],
                    (place(lean, -0.52), place(lean, 0.52), 0.42, look.cloth),
                ],
                place(0.08 + 1.5 * lean, 0.0),
            )
        };
        if actor.life == Life::Dead {
            self.disc(place(0.3, 0.2), size * 1.1, Color::hex(0x5a1020).with_alpha(170));
        }
        self.disc(actor.at + Vec2::new(0.15, 0.25) * size, size, NIGHT.with_alpha(70));
        for (from, to, radius, _) in limbs {
            self.capsule(from, to, radius * size + 1.0 / self.scale, NIGHT.with_alpha(alpha));
        }
        limbs.into_iter().for_each(|(from, to, radius, color)| {
            self.capsule(from, to, radius * size, tint(color))
        });
        if !is_floored {
            self.held(look.holds, hand, turned(actor.facing, swing), size);
        }
        self.disc(head, size * 0.44 + 0.7 / self.scale, NIGHT.with_alpha(alpha));
        self.disc(head + actor.facing * size * 0.08, size * 0.38, tint(look.skin));
        self.disc(head - actor.facing * size * 0.1, size * 0.38, tint(look.hair));
        if let Some(hat) = look.hat {
            self.disc(head - actor.facing * size * 0.02, size * 0.33, tint(hat));
        }
        self.statuses(actor, size);
    }

    fn capsule(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color) {
        let way = (to - from).normalize_or(Vec2::X) * radius;
        let cap = |middle: Vec2, way: Vec2| {
            [-90.0, -45.0, 0.0, 45.0, 90.0].map(|it| middle + turned(way, it))
        };
        let points = Vec::from_iter(
            [cap(to, way), cap(from, -way)].concat().into_iter().map(|it| self.pixel(it)),
        );
        self.scene.polygon(points, color);
    }

    fn held(&mut self, what: Held, hand: Vec2, way: Vec2, size: f32) {
        let (length, color) = match what {
            Held::Nothing => return,
            Held::Tray => return self.disc(hand + way * size * 0.2, size * 0.42, STEEL),
            Held::Pistol => (0.6, Color::hex(0x505868)),
            Held::Rifle => (1.3, Color::hex(0x505868)),
            Held::Blade => (2.0, STEEL),
        };
        self.line(hand, hand + way * size * length, size * 0.16 + 1.5 / self.scale, NIGHT);
        self.line(hand, hand + way * size * length, size * 0.16, color);
    }

    fn statuses(&mut self, actor: &Actor, size: f32) {
        let auras = AURAS.into_iter().filter(|it| actor.is(it.0));
        for (ring, (_, color)) in auras.enumerate() {
            self.ring(actor.at, size * 1.3 + 2.0 * ring as f32 / self.scale, color);
        }
        let spin = self.world.now().0 as f32 * 7.0;
        if actor.is_up() && (actor.is(Status::Stunned) || actor.is(Status::Blinded)) {
            for star in [0.0, 120.0, 240.0] {
                self.disc(actor.at + turned(Vec2::X, spin + star) * size, 1.5 / self.scale, GOLD);
            }
        } else if let Life::Senseless(_) = actor.life {
            let at =
                self.pixel(actor.at).as_ivec2() + glam::IVec2::new(4, -10 - spin as i32 / 140 % 4);
            self.scene.text("z", at, v4_present::Align::Left, 1, FRIEND);
        }
    }
}
