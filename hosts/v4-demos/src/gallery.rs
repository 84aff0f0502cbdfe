//! The roster in pictures: portraits, and the graph of rivalries.

use std::f32::consts::TAU;

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::{ContentError, Files, Findings};
use v4_core::roster::{Discipline, Operator, Roster};
use v4_core::text::Translate;
use v4_present::palette;
use v4_present::{Align, Area, Blit, Color, GLYPH, Image, Scene, SoundBank};

use v4_canvas::Canvas;

/// The file of the operators' theme songs.
pub const THEMES: &str = "roster/themes.json";
/// The side of a portrait, in pixels.
pub const PORTRAIT: i32 = 64;
/// From one portrait to the next round a ring.
const PITCH: f32 = 104.0;
const MARGIN: i32 = 60;
/// Rings go side by side up to this width.
const WIDEST: i32 = 1600;
const BACKGROUND: Color = palette::NIGHT;
const FEUD: Color = palette::ALARM;
const DISCIPLINES: [(Discipline, &str, Color); 4] = [
    (Discipline::SpecialForces, "discipline-special-forces", Color::hex(0x8fe3ff)),
    (Discipline::Specialist, "discipline-specialist", Color::hex(0xffb48a)),
    (Discipline::Champion, "discipline-champion", Color::hex(0xa8f08a)),
    (Discipline::Commander, "discipline-commander", Color::hex(0xd2b0ff)),
];

fn badge(operator: &Operator) -> (Discipline, &'static str, Color) {
    DISCIPLINES.into_iter().find(|it| it.0 == operator.discipline()).unwrap_or(DISCIPLINES[0])
}

/// The id of the message that names an operator's discipline.
pub fn discipline(operator: &Operator) -> &'static str {
    badge(operator).1
}

/// Loads an operator's portrait. One of any size is made to fit [`PORTRAIT`].
pub fn portrait(files: &Files, operator: &Operator) -> Result<Image, ContentError> {
    let image = Image::load(files, &operator.sketch())?;
    let fit = PORTRAIT as f32 / image.area().size.max_element().max(1) as f32;
    Ok(image.transformed(
        image.area(),
        Affine2::from_scale(Vec2::splat(fit)),
        IVec2::splat(PORTRAIT),
    ))
}

/// Checks that each portrait can be drawn, and each theme played.
pub fn check(files: &Files, roster: &Roster) -> Result<(), Findings> {
    let mut found = Findings::default();
    let themes = found.take(SoundBank::load(files, THEMES));
    for (place, operator) in roster.operators().iter().enumerate() {
        let is_there = files.bytes(&operator.sketch()).is_ok();
        is_there.then(|| found.take(portrait(files, operator)));
        let song = Some(&operator.theme().song).filter(|it| !it.is_empty());
        if let Some(Err(cause)) =
            themes.as_ref().zip(song).map(|(bank, song)| bank.songs().find(song))
        {
            let (file, key) = (
                files.document("roster/operators.json")?,
                format!("operators[{place}].theme.song"),
            );
            found.push(file.error(&key, format!("{}: {cause}", operator.name())));
        }
    }
    found.or(())
}

/// In the order of a walk along its rivalries from one of its ends. Lines then cross only where they form a loop.
fn in_ring_order<'a>(roster: &'a Roster, feud: &[&'a Operator]) -> Vec<&'a Operator> {
    let (mut ring, mut ahead) =
        (Vec::new(), Vec::from_iter(feud.iter().copied().min_by_key(|it| it.rivals().len())));
    while let Some(operator) = ahead.pop() {
        if !ring.contains(&operator) && feud.contains(&operator) {
            ring.push(operator);
            ahead.extend(operator.rivals().flat_map(|id| roster.find(id)));
        }
    }
    ring
}

/// The middle of each portrait and of its ring, with a ring for each feud, and the size of them all.
fn lay_out(roster: &Roster) -> (Vec<(&Operator, Vec2, Vec2)>, IVec2) {
    let (mut places, mut corner, mut size) = (Vec::new(), IVec2::ZERO, IVec2::ZERO);
    for feud in roster.feuds() {
        let radius = if feud.len() > 1 {
            PITCH / 2.0 / libm::sinf(TAU / 2.0 / feud.len() as f32)
        } else {
            0.0
        };
        let side = 2 * (radius as i32 + MARGIN);
        if corner.x > 0 && corner.x + side > WIDEST {
            corner = IVec2::new(0, size.y);
        }
        // A ring that is smaller than its row is set in the middle of it.
        let middle = corner + IVec2::new(side, side.max(size.y - corner.y)) / 2;
        for (at, operator) in in_ring_order(roster, &feud).into_iter().enumerate() {
            let (sin, cos) = libm::sincosf(TAU * at as f32 / feud.len() as f32);
            places.push((
                operator,
                middle.as_vec2() + Vec2::new(sin, -cos) * radius,
                middle.as_vec2(),
            ));
        }
        size = size.max(corner + side);
        corner.x += side;
    }
    (places, size.max(IVec2::X * WIDEST / 2))
}

/// A line between two who are not neighbours bends toward the `hub`, to miss those between them.
fn bowed(from: Vec2, to: Vec2, hub: Vec2) -> impl Iterator<Item = Vec2> {
    let pull = from.midpoint(to).lerp(hub, if from.distance(to) > PITCH + 1.0 { 0.6 } else { 0.0 });
    (0..=24)
        .map(|it| it as f32 / 24.0)
        .map(move |it| from.lerp(pull, it).lerp(pull.lerp(to, it), it))
}

/// Draws every operator in a ring, with a line between each pair of rivals.
pub fn rivalry_graph(
    files: &Files,
    roster: &Roster,
    words: &dyn Translate,
) -> Result<Canvas, ContentError> {
    let ((places, size), rivalries) = (lay_out(roster), roster.rivalries());
    let faces = Vec::from_iter(places.iter().map(|(operator, ..)| portrait(files, operator).ok()));
    let mut scene = Scene::sized(BACKGROUND, size + IVec2::Y * 2 * GLYPH.y * 2);
    for pair in &rivalries {
        if let [one, other] = Vec::from_iter(places.iter().filter(|it| pair.contains(&it.0)))[..] {
            scene.line(bowed(one.1, other.1, one.2), 3.0, FEUD);
        }
    }
    for ((operator, middle, _), face) in places.iter().zip(&faces) {
        let (corner, color) = (middle.as_ivec2() - PORTRAIT / 2, badge(operator).2);
        scene.fill(Area::new(corner - 2, IVec2::splat(PORTRAIT + 4)), color);
        face.iter().for_each(|face| scene.image(Blit::new(face, corner)));
        scene.text(
            words.name(operator.name()).to_uppercase(),
            corner + IVec2::new(PORTRAIT / 2, PORTRAIT + 5),
            Align::Center,
            1,
            color,
        );
    }
    let counts = words.with(
        "rivalries",
        &[("operators", places.len().into()), ("pairs", rivalries.len().into())],
    );
    let legend = DISCIPLINES.map(|(_, id, color)| (words.say(id), color));
    for (column, (text, color)) in (0..).zip([(counts, FEUD)].into_iter().chain(legend)) {
        scene.text(
            text.to_uppercase(),
            IVec2::new(size.x * (2 * column + 1) / 10, size.y + GLYPH.y),
            Align::Center,
            1,
            color,
        );
    }
    let mut canvas = Canvas::of_size(files, scene.size())?;
    canvas.render(&scene);
    Ok(canvas)
}
