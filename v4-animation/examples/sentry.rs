//! A sentry climbs a ramp, speaks and fires: a graph, foot IK, lip sync, and all that a renderer needs.

use v4_animation::{
    AnimGraph, Animator, Event, Feet, GroundHit, LipSync, Manifest, Poser, Seconds, Vec3, figure,
};

const TICK: Seconds = Seconds(1.0 / 60.0);

/// Your physics goes here. This ground rises by 1 in 4 along Z.
fn ground(from: Vec3, _range: f32) -> Option<GroundHit> {
    Some(GroundHit { height: from.z / 4.0, normal: Vec3::new(0.0, 4.0, -1.0).normalize() })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Shared by every sentry.
    let model = figure::model(figure::Outfit::Soldier);
    let graph = AnimGraph::read(&figure::graph(), &model.motion)?;
    let (rig, grip) = (graph.rig().ok_or("it has no legs")?, model.socket("RightGrip")?);
    let manifest = Manifest::read(&figure::manifest(), &figure::library())?;
    let face = manifest.face().ok_or("it has no face")?;
    let lips = LipSync::new(face, &model.motion.morphs)?;
    let halt = face.speech(
        [("HH", 1.0, 1.1), ("AO", 1.1, 1.4), ("L", 1.4, 1.5), ("T", 1.5, 1.6)]
            .map(|(phoneme, from, to)| (phoneme, Seconds(from), Seconds(to))),
    )?;
    // One for each thread.
    let mut poser = Poser::new(&graph);
    // One for each sentry.
    let (mut animator, mut feet) = (Animator::new(&graph), Feet::default());

    animator.set(&graph, "speed", 1.3)?;
    for tick in 0..150_u8 {
        match tick {
            60 => animator.set(&graph, "aiming", true)?,
            120 => animator.play(&graph, "Fire")?,
            _ => {}
        }
        let has_fired = animator
            .step(&graph, TICK)
            .any(|event| matches!(event, Event::Notify(tag) if tag.as_str() == "Shot"));
        let mut placement = animator.placement();
        placement.position.y = ground(placement.position, 1.0).map_or(0.0, |hit| hit.height);
        animator.set_placement(placement);

        feet.plant(graph.skeleton(), rig, poser.pose(&graph, &animator), placement, &ground, TICK);
        lips.apply(&halt, Seconds(f32::from(tick) * TICK.0), poser.morph_weights());
        if tick == 75 {
            let mouth = model
                .motion
                .morphs
                .iter()
                .zip(poser.morph_weights())
                .filter(|(_, weight)| **weight > 0.0);
            mouth.for_each(|(morph, weight)| {
                println!("as it speaks, {} is at {weight:.1}", morph.name)
            });
        }
        let world = poser.matrices(&graph);
        // Upload these with the morph weights, and draw the meshes at `placement`.
        let _for_the_shader = model.skins[0].joint_matrices(world);
        if has_fired {
            println!(
                "it fires from {:.2}",
                placement.transform().point(grip.matrix(world).w_axis.truncate())
            );
        }
    }
    Ok(())
}
