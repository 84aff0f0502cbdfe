//! The colours that the map and the 3D view share.

use v4_field::Actor;
use v4_field::v4_present::Color;
use v4_field::view::Painter;

pub(crate) const UMBER: Color = Color::hex(0xc890ff);

/// A foe of a kind that friends have too wears it with red and blue swapped.
pub(crate) fn color_of(painter: &Painter<'_, '_>, actor: &Actor) -> Color {
    let own = painter.cloth(actor);
    let is_swapped = actor.side() != painter.world().kind(actor).side;
    if is_swapped { Color { r: own.b, g: own.g / 2, b: own.r, ..own } } else { own }
}
