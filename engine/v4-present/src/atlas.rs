use std::sync::Arc;

use glam::IVec2;
use v4_core::content::{Named, Table};
use v4_core::{TickRate, Ticks};

use crate::{Area, Blit, Color, Image};

/// Sprites by name.
#[derive(Clone, Debug, Default)]
pub struct Atlas(pub(crate) Table<Sprite>);

impl Atlas {
    /// Every sprite of the atlas, by name.
    pub fn sprites(&self) -> &Table<Sprite> {
        &self.0
    }
}

/// Frames of one size, side by side in an image.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub(crate) image: Arc<Image>,
    pub(crate) first: Area,
    pub(crate) origin: IVec2,
    pub(crate) frames: u32,
    pub(crate) fps: u32,
}

impl Named for Sprite {
    const KIND: &'static str = "sprite";
}

impl Sprite {
    /// The size of a frame.
    pub fn size(&self) -> IVec2 {
        self.first.size
    }

    /// How many frames it has.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// How many frames have gone by after `age`. It counts on past the last.
    pub fn frames_after(&self, age: Ticks) -> u32 {
        (u64::from(age.0) * u64::from(self.fps) / u64::from(TickRate::DEFAULT.hertz())) as u32
    }

    /// A copy with each pixel's colour changed.
    #[must_use]
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Sprite {
        let size = self.first.size * IVec2::new(self.frames as i32, 1);
        let image = Image::from_fn(size, |point| change(self.image.get(self.first.at + point)));
        Sprite { image: image.into(), first: Area::new(IVec2::ZERO, self.first.size), ..*self }
    }

    /// A frame, wrapping round after the last, with its origin at `at`.
    pub fn blit(&self, frame: u32, at: IVec2) -> Blit<'_> {
        let offset = IVec2::X * (frame % self.frames) as i32 * self.first.size.x;
        Blit::new(&self.image, at)
            .part(Area::new(self.first.at + offset, self.first.size))
            .origin(self.origin)
    }
}
