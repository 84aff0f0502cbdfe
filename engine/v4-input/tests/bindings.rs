//! From keys to a pad.

use glam::Vec2;
use v4_core::content::Document;
use v4_input::{Button, Control, Controls, InputBind, InputContext, KeyboardKey, Pad};

#[test]
fn opposite_keys_cancel_and_two_keys_for_one_way_do_not_add_up() {
    use Control::*;
    let pad = Pad::from_iter([Left, Right, Right, Up, Up, Secondary]);
    assert_eq!(pad.stick(), Vec2::Y);
    assert!(pad.presses(Button::Secondary, Pad::IDLE) && !pad.presses(Button::Secondary, pad));
    assert!(!pad.holds(Button::Primary));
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
fn keys_made_in_rust_are_those_of_a_file() {
    let context = InputContext::new(2, [("Jump", KeyboardKey::Z), ("Jump", KeyboardKey::Space)]);
    let file = Document::new("a.json", r#"{ "priority": 2, "keys": { "Jump": ["Z", "Space"] } }"#);
    assert_eq!(file.read(), Ok(context.clone()));
    let controls = Controls::new([&context], [&InputBind::new("Jump", Control::Secondary)]);
    assert_eq!(
        controls.pad([KeyboardKey::Q, KeyboardKey::Space]),
        Pad::IDLE.with(Button::Secondary)
    );
}
