//! What the screens around a game look like.

use glam::IVec2;
use v4_modes::Shelves;
use v4_present::{
    Align, Area, Binding, Blit, CANVAS, Color, Control, ControlLabel, GLYPH, Image, KeyboardKey,
    Scene, Seat,
};

pub(super) const NIGHT: Color = Color::hex(0x0c0a18);
const GOLD: Color = Color::hex(0xffe27a);
const MUTED: Color = Color::hex(0xb4bdd0);
const SEAT_COLORS: [Color; 2] = [Color::hex(0x8fe3ff), Color::hex(0xffb48a)];
const MIDDLE: i32 = CANVAS.x / 2;
const LINE: i32 = GLYPH.y + 4;
/// The font's last glyph is a pointer.
const POINTER: &str = "\u{7f}";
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

pub(super) fn choices(scene: &mut Scene<'_>, rows: &[String], chosen: usize) {
    let (pitch, corner) = (LINE + 5, IVec2::new(MIDDLE - 90, 154));
    scene.fill(
        Area::new(corner, IVec2::new(180, pitch * rows.len() as i32 + 8)),
        NIGHT.with_alpha(190),
    );
    for (index, row) in rows.iter().enumerate() {
        let at = corner + IVec2::new(30, 10 + pitch * index as i32);
        scene.text(row, at, Align::Left, 1, if index == chosen { GOLD } else { Color::WHITE });
        if index == chosen {
            scene.text(POINTER, at - IVec2::X * 14, Align::Left, 1, GOLD);
        }
    }
}

/// The keys of the first two seats, as the loaded mode has bound and named them.
pub(super) fn controls(scene: &mut Scene<'_>, world: &Shelves) {
    scene.fill(Area::new(IVec2::new(0, CONTROLS_TOP), CANVAS), NIGHT.with_alpha(215));
    let moves = ("move and aim", vec![Control::Up, Control::Left, Control::Down, Control::Right]);
    let buttons = world.all::<ControlLabel>().map(|it| (&*it.label, vec![it.control]));
    let cell =
        |column: i32, row: i32| IVec2::new(130 + 130 * column, CONTROLS_TOP + 10 + LINE * row);
    for (row, (label, controls)) in (1..).zip([moves].into_iter().chain(buttons)) {
        scene.text(label.to_uppercase(), cell(0, row), Align::Left, 1, MUTED);
        for (column, seat) in (1..).zip(Seat::all(2)) {
            let bound = |control| {
                world.all::<Binding>().filter(move |it| it.seat == seat && it.control == control)
            };
            let keys: Vec<_> =
                controls.iter().copied().flat_map(bound).map(|it| name_of(it.key)).collect();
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

pub(super) fn loading(scene: &mut Scene<'_>, progress: f32) {
    let bar = Area::new(IVec2::new(MIDDLE - 100, 190), IVec2::new(200, 4));
    scene.text("LOADING", IVec2::new(MIDDLE, 170), Align::Center, 1, MUTED);
    scene.fill(bar, MUTED.with_alpha(60));
    scene.fill(Area::new(bar.at, bar.size.with_x((bar.size.x as f32 * progress) as i32)), GOLD);
}

pub(super) fn failure(scene: &mut Scene<'_>, reason: &str) {
    const COLUMNS: usize = 84;
    const ROWS: usize = 14;
    scene.text("THAT DID NOT WORK", IVec2::new(MIDDLE, 60), Align::Center, 2, GOLD);
    let lines = reason.lines().flat_map(|line| {
        line.chars().collect::<Vec<_>>().chunks(COLUMNS).map(String::from_iter).collect::<Vec<_>>()
    });
    for (row, line) in (0..).zip(lines.take(ROWS)) {
        scene.text(line, IVec2::new(26, 100 + LINE * row), Align::Left, 1, Color::WHITE);
    }
    scene.text(
        "ENTER tries again    ESCAPE quits",
        IVec2::new(MIDDLE, 310),
        Align::Center,
        1,
        MUTED,
    );
}
