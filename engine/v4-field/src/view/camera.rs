use glam::{IVec2, Vec2};
use serde::Deserialize;
use v4_core::content::{ContentError, Files, Version};
use v4_present::{Area, CANVAS};

const FILE: &str = "field/view.json";
/// In pixels. Two such bars still leave a pixel for each row of the largest level.
const TALLEST_BAR: u8 = 100;

/// What a genre's camera shows of a level that does not fit the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Framing {
    /// The part around the actor in focus, at the level's `scale`.
    Follow,
    /// All of it, at a smaller scale.
    WholeLevel,
}

/// The heights of the HUD's bars, in pixels.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The height of the bar at the top, up to 100 pixels.
    top_bar: u8,
    /// The height of the bar at the bottom, up to 100 pixels.
    bottom_bar: u8,
}

/// Where the level is on the canvas.
#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    /// The part of the canvas that is not under the HUD.
    pub frame: Area,
    /// Pixels to a metre.
    pub scale: i32,
    /// Where the actor in focus is, or was last.
    pub focus: Vec2,
    /// The storey that the map shows.
    pub storey: u8,
    level_size: IVec2,
}

impl Camera {
    pub(super) fn load(
        files: &Files,
        level_size: IVec2,
        scale: i32,
        framing: Framing,
    ) -> Result<Camera, ContentError> {
        let file = files.document(FILE)?;
        let File { top_bar, bottom_bar, .. } = file.read()?;
        for (key, height) in [("top_bar", top_bar), ("bottom_bar", bottom_bar)] {
            if height > TALLEST_BAR {
                return Err(file.error(
                    key,
                    format!("it must be from 0 to {TALLEST_BAR} pixels, not {height}"),
                ));
            }
        }
        let (top, bottom) = (i32::from(top_bar), i32::from(bottom_bar));
        let frame = Area::new(IVec2::Y * top, CANVAS - IVec2::Y * (top + bottom));
        let scale = match framing {
            Framing::Follow => scale,
            Framing::WholeLevel => scale.min((frame.size / level_size).min_element()),
        };
        Ok(Camera { frame, scale, focus: Vec2::ZERO, storey: 0, level_size })
    }

    /// The pixel at which the level has its corner. A level that fits is in the middle.
    pub(super) fn origin(self) -> IVec2 {
        let spare = self.frame.size - self.level_size * self.scale;
        let centred = self.frame.size / 2 - (self.focus * self.scale as f32).round().as_ivec2();
        self.frame.at
            + IVec2::select(
                spare.cmplt(IVec2::ZERO),
                centred.min(IVec2::ZERO).max(spare),
                spare / 2,
            )
    }

    /// The top right corner, at a pixel to a metre.
    pub(super) fn minimap(self) -> Area {
        Area::new(
            IVec2::new(CANVAS.x - 4 - self.level_size.x, self.frame.at.y + 4),
            self.level_size,
        )
    }

    pub(super) fn pixel_of(self, point: Vec2) -> IVec2 {
        (self.origin().as_vec2() + point * self.scale as f32).floor().as_ivec2()
    }

    /// A pixel off the canvas counts as the nearest one on it.
    pub(super) fn point_under(self, pixel: IVec2) -> Vec2 {
        ((pixel.clamp(IVec2::ZERO, CANVAS - 1) - self.origin()).as_vec2() + 0.5) / self.scale as f32
    }
}
