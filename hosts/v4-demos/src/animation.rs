//! A skeleton on a floor, seen by a camera that follows it, with the way that it has come.

use glam::{IVec2, Vec2, Vec3};
use v4_animation::{Character, Database, Joint, Stick};
use v4_core::content::Files;
use v4_present::palette;
use v4_present::{Align, Area, Color, Scene};

use crate::DemoError;
use v4_canvas::Canvas;
use v4_canvas::encode;

const SIZE: IVec2 = IVec2::new(480, 300);
/// Four ticks are near enough to seven hundredths of a second.
const TICKS_A_FRAME: usize = 4;
const FRAME_DELAY: u16 = 7;
/// From the camera to what it looks at, which is this high over the stick's path.
const VIEW: Vec3 = Vec3::new(3.3, -1.7, -2.2);
const WAIST: f32 = 0.85;
const FOCAL_PIXELS: f32 = 520.0;
/// Tiles of a metre each way from the character.
const FLOOR: i32 = 9;
/// The map's corner, its side in pixels, and the metres that it shows.
const MAP: (IVec2, i32, f32) = (IVec2::new(372, 8), 100, 22.0);

const SKY: Color = palette::NIGHT;
const TILES: [Color; 2] = [Color::hex(0x2c3350), Color::hex(0x232942)];
const SHADOW: Color = Color::hex(0x171a2c);
const GOAL: Color = Color::hex(0x5df08a);
const BONE: Color = Color::hex(0xf2f0e6);
/// The left and the right.
const SIDES: [Color; 2] = [Color::hex(0x6fd3ff), Color::hex(0xffa566)];

/// Takes pictures of a motion-matched character as it follows a course.
pub struct AnimationRecorder<'a> {
    database: &'a Database,
    canvas: Canvas,
    frames: Option<Vec<encode::Frame<'static>>>,
    /// For each tick: where the stick's path was, and the character.
    trail: Vec<[Vec3; 2]>,
    /// Where each foot was put down.
    prints: Vec<(Vec3, Color)>,
    planted: [bool; 2],
    last: Option<(Character, Stick)>,
}

/// `None` for a point that is behind the camera, or nearly.
fn pixel(focus: Vec3, point: Vec3) -> Option<Vec2> {
    let (ahead, way) = (VIEW.normalize(), point - (focus + Vec3::Y * WAIST - VIEW));
    let right = ahead.cross(Vec3::Y).normalize();
    let flat = Vec2::new(way.dot(right), way.dot(ahead.cross(right)));
    (way.dot(ahead) > 0.3).then(|| SIZE.as_vec2() / 2.0 + flat * FOCAL_PIXELS / way.dot(ahead))
}

impl<'a> AnimationRecorder<'a> {
    /// `files` holds the font. Only if `films` is true are frames kept for a GIF.
    pub fn new(files: &Files, database: &'a Database, films: bool) -> Result<Self, DemoError> {
        Ok(AnimationRecorder {
            database,
            canvas: Canvas::of_size(files, SIZE)?,
            frames: films.then(Vec::new),
            trail: Vec::new(),
            prints: Vec::new(),
            planted: Default::default(),
            last: None,
        })
    }

    /// Call it after each tick.
    pub fn watch(&mut self, character: &Character, stick: &Stick) {
        self.trail.push([character.goal().position, character.placement().position]);
        let (skeleton, planted) = (self.database.skeleton(), character.planted(self.database));
        for (side, leg) in self
            .database
            .rig()
            .legs()
            .iter()
            .enumerate()
            .filter(|(side, _)| planted[*side] && !self.planted[*side])
        {
            let toe = character
                .placement()
                .transform()
                .point(skeleton.world_of(character.pose(), leg.toe).translation);
            self.prints.push((toe.with_y(0.0), SIDES[side].mixed(TILES[0], 0.5)));
        }
        (self.planted, self.last) = (planted, Some((character.clone(), *stick)));
        if self.frames.is_some() && self.trail.len().is_multiple_of(TICKS_A_FRAME) {
            self.draw();
            self.frames
                .iter_mut()
                .for_each(|frames| frames.push(encode::frame(&self.canvas, FRAME_DELAY)));
        }
    }

    fn draw(&mut self) {
        let (Some((character, stick)), mut scene) = (&self.last, Scene::new(SKY)) else { return };
        let focus = character.goal().position;
        let seen = |points: &mut dyn Iterator<Item = Vec3>| {
            Vec::from_iter(points.filter_map(|point| pixel(focus, point)))
        };
        let under = IVec2::new(focus.x as i32, focus.z as i32);
        for tile in
            (-FLOOR..FLOOR).flat_map(|x| (-FLOOR..FLOOR).map(move |z| under + IVec2::new(x, z)))
        {
            let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y]
                .map(|it| (tile + it).as_vec2())
                .map(|it| Vec3::new(it.x, 0.0, it.y));
            let haze = (corners[0].distance(focus) / FLOOR as f32 * 1.3 - 0.3).clamp(0.0, 1.0);
            scene.polygon(
                seen(&mut corners.into_iter()),
                TILES[(tile.x + tile.y).rem_euclid(2) as usize].mixed(SKY, haze),
            );
        }
        scene.line(
            seen(&mut self.trail.iter().rev().take(180).map(|it| it[0])),
            1.5,
            GOAL.mixed(TILES[0], 0.4),
        );
        for (at, color) in self.prints.iter().rev().take(12) {
            pixel(focus, *at).into_iter().for_each(|at| scene.disc(at, 3.0, *color));
        }
        scene.line(
            seen(
                &mut [focus, focus + Vec3::new(stick.velocity.x, 0.0, stick.velocity.y) * 0.6]
                    .into_iter(),
            ),
            3.0,
            GOAL,
        );
        self.figure(&mut scene, character);
        self.map(&mut scene);
        let (clip, time) = self.database.source(character.playing());
        scene.text(format!("{clip} at {time}"), IVec2::new(8, SIZE.y - 16), Align::Left, 1, BONE);
        scene.text(
            format!("stick {:.1} m/s", stick.velocity.length()),
            IVec2::new(8, 8),
            Align::Left,
            1,
            GOAL,
        );
        self.canvas.render(&scene);
    }

    fn figure(&self, scene: &mut Scene<'_>, character: &Character) {
        let (skeleton, rig, focus) =
            (self.database.skeleton(), self.database.rig(), character.goal().position);
        let (world, rest, root) = (
            skeleton.world(character.pose()),
            skeleton.world(skeleton.rest()),
            character.placement().transform(),
        );
        let lineage = |joint| std::iter::successors(Some(joint), |it| skeleton.parent(*it));
        let [left, right] = rig.legs().map(|leg| rest[leg.limb.joints()[0]].translation);
        let color = |joint: Joint| match (rest[joint].translation - left.midpoint(right))
            .dot((left - right).normalize_or_zero())
        {
            _ if let Some(side) = rig
                .legs()
                .iter()
                .position(|leg| lineage(joint).any(|it| it == leg.limb.joints()[0])) =>
            {
                SIDES[side]
            }
            aside if aside.abs() > 0.1 => SIDES[usize::from(aside < 0.0)],
            _ => BONE,
        };
        let body =
            skeleton.joints().filter(|joint| lineage(*joint).skip(1).any(|it| it == rig.hips()));
        let mut bones = Vec::from_iter(body.filter_map(|joint| {
            Some((
                joint,
                [joint, skeleton.parent(joint)?].map(|it| root.point(world[it].translation)),
            ))
        }));
        bones.sort_by(|a, b| (b.1[0] + b.1[1]).dot(VIEW).total_cmp(&(a.1[0] + a.1[1]).dot(VIEW)));
        let crown = skeleton
            .joints()
            .max_by(|a, b| rest[*a].translation.y.total_cmp(&rest[*b].translation.y));
        for is_shadow in [true, false] {
            for (joint, ends) in &bones {
                let ends = ends.map(|end| {
                    if is_shadow {
                        Vec3::new(end.x + end.y * 0.35, 0.0, end.z + end.y * 0.2)
                    } else {
                        end
                    }
                });
                let (ends, color) = (
                    Vec::from_iter(ends.iter().filter_map(|end| pixel(focus, *end))),
                    if is_shadow { SHADOW } else { color(*joint) },
                );
                scene.line(ends.iter().copied(), 5.0, color);
                ends.iter().for_each(|end| scene.disc(*end, 3.5, color));
                ends.first()
                    .filter(|_| crown == Some(*joint))
                    .into_iter()
                    .for_each(|head| scene.disc(*head - Vec2::Y * 6.0, 11.0, color));
            }
        }
    }

    fn map(&self, scene: &mut Scene<'_>) {
        let (low, high) = self
            .trail
            .iter()
            .fold((Vec3::ZERO, Vec3::ZERO), |(low, high), it| (low.min(it[0]), high.max(it[0])));
        let scale = MAP.1 as f32 / MAP.2.max((high - low).max_element() * 1.1);
        let place = |point: Vec3| {
            (MAP.0 + MAP.1 / 2).as_vec2()
                + Vec2::new((point - low.midpoint(high)).x, (point - low.midpoint(high)).z) * scale
        };
        scene.fill(Area::new(MAP.0, IVec2::splat(MAP.1)), SHADOW);
        for (which, width, color) in [(0, 3.0, GOAL.mixed(SHADOW, 0.4)), (1, 1.0, BONE)] {
            scene.line(
                self.trail.iter().step_by(TICKS_A_FRAME).map(|it| place(it[which])),
                width,
                color,
            );
        }
        self.trail.last().into_iter().for_each(|it| scene.disc(place(it[1]), 2.5, BONE));
    }

    /// A GIF of all that has been watched.
    pub fn gif(&self) -> Result<Vec<u8>, DemoError> {
        Ok(encode::gif(self.frames.iter().flatten())?)
    }

    /// A PNG of the course so far.
    pub fn png(&mut self) -> Result<Vec<u8>, DemoError> {
        self.draw();
        Ok(encode::png(&self.canvas, 2)?)
    }
}

impl std::fmt::Debug for AnimationRecorder<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AnimationRecorder").finish_non_exhaustive()
    }
}
