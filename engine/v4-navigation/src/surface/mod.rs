//! A mesh's polygons as they are now: those that were baked, with pieces in place of the carved.

mod base;
mod cut;
mod fan;
mod floor;
mod footprint;
mod islands;
mod layout;
mod locate;
mod overlay;
mod patch;
mod scan;
mod view;
mod walk;
mod way_out;

pub(crate) use self::base::Base;
pub(crate) use self::fan::{Bend, Fan, FanKind, is_taut};
pub(crate) use self::floor::{Floor, Samples};
pub(crate) use self::footprint::{Effect, Footprint};
pub(crate) use self::islands::{Bridge, Islands};
pub(crate) use self::layout::{Face, Layout};
pub(crate) use self::locate::Spot;
pub(crate) use self::overlay::Overlay;
pub(crate) use self::scan::{Cone, Viewer};
pub(crate) use self::view::{HalfEdge, Polygon, PolygonId, VertexKind, View};
