//! The pieces that bodies, clothes and weapons are listed in.

use glam::Vec3;

use super::builder::{Builder, Paint};
use super::form::Form;
use super::weights::Binding;
use crate::{Transform, rotation};

#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    /// The whole of a form.
    Solid(Form<'a>, Paint),
    /// A form between two heights, and how far it is grown outward.
    Band(Form<'a>, i16, i16, i16, Paint),
    /// A patch that floats over a form by the first number. Each row is a height, and the degrees
    /// to the left of the front at which the patch begins and ends there.
    Patch(Form<'a>, i16, &'a [[i16; 3]], Paint),
    /// A box with this middle and size.
    Block(Binding, [i16; 3], [i16; 3], Paint),
    /// Parts that are turned about an axis by so many degrees, and then moved.
    Turned(Vec3, i16, [i16; 3], &'a [Part<'a>]),
    /// Parts on the left, and their mirror images on the right.
    Pair(&'a [Part<'a>]),
}

fn vector(millimetres: [i16; 3]) -> Vec3 {
    Vec3::from(millimetres.map(f32::from))
}

impl Builder<'_> {
    pub(super) fn add(&mut self, parts: &[Part<'_>]) {
        for part in parts {
            match *part {
                Part::Solid(form, paint) => self.band(form, form.ends(), 0, paint),
                Part::Band(form, from, to, grow, paint) => self.band(form, [from, to], grow, paint),
                Part::Patch(form, grow, rows, paint) => self.patch(form, grow, rows, paint),
                Part::Block(binding, middle, size, paint) => {
                    self.block(binding, vector(middle), vector(size) / 2.0, paint);
                }
                Part::Turned(axis, degrees, to, parts) => {
                    let turn = rotation::about(axis, f32::from(degrees).to_radians());
                    self.add_within(Transform::new(vector(to), turn), parts);
                }
                Part::Pair(parts) => {
                    let scale = Vec3::new(-1.0, 1.0, 1.0);
                    self.add(parts);
                    self.add_within(Transform { scale, ..Transform::IDENTITY }, parts);
                }
            }
        }
    }

    fn add_within(&mut self, frame: Transform, parts: &[Part<'_>]) {
        let outer = self.frame;
        self.frame = outer.then(&frame);
        self.add(parts);
        self.frame = outer;
    }

    fn band(&mut self, form: Form<'_>, [from, to]: [i16; 2], grow: i16, paint: Paint) {
        let ring = |y| (0..=form.sides).map(move |at| form.point(y, at.into(), grow.into()));
        let rows = Vec::from_iter(form.heights(from, to).into_iter().map(|y| ring(y).collect()));
        self.sheet(&rows, form.binding, paint);
        // An end that meets the next band of the same form needs no lid.
        if grow != 0 || from == form.ends()[0] {
            self.face(&Vec::from_iter(ring(from.into()).skip(1).rev()), form.binding, paint);
        }
        if grow != 0 || to == form.ends()[1] {
            self.face(&Vec::from_iter(ring(to.into()).skip(1)), form.binding, paint);
        }
    }

    fn patch(&mut self, form: Form<'_>, grow: i16, rows: &[[i16; 3]], paint: Paint) {
        let in_sides = |degrees: i16| f32::from(degrees) * f32::from(form.sides) / 360.0;
        for [low, high] in rows.array_windows() {
            let first = in_sides(low[1].min(high[1])).floor() as i16;
            let last = in_sides(low[2].max(high[2])).ceil() as i16;
            let row = |y: f32| {
                let share = (y - f32::from(low[0])) / f32::from(high[0] - low[0]);
                let [from, to] =
                    [1, 2].map(|at| in_sides(low[at]) * (1.0 - share) + in_sides(high[at]) * share);
                // It has a corner wherever the form has one, so that it never dips inside.
                let rounds = (first..=last).map(|corner| f32::from(corner).max(from).min(to));
                rounds.map(|round| form.point(y, round, grow.into())).collect()
            };
            let rows = Vec::from_iter(form.heights(low[0], high[0]).into_iter().map(row));
            self.sheet(&rows, form.binding, paint);
        }
    }

    fn block(&mut self, binding: Binding, middle: Vec3, half: Vec3, paint: Paint) {
        for axis in 0..3 {
            let [out, across, up] = [0, 1, 2].map(|next| Vec3::AXES[(axis + next) % 3] * half);
            for (out, across) in [(out, across), (-out, -across)] {
                let corners = [-across - up, across - up, across + up, up - across];
                self.face(&corners.map(|corner| middle + out + corner), binding, paint);
            }
        }
    }
}
