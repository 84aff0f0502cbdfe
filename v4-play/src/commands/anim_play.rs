//! `v4 anim play`.

use std::process::ExitCode;

use serde_json::{Value, json};
use v4_animation::{
    AnimGraph, Animator, Feet, GroundHit, Model, Motion, Poser, Seconds, Vec3, figure,
};
use v4_core::content::{Document, Files};
use v4_demos::{Actor, Film, Terrain};

use super::anim::{load, load_model};
use crate::cli::{Cue, GraphArgs, Order};
use crate::exit::CommandError;
use crate::output;
use crate::style::Style;

const TICKS_A_SECOND: f32 = 60.0;
const TICK: Seconds = Seconds(1.0 / TICKS_A_SECOND);
/// Three ticks are five hundredths of a second.
const TICKS_A_FRAME: u32 = 3;
const FRAME_DELAY: u16 = 5;

fn model(options: &GraphArgs) -> Result<Model, CommandError> {
    let mut model = match &options.file {
        Some(path) => load_model(path)?,
        None => figure::model(options.outfit),
    };
    for path in &options.borrow {
        let borrowed = model.motion.borrow_clips(&load(path)?);
        borrowed.map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    for name in &options.hide {
        let hidden = model.mesh(name).map_err(|cause| format!("--hide: {cause}"))?.joint;
        model.meshes.retain(|mesh| mesh.joint != hidden);
    }
    Ok(model)
}

fn graph(options: &GraphArgs, motion: &Motion) -> Result<AnimGraph, CommandError> {
    let file = match (&options.graph, &options.clip, &options.file) {
        (Some(path), ..) => Files::folder("").document(&path.to_string_lossy())?,
        (None, None, None) => figure::graph(),
        (None, name, _) => {
            let clip = match name {
                Some(name) => motion.clip(name).map_err(|cause| format!("--clip: {cause}"))?,
                None => motion.clips.first().ok_or("the file has no animation".to_owned())?,
            };
            let state = json!({ "clip": clip.name(), "loop": options.loops });
            let graph = json!({ "version": 1, "layers": [{ "name": "Body", "states": { "Clip": state } }] });
            Document::new("--clip", &graph.to_string())
        }
    };
    Ok(AnimGraph::read(&file, motion)?)
}

fn obey(animator: &mut Animator, graph: &AnimGraph, cue: &Cue) -> Result<(), String> {
    let done = match &cue.order {
        Order::Set(name, value) => animator.set(graph, &**name, *value),
        Order::Start(name) if graph.parameters().any(|it| it.eq_ignore_ascii_case(name)) => {
            animator.trigger(graph, &**name)
        }
        Order::Start(name) => animator.play(graph, &**name),
        Order::Stop(name) => {
            animator.set_speed(graph, &**name, 1.0).map(|()| _ = animator.stop(graph, &**name))
        }
    };
    done.map_err(|cause| format!("--at {}: {cause}", cue.time))
}

/// A film that is framed for the model's height at rest.
fn film(files: &Files, options: &GraphArgs, model: &Model) -> Film {
    let skeleton = &model.motion.skeleton;
    let world = skeleton.world_matrices(skeleton.rest());
    let surfaces = model.meshes.iter().flat_map(|mesh| model.skinned(mesh, &world, &[]));
    let size = |point: Vec3| point.y.max(1.8 * point.z.abs()).max(point.x.abs());
    let mut film = Film::new(files);
    film.height = 1.45 * surfaces.flat_map(|it| it.positions).map(size).fold(1e-3, f32::max);
    film.camera_yaw = options.camera.to_radians();
    film.terrain = match options.slope {
        Some(degrees) => Terrain::Slope(degrees),
        None if options.stairs => Terrain::Stairs,
        None => Terrain::Flat,
    };
    film
}

/// The ticks at which a picture is taken.
fn shots(options: &GraphArgs, ticks: u32) -> Vec<u32> {
    let first = ((options.from * TICKS_A_SECOND).round() as u32).clamp(1, ticks);
    match (&options.gif, &options.png) {
        (Some(_), _) => (first..=ticks).step_by(TICKS_A_FRAME as usize).collect(),
        (None, Some(_)) => {
            let spaces = (options.frames - 1).max(1);
            (0..options.frames).map(|at| first + at * (ticks - first) / spaces).collect()
        }
        (None, None) => Vec::new(),
    }
}

fn report(graph: &AnimGraph, animator: &Animator, events: &[(f32, String)], style: Style) {
    let (mut lines, mut strides) = (Vec::new(), serde_json::Map::new());
    for (name, stride) in graph.strides() {
        let (speed, how) =
            (stride.velocity.length(), if stride.is_in_place { ", by its feet" } else { "" });
        let Vec3 { x, z, .. } = stride.velocity;
        let way =
            if x == 0.0 { String::new() } else { format!(" ({x:.2} to the left, {z:.2} ahead)") };
        lines.push(format!("{} goes at {speed:.2} m/s{way}{how}", name.escape_debug()));
        strides.insert(name.into(), json!(speed));
    }
    lines.extend(
        events.iter().map(|(time, event)| format!("{time:6.2} s  {}", event.escape_debug())),
    );
    let position = animator.placement().position;
    lines.push(format!("it ends at {position:.2}"));
    let events: Value =
        events.iter().map(|(time, event)| json!({ "time": time, "event": event })).collect();
    style.print(
        &json!({ "speeds": strides, "events": events, "position": position }),
        &lines.join("\n"),
    );
}

pub(super) fn play(
    files: &Files,
    options: &GraphArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    if let Some(late) = options.at.iter().find(|cue| cue.time >= options.seconds) {
        return Err(format!(
            "--at {}: it plays for only {} s; see --seconds",
            late.time, options.seconds
        )
        .into());
    }
    let model = model(options)?;
    let (graph, mut film) = (graph(options, &model.motion)?, film(files, options, &model));
    let (mut animator, mut poser, mut feet) =
        (Animator::new(&graph), Poser::new(&graph), Feet::default());
    let ticks = ((options.seconds * TICKS_A_SECOND).round() as u32).max(1);
    let (shots, terrain, mut events) = (shots(options, ticks), film.terrain, Vec::new());
    if !shots.is_empty() && model.meshes.is_empty() {
        return Err("the file has no mesh to draw; `v4 anim match` draws a skeleton"
            .to_owned()
            .into());
    }
    let ground = |from: Vec3, _: f32| {
        let (point, normal) = terrain.surface(from);
        Some(GroundHit { height: point.y, normal })
    };
    for tick in 1..=ticks {
        let is_due = |cue: &&Cue| (cue.time * TICKS_A_SECOND).round() as u32 == tick - 1;
        options.at.iter().filter(is_due).try_for_each(|cue| obey(&mut animator, &graph, cue))?;
        let time = tick as f32 / TICKS_A_SECOND;
        events.extend(animator.step(&graph, TICK).map(|event| (time, event.to_string())));
        let mut placement = animator.placement();
        placement.position = terrain.surface(placement.position).0;
        animator.set_placement(placement);
        let pose = poser.pose(&graph, &animator);
        if let Some(rig) = graph.rig() {
            feet.plant(graph.skeleton(), rig, pose, placement, &ground, TICK);
        }
        if shots.contains(&tick) {
            let morphs = poser.morph_weights().to_vec();
            let actor =
                Actor { model: &model, world: poser.matrices(&graph), morphs: &morphs, placement };
            let recent =
                events.last().filter(|(then, _)| time - then < 0.25).map_or("", |(_, it)| it);
            let speed = animator.root_motion().position.length() / TICK.0;
            let focus = placement.position + Vec3::Y * film.height * 0.37;
            film.shoot(&[actor], focus, &format!("{time:.2} s, {speed:.1} m/s\n{recent}"));
        }
    }
    options.gif.iter().try_for_each(|path| output::write(path, &film.gif(FRAME_DELAY)?))?;
    options
        .png
        .iter()
        .try_for_each(|path| output::write(path, &film.png(options.frames as usize)?))?;
    report(&graph, &animator, &events, style);
    Ok(ExitCode::SUCCESS)
}
