use std::f32::consts::{FRAC_PI_2, PI};

use v4_animation::{Alignment, Manifest, Placement, Seconds, Vec3, WarpContext, Warping, figure};
use v4_core::Rng;

use crate::{assert_near, within};

#[test]
fn each_alignment_is_where_it_says() {
    let (start, target) =
        (Placement::default(), Placement::new(Vec3::new(3.0, 1.0, 4.0), FRAC_PI_2));
    let cases = [
        (Alignment::Facing(1.0), [4.0, 1.0, 4.0], Vec3::NEG_X),
        (Alignment::Behind(1.0), [2.0, 1.0, 4.0], Vec3::X),
        (Alignment::Toward(2.5), [1.5, 1.0, 2.0], Vec3::new(0.6, 0.0, 0.8)),
    ];
    for (alignment, position, facing) in cases {
        assert_near(alignment.place(start, target).position, position, 1e-5);
        assert_near(alignment.place(start, target).facing(), facing, 1e-5);
    }
}

/// At any rate of steps, on targets that stand or that walk and turn.
#[test]
fn every_context_lands_within_a_centimetre_and_a_degree_with_no_jump() {
    let (manifest, mut rng) =
        (Manifest::read(&figure::manifest(), &figure::library()).unwrap(), Rng::new(1));
    for (case, context) in [WarpContext::Breach, WarpContext::Throw, WarpContext::Finisher]
        .into_iter()
        .cycle()
        .take(900)
        .enumerate()
    {
        let (warp, seconds) =
            (manifest.warp(context).unwrap(), 1.0 / [60.0, 24.0, 144.0, 7.0][case % 4]);
        let start = Placement::new(within(&mut rng, 50.0), rng.between(-PI..PI));
        let near = if context == WarpContext::Throw { Vec3::Z * 7.0 } else { Vec3::Z * 2.0 };
        let mut target =
            start.then(Placement::new(near + within(&mut rng, 1.5), rng.between(-PI..PI)));
        let (drift, spin) = if case % 5 < 2 {
            (Vec3::ZERO, 0.0)
        } else {
            (within(&mut rng, 0.8), rng.between(-0.5..0.5))
        };
        let (mut warping, mut landings) = (Warping::new(start), 0);
        while warping.time() < warp.clip().duration() {
            target = Placement::new(target.position + drift * seconds, target.yaw + spin * seconds);
            let (before, wanted) = (warping.placement(), warp.alignment().place(start, target));
            if let Some(landing) = warping.step(warp, Seconds(seconds), target) {
                assert_near(landing.position, wanted.position, 0.01);
                assert!(landing.step_to(wanted).yaw.abs() < 1_f32.to_radians());
                landings += 1;
            }
            // The largest correction is about 4 m, over about a second.
            assert!(
                before.position.distance(warping.placement().position) < 15.0 * seconds,
                "case {case}"
            );
        }
        assert_eq!(landings, 1);
    }
}
