//! A level's walls and walkable ground as shapes.

use glam::{IVec2, Vec3};
use v4_core::StateHash;
use v4_core::inspect::{Description, Form, Shape, Tone};

use crate::{Ground, STOREY, Square, World};

impl World<'_> {
    pub(super) fn describe_map(self, description: &mut Description) {
        let (level, ground) = (self.level(), self.geometry().nav());
        let revision = StateHash::of(&(ground.revision(), level.size(), level.title())).bits();
        description.update_map(revision, |map| {
            map.storeys = (0..level.storeys()).map(|storey| f32::from(storey) * STOREY).collect();
            map.shapes = ground.shapes();
            let squares = Vec::from_iter(level.squares());
            for row in squares.chunks(level.size().x as usize) {
                for run in row.chunk_by(|one, next| self.look_of(*one) == self.look_of(*next)) {
                    map.shapes.extend(
                        self.look_of(run[0]).map(|(layer, tone)| block(layer, run).tone(tone)),
                    );
                }
            }
            let gadgets = self.gadgets().gadgets().iter().map(|gadget| gadget.id.as_str());
            let takedowns = self.takedowns().takedowns().iter().map(|row| row.id.as_str());
            let names = self.gameplay().names().chain(level.kinds().names());
            map.names = names.chain(gadgets).chain(takedowns).map(Into::into).collect();
        });
    }

    /// The layer and the tone of what stands on a square; `None` if nothing does.
    fn look_of(self, square: Square) -> Option<(&'static str, Tone)> {
        match self.level().ground(square) {
            Ground::Wall => Some(("walls", Tone::Plain)),
            Ground::Door | Ground::Panel if self.geometry().is_shut(square) => {
                Some(("doors and panels", Tone::Warning))
            }
            Ground::Window => Some(("windows", Tone::Friend)),
            Ground::Cover | Ground::Water => Some(("cover and water", Tone::Muted)),
            _ => None,
        }
    }
}

/// The rectangle of some squares in a row.
fn block(layer: &'static str, run: &[Square]) -> Shape {
    let (first, length) = (run[0], run.len() as i32);
    let corners = [IVec2::ZERO, IVec2::new(length, 0), IVec2::new(length, 1), IVec2::Y];
    let corners = corners.map(|offset| first.beside(offset).center() - Vec3::new(0.5, 0.0, 0.5));
    Shape::new(layer, Form::Polygon, corners)
}
