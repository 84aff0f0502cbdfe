use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;
use v4_core::{Name, TickRate, Ticks};

use crate::palette;
use crate::palette::{MUTED, NIGHT};
use crate::width_of;
use crate::{Align, Area, CANVAS, Color, GLYPH, Scene, Seat, Sprite};

const PANEL: Color = palette::NIGHT.with_alpha(200);
const BAR: IVec2 = IVec2::new(200, 5);
/// More icons than this are shown as one, and a number.
const MAX_ICONS: u32 = 6;
/// A small gauge, with its label.
const GAUGE: IVec2 = IVec2::new(108, 7);
const BANNER_MARGIN: i32 = 8;

/// A value that a game offers to the HUD.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Readout<'a> {
    /// A line of text.
    Text(String),
    /// A row of this many of one sprite.
    Icons(&'a Sprite, u32),
    /// A labelled gauge, from 0 to 1.
    Bar(String, f32),
    /// A small gauge, from 0 to 1, with its label beside it.
    Gauge(String, f32),
    /// Keys, each with what it does, in centred lines.
    Legend(Vec<(String, String)>),
    /// A headline over a smaller line, on a band across the screen.
    Banner(String, String),
}

/// A time as minutes, seconds and hundredths: `1:05.50`.
pub fn stopwatch(time: Ticks) -> String {
    let hundredths = u64::from(time.0) * 100 / u64::from(TickRate::DEFAULT.hertz());
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Named places on the canvas. In a file:
/// `{ "slots": { "top-right": { "at": [632, 7], "align": "right" } } }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Layout {
    /// The places for widgets, by name.
    slots: BTreeMap<Name<Layout>, Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Slot {
    /// The slot's pixel, on a canvas of 640 by 360.
    #[serde(deserialize_with = "on_canvas")]
    at: [i16; 2],
    /// Which part of a widget lies on that pixel.
    #[serde(default)]
    align: Align,
}

fn on_canvas<'de, D: serde::Deserializer<'de>>(from: D) -> Result<[i16; 2], D::Error> {
    let at = <[i16; 2]>::deserialize(from)?;
    let point = IVec2::from(at.map(i32::from));
    let outside = || {
        serde::de::Error::custom(format!(
            "this is off the canvas, which is {} x {}",
            CANVAS.x, CANVAS.y
        ))
    };
    (point.clamp(IVec2::ZERO, CANVAS) == point).then_some(at).ok_or_else(outside)
}

impl Layout {
    /// A layout from the names of slots, each with its place. One off the canvas is moved to its edge.
    pub fn new<'a>(slots: impl IntoIterator<Item = (&'a str, IVec2, Align)>) -> Layout {
        let slot = |(name, at, align): (&str, IVec2, Align)| {
            let at = at.clamp(IVec2::ZERO, CANVAS).to_array().map(|it| it as i16);
            (name.into(), Slot { at, align })
        };
        Layout { slots: slots.into_iter().map(slot).collect() }
    }

    /// The names of its slots.
    pub fn slots(&self) -> impl Iterator<Item = &Name<Layout>> {
        self.slots.keys()
    }
}

/// How one [`Readout`] is shown, in a slot of a [`Layout`]. In a file:
/// `{ "shows": "score", "seat": 2, "slot": "top-right", "offset": [0, 12], "color": "#ffb070" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Widget {
    /// The readout's name, which each game documents.
    pub shows: String,
    /// Whose value it is, for a readout that each player has.
    pub seat: Option<Seat>,
    /// The slot that the widget is drawn in.
    pub slot: Name<Layout>,
    /// Pixels to the right of the slot, and below it.
    #[serde(default)]
    offset: [i16; 2],
    /// The colour of its text.
    color: Option<Color>,
}

impl Widget {
    /// A widget that shows the named readout in a slot, in white.
    pub fn new(shows: &str, slot: &str) -> Widget {
        Widget { shows: shows.into(), seat: None, slot: slot.into(), offset: [0; 2], color: None }
    }

    /// Adds `readout` to the scene, in the last of `layouts` to have this widget's slot, if any has.
    pub fn draw<'a>(&self, readout: Readout<'a>, layouts: &[Layout], scene: &mut Scene<'a>) {
        let slot = layouts.iter().rev().find_map(|layout| layout.slots.get(&self.slot));
        let Some(&Slot { at, align }) = slot else { return };
        let at = IVec2::from(at.map(i32::from)) + IVec2::from(self.offset.map(i32::from));
        let color = self.color.unwrap_or(Color::WHITE);
        match readout {
            Readout::Text(text) => scene.text(text, at, align, 1, color),
            Readout::Icons(sprite, count) => {
                let pitch = sprite.size().x + 2;
                let (icons, rest) = if count > MAX_ICONS {
                    (1, format!("x{count}"))
                } else {
                    (count, String::new())
                };
                let corner = align.corner(at, icons as i32 * pitch + rest.len() as i32 * GLYPH.x);
                for icon in 0..icons as i32 {
                    scene.image(
                        sprite.blit(0, corner + IVec2::X * icon * pitch).origin(IVec2::ZERO),
                    );
                }
                if !rest.is_empty() {
                    scene.text(rest, corner + IVec2::new(pitch, 2), Align::Left, 1, color);
                }
            }
            Readout::Bar(label, fraction) => {
                let corner = align.corner(at + IVec2::Y * (GLYPH.y + 3), BAR.x);
                let filled = (BAR.x as f32 * fraction.clamp(0.0, 1.0)).ceil() as i32;
                scene.text(label, at, align, 1, Color::WHITE);
                scene.fill(Area::new(corner - 2, BAR + 4), PANEL);
                scene.fill(Area::new(corner, BAR.with_x(filled)), color);
                scene.fill(Area::new(corner, IVec2::new(filled, 1)), Color::WHITE.with_alpha(140));
            }
            Readout::Gauge(label, fraction) => {
                let (corner, indent) = (
                    align.corner(at, GAUGE.x),
                    IVec2::X * (width_of(&label) + 3).min(GAUGE.x - 20),
                );
                let bar = Area::new(corner + indent, GAUGE - indent);
                let filled = (bar.size.x as f32 * fraction.clamp(0.0, 1.0)).ceil() as i32;
                scene.text(label, corner, Align::Left, 1, MUTED);
                scene.fill(bar, MUTED.with_alpha(190));
                scene.fill(Area::new(bar.at + 1, bar.size - 2), NIGHT);
                scene.fill(Area::new(bar.at, bar.size.with_x(filled)), color);
            }
            Readout::Legend(entries) => legend(&entries, at, color, scene),
            Readout::Banner(headline, detail) => {
                let detail_at = at + IVec2::Y * (GLYPH.y * 2 + 4);
                let bottom =
                    if detail.is_empty() { detail_at.y - 6 } else { detail_at.y + GLYPH.y };
                let band = IVec2::new(CANVAS.x, bottom - at.y + 2 * BANNER_MARGIN - 2);
                scene.fill(Area::new(IVec2::new(0, at.y - BANNER_MARGIN), band), PANEL);
                scene.text(headline, at, align, 2, color);
                scene.text(detail, detail_at, align, 1, Color::WHITE);
            }
        }
    }
}

/// In as few lines as hold it, each with as many entries.
fn legend(entries: &[(String, String)], top: IVec2, color: Color, scene: &mut Scene<'_>) {
    let width = |line: &[(String, String)]| {
        line.iter().map(|it| width_of(&it.0) + width_of(&it.1) + 3 * GLYPH.x).sum::<i32>()
            - 2 * GLYPH.x
    };
    let mut counts = (1..=entries.len()).map(|lines| entries.len().div_ceil(lines));
    let count = counts
        .find(|count| entries.chunks(*count).all(|line| width(line) <= CANVAS.x))
        .unwrap_or(1);
    for (row, line) in (0..).zip(entries.chunks(count)) {
        let mut at = Align::Center.corner(top + IVec2::Y * (GLYPH.y + 2) * row, width(line));
        for (key, label) in line {
            scene.text(key, at, Align::Left, 1, color);
            at.x += width_of(key) + GLYPH.x;
            scene.text(label, at, Align::Left, 1, MUTED);
            at.x += width_of(label) + 2 * GLYPH.x;
        }
    }
}
