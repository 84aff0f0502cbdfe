//! What each outfit is made of.

mod duelist;
mod guard;
mod guest;
mod operator;
mod soldier;
mod suit;
mod waiter;

use super::anatomy::{SKULL, form};
use super::builder::Paint;
use super::face::Complexion;
use super::form::Form;
use super::part::Part;
use super::weapons::Weapon;
use super::weights::Binding;
use crate::figure::Outfit;

pub(super) struct Costume {
    pub complexion: Complexion,
    pub body: &'static [Part<'static>],
    pub hair: &'static [Part<'static>],
    pub hat: &'static [Part<'static>],
    pub weapon: Option<Weapon>,
}

impl Costume {
    pub(super) fn of(outfit: Outfit) -> &'static Costume {
        match outfit {
            Outfit::Operator => &operator::COSTUME,
            Outfit::Guard => &guard::COSTUME,
            Outfit::Guest => &guest::COSTUME,
            Outfit::Waiter => &waiter::COSTUME,
            Outfit::Duelist => &duelist::COSTUME,
            Outfit::Soldier => &soldier::COSTUME,
            Outfit::Suit => &suit::COSTUME,
        }
    }
}

const COLLAR: Form<'_> = form(Binding::Trunk, 0, 8, &[[1455, 72, 70, -6], [1498, 58, 60, -8]]);

/// The top of a head of hair.
#[rustfmt::skip]
const CROWN: Form<'_> = form(Binding::Head, 0, 12, &[
    [1694, 93, 106, 2], [1732, 86, 104, 4], [1760, 56, 72, 4], [1768, 20, 30, 0],
]);

/// Hair at the back and sides.
const fn short_hair(paint: Paint) -> Part<'static> {
    Part::Patch(
        SKULL,
        6,
        &[[1565, 135, 225], [1640, 104, 256], [1650, 72, 288], [1700, 58, 302]],
        paint,
    )
}

const fn complexion(skin: u32, lips: u32, hair: u32) -> Complexion {
    Complexion { skin: Paint("Skin", skin), lips: Paint("Lips", lips), hair: Paint("Hair", hair) }
}
