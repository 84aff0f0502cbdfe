//! The forms of the bare body. Limbs are those on the left.

use super::builder::Paint;
use super::form::{Form, Ring};
use super::part::Part::{self, Band, Pair, Solid};
use super::weights::Binding;

pub(super) const fn form(binding: Binding, x: i16, sides: u8, rings: &[Ring]) -> Form<'_> {
    Form { binding, x, sides, rings }
}

#[rustfmt::skip]
pub(super) const TRUNK: Form<'_> = form(Binding::Trunk, 0, 12, &[
    [840, 60, 55, -5], [900, 150, 98, -8], [980, 158, 104, -6], [1080, 140, 96, 0],
    [1170, 148, 102, 4], [1260, 166, 114, 6], [1350, 180, 116, 4], [1425, 192, 90, -4],
    [1475, 74, 60, -8],
]);

/// A trunk with a narrower waist and shoulders.
#[rustfmt::skip]
pub(super) const SLIM_TRUNK: Form<'_> = form(Binding::Trunk, 0, 12, &[
    [840, 60, 55, -5], [900, 145, 92, -8], [980, 150, 98, -6], [1080, 112, 78, 0],
    [1170, 120, 84, 4], [1240, 138, 104, 14], [1295, 148, 116, 20], [1360, 158, 92, 4],
    [1422, 182, 66, -4], [1468, 52, 46, -8],
]);

pub(super) const NECK: Form<'_> =
    form(Binding::Trunk, 0, 8, &[[1440, 54, 54, -8], [1500, 46, 48, -4], [1570, 48, 50, 0]]);

#[rustfmt::skip]
pub(super) const SKULL: Form<'_> = form(Binding::Head, 0, 12, &[
    [1508, 36, 36, 52], [1532, 66, 74, 26], [1590, 84, 97, 8], [1680, 88, 101, 4],
    [1728, 72, 84, 0], [1752, 36, 44, -2],
]);

#[rustfmt::skip]
pub(super) const ARM: Form<'_> = form(Binding::Arm, 190, 8, &[
    [850, 32, 35, 0], [1010, 45, 47, 0], [1075, 46, 48, 0], [1120, 44, 47, -2],
    [1165, 48, 51, 0], [1300, 56, 61, 0], [1380, 62, 67, 0], [1422, 48, 56, 0], [1440, 22, 32, 0],
]);

#[rustfmt::skip]
pub(super) const SLIM_ARM: Form<'_> = form(Binding::Arm, 190, 8, &[
    [850, 24, 28, 0], [1010, 34, 36, 0], [1075, 36, 38, 0], [1120, 34, 36, -2],
    [1165, 37, 39, 0], [1300, 42, 46, 0], [1375, 45, 50, 0], [1408, 34, 42, 0], [1422, 12, 22, 0],
]);

#[rustfmt::skip]
pub(super) const LEG: Form<'_> = form(Binding::Leg, 95, 8, &[
    [90, 44, 48, 0], [170, 46, 50, 0], [370, 60, 67, -8], [455, 58, 62, 0], [510, 60, 64, 4],
    [565, 65, 69, 2], [760, 80, 88, 0], [880, 83, 96, -4], [975, 60, 80, -4],
]);

#[rustfmt::skip]
pub(super) const SLIM_LEG: Form<'_> = form(Binding::Leg, 95, 8, &[
    [70, 30, 36, 0], [170, 29, 33, 0], [370, 48, 54, -8], [455, 45, 49, 0], [510, 46, 50, 3],
    [565, 52, 55, 2], [760, 66, 72, 0], [880, 62, 76, -4], [960, 44, 60, -4],
]);

#[rustfmt::skip]
pub(super) const BOOT: Form<'_> = form(Binding::Foot, 95, 12, &[
    [0, 54, 140, 70], [20, 55, 142, 70], [54, 50, 130, 64], [82, 46, 84, 26], [115, 42, 48, 0],
]);

#[rustfmt::skip]
pub(super) const SLIPPER: Form<'_> = form(Binding::Foot, 95, 12, &[
    [0, 38, 126, 70], [20, 41, 130, 70], [46, 39, 108, 54], [84, 32, 44, 2],
]);

#[rustfmt::skip]
const PALM: Form<'_> = form(Binding::Hand, 190, 6, &[
    [742, 20, 44, 2], [765, 27, 50, 2], [815, 27, 44, 2], [840, 22, 29, 0], [872, 20, 24, 0],
]);

const FINGERS: Form<'_> =
    form(Binding::Hand, 171, 6, &[[720, 18, 36, 2], [738, 32, 47, 2], [772, 22, 44, 2]]);

const THUMB: Form<'_> =
    form(Binding::Hand, 172, 4, &[[762, 13, 13, 58], [792, 19, 19, 50], [828, 16, 18, 22]]);

/// A hand that is half closed, so that it can hold a weapon or a neck.
pub(super) const fn hand(paint: Paint) -> [Part<'static>; 3] {
    [Solid(PALM, paint), Solid(FINGERS, paint), Solid(THUMB, paint)]
}

const RUBBER: Paint = Paint("Sole", 0x24211f);

/// The soles under a pair of [`BOOT`]s, whose uppers begin at 20.
pub(super) const SOLES: Part<'_> = Pair(&[Band(BOOT, 0, 20, 0, RUBBER)]);
