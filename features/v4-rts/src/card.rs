//! The buttons at the left of the screen, which follow from what is selected.

use v4_core::Key;
use v4_field::v4_present::Area;
use v4_field::{IVec2, Kind};

use crate::Upgrade;

const FIRST: Area = Area::new(IVec2::new(4, 30), IVec2::new(136, 13));
const PITCH: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Build(Key<Kind>),
    Train(Option<Key<Kind>>),
    Research(Key<Upgrade>),
}

pub(crate) fn area(row: usize) -> Area {
    Area::new(FIRST.at + IVec2::Y * PITCH * row as i32, FIRST.size)
}
