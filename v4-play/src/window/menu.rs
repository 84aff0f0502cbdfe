//! What the screens around a game look like.

use glam::IVec2;
use v4_modes::{Loader, Shelves};
use v4_present::{
    Align, Area, Blit, CANVAS, Color, Control, GLYPH, Image, InputBind, KeyboardKey, Scene, Seat,
};

use crate::host::Host;

pub(super) const NIGHT: Color = Color::hex(0x0c0a18);
const PANEL: Color = Color::hex(0x16132a).with_alpha(215);
const GOLD: Color = Color::hex(0xffe27a);
const ALARM: Color = Color::hex(0xff6a7a);
const MUTED: Color = Color::hex(0xb4bdd0);
const SEAT_COLORS: [Color; 2] = [Color::hex(0x8fe3ff), Color::hex(0xffb48a)];
const MIDDLE: i32 = CANVAS.x / 2;
const LINE: i32 = GLYPH.y + 4;
/// The font's last glyph is a pointer.
const POINTER: &str = "\u{7f}";
pub(super) const ROWS_TOP: i32 = 154;
const CONTROLS_TOP: i32 = 272;

pub(super) fn title<'a>(scene: &mut Scene<'a>, logo: &'a Image, mode: &str) {
    scene.fill(Area::new(IVec2::ZERO, CANVAS), NIGHT.with_alpha(90));
    scene.image(Blit::new(logo, Align::Center.corner(IVec2::new(MIDDLE, 22), logo.area().size.x)));
    scene.text(mode.to_uppercase(), IVec2::new(MIDDLE, 122), Align::Center, 2, GOLD);
}

pub(super) fn paused(scene: &mut Scene<'_>) {
    scene.fill(Area::new(IVec2::ZERO, CANVAS), NIGHT.with_alpha(120));
    scene.text("PAUSED", IVec2::new(MIDDLE, 122), Align::Center, 2, GOLD);
}

/// The rows of a menu, from `top` down. A list too long for the screen scrolls.
pub(super) fn choices(scene: &mut Scene<'_>, rows: &[String], chosen: usize, top: i32) {
    const MOST_ROWS: usize = 9;
    const MOST_COLUMNS: usize = 60;
    let first = (chosen + 1).saturating_sub(MOST_ROWS);
    let widest =
        rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).clamp(18, MOST_COLUMNS);
    let (pitch, width) = (LINE + 5, widest as i32 * GLYPH.x + 54);
    let (corner, height) =
        (IVec2::new(MIDDLE - width / 2, top), pitch * rows.len().min(MOST_ROWS) as i32 + 8);
    scene.fill(Area::new(corner, IVec2::new(width, height)), PANEL);
    for (line, (index, row)) in (0..).zip(rows.iter().enumerate().skip(first).take(MOST_ROWS)) {
        let (at, row) = (
            corner + IVec2::new(30, 10 + pitch * line),
            String::from_iter(row.chars().take(widest)),
        );
        scene.text(row, at, Align::Left, 1, if index == chosen { GOLD } else { Color::WHITE });
        if index == chosen {
            scene.text(POINTER, at - IVec2::X * 14, Align::Left, 1, GOLD);
        }
    }
}

/// The heading of the list of modes, and a word about the one that is pointed at. Returns the
/// top of its rows.
pub(super) fn modes(scene: &mut Scene<'_>, description: &str) -> i32 {
    scene.fill(Area::new(IVec2::ZERO, CANVAS), NIGHT.with_alpha(150));
    scene.text("CHOOSE A MODE", IVec2::new(MIDDLE, 48), Align::Center, 2, GOLD);
    scene.fill(Area::new(IVec2::new(0, CONTROLS_TOP), CANVAS), NIGHT.with_alpha(215));
    paragraph(scene, description, CONTROLS_TOP + 24, 3);
    84
}

/// The keys of the first two seats, as the loaded mode has bound and named them.
pub(super) fn controls(scene: &mut Scene<'_>, host: &Host) {
    scene.fill(Area::new(IVec2::new(0, CONTROLS_TOP), CANVAS), NIGHT.with_alpha(215));
    let moves = (
        "move and aim".to_owned(),
        vec![Control::Up, Control::Left, Control::Down, Control::Right],
    );
    let labelled = |it: &'_ InputBind| Some((it.label.clone()?, vec![it.control]));
    let (buttons, seats) = (host.of_player(Seat::FIRST).filter_map(labelled), host.controls());
    let cell =
        |column: i32, row: i32| IVec2::new(130 + 130 * column, CONTROLS_TOP + 10 + LINE * row);
    for (row, (label, controls)) in (1..).zip([moves].into_iter().chain(buttons)) {
        scene.text(label.to_uppercase(), cell(0, row), Align::Left, 1, MUTED);
        for (column, seat) in (1..).zip(&seats[..SEAT_COLORS.len()]) {
            let bound = |control| seat.iter().filter(move |(_, own)| *own == control);
            let keys: Vec<_> =
                controls.iter().copied().flat_map(bound).map(|it| name_of(it.0)).collect();
            let keys = keys
                .join(if controls.len() > 1 { " " } else { " or " })
                .replace("UP LEFT DOWN RIGHT", "ARROWS");
            scene.text(
                keys,
                cell(column, row) + IVec2::X * 20 * (column - 1),
                Align::Left,
                1,
                Color::WHITE,
            );
        }
    }
    for ((column, seat), color) in (1..).zip(Seat::all(2)).zip(SEAT_COLORS) {
        scene.text(
            format!("PLAYER {seat}"),
            cell(column, 0) + IVec2::X * 20 * (column - 1),
            Align::Left,
            1,
            color,
        );
    }
}

fn name_of(key: KeyboardKey) -> String {
    format!("{key:?}").replace("Arrow", "").replace("Digit", "").to_uppercase()
}

pub(super) fn loading(scene: &mut Scene<'_>, title: &str, loader: &Loader<Shelves>) {
    let bar = Area::new(IVec2::new(MIDDLE - 120, 186), IVec2::new(240, 4));
    scene.text(title.to_uppercase(), IVec2::new(MIDDLE, 136), Align::Center, 2, GOLD);
    scene.text(
        loader.state().to_string().to_uppercase(),
        IVec2::new(MIDDLE, 168),
        Align::Center,
        1,
        Color::WHITE,
    );
    scene.fill(bar, MUTED.with_alpha(60));
    scene.fill(
        Area::new(bar.at, bar.size.with_x((bar.size.x as f32 * loader.progress()) as i32)),
        GOLD,
    );
    scene.text(
        loader.waiting_for().next().unwrap_or(""),
        IVec2::new(MIDDLE, 200),
        Align::Center,
        1,
        MUTED,
    );
    scene.text("ESCAPE CANCELS", IVec2::new(MIDDLE, 320), Align::Center, 1, MUTED);
}

/// Returns the top of its rows.
pub(super) fn failure(scene: &mut Scene<'_>, title: &str, reason: &str) -> i32 {
    scene.text(title.to_uppercase(), IVec2::new(MIDDLE, 56), Align::Center, 2, GOLD);
    scene.text("CANNOT BE PLAYED", IVec2::new(MIDDLE, 84), Align::Center, 1, ALARM);
    paragraph(scene, reason, 124, 8);
    244
}

/// Centred, and broken between words where it can be.
fn paragraph(scene: &mut Scene<'_>, text: &str, top: i32, most_lines: usize) {
    const COLUMNS: usize = 80;
    let mut lines: Vec<Vec<char>> = Vec::new();
    for line in text.lines().take(most_lines) {
        lines.push(Vec::new());
        let words = line.split_inclusive(' ').map(|word| Vec::from_iter(word.chars()));
        for piece in words.collect::<Vec<_>>().iter().flat_map(|word| word.chunks(COLUMNS)) {
            match lines.last_mut().filter(|line| line.len() + piece.len() <= COLUMNS) {
                Some(line) => line.extend(piece),
                None => lines.push(piece.into()),
            }
        }
    }
    for (row, line) in (0..).zip(lines.iter().take(most_lines)) {
        let (line, at) = (String::from_iter(line), IVec2::new(MIDDLE, top + LINE * row));
        scene.text(line.trim_end(), at, Align::Center, 1, Color::WHITE);
    }
}
