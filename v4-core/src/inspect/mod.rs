//! A game as plain data for a debugger: shapes to draw, and values to list.
//!
//! V4's libraries describe their own state in these types, and only when asked, so a game that
//! never asks pays nothing. `v4-inspect` makes a page of them, and a host can draw them with its
//! engine's debug lines. Points are `[x, y, z]` with Y up. Wording may change between releases.
//!
//! ```
//! use v4_core::inspect::{Description, Entity, Handle, Panel, Row, Shape, Tone};
//!
//! let mut guard = Entity::new(Handle(7), "guard 7").at([3.0, 0.0, 4.0], 0.4).tone(Tone::Foe);
//! guard.shapes.push(Shape::circle("hearing", [3.0, 0.0, 4.0], 8.0));
//! guard.panels.push(Panel::new("Senses", [Row::new("Suspicion", 40.0).why("heard a coin")]));
//!
//! let mut description = Description::default();
//! description.entities.push(guard);
//! for shape in description.moving_shapes() {
//!     for line in shape.outline(description.map.plane) {
//!         println!("draw a line through {line:?}");
//!     }
//! }
//! ```

mod description;
mod log_entry;
mod panel;
mod shape;

pub use description::{Description, Detail, Entity, Handle, Map, Plane};
pub use log_entry::LogEntry;
pub use panel::{Panel, Reading, Row};
pub use shape::{Form, Position, Shape, Tone};
