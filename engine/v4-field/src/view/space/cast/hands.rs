//! The viewer's own arms and weapon, in first person.

use glam::{Mat4, Quat, Vec3};
use v4_animation::figure;
use v4_present::space::{Instance, Scene3d};

use super::super::{Wardrobe, carbine};
use super::Cast;
use crate::Actor;
use crate::view::level_art::Outfit;

/// Where the grip of a gun is in the viewer's hands, as metres to the left, up and ahead: at rest, and aiming.
const CARRIED: Vec3 = Vec3::new(-0.18, -0.2, 0.5);
const SIGHTED: Vec3 = Vec3::new(0.0, -carbine::SIGHT, 0.43);

impl Cast {
    /// The arms and the weapon of one whose eyes the camera is at. `zoom` is from 0 to 1.
    pub(in crate::view) fn draw_hands(
        &self,
        scene: &mut Scene3d,
        actor: &Actor,
        look: Outfit,
        mut instance: Instance,
        zoom: f32,
    ) {
        let Some(performer) = self.performers.get(&actor.id()).filter(|_| actor.is_up()) else {
            return;
        };
        let (Wardrobe { graph, motion, hips, .. }, mut animator) =
            (&*self.wardrobe, performer.animator.clone());
        _ = animator.set(graph, "pitch", 0.0);
        let mut poser = self.poser.borrow_mut();
        let pose = poser.pose(graph, &animator).clone();
        let world = motion.skeleton.world_matrices(&pose);
        // The hands go with the chest, so that a crouch or a stride does not take them out of the picture.
        let chest = motion.skeleton.find("Chest").unwrap_or(*hips).index();
        let steadied = self.wardrobe.aiming_joint(chest) * world[chest].inverse();

        let pace = (performer.velocity.length() / 4.0).min(1.5) * (1.0 - 0.85 * zoom);
        let bob = Vec3::new(
            libm::sinf(performer.walked * 2.2),
            -libm::sinf(performer.walked * 2.2).abs(),
            0.0,
        ) * 0.012
            * pace;
        let kick = Vec3::NEG_Z * actor.posture.recoil.y.min(0.06) * 0.7;
        let lowered = Vec3::NEG_Y * 0.25 * performer.weight;
        let held = Mat4::from_translation(CARRIED.lerp(SIGHTED, zoom) + bob + kick + lowered);
        let (held, outfit) = (scene.camera.placement() * held, look.clothes(actor.side));
        let to_the_grip = self.wardrobe.aiming_grip().inverse() * steadied;
        instance.is_held = true;
        if outfit == figure::Outfit::Operator {
            // The gun follows the clip, but hardly at all while its sight is at the eye.
            let moved = to_the_grip * self.wardrobe.grip.matrix(&world);
            let ((_, turn, shift), share) =
                (moved.to_scale_rotation_translation(), 0.6 - 0.55 * zoom);
            instance.transform = held
                * Mat4::from_rotation_translation(Quat::IDENTITY.lerp(turn, share), shift * share);
            return scene.add(&self.wardrobe.carbine, instance);
        }
        let figure = self.wardrobe.figure(outfit);
        instance.transform = held * to_the_grip;
        instance.first_joint = Some(scene.add_joints(figure.joints(&pose, &world)));
        scene.add(&figure.arms, instance);
        scene.add(&figure.weapon, instance);
    }

    /// Where the muzzle of the gun in the viewer's hands is.
    pub(in crate::view) fn muzzle(scene: &Scene3d, zoom: f32) -> Vec3 {
        scene
            .camera
            .placement()
            .transform_point3(CARRIED.lerp(SIGHTED, zoom) + Vec3::new(0.0, carbine::BORE, 0.52))
    }
}
