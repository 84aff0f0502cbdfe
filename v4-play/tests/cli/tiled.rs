//! How Tiled maps are drawn. Each is written as XML and as JSON, and the figures are worked by hand.

use glam::IVec2;
use serde_json::{Value, json};
use v4_canvas::{Canvas, encode};
use v4_present::{Color, Image, Scene};

use crate::shell::Shell;

const SKY: Color = Color::hex(0x3366cc);
const RED: Color = Color::hex(0xff0000);
const MAGENTA: Color = Color::hex(0xff00ff);
/// The rows of the 375 of a map that are above a screen of 360.
const ABOVE: i32 = 15;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// A red PNG of 25 × 25 pixels.
const EMBEDDED: &str = "iVBORw0KGgoAAAANSUhEUgAAABkAAAAZCAYAAADE6YVjAAAAJ0lEQVR4nO3NQQEAMAgAodv6d9YU/qAAb2o69q8DiUQikUgkEklVC6LpAjDRq/QRAAAAAElFTkSuQmCC";

/// A tileset or a layer, in both syntaxes.
struct Part {
    xml: String,
    json: Value,
}

/// Scalars as XML attributes.
fn attributes(object: &Value) -> String {
    let pairs = object.as_object().expect("an object").iter();
    pairs.map(|(key, value)| format!(" {key}=\"{}\"", value.to_string().replace('"', ""))).collect()
}

fn merged(mut object: Value, more: Value) -> Value {
    let more = more.as_object().expect("an object").clone();
    object.as_object_mut().expect("an object").extend(more);
    object
}

/// A tileset whose one tile is all of `image`.
fn sheet(first: u32, image: &str, [width, height]: [i32; 2], settings: Value) -> Part {
    let own =
        merged(json!({ "firstgid": first, "tilewidth": width, "tileheight": height }), settings);
    Part {
        xml: format!(r#"<tileset{}><image source="{image}"/></tileset>"#, attributes(&own)),
        json: merged(own, json!({ "image": image })),
    }
}

fn with_offset(Part { xml, json }: Part, x: i32, y: i32) -> Part {
    Part {
        xml: xml.replace("<image", &format!(r#"<tileoffset x="{x}" y="{y}"/><image"#)),
        json: merged(json, json!({ "tileoffset": { "x": x, "y": y } })),
    }
}

/// A layer with `tile` in row 8 of `column`.
fn cell(column: usize, tile: u32, settings: Value) -> Part {
    let mut cells = vec![0; 40 * 15];
    cells[8 * 40 + column] = tile;
    let own = merged(json!({ "width": 40, "height": 15 }), settings);
    let csv = Vec::from_iter(cells.iter().map(u32::to_string)).join(",");
    Part {
        xml: format!(r#"<layer{}><data encoding="csv">{csv}</data></layer>"#, attributes(&own)),
        json: merged(own, json!({ "type": "tilelayer", "data": cells })),
    }
}

fn object(object: Value, layer: Value) -> Part {
    Part {
        xml: format!(
            "<objectgroup{}><object{}/></objectgroup>",
            attributes(&layer),
            attributes(&object)
        ),
        json: merged(layer, json!({ "type": "objectgroup", "objects": [object] })),
    }
}

/// Tile 1 as an object whose bottom left corner is at (300, 225).
fn tile_object(width: i32, height: i32) -> Value {
    json!({ "gid": 1, "x": 300, "y": 225, "width": width, "height": height })
}

/// The first screen of a map of 40 × 15 tiles, in the map's own pixels.
struct Screen(Image);

impl Screen {
    /// Both syntaxes must give the same picture.
    fn of(tilesets: &[Part], layers: &[Part]) -> Screen {
        let shell = Shell::new();
        let write = |name: &str, bytes: &[u8]| {
            std::fs::write(shell.path(name), bytes).expect("the folder can be written");
        };
        for (name, size, color) in [
            ("big.png", [100, 100], RED),
            ("wide.png", [100, 20], RED),
            ("magenta.png", [25, 25], MAGENTA),
            ("plum.png", [25, 25], Color::hex(0xcc3399)),
        ] {
            let mut canvas =
                Canvas::of_size(&v4_canvas::default_files(), size.into()).expect("small");
            canvas.render(&Scene::new(color));
            write(name, &encode::png(&canvas, 1).expect("encodes"));
        }
        let floor = json!({ "x": 0, "y": 350, "width": 1000, "height": 25 });
        let ground = object(floor, json!({ "name": "ground" }));
        let layers = || layers.iter().chain([&ground]);
        let map = json!({ "width": 40, "height": 15, "tilewidth": 25, "tileheight": 25, "backgroundcolor": "#3366cc" });
        let xml: String = tilesets.iter().chain(layers()).map(|part| &*part.xml).collect();
        write("m.tmx", format!("<map{}>{xml}</map>", attributes(&map)).as_bytes());
        let parts = json!({
            "tilesets": Vec::from_iter(tilesets.iter().map(|part| &part.json)),
            "layers": Vec::from_iter(layers().map(|part| &part.json)),
        });
        write("m.tmj", merged(map, parts).to_string().as_bytes());
        let [xml, json] = ["m.tmx", "m.tmj"].map(|map| {
            let ran = shell
                .v4(&format!("run Arcade.Contra --stage {map} --input idle --ticks 1 --png m.png"));
            assert_eq!(ran.json["outcome"], "running", "{ran:?}");
            shell.image("m.png")
        });
        assert!(xml == json, "XML and JSON differ");
        Screen(xml)
    }

    fn at(&self, x: i32, y: i32) -> Color {
        self.0.get(IVec2::new(x, y - ABOVE) * 2)
    }

    /// The left, top, width and height of all that is of one colour.
    fn extent(&self, color: Color) -> Option<[i32; 4]> {
        let points = (ABOVE..375).flat_map(|y| (0..640).map(move |x| IVec2::new(x, y)));
        let found = points.filter(|at| self.at(at.x, at.y) == color).map(|at| (at, at + 1));
        let (low, high) = found.reduce(|(low, high), (from, to)| (low.min(from), high.max(to)))?;
        Some([low.x, low.y, high.x - low.x, high.y - low.y])
    }

    /// To within the rounding of each channel.
    #[track_caller]
    fn assert_color(&self, x: i32, y: i32, expected: [u8; 3]) {
        let Color { r, g, b, .. } = self.at(x, y);
        let is_near = [r, g, b].iter().zip(expected).all(|(own, other)| own.abs_diff(other) <= 1);
        assert!(is_near, "{:?} at {x}, {y} is not {expected:?}", [r, g, b]);
    }
}

fn red(tileset: Part, layer: Part) -> Option<[i32; 4]> {
    Screen::of(&[tileset], &[layer]).extent(RED)
}

#[test]
fn a_tile_is_drawn_at_its_tilesets_render_size_and_fill_mode() {
    let drawn = |tileset| red(tileset, cell(12, 1, json!({})));
    let grid = || json!({ "tilerendersize": "grid" });
    let fitted = || merged(grid(), json!({ "fillmode": "preserve-aspect-fit" }));
    assert_eq!(drawn(sheet(1, "big.png", [100, 100], json!({}))), Some([300, 125, 100, 100]));
    assert_eq!(drawn(sheet(1, "big.png", [100, 100], grid())), Some([300, 200, 25, 25]));
    assert_eq!(drawn(sheet(1, "wide.png", [100, 20], grid())), Some([300, 200, 25, 25]));
    let wide = || sheet(1, "wide.png", [100, 20], fitted());
    assert_eq!(drawn(wide()), Some([300, 210, 25, 5]));
    assert_eq!(red(wide(), cell(12, 1 | FLIP_DIAGONAL, json!({}))), Some([310, 200, 5, 25]));
    assert_eq!(red(wide(), object(tile_object(50, 50), json!({}))), Some([300, 195, 50, 10]));
}

#[test]
fn a_tilesets_offset_scales_with_the_tile() {
    let tileset = |settings| with_offset(sheet(1, "big.png", [100, 100], settings), 80, 20);
    let drawn = |settings, size: [i32; 2]| {
        red(tileset(settings), object(tile_object(size[0], size[1]), json!({})))
    };
    assert_eq!(drawn(json!({}), [50, 50]), Some([340, 185, 50, 50]));
    assert_eq!(drawn(json!({}), [50, 25]), Some([340, 205, 50, 25]));
    assert_eq!(
        drawn(json!({}), [50, 0]),
        Some([340, 145, 50, 100]),
        "a missing side is the tile's"
    );
    assert_eq!(
        drawn(json!({ "fillmode": "preserve-aspect-fit" }), [100, 50]),
        Some([365, 185, 50, 50])
    );
    let in_a_cell = red(tileset(json!({ "tilerendersize": "grid" })), cell(12, 1, json!({})));
    assert_eq!(in_a_cell, Some([320, 205, 25, 25]));
}

#[test]
fn an_objects_opacity_multiplies_its_layers_even_on_a_coin() {
    let screen = |own: Value, layer| {
        let tileset = sheet(1, "big.png", [100, 100], json!({}));
        Screen::of(&[tileset], &[object(merged(tile_object(100, 100), own), layer)])
    };
    assert_eq!(screen(json!({ "opacity": 0 }), json!({})).at(350, 175), SKY);
    for class in ["", "coin", "enemy", "mover"] {
        // A fifth of the way from the sky to red.
        screen(json!({ "opacity": 0.4, "type": class }), json!({ "opacity": 0.5 })).assert_color(
            350,
            175,
            [92, 82, 163],
        );
    }
}

#[test]
fn each_tileset_of_one_image_has_its_own_colour_key() {
    let plain = || sheet(1, "magenta.png", [25, 25], json!({}));
    let keyed = || {
        let Part { xml, json } = sheet(2, "magenta.png", [25, 25], json!({}));
        Part {
            xml: xml.replace("<image", r#"<image trans="ff00ff""#),
            json: merged(json, json!({ "transparentcolor": "#ff00ff" })),
        }
    };
    for order in [[1, 2], [2, 1]] {
        let layers = order.map(|tile| cell(11 + tile as usize, tile, json!({})));
        assert_eq!(
            Screen::of(&[plain(), keyed()], &layers).extent(MAGENTA),
            Some([300, 200, 25, 25])
        );
    }
}

#[test]
fn an_image_can_be_embedded_in_a_tile_a_tileset_or_an_image_layer() {
    let (start, end) = EMBEDDED.split_at(70);
    let xml = format!(
        "<image format=\"png\"><data encoding=\"base64\">\n {start}\n {end}\n</data></image>"
    );
    let uri = format!("data:image/png;base64,{EMBEDDED}");
    let collection = Part {
        xml: format!(r#"<tileset firstgid="1"><tile id="0">{xml}</tile></tileset>"#),
        json: json!({ "firstgid": 1, "tiles": [{ "id": 0, "image": uri }] }),
    };
    let mut whole = sheet(1, &uri, [25, 25], json!({}));
    whole.xml = format!(r#"<tileset firstgid="1" tilewidth="25" tileheight="25">{xml}</tileset>"#);
    let layer = Part {
        xml: format!(r#"<imagelayer offsetx="300" offsety="200">{xml}</imagelayer>"#),
        json: json!({ "type": "imagelayer", "offsetx": 300, "offsety": 200, "image": uri }),
    };
    let in_a_cell = |tileset| red(tileset, cell(12, 1, json!({})));
    let drawn = [in_a_cell(collection), in_a_cell(whole), Screen::of(&[], &[layer]).extent(RED)];
    assert_eq!(drawn, [Some([300, 200, 25, 25]); 3]);
}

/// (0.8, 0.2, 0.6) over (0.2, 0.4, 0.8), by the formulas of the W3C's *Compositing and Blending*.
const BLENDS: [(&str, [u8; 3]); 13] = [
    ("normal", [204, 51, 153]),
    ("add", [255, 153, 255]),
    ("multiply", [41, 20, 122]),
    ("screen", [214, 133, 235]),
    ("overlay", [82, 41, 214]),
    ("darken", [51, 51, 153]),
    ("lighten", [204, 102, 204]),
    ("color-dodge", [255, 128, 255]),
    ("color-burn", [0, 0, 170]),
    ("hard-light", [173, 41, 214]),
    ("soft-light", [89, 65, 209]),
    ("difference", [153, 51, 51]),
    ("exclusion", [173, 112, 112]),
];

#[test]
fn a_tile_layer_is_drawn_in_each_blend_mode() {
    let layers =
        (0..).zip(BLENDS).map(|(column, (mode, _))| cell(column, 1, json!({ "mode": mode })));
    let screen = Screen::of(&[sheet(1, "plum.png", [25, 25], json!({}))], &Vec::from_iter(layers));
    for (column, (_, expected)) in (0..).zip(BLENDS) {
        screen.assert_color(column * 25 + 12, 212, expected);
    }
}

#[test]
fn object_and_image_layers_have_blend_modes_and_a_groups_has_no_effect() {
    let own = json!({ "mode": "difference", "opacity": 0.5, "offsetx": 400, "offsety": 200 });
    let image = Part {
        xml: format!(r#"<imagelayer{}><image source="plum.png"/></imagelayer>"#, attributes(&own)),
        json: merged(own, json!({ "type": "imagelayer", "image": "plum.png" })),
    };
    let inner = cell(20, 1, json!({}));
    let group = Part {
        xml: format!(r#"<group mode="multiply">{}</group>"#, inner.xml),
        json: json!({ "type": "group", "mode": "multiply", "layers": [inner.json] }),
    };
    let layers = [object(tile_object(25, 25), json!({ "mode": "multiply" })), image, group];
    let screen = Screen::of(&[sheet(1, "plum.png", [25, 25], json!({}))], &layers);
    screen.assert_color(312, 212, [41, 20, 122]);
    screen.assert_color(412, 212, [102, 76, 128]);
    screen.assert_color(512, 212, [204, 51, 153]);
}

#[test]
fn a_frame_of_another_size_fills_the_box_of_its_tile() {
    let tileset = Part {
        xml: r#"<tileset firstgid="1"><tile id="0"><image source="magenta.png"/>
            <animation><frame tileid="1" duration="100"/></animation></tile>
            <tile id="1"><image source="wide.png"/></tile></tileset>"#
            .into(),
        json: json!({ "firstgid": 1, "tiles": [
            { "id": 0, "image": "magenta.png", "animation": [{ "tileid": 1, "duration": 100 }] },
            { "id": 1, "image": "wide.png" },
        ] }),
    };
    assert_eq!(red(tileset, cell(12, 1, json!({}))), Some([300, 200, 25, 25]));
}
