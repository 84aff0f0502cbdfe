//! The outline of an object: a rectangle, an ellipse, a polygon or a point.

use glam::{Affine2, Mat2, Vec2};

use crate::{Element, Result};

const ELLIPSE_SIDES: u16 = 16;

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub position: Vec2,
    pub size: Vec2,
    /// Clockwise about its position, in degrees.
    rotation: f32,
    /// From its position, before the rotation. Empty for a point.
    corners: Vec<Vec2>,
}

impl Shape {
    pub(crate) fn read(element: &Element) -> Result<Shape> {
        let size = element.pair("width", "height", 0.0)?;
        Ok(Shape {
            position: element.pair("x", "y", 0.0)?,
            size,
            rotation: element.number("rotation", 0.0)?,
            corners: corners(element, size)?,
        })
    }

    /// From the top left of its box, which is at `corner` from its position, to the map.
    pub(crate) fn placement(&self, corner: Vec2) -> Affine2 {
        let along = heading(self.rotation);
        Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), self.position)
            * Affine2::from_translation(corner)
    }

    /// `None` for a point.
    pub(crate) fn outline(&self, corner: Vec2) -> Option<Vec<Vec2>> {
        let placement = self.placement(corner);
        let outline = self.corners.iter().map(|point| placement.transform_point2(*point));
        (!self.corners.is_empty()).then(|| outline.collect())
    }
}

fn corners(element: &Element, size: Vec2) -> Result<Vec<Vec2>> {
    if let Some(shape) = element.child("polygon").or(element.child("polyline")) {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
            Ok(Vec2::new(shape.parse_number("points", x)?, shape.parse_number("points", y)?))
        };
        shape.text_of("points").unwrap_or_default().split_whitespace().map(point).collect()
    } else if size == Vec2::ZERO {
        Ok(Vec::new())
    } else if element.child("ellipse").is_some() {
        let point =
            |side| (heading(360.0 * f32::from(side) / f32::from(ELLIPSE_SIDES)) + 1.0) * size / 2.0;
        Ok((0..ELLIPSE_SIDES).map(point).collect())
    } else {
        Ok(vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y])
    }
}

/// The unit vector at an angle, rounded so that right angles come out exact on every platform.
fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    Vec2::from([cos, sin].map(|part| ((part * 1e9).round() / 1e9) as f32 + 0.0))
}
