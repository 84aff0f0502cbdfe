//! Gadgets, tracers, dust, smoke and stains, in three dimensions.

use glam::{Mat4, Vec3};
use v4_core::gadgets::Payload;
use v4_present::Color;
use v4_present::palette::{DANGER, GOLD, MUTED};
use v4_present::space::{Cutout, Instance, Scene3d};

use super::{Cast, SpaceView};
use crate::state::Phase;
use crate::view::effects::{Effects, Shape, Spark, color_of, spiral};
use crate::{ActorId, Side, World, at_height, turned};

const SMOKE: Color = Color::hex(0x585468);
const FLAME: Color = Color::hex(0xf04820);
const FLAMES: u8 = 48;

/// One of some directions that are spread over the upper half of a ball.
fn scatter(index: u8, count: u8) -> Vec3 {
    let flat = spiral(index, count);
    at_height(flat, (1.0 - flat.length_squared()).sqrt())
}

/// A patch of burning ground.
fn fire(scene: &mut Scene3d, at: Vec3, radius: f32) {
    scene.decal(at, Vec3::Y, radius * 1.3, FLAME.with_alpha(170), Cutout::Glow);
    let mut roots = Vec::from_iter((0..FLAMES).map(|flame| {
        (at + at_height(spiral(flame, FLAMES) * radius * 0.95, 0.0), 2.4 * f32::from(flame))
    }));
    let eye = scene.camera.eye;
    roots.sort_by(|one, other| other.0.distance(eye).total_cmp(&one.0.distance(eye)));
    for (root, phase) in roots {
        let size = 0.3 + 0.1 * libm::sinf(5.0 * scene.seconds + phase);
        scene.particle(root + Vec3::Y * size, size, FLAME.with_alpha(235), Cutout::Flame(phase));
    }
}

impl SpaceView {
    pub(in crate::view) fn draw_devices(&self, scene: &mut Scene3d, world: World<'_>) {
        let now = world.now().0;
        for (device, gadget) in world
            .field
            .devices
            .iter()
            .filter_map(|own| Some((own, world.gadgets().get(own.gadget)?)))
        {
            let (at, radius) = (device.position(), gadget.profile.radius);
            let color = if device.side == Side::Foe { DANGER } else { color_of(gadget) };
            let (target, lift) = match device.phase {
                Phase::FlyingTo(to) => {
                    (at_height(to, at.y), (to.distance(device.at) * 0.35).min(1.4))
                }
                _ => (at, 0.0),
            };
            scene.decal(
                target,
                Vec3::Y,
                radius,
                color.with_alpha(150),
                Cutout::Ring(1.0 - 0.06 / radius),
            );
            if matches!(device.phase, Phase::Priming(_)) && now % 12 < 6 {
                scene.particle(at + Vec3::Y * 0.25, 0.7, color, Cutout::Glow);
            }
            let mut instance = Instance::new(Mat4::from_translation(at + Vec3::Y * lift));
            instance.tints[0] = color;
            if device.host.is_none() {
                scene.add(&self.set.gadget, instance);
            }
            for wall in &device.walls {
                scene.add(
                    &self.set.placed_wall,
                    Instance::new(Mat4::from_translation(wall.center())),
                );
            }
            let burns = matches!(device.phase, Phase::Working(_))
                && gadget.does.iter().any(|does| matches!(does, Payload::Burn(_)));
            if burns {
                fire(scene, at, radius);
            }
        }
        for (at, radius) in world.screens() {
            for puff in 0..36 {
                let place = at_height(
                    turned(spiral(puff, 36), now as f32 * 0.2) * radius * 0.75,
                    0.5 + f32::from(puff % 4) * 0.55,
                );
                scene.particle(
                    at + place,
                    radius * 0.35 + 0.3,
                    MUTED.mixed(SMOKE, f32::from(puff % 3) * 0.2).with_alpha(225),
                    Cutout::Puff,
                );
            }
        }
    }

    /// `viewer` is the actor whose eyes the camera is at, if there is one.
    pub(in crate::view) fn draw_sparks(
        &self,
        scene: &mut Scene3d,
        effects: &Effects,
        viewer: Option<ActorId>,
        between: f32,
    ) {
        for &Spark { shape, at, color, age } in &effects.sparks {
            let age = ((f32::from(age) + between - 1.0) / f32::from(shape.life())).max(0.0);
            let (grown, faded) =
                (1.0 - (1.0 - age) * (1.0 - age), color.with_alpha((255.0 * (1.0 - age)) as u8));
            match shape {
                Shape::Tracer { by, to } => {
                    let way = (to - at).normalize_or_zero();
                    let from = if Some(by) == viewer {
                        Cast::muzzle(scene, self.lens.zoom)
                    } else {
                        at + way * 0.85 - Vec3::Y * 0.15
                    };
                    let width = if self.lens.is_overhead() { 0.07 } else { 0.018 };
                    scene.streak(
                        from.lerp(to, 0.05 + 0.8 * age),
                        from.lerp(to, (0.45 + age).min(1.0)),
                        width,
                        faded,
                    );
                    if age < 0.4 {
                        scene.particle(
                            from,
                            if Some(by) == viewer { 0.13 } else { 0.45 },
                            GOLD,
                            Cutout::Flash,
                        );
                    }
                }
                Shape::Ripple(reach) if viewer.is_none() => scene.decal(
                    at,
                    Vec3::Y,
                    reach * grown,
                    color.with_alpha(faded.a / 2),
                    Cutout::Ring(0.985),
                ),
                Shape::Ripple(_) => {}
                Shape::Blast(radius) => {
                    for puff in 0..14 {
                        let tint = color
                            .mixed(Color::WHITE, 0.5 - f32::from(puff) * 0.035)
                            .mixed(SMOKE, (2.0 * age - 0.4).clamp(0.0, 1.0));
                        let size = radius * 0.4 * (1.2 - age * age);
                        let offset = scatter(13 - puff, 14) * radius * 0.55 * grown;
                        scene.particle(
                            at + offset.with_y(offset.y.max(size)),
                            size,
                            tint.with_alpha((255.0 * (1.0 - age * age)) as u8),
                            Cutout::Puff,
                        );
                    }
                    scene.particle(at + Vec3::Y * 0.6, radius * 1.4, faded, Cutout::Glow);
                    let flash = GOLD.with_alpha((255.0 * (1.0 - 2.5 * age)) as u8);
                    scene.particle(at + Vec3::Y * radius * 0.4, radius * 1.3, flash, Cutout::Flash);
                }
                Shape::Spray(radius) if at.distance(scene.camera.eye) > 0.8 => {
                    for drop in 0..9 {
                        let place = |share: f32| {
                            at + scatter(drop, 9) * radius * 0.6 * grown * share
                                - Vec3::Y * radius * 0.7 * age * age * share
                        };
                        let width = 0.0025 * at.distance(scene.camera.eye) + 0.01;
                        scene.streak(place(0.7), place(1.0), width * (1.2 - age), color);
                    }
                }
                Shape::Spray(_) => {}
            }
        }
    }
}
