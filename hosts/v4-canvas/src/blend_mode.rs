//! The arithmetic of blend modes, as the W3C's *Compositing and Blending* defines them.

use v4_present::{BlendMode, Color};

/// What the opaque pixel `under` becomes when `over` is drawn on it. The alpha of `over` counts.
#[inline]
pub(crate) fn blended(mode: BlendMode, [r, g, b, _]: [u8; 4], over: Color) -> Color {
    let share = |byte: u8| f32::from(byte) / 255.0;
    let alpha = share(over.a);
    let channel = |under: u8, over: u8| {
        let (under, over) = (share(under), share(over));
        let result = under + (channel(mode, under, over) - under) * alpha;
        // Only a sum passes 1, and the cast holds it to white.
        (result * 255.0 + 0.5) as u8
    };
    Color { r: channel(r, over.r), g: channel(g, over.g), b: channel(b, over.b), a: u8::MAX }
}

/// Blends one channel of two opaque colours, each from 0 to 1.
#[inline]
fn channel(mode: BlendMode, under: f32, over: f32) -> f32 {
    match mode {
        BlendMode::Add => under + over,
        BlendMode::Multiply => under * over,
        BlendMode::Screen => screen(under, over),
        BlendMode::Overlay => hard_light(over, under),
        BlendMode::Darken => under.min(over),
        BlendMode::Lighten => under.max(over),
        BlendMode::ColorDodge => dodge(under, over),
        BlendMode::ColorBurn => 1.0 - dodge(1.0 - under, 1.0 - over),
        BlendMode::HardLight => hard_light(under, over),
        BlendMode::SoftLight => soft_light(under, over),
        BlendMode::Difference => (under - over).abs(),
        BlendMode::Exclusion => under + over - 2.0 * under * over,
        _ => over,
    }
}

fn screen(under: f32, over: f32) -> f32 {
    under + over - under * over
}

fn dodge(under: f32, over: f32) -> f32 {
    if under == 0.0 { 0.0 } else { (under / (1.0 - over)).min(1.0) }
}

fn hard_light(under: f32, over: f32) -> f32 {
    if over <= 0.5 { under * 2.0 * over } else { screen(under, 2.0 * over - 1.0) }
}

fn soft_light(under: f32, over: f32) -> f32 {
    if over <= 0.5 {
        return under - (1.0 - 2.0 * over) * under * (1.0 - under);
    }
    let lightest =
        if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    under + (2.0 * over - 1.0) * (lightest - under)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dodge_leaves_black_and_burn_leaves_white() {
        let under = [0, 100, 255, 255];
        assert_eq!(blended(BlendMode::ColorDodge, under, Color::WHITE), Color::hex(0x00ffff));
        assert_eq!(blended(BlendMode::ColorBurn, under, Color::BLACK), Color::hex(0x0000ff));
    }

    #[test]
    fn a_pixel_counts_by_its_alpha() {
        let (under, grey) = ([100, 200, 250, 255], Color { r: 102, g: 102, b: 102, a: 51 });
        // A fifth of the way to 0.4 times each; and a fifth of 102 more, up to 255.
        let multiplied = Color { r: 88, g: 176, b: 220, a: 255 };
        assert_eq!(blended(BlendMode::Multiply, under, grey), multiplied);
        assert_eq!(blended(BlendMode::Add, under, grey), Color { r: 120, g: 220, b: 255, a: 255 });
    }
}
