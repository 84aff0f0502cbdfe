use serde::Serialize;

use super::Plane;

/// A point, as `[x, y, z]` with Y up.
pub type Position = [f32; 3];

/// The sides of the polygon that stands for a whole circle in an outline.
const SIDES: u16 = 32;

/// What something means, from which a debugger picks its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tone {
    /// Nothing in particular.
    #[default]
    Plain,
    /// Of little interest, or out of play.
    Muted,
    /// On the players' side.
    Friend,
    /// Against the players.
    Foe,
    /// Open, chosen or won.
    Good,
    /// Worth a look, such as a guard who is suspicious.
    Warning,
    /// An alarm, a death or a fault.
    Danger,
}

/// Something to draw over the world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shape {
    /// The group that it is shown and hidden with, such as `cones`.
    pub layer: &'static str,
    /// What it means.
    pub tone: Tone,
    /// What its points stand for.
    pub form: Form,
    /// A line's or a polygon's corners, or else the centre of each circle, cone or dot.
    pub points: Vec<Position>,
}

/// The kind of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Form {
    /// An open line through the points.
    Line,
    /// A filled polygon.
    Polygon,
    /// A ring of some `radius`.
    Circle { radius: f32 },
    /// A filled disc of some `radius` at each point, as for a crowd.
    Dots { radius: f32 },
    /// A field of view, `degrees` wide and `range` long, about the unit vector `facing`.
    Cone { facing: Position, range: f32, degrees: f32 },
}

impl Shape {
    /// A shape of any form, in the plain tone.
    pub fn new(
        layer: &'static str,
        form: Form,
        points: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Shape {
        let points = points.into_iter().map(Into::into).collect();
        Shape { layer, tone: Tone::Plain, form, points }
    }

    /// A ring around a point.
    pub fn circle(layer: &'static str, center: impl Into<Position>, radius: f32) -> Shape {
        Shape::new(layer, Form::Circle { radius }, [center.into()])
    }

    /// This shape in another tone.
    #[must_use]
    pub fn tone(self, tone: Tone) -> Shape {
        Shape { tone, ..self }
    }

    /// The shape as open lines, for an engine that draws only those. Rings and cones lie in `plane`.
    pub fn outline(&self, plane: Plane) -> Vec<Vec<Position>> {
        let arc = |center: Position, radius: f32, from: f32, sweep: f32, sides: u16| {
            (0..=sides).map(move |side| {
                let angle = from + sweep * f32::from(side) / f32::from(sides);
                let (sin, cos) = libm::sincosf(angle);
                let mut point = center;
                point[0] += radius * cos;
                point[plane.second_axis()] += radius * sin;
                point
            })
        };
        let rings = |radius, sides| {
            let ring =
                |at: &Position| arc(*at, radius, 0.0, std::f32::consts::TAU, sides).collect();
            self.points.iter().map(ring).collect()
        };
        match self.form {
            Form::Line => vec![self.points.clone()],
            Form::Polygon => vec![self.points.iter().chain(self.points.first()).copied().collect()],
            Form::Circle { radius } => rings(radius, SIDES),
            Form::Dots { radius } => rings(radius, 4),
            Form::Cone { facing, range, degrees } => {
                let sweep = degrees.to_radians();
                let from = libm::atan2f(facing[plane.second_axis()], facing[0]) - sweep / 2.0;
                let fan = |&apex: &Position| {
                    let edge = arc(apex, range, from, sweep, SIDES / 2);
                    [apex].into_iter().chain(edge).chain([apex]).collect()
                };
                self.points.iter().map(fan).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_angled_cone_that_faces_south_ends_on_the_diagonals() {
        let form = Form::Cone { facing: [0.0, 0.0, 1.0], range: 2.0_f32.sqrt(), degrees: 90.0 };
        let [line] = &Shape::new("cones", form, [[5.0, 1.0, 5.0]]).outline(Plane::Ground)[..]
        else {
            panic!("a cone is one line");
        };
        let rounded = |index: usize| line[index].map(|number| (number * 100.0).round() / 100.0);
        assert_eq!([line[0], line[line.len() - 1]], [[5.0, 1.0, 5.0]; 2]);
        assert_eq!([rounded(1), rounded(line.len() - 2)], [[6.0, 1.0, 6.0], [4.0, 1.0, 6.0]]);
    }
}
