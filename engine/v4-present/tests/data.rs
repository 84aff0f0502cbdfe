//! Images, scenes and widgets.

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::Document;
use v4_present::{Align, Area, Blit, Color, Image, Layout, Scene, Widget};

const RED: Color = Color::hex(0xff0000);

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
fn widgets_made_in_rust_are_those_of_a_file() {
    let file = |text| Document::new("a.json", text);

    assert_eq!(file(r#"{ "shows": "a", "slot": "b" }"#).read(), Ok(Widget::new("a", "b")));
    let layout = Layout::new([("b", IVec2::new(700, 7), Align::Right)]);
    assert_eq!(
        file(r#"{ "slots": { "b": { "at": [640, 7], "align": "right" } } }"#).read(),
        Ok(layout)
    );
}
