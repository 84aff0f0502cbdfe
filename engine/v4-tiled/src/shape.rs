//! The outline of an object: a rectangle, an ellipse, a capsule, a polygon or a polyline.

use glam::{Affine2, Mat2, Vec2};

use crate::{Element, Result};

const ELLIPSE_SIDES: u16 = 16;
/// For each quarter of a circle.
const CAPSULE_SIDES: u16 = 8;

/// A shape as straight sides. An ellipse has 16 of them, and each end of a capsule has 16.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The corners, in order.
    pub points: Vec<Vec2>,
    /// Whether the last point is joined to the first, around an inside. Only a polyline is open.
    pub is_closed: bool,
}

impl Outline {
    /// The same outline, with `transform` applied to each point.
    #[must_use]
    pub fn transformed(&self, transform: Affine2) -> Outline {
        let points = self.points.iter().map(|point| transform.transform_point2(*point));
        Outline { points: points.collect(), is_closed: self.is_closed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Rectangle,
    Ellipse,
    Capsule,
    Polygon,
    Polyline,
    Point,
    Text,
}

impl Kind {
    /// An object's kind, with the element that says so. Its own children come before its template's.
    fn of(object: &Element) -> (Kind, &Element) {
        let named = object.children.iter().find_map(|child| {
            let kind = match &*child.name {
                "ellipse" => Kind::Ellipse,
                "capsule" => Kind::Capsule,
                "polygon" => Kind::Polygon,
                "polyline" => Kind::Polyline,
                "point" => Kind::Point,
                "text" => Kind::Text,
                _ => return None,
            };
            Some((kind, child))
        });
        named.unwrap_or((Kind::Rectangle, object))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub position: Vec2,
    pub size: Vec2,
    /// Clockwise about its position, in degrees.
    rotation: f32,
    kind: Kind,
    /// From its position, before the rotation. It has no points for a point or a text.
    outline: Outline,
}

impl Shape {
    pub(crate) fn read(element: &Element) -> Result<Shape> {
        let size = element.pair("width", "height", 0.0)?;
        let (kind, written) = Kind::of(element);
        let points = match kind {
            Kind::Polygon | Kind::Polyline => points(written)?,
            Kind::Point | Kind::Text => Vec::new(),
            _ if size == Vec2::ZERO => Vec::new(),
            Kind::Ellipse => ellipse(size),
            Kind::Capsule => capsule(size),
            Kind::Rectangle => vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y],
        };
        Ok(Shape {
            position: element.pair("x", "y", 0.0)?,
            size,
            rotation: element.number("rotation", 0.0)?,
            kind,
            outline: Outline { points, is_closed: kind != Kind::Polyline },
        })
    }

    pub(crate) fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    /// From the top left of its box, which is at `corner` from its position, to the map.
    pub(crate) fn placement(&self, corner: Vec2) -> Affine2 {
        let along = heading(self.rotation);
        Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), self.position)
            * Affine2::from_translation(corner)
    }

    /// `None` for a point or a text.
    pub(crate) fn outline(&self, corner: Vec2) -> Option<Outline> {
        (!self.outline.points.is_empty()).then(|| self.outline.transformed(self.placement(corner)))
    }
}

fn points(shape: &Element) -> Result<Vec<Vec2>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Vec2::new(shape.parse_number("points", x)?, shape.parse_number("points", y)?))
    };
    shape.text_of("points").unwrap_or_default().split_whitespace().map(point).collect()
}

fn ellipse(size: Vec2) -> Vec<Vec2> {
    let point =
        |side| (heading(360.0 * f32::from(side) / f32::from(ELLIPSE_SIDES)) + 1.0) * size / 2.0;
    (0..ELLIPSE_SIDES).map(point).collect()
}

/// A rectangle whose corners are rounded by half of its shorter side.
fn capsule(size: Vec2) -> Vec<Vec2> {
    let radius = size.abs().min_element() / 2.0;
    let to_centre = size.abs() / 2.0 - radius;
    let mut points = Vec::new();
    for (quarter, way) in (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]) {
        let centre = size / 2.0 + to_centre * Vec2::from(way);
        let angle =
            |side| 90.0 * f32::from(quarter * CAPSULE_SIDES + side) / f32::from(CAPSULE_SIDES);
        points.extend((0..=CAPSULE_SIDES).map(|side| centre + heading(angle(side)) * radius));
    }
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    points
}

/// The unit vector at an angle, rounded so that right angles come out exact on every platform.
fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    Vec2::from([cos, sin].map(|part| ((part * 1e9).round() / 1e9) as f32 + 0.0))
}
