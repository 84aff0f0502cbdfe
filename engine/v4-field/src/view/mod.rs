//! A mission as a map or in 3D, and the way from keys and mouse to its commands.
//!
//! Nothing here reaches a step except as a [`Command`](crate::Command), so the camera, the HUD and
//! the art can change without changing any game or recording.

mod camera;
mod cones;
mod effects;
mod figure;
#[cfg(feature = "schema")]
mod formats;
mod gadgets;
mod genre_view;
mod ground;
mod hud;
mod input;
mod level_art;
mod marks;
mod minimap;
mod mission_view;
mod painter;
mod scenery;
mod sight;
mod space;

pub use v4_input::{Button, Control};
pub use v4_present::{Color, Readout, palette};

pub use self::camera::Framing;
pub use self::genre_view::GenreView;
pub use self::hud::Hud;
pub use self::input::Input;
pub use self::mission_view::{MissionView, check, plugin};
pub use self::painter::Painter;
pub use self::space::{Acting, CameraHint, CameraRig, Extra, Stance, standing_at};
pub use v4_animation::figure::Outfit;
pub use v4_core::roster::Representation;
