//! `v4 nav bake` and `v4 nav path`.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::{ContentError, Files};
use v4_navigation::{
    AgentSize, BakeProgress, BakeSettings, FloorSides, InvalidMeshFile, Level, NavMesh, NavPath,
    Navigation, NoPath,
};

use crate::cli::{BakeArgs, Baking, NavPathArgs};
use crate::clock::now;
use crate::exit::CommandError;
use crate::output;
use crate::style::Style;

/// Progress is shown in tenths, for a level with at least this many tiles.
const TILES_WORTH_PROGRESS: usize = 200;

pub(super) fn bake(
    files: &Files,
    options: &BakeArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (level, mesh, milliseconds) = bake_level(&options.level, &options.baking)?;
    let picture = options
        .png
        .as_ref()
        .map(|_| v4_demos::draw_nav_mesh(files, &mesh, Some(&level), &[]))
        .transpose()?;
    if let Some(path) = &options.out {
        output::write(path, &mesh.to_bytes())?;
    }
    if let Some((path, picture)) = options.png.as_ref().zip(picture) {
        output::write(path, &picture)?;
    }
    let (stats, hash) = (mesh.stats(), mesh.hash());
    let (polygons, area, islands) = (stats.polygons, stats.square_meters, stats.islands);
    style.print(
        &json!({ "polygons": polygons, "area_m2": area, "islands": islands, "ms": milliseconds, "hash": hash }),
        &format!("polygons {polygons}, area {area:.1} m², islands {islands}, in {milliseconds:.0} ms, hash {hash}"),
    );
    Ok(ExitCode::SUCCESS)
}

/// The level, its mesh, and the milliseconds that baking took.
fn bake_level(path: &Path, baking: &Baking) -> Result<(Level, NavMesh, f64), CommandError> {
    let level = Level::load_scaled(
        &Files::folder(""),
        &path.to_string_lossy(),
        baking.scale.unwrap_or(1.0),
    )?;
    let agent = baking.applied_to(AgentSize::default());
    let floors = if baking.two_sided { FloorSides::Either } else { FloorSides::Front };
    let settings =
        BakeSettings { agent, floors, cell_size: baking.cell_size, ..BakeSettings::default() };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(baking.threads.map_or(0, usize::from))
        .build()?;
    let is_watched = std::io::stderr().is_terminal();
    let show = |BakeProgress { done, total, .. }| {
        if is_watched
            && total >= TILES_WORTH_PROGRESS
            && done * 10 / total > (done - 1) * 10 / total
        {
            note!("baked {done} of {total} tiles");
        }
        ControlFlow::Continue(())
    };
    let started = now();
    let mesh = pool.install(|| NavMesh::bake_with(&level, &settings, show));
    let mesh = mesh.map_err(|cause| ContentError::new(path.display(), cause))?;
    Ok((level, mesh, (now() - started).as_secs_f64() * 1000.0))
}

/// A mesh that was baked before, or else the level and the mesh that is baked from it now.
pub(super) fn open(path: &Path, baking: &Baking) -> Result<(Option<Level>, NavMesh), CommandError> {
    let fault = |cause: String| Err(ContentError::new(path.display(), cause).into());
    match NavMesh::from_bytes(&Files::folder("").bytes(&path.to_string_lossy())?) {
        Err(InvalidMeshFile::NotAMesh)
            if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("nav")) =>
        {
            bake_level(path, baking).map(|(level, mesh, _)| (Some(level), mesh))
        }
        Err(cause) => fault(cause.to_string()),
        Ok(mesh) if baking.applied_to(mesh.agent()) != mesh.agent() => {
            let AgentSize { radius, height, climb, slope_degrees } = mesh.agent();
            fault(format!(
                "the mesh was baked with --radius {radius} --height {height} --climb {climb} --slope {slope_degrees}; bake the level again for another agent"
            ))
        }
        Ok(mesh) => {
            if baking.scale.or(baking.cell_size).is_some() || baking.two_sided {
                note!(
                    "warning: the mesh is already baked, so --scale, --cell-size and --two-sided do nothing"
                );
            }
            Ok((None, mesh))
        }
    }
}

pub(super) fn paths(
    files: &Files,
    options: &NavPathArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (starts, goals) = (options.from.len(), options.to.len());
    if starts != goals {
        return Err(format!("each --from needs a --to, and there are {starts} and {goals}").into());
    }
    let (level, mesh) = open(&options.level, &options.baking)?;
    let found = Vec::from_iter(
        options.from.iter().zip(&options.to).map(|(from, to)| mesh.path(*from, *to)),
    );
    if let Some(file) = &options.png {
        let paths = Vec::from_iter(found.iter().flatten().cloned());
        output::write(file, &v4_demos::draw_nav_mesh(files, &mesh, level.as_ref(), &paths)?)?;
    }
    let rows = Vec::from_iter(found.iter().map(Row::of));
    style.print_lines(&Rows { paths: rows }, found.iter().map(describe));
    Ok(ExitCode::SUCCESS)
}

#[derive(serde::Serialize)]
struct Rows<'a> {
    paths: Vec<Row<'a>>,
}

#[derive(serde::Serialize)]
struct Row<'a> {
    points: &'a [glam::Vec3],
    length: Option<f32>,
    /// Where there is no path, the way to as near the goal as one can get.
    partial_points: Option<&'a [glam::Vec3]>,
}

impl Row<'_> {
    fn of(found: &Result<NavPath, NoPath>) -> Row<'_> {
        match found {
            Ok(path) if !path.is_partial() => {
                Row { points: path.points(), length: Some(path.length()), partial_points: None }
            }
            _ => Row {
                points: &[],
                length: None,
                partial_points: found.as_ref().ok().map(NavPath::points),
            },
        }
    }
}

fn describe(found: &Result<NavPath, NoPath>) -> String {
    let written = |point: &glam::Vec3| format!("{:.2},{:.2},{:.2}", point.x, point.y, point.z);
    match found {
        Err(why) => format!("no path: {why}"),
        Ok(path) if path.is_partial() => {
            format!(
                "no path: the nearest that can be reached is {}",
                path.points().last().map(written).unwrap_or_default()
            )
        }
        Ok(path) => format!(
            "{:.2} m: {}",
            path.length(),
            Vec::from_iter(path.points().iter().map(written)).join("  ")
        ),
    }
}
