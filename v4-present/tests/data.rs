//! Pads, images and scenes.

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::Document;
use v4_present::{
    Area, Blit, Button, Color, Control, Controls, Image, InputBind, InputContext, KeyboardKey, Pad,
    Scene, StageChoice,
};

const RED: Color = Color::hex(0xff0000);

#[test]
fn opposite_keys_cancel_and_two_keys_for_one_way_do_not_add_up() {
    use Control::*;
    let pad = Pad::from_iter([Left, Right, Right, Up, Up, Secondary]);
    assert_eq!(pad.stick(), Vec2::Y);
    assert!(pad.presses(Button::Secondary, Pad::IDLE) && !pad.presses(Button::Secondary, pad));
    assert!(!pad.holds(Button::Primary));
}

#[test]
fn shrinking_averages_without_the_colour_of_clear_pixels() {
    let image =
        Image::from_fn(
            IVec2::splat(2),
            |at| if at.x == 0 { RED } else { Color::WHITE.with_alpha(0) },
        );
    let shrunk = image.transformed(image.area(), Affine2::from_scale(Vec2::splat(0.5)), IVec2::ONE);
    assert_eq!(shrunk.pixels(), [RED.with_alpha(127)]);
}

#[test]
fn a_mirrored_image_turns_about_its_origin() {
    let image = Image::from_fn(IVec2::new(10, 4), |_| RED);
    let blit = Blit::new(&image, IVec2::new(100, 50)).origin(IVec2::new(3, 4));
    assert_eq!(blit.area(), Area::new(IVec2::new(97, 46), IVec2::new(10, 4)));
    assert_eq!(blit.facing(-1).area().at, IVec2::new(93, 46));
}

#[test]
fn a_scene_leaves_out_what_is_off_the_canvas() {
    let (image, mut scene) = (Image::from_fn(IVec2::splat(10), |_| RED), Scene::new(Color::BLACK));
    for x in [i32::MIN, -10, -9, 639, 640, i32::MAX] {
        scene.image(Blit::new(&image, IVec2::new(x, 0)));
    }
    assert_eq!(scene.draws().len(), 2);
}

#[test]
fn a_stage_is_a_number_a_name_or_a_path() {
    assert_eq!("2".parse(), Ok(StageChoice::Number(2)));
    assert_eq!("Jungle Approach".parse(), Ok(StageChoice::Name("Jungle Approach".into())));
    assert_eq!("1.tmx".parse(), Ok(StageChoice::File("1.tmx".into())));
}

#[test]
fn a_higher_context_takes_a_key_from_a_lower_and_an_unbound_input_works_nothing() {
    let text = r#"[
      [{ "keys": { "Jump": ["Space", "Z"], "Crouch": ["C"] } }, { "priority": 1, "keys": { "Brake": ["Space"] } }],
      [{ "input": "jump", "control": "secondary" }, { "input": "Brake", "control": "modifier" }]]"#;
    let (contexts, binds): (Vec<InputContext>, Vec<InputBind>) =
        Document::new("input.json", text).read().unwrap();
    assert_eq!(
        Controls::new(&contexts, &binds).iter().collect::<Vec<_>>(),
        [(KeyboardKey::Z, Control::Secondary), (KeyboardKey::Space, Control::Modifier)]
    );
}

#[test]
fn keys_and_widgets_made_in_rust_are_those_of_a_file() {
    use v4_core::content::Document;
    use v4_present::{
        Align, Button, Control, Controls, IVec2, InputBind, InputContext, KeyboardKey, Layout, Pad,
        Widget,
    };

    let context = InputContext::new(2, [("Jump", KeyboardKey::Z), ("Jump", KeyboardKey::Space)]);
    let file = |text| Document::new("a.json", text);
    assert_eq!(
        file(r#"{ "priority": 2, "keys": { "Jump": ["Z", "Space"] } }"#).read(),
        Ok(context.clone())
    );
    assert_eq!(file(r#"{ "shows": "a", "slot": "b" }"#).read(), Ok(Widget::new("a", "b")));
    let layout = Layout::new([("b", IVec2::new(700, 7), Align::Right)]);
    assert_eq!(
        file(r#"{ "slots": { "b": { "at": [640, 7], "align": "right" } } }"#).read(),
        Ok(layout)
    );
    let controls = Controls::new([&context], [&InputBind::new("Jump", Control::Secondary)]);
    assert_eq!(
        controls.pad([KeyboardKey::Q, KeyboardKey::Space]),
        Pad::IDLE.with(Button::Secondary)
    );
}
