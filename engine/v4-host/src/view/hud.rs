use v4_core::Seat;
use v4_input::{Control, InputBind};

use crate::World;
use crate::mode_view::Viewer;

/// The first seat's keys, each with what the loaded mode calls it. The label of `Up` stands for the whole stick.
pub fn legend(world: &World, viewer: Viewer<'_>) -> Vec<(String, String)> {
    legend_of(world.on_seat(Seat::FIRST), viewer)
}

pub(super) fn legend_of<'a>(
    binds: impl Iterator<Item = &'a InputBind>,
    viewer: Viewer<'_>,
) -> Vec<(String, String)> {
    let keys = |control| match control {
        Control::Up => [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|way| viewer.key(way))
            .concat(),
        _ => viewer.key(control),
    };
    let entry = |bind: &InputBind| {
        let label = viewer.words.name(bind.label.as_ref()?);
        Some((keys(bind.control).to_uppercase(), label.to_uppercase()))
    };
    binds.filter_map(entry).collect()
}
