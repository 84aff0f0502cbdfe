use std::fmt;

use glam::{Affine2, IVec2, Vec2};

use crate::Color;

/// The size of a [`Scene`](crate::Scene) in pixels. Twice it is 720p, and three times is 1080p.
pub const CANVAS: IVec2 = IVec2::new(640, 360);

/// Samples across one pixel when shrinking. More would not show.
const MAX_SAMPLES: i32 = 6;
/// A scale this near to 1 moves no pixel of any image that is under 50,000 across.
const NO_CHANGE: f32 = 1e-6;

/// A rectangle of pixels, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its top left corner.
    pub at: IVec2,
    /// Its width and height.
    pub size: IVec2,
}

impl Area {
    /// The area of `size` whose top left corner is `at`.
    pub const fn new(at: IVec2, size: IVec2) -> Area {
        Area { at, size }
    }

    /// Just past its bottom right corner.
    pub fn end(self) -> IVec2 {
        self.at.saturating_add(self.size)
    }

    /// The part that lies in both, which may have no size.
    #[must_use]
    pub fn within(self, other: Area) -> Area {
        let at = self.at.max(other.at);
        Area { at, size: self.end().min(other.end()).saturating_sub(at).max(IVec2::ZERO) }
    }
}

/// A picture in memory.
#[derive(Clone, PartialEq)]
pub struct Image {
    pub(crate) size: IVec2,
    pub(crate) pixels: Box<[Color]>,
}

impl Image {
    /// An image whose pixels come from `color_at`, row by row.
    pub fn from_fn(size: IVec2, mut color_at: impl FnMut(IVec2) -> Color) -> Image {
        let size = size.max(IVec2::ZERO);
        let mut pixels = Vec::with_capacity(size.x as usize * size.y as usize);
        for y in 0..size.y {
            pixels.extend((0..size.x).map(|x| color_at(IVec2::new(x, y))));
        }
        Image { size, pixels: pixels.into() }
    }

    /// The whole image as an area, from (0, 0).
    pub fn area(&self) -> Area {
        Area::new(IVec2::ZERO, self.size)
    }

    /// Its pixels, row by row.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// One pixel; clear outside the image.
    pub fn get(&self, point: IVec2) -> Color {
        match point.cmpge(IVec2::ZERO).all() && point.cmplt(self.size).all() {
            true => self.pixels[point.y as usize * self.size.x as usize + point.x as usize],
            false => Color::CLEAR,
        }
    }

    /// A new image of `size`, showing `part` of this one as moved, scaled or turned by `transform`,
    /// which takes the part's own pixels to the new image's. Shrinking averages; enlarging keeps
    /// hard edges.
    #[must_use]
    pub fn transformed(&self, part: Area, transform: Affine2, size: IVec2) -> Image {
        // Most art is drawn at the scale at which it is shown.
        if transform.abs_diff_eq(Affine2::IDENTITY, NO_CHANGE) && size.cmple(part.size).all() {
            return Image::from_fn(size, |pixel| match self.get(part.at.saturating_add(pixel)) {
                Color { a: 0, .. } => Color::CLEAR,
                color => color,
            });
        }
        let back = transform.inverse();
        let shrink = (back.x_axis.length().max(back.y_axis.length()) - 0.01).ceil();
        let samples = (shrink as i32).clamp(1, MAX_SAMPLES);
        let offset = |at: i32| {
            Vec2::new((at % samples) as f32 + 0.5, (at / samples) as f32 + 0.5) / samples as f32
        };
        Image::from_fn(size, |pixel| {
            let mut sum = [0_u32; 4];
            for at in 0..samples * samples {
                let source = back.transform_point2(pixel.as_vec2() + offset(at)).floor().as_ivec2();
                if source.cmpge(IVec2::ZERO).all() && source.cmplt(part.size).all() {
                    let Color { r, g, b, a } = self.get(part.at.saturating_add(source));
                    // Weighted by alpha, so that the colour of clear pixels does not bleed in.
                    for (total, channel) in sum.iter_mut().zip([r, g, b, 1]) {
                        *total += u32::from(channel) * u32::from(a);
                    }
                }
            }
            let [r, g, b, _] = sum.map(|total| (total / sum[3].max(1)) as u8);
            Color { r, g, b, a: (sum[3] / (samples * samples) as u32) as u8 }
        })
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} × {})", self.size.x, self.size.y)
    }
}
