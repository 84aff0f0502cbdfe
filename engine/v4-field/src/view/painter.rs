//! The field as a scene.

use std::fmt;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_core::text::Translate;
use v4_host::view::Viewer;
use v4_input::Control;
use v4_present::space::{Cutout, Scene3d};
use v4_present::{Align, Area, Blit, CANVAS, Color, GLYPH, Scene, palette};

use super::effects::{Effects, HIT_MARK, WOUND_MARK};
use super::scenery::Scenery;
use super::space::{CameraRig, ExtraPoses};
use crate::{Actor, ActorId, Ground, Side, World, Zone};

const LINE: i32 = GLYPH.y + 4;

/// Draws a mission, as a map or in 3D, whichever the player has chosen. Places and sizes are metres unless they say otherwise.
pub struct Painter<'a, 'v> {
    pub(super) scene: Scene<'a>,
    /// `None` on the map.
    pub(super) space: Option<Scene3d>,
    pub(super) extra_poses: ExtraPoses,
    pub(super) world: World<'v>,
    pub(super) scenery: &'a Scenery,
    pub(super) effects: &'a Effects,
    pub(super) focus: Option<&'v Actor>,
    /// The part of the canvas that is not under the HUD.
    pub(super) frame: Area,
    /// Pixels to a metre.
    pub(super) scale: f32,
    /// The pixel of the level's corner.
    pub(super) origin: Vec2,
    pub(super) viewer: Viewer<'v>,
    pub(super) pointer: Option<Vec3>,
    pub(super) side: Side,
    /// How clear of the fog of war each cell is, row by row. It is empty with no such fog.
    pub(super) clearness: Vec<u8>,
    /// The pixels of the beacons so far, so that no arrow covers another.
    pub(super) arrows: Vec<Vec2>,
    /// The gauges so far, for the same reason.
    pub(super) bars: Vec<Area>,
    prompts: Vec<(String, Color)>,
}

impl fmt::Debug for Painter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}

impl<'a, 'v> Painter<'a, 'v> {
    /// With the ground drawn.
    pub(super) fn new(
        world: World<'v>,
        scenery: &'a Scenery,
        effects: &'a Effects,
        viewer: Viewer<'v>,
        focus: Option<&'v Actor>,
    ) -> Self {
        let origin = scenery.camera.origin() + effects.shake(viewer.shake);
        let mut painter = Painter {
            scene: Scene::new(palette::NIGHT),
            space: None,
            extra_poses: ExtraPoses::new(),
            world,
            scenery,
            effects,
            focus,
            frame: scenery.camera.frame,
            scale: scenery.camera.scale as f32,
            origin: origin.as_vec2(),
            viewer,
            pointer: None,
            side: Side::Friend,
            clearness: Vec::new(),
            arrows: Vec::new(),
            bars: Vec::new(),
            prompts: Vec::new(),
        };
        let Some(view) = &scenery.space else {
            painter
                .scene
                .image(Blit::new(scenery.ground(world.level(), scenery.camera.storey), origin));
            painter.openings();
            painter.devices_below();
            return painter;
        };
        let mut camera = view.lens.camera(viewer.between_ticks);
        camera.roll += effects.shake(viewer.shake).x as f32 * 0.004;
        let mut space = view.set.scene(world, &scenery.art, camera, view.lens.clearance());
        space.seconds = (world.now().0 as f32 + viewer.between_ticks) * crate::STEP;
        if let CameraRig::Overhead { distance } = view.lens.rig {
            (space.shadow_range, space.sky.fog_distance) = (distance, space.sky.fog_distance * 2.0);
        }
        for stain in &effects.stains {
            space.decal(stain.at, stain.normal, stain.radius, stain.color, Cutout::Puff);
        }
        painter.space = Some(space);
        painter
    }

    pub(super) fn finish(mut self) -> Scene<'a> {
        let bars = match self.space.take().zip(self.scenery.space.as_ref()) {
            Some((mut space, view)) => {
                view.draw_devices(&mut space, self.world);
                view.draw_sparks(&mut space, self.effects, self.eyes(), self.viewer.between_ticks);
                self.scene.set_space(space);
                palette::NIGHT.with_alpha(if self.viewer.controls.is_some() { 150 } else { 0 })
            }
            None => {
                self.devices_above();
                self.sparks();
                palette::NIGHT
            }
        };
        self.prompts.extend(self.effects.notice(self.viewer.words).map(|it| (it, palette::GOLD)));
        self.prompts.retain(|_| self.viewer.controls.is_some());
        for (row, (text, color)) in (0..).zip(std::mem::take(&mut self.prompts).into_iter().rev()) {
            let (at, width) = (
                IVec2::new(CANVAS.x / 2, self.frame.end().y - 14 - LINE * row),
                v4_present::width_of(&text.to_uppercase()) + 8,
            );
            self.scene.fill(
                Area::new(at - IVec2::new(width / 2, 3), IVec2::new(width, LINE)),
                palette::NIGHT.with_alpha(190),
            );
            self.scene.text(text.to_uppercase(), at, Align::Center, 1, color);
        }
        self.scene.fill(Area::new(IVec2::ZERO, CANVAS.with_y(self.frame.at.y)), bars);
        self.scene.fill(Area::new(IVec2::new(0, self.frame.end().y), CANVAS), bars);
        self.scene
    }

    /// The actor whom the camera follows and the HUD is of.
    pub fn focus(&self) -> Option<&'v Actor> {
        self.focus
    }

    /// Whether the mission is being drawn in three dimensions, and not as a map.
    pub fn is_3d(&self) -> bool {
        self.space.is_some()
    }

    /// Whether a player is at the controls. If not, the picture is the backdrop of a menu.
    pub fn has_hud(&self) -> bool {
        self.viewer.controls.is_some()
    }

    /// The 3D scene itself, for meshes and particles of the genre's own; `None` on the map.
    pub fn space(&mut self) -> Option<&mut Scene3d> {
        self.space.as_mut()
    }

    /// The actor whose eyes the camera is at.
    pub(super) fn eyes(&self) -> Option<ActorId> {
        let is_inside = self.scenery.space.as_ref()?.lens.rig == CameraRig::FirstPerson;
        self.focus.filter(|_| is_inside).map(Actor::id)
    }

    /// The mission that is being drawn.
    pub fn world(&self) -> World<'v> {
        self.world
    }

    /// The viewer's language.
    pub fn words(&self) -> &'v dyn Translate {
        self.viewer.words
    }

    /// The scene itself, in pixels, for what the other methods cannot draw.
    pub fn scene(&mut self) -> &mut Scene<'a> {
        &mut self.scene
    }

    /// Draws a line at the foot of the screen that says what a control would do now.
    pub fn prompt(&mut self, control: Control, text: &str) {
        self.prompts.push((format!("[{}] {text}", self.viewer.key(control)), Color::WHITE));
    }

    /// The name of the key that works a control.
    pub fn key(&self, control: Control) -> String {
        self.viewer.key(control)
    }

    /// Draws a line at the foot of the screen.
    pub fn hint(&mut self, text: &str, color: Color) {
        self.prompts.push((text.into(), color));
    }

    /// Draws a line in the top left corner.
    pub fn caption(&mut self, text: &str, color: Color) {
        if self.viewer.controls.is_some() {
            self.scene.text(text.to_uppercase(), self.frame.at + 5, Align::Left, 1, color);
        }
    }

    /// The point of the ground that the player's mouse is on.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.map(|place| place.xz())
    }

    /// The side that the viewer plays for.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Draws a sight of that radius where the mouse is.
    pub fn crosshair(&mut self, radius: f32) {
        if let Some(at) = self.pointer {
            let floor = self.world.geometry().floor_under(at);
            // In 3D it is left out on a wall, which would cut it in half.
            if !self.is_3d() || at.y - floor.y < 0.1 {
                self.ring(floor, radius, Color::WHITE.with_alpha(200));
            }
        }
    }

    /// In 3D, draws a gun's sight in the middle of the screen, for shots that stray by so many degrees.
    /// It also marks a hit, and the side from which the actor in focus has been shot.
    pub fn gun_sight(&mut self, degrees: f32) {
        let Some(camera) = self
            .space
            .as_ref()
            .map(|space| space.camera)
            .filter(|_| self.viewer.controls.is_some())
        else {
            return;
        };
        let middle = CANVAS.as_vec2() / 2.0;
        let gap = (middle.y * libm::tanf(degrees.to_radians()) / camera.spread().y).max(2.0);
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            for (grown, width, color) in
                [(1.0, 4.0, palette::NIGHT.with_alpha(110)), (0.0, 2.0, Color::WHITE)]
            {
                self.scene.line(
                    [gap - grown, gap + 5.0 + grown].map(|far| middle + way * far),
                    width,
                    color,
                );
            }
            if let Some((zone, left)) = self.effects.hit {
                let color = if zone == Zone::Head { palette::DANGER } else { palette::GOLD };
                self.scene.line(
                    [5.0, 10.0].map(|far| middle + (way + way.perp()) * far),
                    1.5,
                    color.with_alpha(255 / HIT_MARK * left),
                );
            }
        }
        if let Some((from, left)) = self.effects.wound {
            let way = (camera.relative(from).xz() * Vec2::new(1.0, -1.0)).normalize_or(Vec2::Y);
            let arc = (-4..=4).map(|step| middle + crate::turned(way, 5.0 * step as f32) * 70.0);
            self.scene.line(arc, 4.0, palette::DANGER.with_alpha(255 / WOUND_MARK * left));
        }
    }

    /// Doors and panels, which may have been opened since the ground was painted.
    fn openings(&mut self) {
        let art = &self.scenery.art;
        let (level, geometry) = (self.world.level(), self.world.geometry());
        for square in level.barriers.iter().map(|barrier| barrier.square) {
            let is_shown = geometry.is_shut(square) && self.is_on_the_map(square);
            let Some(tile) = art.tile(level, square).filter(|_| is_shown) else { continue };
            let (middle, across) = (square.center().xz(), level.across(square));
            let half = across.perp().abs() * 0.5
                + across * if tile.is == Ground::Door { 0.22 } else { 0.36 };
            self.block(
                middle - half - across * 0.08,
                middle + half + across * 0.08,
                palette::NIGHT,
            );
            self.block(middle - half, middle + half, tile.color);
            match tile.is {
                Ground::Door => self.disc(middle + across.perp() * 0.25, 0.11, palette::GOLD),
                _ => self.line(
                    middle - half * 0.7,
                    middle + half * 0.7,
                    0.05,
                    palette::NIGHT.with_alpha(130),
                ),
            }
        }
    }
}
