//! `v4 anim pose` and `v4 anim match`.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Map, json};
use v4_animation::{
    Clip, Database, Dataset, Filter, Handling, Motion, Rig, Seconds, Trial, figure,
};
use v4_core::content::{Files, UnknownName, loosely};

use crate::cli::{MatchArgs, PoseArgs};
use crate::exit::CommandError;
use crate::output;
use crate::style::Style;
use v4_demos::AnimationRecorder;

/// A time this far past a clip's end is its end, as a person would round it.
const ROUNDING: f32 = 1e-3;

fn load(path: &Path) -> Result<Motion, CommandError> {
    Ok(Motion::load(&Files::folder(""), &path.to_string_lossy())?)
}

pub(super) fn pose(options: &PoseArgs, style: Style) -> Result<ExitCode, CommandError> {
    let Motion { skeleton, clips, .. } = load(&options.file)?;
    let fault = |cause: String| format!("{}: {cause}", options.file.display());
    let clip = match &options.clip {
        Some(name) => {
            clips.iter().find(|it| loosely(it.name()) == loosely(name)).ok_or_else(|| {
                UnknownName::new("clip", name, clips.iter().map(Clip::name)).to_string()
            })
        }
        None => clips.first().ok_or("it has no animation".into()),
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
    style.print(
        &json!({ "joints": joints, "time": time, "frames": frames.len() }),
        &lines.join("\n"),
    );
    Ok(ExitCode::SUCCESS)
}

/// Each file is converted by itself, since they may differ in units.
fn database(paths: &[PathBuf]) -> Result<Database, CommandError> {
    let mut all: Option<(Motion, Rig)> = None;
    for path in paths {
        let (motion, named) = (load(path)?, |cause| format!("{}: {cause}", path.display()));
        let rig = Rig::guess(&motion.skeleton).map_err(named)?;
        let motion = motion.in_meters(&rig).locomotion(&rig);
        match &mut all {
            Some((all, _)) => all.append(motion).map_err(named)?,
            None => all = Some((motion, rig)),
        }
    }
    let motion = all.map_or_else(figure::walker, |(motion, _)| motion);
    let database = Database::new(&motion, &Rig::guess(&motion.skeleton)?, Dataset::default())?;
    Ok(Some(database).filter(|it| it.speeds()[1] > 0.0).ok_or(
        "none of the clips goes anywhere; matching needs the hips' travel, and not clips in place",
    )?)
}

pub(super) fn course(
    files: &Files,
    options: &MatchArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (database, mut handling) = (database(&options.files)?, Handling::default());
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
