//! Keys become a `Pad` that moves a diver, and your own renderer draws the scene in the terminal.

use v4_host::v4_input::{Button, Control, Controls, InputBind, InputContext, KeyboardKey};
use v4_host::v4_present::{
    Align, Area, CANVAS, Color, Draw, IVec2, Layout, Readout, Scene, Vec2, Widget,
};

const CHARACTER_PIXELS: IVec2 = IVec2::new(10, 40);
const SEABED_PIXELS: Area = Area { at: IVec2::new(0, 320), size: IVec2::new(CANVAS.x, 40) };
const START_PIXELS: Vec2 = Vec2::new(60.0, 100.0);
const DIVER_RADIUS_PIXELS: f32 = 30.0;
const STROKE_PIXELS: f32 = 80.0;
const KICK_PIXELS: f32 = 160.0;
const PIXELS_PER_METRE: f32 = 20.0;

fn ink(draw: &Draw<'_>, cell: IVec2) -> Option<char> {
    let pixel = cell * CHARACTER_PIXELS + CHARACTER_PIXELS / 2;
    match draw {
        Draw::Fill { area, .. } => {
            (pixel.cmpge(area.at).all() && pixel.cmplt(area.end()).all()).then_some('#')
        }
        Draw::Disc { center, radius, .. } => {
            (pixel.as_vec2().distance(*center) <= *radius).then_some('@')
        }
        Draw::Text { text, at, .. } => {
            let offset = cell - *at / CHARACTER_PIXELS;
            text.chars().nth(usize::try_from(offset.x).ok()?).filter(|_| offset.y == 0)
        }
        _ => None,
    }
}

fn render(scene: &Scene<'_>) {
    let cells = scene.size() / CHARACTER_PIXELS;
    for y in 0..cells.y {
        // Draws are listed from back to front, so the last to cover a cell wins.
        let topmost = |x| scene.draws().iter().rev().find_map(|draw| ink(draw, IVec2::new(x, y)));
        println!("|{}|", (0..cells.x).map(|x| topmost(x).unwrap_or(' ')).collect::<String>());
    }
}

fn main() {
    let keys = [("Swim", KeyboardKey::D), ("Dive", KeyboardKey::S), ("Kick", KeyboardKey::Space)];
    let keys = InputContext::new(0, keys);
    let binds = [("Swim", Control::Right), ("Dive", Control::Down), ("Kick", Control::Primary)]
        .map(|(input, control)| InputBind::new(input, control));
    let layouts = [Layout::new([("corner", IVec2::new(10, 0), Align::Left)])];
    let widget = Widget::new("depth", "corner");
    let controls = Controls::new([&keys], &binds);

    let mut diver = START_PIXELS;
    for held in [[KeyboardKey::D, KeyboardKey::Q], [KeyboardKey::S, KeyboardKey::Space]] {
        let pad = controls.pad(held);
        let reach = if pad.holds(Button::Primary) { KICK_PIXELS } else { STROKE_PIXELS };
        // The stick's y points up, and the canvas's points down.
        diver += pad.stick() * Vec2::new(reach, -reach);

        let mut scene = Scene::new(Color::BLACK);
        scene.fill(SEABED_PIXELS, Color::WHITE);
        scene.disc(diver, DIVER_RADIUS_PIXELS, Color::WHITE);
        let depth = format!("DEPTH {:.0} M", diver.y / PIXELS_PER_METRE);
        widget.draw(Readout::Text(depth), &layouts, &mut scene);

        println!("Holding {held:?} puts the stick at {}.", pad.stick());
        render(&scene);
    }
}
