//! The colours that mean the same in every mode and menu.
#![allow(missing_docs, reason = "each is what it says")]

use crate::Color;

pub const NIGHT: Color = Color::hex(0x0c0a18);
pub const MUTED: Color = Color::hex(0xb4bdd0);
pub const FRIEND: Color = Color::hex(0x8fe3ff);
pub const GOOD: Color = Color::hex(0x7cf09a);
pub const GOLD: Color = Color::hex(0xffe27a);
pub const DANGER: Color = Color::hex(0xff5468);
pub const ALARM: Color = Color::hex(0xff6a7a);
