//! Packed poses, against glam and against the plain ones.

use v4_animation::{
    Clip, Mat4, PackedClip, PackedPose, Quat, Seconds, Skeleton, Transform, Vec3, Vectors,
};
use v4_core::Rng;

use crate::{assert_near, within};

fn transform(rng: &mut Rng) -> Transform {
    let scale = Vec3::ONE + within(rng, 0.3);
    Transform {
        translation: within(rng, 1.0),
        rotation: Quat::from_scaled_axis(within(rng, 3.0)),
        scale,
    }
}

#[test]
fn sampling_blending_and_matrices_agree_with_glam_for_any_number_of_joints() {
    let mut rng = Rng::new(1);
    for count in [1, 15, 16, 17, 60, 131] {
        let parents =
            Vec::from_iter((0..count).map(|at| (at % 23 > 0).then(|| rng.below(at) as usize)));
        let skeleton =
            Skeleton::new(parents.iter().map(|parent| ("joint", *parent, Transform::IDENTITY)))
                .unwrap();
        let frames =
            Vec::from_iter((0..4).map(|_| Vec::from_iter((0..count).map(|_| transform(&mut rng)))));
        let clip = PackedClip::new(
            &Clip::from_frames("noise", &skeleton, Seconds(1.0 / 30.0), frames.clone()).unwrap(),
        )
        .unwrap();
        let mix = |from: &Transform, to: &Transform, share: f32| Transform {
            translation: from.translation.lerp(to.translation, share),
            rotation: from.rotation.lerp(to.rotation, share),
            scale: from.scale.lerp(to.scale, share),
        };
        let mut wanted: Vec<Mat4> = Vec::new();
        for (at, parent) in parents.iter().enumerate() {
            let own = mix(&mix(&frames[1][at], &frames[2][at], 0.25), &frames[3][at], 0.6);
            let own =
                Mat4::from_scale_rotation_translation(own.scale, own.rotation, own.translation);
            wanted.push(parent.map_or(own, |parent| wanted[parent] * own));
        }
        let [wide, scalar] = [Vectors::Widest, Vectors::None].map(|vectors| {
            let [mut pose, mut last] =
                [(); 2].map(|()| PackedPose::new(skeleton.rest()).using(vectors));
            pose.sample(&clip, Seconds(1.25 / 30.0));
            last.sample(&clip, Seconds(9.0));
            pose.blend(&last, 0.6);
            let mut world = vec![Mat4::NAN; count as usize];
            pose.write_matrices(&skeleton, &mut world);
            world
        });
        assert_eq!(wide, scalar);
        assert!(
            wide.iter().zip(&wanted).all(|(found, wanted)| found.abs_diff_eq(*wanted, 2e-4)),
            "{count}"
        );
    }
}

#[test]
fn a_packed_clip_follows_keys_that_are_far_apart_and_loops() {
    let skeleton = Skeleton::new([("Wheel", None, Transform::IDENTITY)]).unwrap();
    let frames = [0.0_f32, 120.0, 240.0, 360.0]
        .map(|it| [Transform::new(Vec3::ZERO, Quat::from_rotation_z(it.to_radians()))]);
    let clip = PackedClip::new(
        &Clip::from_frames("turn", &skeleton, Seconds(1.0), frames).unwrap().looping(),
    )
    .unwrap();
    let (mut pose, mut packed) = (skeleton.rest().clone(), PackedPose::new(skeleton.rest()));
    for time in (-100..400_i16).map(|step| f32::from(step) * 0.013) {
        packed.sample(&clip, Seconds(time));
        packed.unpack(&mut pose);
        assert_near(
            pose.transforms()[0].rotation * Vec3::X,
            Quat::from_rotation_z((time * 120.0).to_radians()) * Vec3::X,
            1e-4,
        );
    }
    packed.sample(&clip, Seconds(f32::NAN));
    packed.unpack(&mut pose);
    assert_eq!(pose.transforms()[0].rotation, Quat::IDENTITY);
}
