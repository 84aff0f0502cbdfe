use glam::{IVec2, Vec2};

use crate::space::Scene3d;
use crate::{Area, BlendMode, CANVAS, Color, Image};

/// The cell of one character of text at scale 1.
pub const GLYPH: IVec2 = IVec2::new(7, 9);

/// Which part of a thing lies on its x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    /// Its left edge.
    #[default]
    Left,
    /// Its middle.
    #[serde(alias = "centre")]
    Center,
    /// Its right edge.
    Right,
}

impl Align {
    /// The top left corner of something `width` wide that is aligned on `at`.
    pub fn corner(self, at: IVec2, width: i32) -> IVec2 {
        at - IVec2::X
            * match self {
                Align::Left => 0,
                Align::Center => width / 2,
                Align::Right => width,
            }
    }
}

/// Part of an image, placed pixel for pixel.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Blit<'a> {
    /// The image to copy from.
    pub image: &'a Image,
    /// The part of it to show.
    pub part: Area,
    /// Where the origin goes on the canvas.
    pub at: IVec2,
    /// A point within the part.
    pub origin: IVec2,
    /// Whether left and right are swapped, about the origin.
    pub is_mirrored: bool,
    /// From clear (0) to as the image has it (255).
    pub opacity: u8,
    /// A colour to mix into each pixel, by as much as its own alpha.
    pub wash: Color,
    /// How the image's colours combine with those under it.
    pub blend_mode: BlendMode,
}

impl<'a> Blit<'a> {
    /// All of `image`, with its top left corner at `at`.
    pub fn new(image: &'a Image, at: IVec2) -> Self {
        let (part, origin) = (image.area(), IVec2::ZERO);
        Blit {
            image,
            part,
            at,
            origin,
            is_mirrored: false,
            opacity: u8::MAX,
            wash: Color::CLEAR,
            blend_mode: BlendMode::Normal,
        }
    }

    /// Sets [`part`](Self::part).
    #[must_use]
    pub fn part(self, part: Area) -> Self {
        Blit { part: part.within(self.image.area()), ..self }
    }

    /// Sets [`origin`](Self::origin).
    #[must_use]
    pub fn origin(self, origin: IVec2) -> Self {
        Blit { origin, ..self }
    }

    /// Mirrors it if `direction` is below zero, for art that faces right.
    #[must_use]
    pub fn facing(self, direction: i32) -> Self {
        Blit { is_mirrored: direction < 0, ..self }
    }

    /// Sets [`opacity`](Self::opacity).
    #[must_use]
    pub fn opacity(self, opacity: u8) -> Self {
        Blit { opacity, ..self }
    }

    /// Sets [`wash`](Self::wash).
    #[must_use]
    pub fn wash(self, wash: Color) -> Self {
        Blit { wash, ..self }
    }

    /// Sets [`blend_mode`](Self::blend_mode).
    #[must_use]
    pub fn blend_mode(self, blend_mode: BlendMode) -> Self {
        Blit { blend_mode, ..self }
    }

    /// The pixels of the canvas that it covers.
    pub fn area(&self) -> Area {
        let left = if self.is_mirrored { self.part.size.x - self.origin.x } else { self.origin.x };
        Area::new(self.at.saturating_sub(IVec2::new(left, self.origin.y)), self.part.size)
    }
}

/// One thing in a [`Scene`].
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Draw<'a> {
    /// Part of an image.
    Image(Blit<'a>),
    /// An `area` filled with a `color`.
    Fill { area: Area, color: Color },
    /// A circle's outline of the given `width`.
    Ring { center: Vec2, radius: f32, width: f32, color: Color },
    /// A filled circle with a smooth edge.
    Disc { center: Vec2, radius: f32, color: Color },
    /// The inside of some `points`, with a smooth edge.
    Polygon { points: Vec<Vec2>, color: Color },
    /// A smooth line of the given `width` through some `points`.
    Line { points: Vec<Vec2>, width: f32, color: Color },
    /// One line of `text` from its top left corner `at`, each character [`GLYPH`] times `scale`.
    Text { text: String, at: IVec2, align: Align, scale: i32, color: Color },
}

/// One frame: a background, and what is drawn over it from back to front.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    background: Color,
    size: IVec2,
    draws: Vec<Draw<'a>>,
    space: Option<Box<Scene3d>>,
}

impl<'a> Scene<'a> {
    /// A frame of one colour.
    pub fn new(background: Color) -> Self {
        Scene::sized(background, CANVAS)
    }

    /// A frame of one colour and any size, for a picture that is not the game's own [`CANVAS`].
    pub fn sized(background: Color, size: IVec2) -> Self {
        Scene { background, size, draws: Vec::new(), space: None }
    }

    /// The frame's width and height, in pixels.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The colour behind everything.
    pub fn background(&self) -> Color {
        self.background
    }

    /// Puts a 3D scene behind everything, in place of the background.
    pub fn set_space(&mut self, space: Scene3d) {
        self.space = Some(space.into());
    }

    /// The 3D scene that is behind everything, if there is one.
    pub fn space(&self) -> Option<&Scene3d> {
        self.space.as_deref()
    }

    /// What to draw, in order.
    pub fn draws(&self) -> &[Draw<'a>] {
        &self.draws
    }

    /// Adds an image, unless none of it is on the canvas.
    pub fn image(&mut self, blit: Blit<'a>) {
        if blit.area().within(Area::new(IVec2::ZERO, self.size)).size.min_element() > 0 {
            self.draws.push(Draw::Image(blit));
        }
    }

    /// Adds a filled rectangle.
    pub fn fill(&mut self, area: Area, color: Color) {
        self.draws.push(Draw::Fill { area, color });
    }

    /// Adds a circle's outline.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.draws.push(Draw::Ring { center, radius, width, color });
    }

    /// Adds a filled circle.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.draws.push(Draw::Disc { center, radius, color });
    }

    /// Adds a filled shape.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        self.draws.push(Draw::Polygon { points: points.into_iter().collect(), color });
    }

    /// Adds a line through some points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, color: Color) {
        self.draws.push(Draw::Line { points: points.into_iter().collect(), width, color });
    }

    /// Adds a line of text whose top is at `at`.
    pub fn text(
        &mut self,
        text: impl Into<String>,
        at: IVec2,
        align: Align,
        scale: i32,
        color: Color,
    ) {
        let text = text.into();
        let at = align.corner(at, width_of(&text) * scale);
        self.draws.push(Draw::Text { text, at, align, scale, color });
    }
}

/// The pixels that a line of text is given, at a scale of 1. A Chinese, Japanese or Korean character has two columns.
pub fn width_of(text: &str) -> i32 {
    unicode_width::UnicodeWidthStr::width(text) as i32 * GLYPH.x
}
