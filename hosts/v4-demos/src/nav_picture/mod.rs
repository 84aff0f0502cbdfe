//! A picture of a navigation mesh: the level seen from a corner, and a plan of each storey.

mod overview;
mod plans;
mod raster;
mod storey_plans;
mod storeys;

use glam::{IVec2, Vec3};
use v4_canvas::{Canvas, encode};
use v4_core::content::Files;
use v4_navigation::{Level, NavMesh, NavPath};
use v4_present::{Align, Blit, Color, Scene, palette};

use self::raster::{Facet, Projection};
pub(crate) use self::storey_plans::StoreyPlans;
use self::storeys::Storey;
use crate::DemoError;
use crate::floor_plan::GOAL;

const HEIGHT: i32 = 840;
const OVERVIEW_WIDTH: i32 = 960;
const CAPTION: i32 = 36;
const MAX_PATHS: usize = 12;
/// The colours of the mesh from its lowest point to its highest.
const HEIGHTS: [Color; 4] =
    [Color::hex(0x1f9bb5), Color::hex(0x3fbf7f), Color::hex(0x8f8ff0), Color::hex(0xe878b8)];

/// A mesh as triangles and lines that follow its floors.
struct Drawing {
    polygons: Vec<DrawnPolygon>,
    low: Vec3,
    high: Vec3,
}

struct DrawnPolygon {
    facets: Vec<Facet>,
    walls: Vec<[Vec3; 2]>,
    portals: Vec<[Vec3; 2]>,
    low: Vec3,
    high: Vec3,
}

fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

impl Drawing {
    fn new(mesh: &NavMesh) -> Drawing {
        let (low, high) =
            bounds(mesh.polygons().flat_map(|polygon| Vec::from_iter(polygon.corners())));
        let spacing = ((high - low).max_element() / 250.0).max(0.4);
        let polygons =
            Vec::from_iter(mesh.polygons().map(|polygon| raster::follow_floor(&polygon, spacing)));
        let (low, high) = bounds(polygons.iter().flat_map(|polygon| [polygon.low, polygon.high]));
        Drawing { polygons, low, high }
    }

    /// By height, and warmer in a marked area.
    fn color(&self, facet: &Facet, height: f32) -> Color {
        let place =
            ((height - self.low.y) / (self.high.y - self.low.y).max(4.0)).clamp(0.0, 0.999) * 3.0;
        let plain = HEIGHTS[place as usize].mixed(HEIGHTS[place as usize + 1], place.fract());
        if facet.is_marked { plain.mixed(Color::hex(0xff8a3c), 0.65) } else { plain }
    }
}

/// A PNG of a mesh, coloured by height, with up to twelve paths on it. With its level, it shows
/// that in grey. `files` holds the font.
pub fn draw_nav_mesh(
    files: &Files,
    mesh: &NavMesh,
    level: Option<&Level>,
    paths: &[NavPath],
) -> Result<Vec<u8>, DemoError> {
    let (drawing, stats) = (Drawing::new(mesh), mesh.stats());
    let paths = Vec::from_iter(paths.iter().rev().step_by(paths.len().div_ceil(MAX_PATHS).max(1)));
    let storeys = storeys::split(&drawing);
    let is_flat = level.is_none() && drawing.low.y == drawing.high.y;
    let left = if is_flat { 0 } else { OVERVIEW_WIDTH };
    let plans_size = IVec2::new(if is_flat { 1120 } else { 640 }, HEIGHT);
    let color =
        |_: &Storey, facet: &Facet, height| drawing.color(facet, height).mixed(Color::BLACK, 0.2);
    let plans = plans::draw(&drawing, &storeys, IVec2::new(left, 0), plans_size, color);
    let overview = (!is_flat).then(|| overview::draw(&drawing, level, IVec2::new(left, HEIGHT)));

    let size = IVec2::new(left + plans_size.x, HEIGHT + CAPTION);
    let mut scene = Scene::sized(palette::NIGHT, size);
    if let Some((image, projection)) = &overview {
        scene.image(Blit::new(image, IVec2::ZERO));
        paths.iter().for_each(|path| draw_path(&mut scene, path, projection, |_| true));
    }
    for (number, (plan, storey)) in (1..).zip(plans.iter().zip(&storeys)) {
        scene.image(Blit::new(&plan.image, plan.corner));
        for path in &paths {
            draw_path(&mut scene, path, &plan.projection, |point| {
                storeys.len() == 1 || storey.holds(&drawing, point)
            });
        }
        scene.text(
            if is_flat { String::new() } else { storey.label(number) },
            plan.label,
            Align::Center,
            1,
            palette::MUTED,
        );
    }
    let islands = if stats.islands == 1 { "island" } else { "islands" };
    let mut caption = format!(
        "{} polygons   {:.0} square metres   {} {islands}",
        stats.polygons, stats.square_meters, stats.islands
    );
    if let [path] = paths[..] {
        caption += &format!(
            "   {} {:.1} m",
            if path.is_partial() { "partial path" } else { "path" },
            path.length()
        );
    }
    scene.text(caption, IVec2::new(size.x / 2, HEIGHT + 6), Align::Center, 2, Color::WHITE);
    let mut canvas = Canvas::of_size(files, size)?;
    canvas.render(&scene);
    Ok(encode::png(&canvas, 1)?)
}

/// What is not `shown` is drawn faintly, as on another storey.
fn draw_path(
    scene: &mut Scene<'_>,
    path: &NavPath,
    projection: &Projection,
    shown: impl Fn(Vec3) -> bool,
) {
    let (points, pixel) = (path.points(), |point: Vec3| projection.project(point).truncate());
    // In short pieces, since one line can lead from one storey to another.
    let pieces = Vec::from_iter(points.array_windows().flat_map(|[from, to]| {
        let count = (pixel(*from).distance(pixel(*to)) / 12.0).ceil();
        let point = move |step: f32| from + (to - from) * (step / count);
        (0..count as u32).map(move |step| [0.0, 1.0, 0.5].map(|share| point(step as f32 + share)))
    }));
    for (width, color) in [(5.0, palette::NIGHT), (2.5, palette::GOLD)] {
        for [from, to, middle] in &pieces {
            if shown(*middle) {
                scene.line([pixel(*from), pixel(*to)], width, color);
            } else if color == palette::GOLD {
                scene.line([pixel(*from), pixel(*to)], 1.0, color.with_alpha(90));
            }
        }
    }
    let end_color = if path.is_partial() { palette::DANGER } else { GOAL };
    for (end, color) in [(points.first(), Color::WHITE), (points.last(), end_color)] {
        if let Some(end) = end.filter(|end| shown(**end)) {
            scene.disc(pixel(*end), 6.0, palette::NIGHT);
            scene.disc(pixel(*end), 4.5, color);
        }
    }
}
