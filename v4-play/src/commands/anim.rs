//! `v4 anim pose` and `v4 anim match`.

use std::fmt::Display;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Map, json};
use v4_animation::{
    Clip, Database, Dataset, Filter, Handling, Model, Motion, Rig, Seconds, Skeleton, Trial, Vec3,
    figure,
};
use v4_core::content::Files;

use crate::cli::{MatchArgs, PoseArgs};
use crate::exit::CommandError;
use crate::output;
use crate::style::Style;
use v4_demos::AnimationRecorder;

/// A time this far past a clip's end is its end, as a person would round it.
const ROUNDING: f32 = 1e-3;
/// Hips that stay within this many metres of where they began only sway.
const SWAY: f32 = 0.5;

pub(super) fn load(path: &Path) -> Result<Motion, CommandError> {
    let motion = Motion::load(&Files::folder(""), &path.to_string_lossy())?;
    motion.warnings.iter().for_each(|warning| note!("warning: {warning}"));
    Ok(motion)
}

/// A file whose meshes cannot be read still has its joints, as a compressed one does.
pub(super) fn load_model(path: &Path) -> Result<Model, CommandError> {
    let (files, name) = (Files::folder(""), path.to_string_lossy());
    let is_gltf = path
        .extension()
        .is_some_and(|it| ["gltf", "glb"].iter().any(|own| it.eq_ignore_ascii_case(own)));
    match is_gltf.then(|| Model::load(&files, &name)) {
        Some(Ok(model)) => {
            model.motion.warnings.iter().for_each(|warning| note!("warning: {warning}"));
            Ok(model)
        }
        Some(Err(cause)) => {
            let motion = load(path)?;
            note!("warning: {cause}; its meshes are left out");
            Ok(Model::from(motion))
        }
        None => Ok(Model::from(load(path)?)),
    }
}

pub(super) fn pose(options: &PoseArgs, style: Style) -> Result<ExitCode, CommandError> {
    let model = load_model(&options.file)?;
    let (motion, skeleton) = (&model.motion, &model.motion.skeleton);
    let fault = |cause: String| format!("{}: {cause}", options.file.display());
    let clip = match &options.clip {
        Some(name) => motion.clip(name).map_err(|cause| cause.to_string()),
        None => motion.clips.first().ok_or("it has no animation".into()),
    };
    let clip = clip.map_err(fault)?;
    let (frames, duration) = (clip.frame_times(), clip.duration().0);
    let time = match (options.frame, options.time.unwrap_or(0.0)) {
        (Some(frame), _) => frames
            .get(frame)
            .copied()
            .ok_or(format!("there is no frame {frame}; it has {}, counting from 0", frames.len())),
        (None, time) if (0.0..=duration + ROUNDING).contains(&time) => Ok(Seconds(time)),
        (None, time) => Err(format!("there is no time {time}; it lasts from 0 to {duration} s")),
    };
    let time = time.map_err(fault)?;
    let (world, mut joints, mut lines) =
        (skeleton.world(&clip.sample(time)), Map::new(), Vec::new());
    for joint in skeleton.joints() {
        let (at, own) = (world[joint].translation, skeleton.name(joint));
        let name =
            if joints.contains_key(own) { format!("{own}#{}", joint.index()) } else { own.into() };
        lines.push(format!(
            "{:<24} {:>12.4} {:>12.4} {:>12.4}",
            name.escape_debug().to_string(),
            at.x,
            at.y,
            at.z
        ));
        joints.insert(name, json!(at));
    }
    let mut report = json!({ "joints": joints, "time": time, "frames": frames.len() });
    let vertices = skinned_vertices(&model, clip, time);
    if let Some(first) = vertices.first() {
        let bounds = |(min, max): (Vec3, Vec3), at: &Vec3| (min.min(*at), max.max(*at));
        let ((min, max), count) = (vertices.iter().fold((*first, *first), bounds), vertices.len());
        let sum = |axis: usize| vertices.iter().map(|at| f64::from(at[axis])).sum::<f64>();
        let mean = Vec3::from([0, 1, 2].map(|axis| (sum(axis) / count as f64) as f32));
        lines.push(format!(
            "\nskin: {count} vertices from {min:.4} to {max:.4}, with a mean of {mean:.4}"
        ));
        report["skin"] = json!({ "vertices": count, "min": min, "max": max, "mean": mean });
    }
    style.print(&report, &lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}

/// Those of every mesh that has a skin.
fn skinned_vertices(model: &Model, clip: &Clip, time: Seconds) -> Vec<Vec3> {
    let world = model.motion.skeleton.world_matrices(&clip.sample(time));
    let weights = clip.sample_morphs(&model.motion.morphs, time);
    let meshes = model.meshes.iter().filter(|mesh| mesh.skin.is_some());
    meshes
        .flat_map(|mesh| model.skinned(mesh, &world, &weights))
        .flat_map(|it| it.positions)
        .collect()
}

fn rig(skeleton: &Skeleton, options: &MatchArgs) -> Result<Rig, String> {
    match options.left_leg.as_ref().zip(options.right_leg.as_ref()) {
        Some((left, right)) => {
            let legs = [left, right].map(|leg| leg.each_ref().map(String::as_str));
            Rig::new(skeleton, legs).map_err(|cause| cause.to_string())
        }
        None => Rig::guess(skeleton)
            .map_err(|cause| format!("{cause}; name the legs with --left-leg and --right-leg")),
    }
}

/// One file's clips in metres, without their gestures.
fn locomotion(path: &Path, options: &MatchArgs) -> Result<Motion, CommandError> {
    let motion = load(path)?;
    let rig =
        rig(&motion.skeleton, options).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let names = Vec::from_iter(motion.clips.iter().map(|clip| clip.name().to_owned()));
    let motion = motion.in_meters(&rig).travelling(&rig).locomotion(&rig);
    for name in names.iter().filter(|name| motion.clips.iter().all(|it| it.name() != *name)) {
        warn_passed_over(path, format!("`{name}` is only a gesture on the spot"));
    }
    Ok(motion)
}

fn warn_passed_over(path: &Path, why: impl Display) {
    note!("warning: {}: {why}, so it is passed over", path.display());
}

/// Whether any clip takes the hips further than they sway, at any eighth of its length.
fn travels(motion: &Motion, rig: &Rig) -> bool {
    motion.clips.iter().any(|clip| {
        (1..=8).any(|eighths| {
            let until = Seconds(clip.duration().0 * eighths as f32 / 8.0);
            let gone = clip.root_motion(&motion.skeleton, rig.hips(), Seconds(0.0), until);
            gone.position.length() > SWAY
        })
    })
}

/// Each file is converted by itself, since they may differ in units.
fn database(options: &MatchArgs) -> Result<Database, CommandError> {
    let (mut all, mut path_of_clip) = (None::<Motion>, Vec::new());
    for path in &options.files {
        let motion = locomotion(path, options)?;
        path_of_clip.extend(motion.clips.iter().map(|_| path));
        match &mut all {
            Some(all) => {
                all.append(motion).map_err(|cause| format!("{}: {cause}", path.display()))?;
            }
            None => all = Some(motion),
        }
    }
    let named = |cause: &dyn Display| match &options.files[..] {
        [path] => format!("{}: {cause}", path.display()),
        _ => cause.to_string(),
    };
    let motion = all.unwrap_or_else(figure::walker);
    let database = Database::new(&motion, &rig(&motion.skeleton, options)?, Dataset::default())
        .map_err(|cause| named(&cause))?;
    for clip in database.passed_over() {
        if let Some(path) = path_of_clip.get(clip.index()) {
            warn_passed_over(path, clip);
        }
    }
    if database.speeds()[1] == 0.0 {
        let cause = "none of the clips goes anywhere, or walks or runs in place";
        return Err(named(&cause).into());
    } else if !travels(&motion, database.rig()) {
        let cause = format!(
            "no clip takes the hips {SWAY} m; none walks or runs in place either, so the feet slide"
        );
        note!("warning: {}", named(&cause));
    }
    Ok(database)
}

pub(super) fn course(
    files: &Files,
    options: &MatchArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (database, mut handling) = (database(options)?, Handling::default());
    handling.locks_feet = false;
    let unlocked = Trial::run(&database, handling, |_, _| {});
    handling.locks_feet = !options.no_foot_locking;
    let (mut recorder, mut queries) =
        (AnimationRecorder::new(files, &database, options.gif.is_some())?, Vec::new());
    let trial = Trial::run(&database, handling, |character, stick| {
        queries.push(character.query(&database));
        recorder.watch(character, stick);
    });
    let start = crate::clock::now();
    queries.iter().for_each(|query| _ = black_box(database.search(query, Filter::default())));
    let search = (crate::clock::now() - start).as_secs_f64() * 1e6 / queries.len() as f64;
    options.gif.iter().try_for_each(|path| output::write(path, &recorder.gif()?))?;
    options.png.iter().try_for_each(|path| output::write(path, &recorder.png()?))?;
    let [slide, unlocked, pop, jolt] =
        [trial.foot_slide, unlocked.foot_slide, trial.pop, trial.jolt].map(|metres| metres * 100.0);
    let (poses, error, jumps) = (database.pose_count(), trial.path_error, trial.jumps);
    let report = json!({
        "poses": poses, "search_us": search, "path_error_m": error, "foot_slide_cm_s": slide,
        "unlocked_foot_slide_cm_s": unlocked, "transitions": jumps, "pop_cm": pop, "jolt_cm": jolt,
    });
    let text = format!(
        "{poses} poses, searched in {search:.1} µs; path error {error:.3} m\n\
        planted feet slide at {slide:.1} cm/s, and at {unlocked:.1} without locking\n\
        a joint's step changes by at most {pop:.1} cm at the {jumps} transitions, and by {jolt:.1} elsewhere"
    );
    style.print(&report, &text);
    Ok(ExitCode::SUCCESS)
}
