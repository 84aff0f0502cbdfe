//! What Tiled's objects collide as. A pixel of these maps is a world unit, and they are 750 high.

use glam::IVec2;
use v4_arcade::{Battle, Mission, Stage};
use v4_core::Simulation;
use v4_core::content::Files;
use v4_host::Setup;
use v4_input::Pad;

use crate::range::{RULES, Range, VERBS, stick};

const FLOOR: &str = r#"<object x="0" y="700" width="2000" height="50"/>"#;
const JSON_FLOOR: &str = r#"{ "x": 0, "y": 700, "width": 2000, "height": 50 }"#;

fn tmx(tileset: &str, objects: &str) -> String {
    format!(
        r#"<map width="40" height="15" tilewidth="50" tileheight="50">{tileset}<objectgroup name="ground">{objects}</objectgroup></map>"#
    )
}

fn tmj(objects: &str) -> String {
    format!(
        r#"{{ "width": 40, "height": 15, "tilewidth": 50, "tileheight": 50,
  "layers": [{{ "type": "objectgroup", "name": "ground", "objects": [{objects}] }}] }}"#
    )
}

fn load(map: &str) -> Result<Stage, String> {
    let template = r#"<template><object><polygon points="0,0 400,0 400,100"/></object></template>"#;
    let files =
        Files::default().with("m", map.as_bytes().to_vec()).with("t.tx", template.as_bytes());
    Stage::load(&files, "m", &RULES).map_err(|error| error.to_string())
}

/// One object over a floor, in each syntax.
fn both(xml: &str, json: &str) -> [Stage; 2] {
    [tmx("", &format!("{FLOOR}{xml}")), tmj(&format!("{JSON_FLOOR}, {json}"))]
        .map(|map| load(&map).expect("a valid map"))
}

/// Whether the pixel at `x`, `y` of the map is solid.
fn is_solid(stage: &Stage, [x, y]: [i32; 2]) -> bool {
    stage.is_solid(IVec2::new(x, 749 - y), IVec2::new(x + 1, 750 - y))
}

fn play(map: &str) -> Range {
    let mission = Mission::new(RULES.clone(), load(map).expect("a valid map"), "Arcade", VERBS);
    Range { battle: Battle::start(&mission, &Setup::new("")).expect("one player"), mission }
}

const VALLEY: &str = r#"<object x="0" y="300"><polyline points="0,0 600,400 1400,400 2000,0"/></object>
  <object type="start" x="1000" y="200"><point/></object>"#;

#[test]
fn a_hero_stands_at_the_bottom_of_a_polyline_valley_and_runs_up_its_side() {
    let json = r#"{ "x": 0, "y": 300, "polyline": [{ "x": 0, "y": 0 }, { "x": 600, "y": 400 },
      { "x": 1400, "y": 400 }, { "x": 2000, "y": 0 }] }, { "type": "start", "x": 1000, "y": 200, "point": true }"#;
    for map in [tmx("", VALLEY), tmj(json)] {
        let mut range = play(&map);
        range.hold(Pad::IDLE, 60);
        assert_eq!(range.feet(), IVec2::new(1000, 50));
        range.until(stick(1, 0), |hero| hero.feet().x > 1700);
        // The front corner of its box, 18 ahead, rests on a slope of two in three.
        let slope = 50 + (range.feet().x + 18 - 1400) * 2 / 3;
        assert!((range.feet().y - slope).abs() <= 2, "{}", range.feet());
    }
}

#[test]
fn a_one_way_polyline_does_not_bridge_its_valley() {
    assert_eq!(play(&tmx("", VALLEY).replace("ground", "ledges")).feet(), IVec2::new(1000, 50));
}

#[test]
fn a_polyline_has_no_gaps_however_steep_it_is() {
    for run in [0, 1, 7, 200, -200] {
        let line = format!(
            r#"{FLOOR}<object x="500" y="100"><polyline points="0,0 {run},400"/></object>"#
        );
        let stage = load(&tmx("", &line)).unwrap();
        let is_met = |y| stage.is_solid(IVec2::new(299, y), IVec2::new(702, y + 1));
        assert!((250..650).all(is_met) && !is_met(249) && !is_met(650), "{run}");
    }
}

#[test]
fn a_polyline_back_to_its_start_is_hollow_on_a_map_and_solid_in_a_tile() {
    let ring = r#"<polyline points="0,0 50,0 50,50 0,50 0,0"/>"#;
    let room =
        load(&tmx("", &format!(r#"{FLOOR}<object x="500" y="100">{ring}</object>"#))).unwrap();
    assert_eq!([[525, 100], [525, 125]].map(|at| is_solid(&room, at)), [true, false]);

    let tile = |shape: &str| {
        let tileset = format!(
            r#"<tileset firstgid="1" tilewidth="50" tileheight="50"><image source="t.png"/>
            <tile id="0"><objectgroup><object>{shape}</object></objectgroup></tile></tileset>"#
        );
        let stage =
            load(&tmx(&tileset, &format!(r#"{FLOOR}<object gid="1" x="500" y="150"/>"#))).unwrap();
        [[525, 100], [525, 125]].map(|at| is_solid(&stage, at))
    };
    assert_eq!(tile(ring), [true, true]);
    assert_eq!(tile(&ring.replace(" 0,0\"", "\"")), [true, false]);
}

#[test]
fn a_capsule_has_straight_sides_and_round_ends() {
    // Its ends are circles of radius 50 about (550, 150) and (850, 150).
    let lying = both(
        r#"<object x="500" y="100" width="400" height="100"><capsule/></object>"#,
        r#"{ "x": 500, "y": 100, "width": 400, "height": 100, "capsule": true }"#,
    );
    let turned = both(
        r#"<object x="900" y="100" width="100" height="400" rotation="90"><capsule/></object>"#,
        r#"{ "x": 900, "y": 100, "width": 100, "height": 400, "rotation": 90, "capsule": true }"#,
    );
    for stage in lying.iter().chain(&turned) {
        // An ellipse would lack most of these, and a rectangle would have the others.
        for at in [[552, 100], [847, 199], [501, 150], [517, 117], [882, 182]] {
            assert!(is_solid(stage, at), "{at:?}");
        }
        for at in [[511, 111], [888, 111], [511, 188], [888, 188], [700, 99], [700, 200]] {
            assert!(!is_solid(stage, at), "{at:?}");
        }
    }
}

#[test]
fn an_objects_own_shape_replaces_its_templates() {
    let stages = both(
        r#"<object template="t.tx" x="500" y="100" width="400" height="100"><capsule/></object>"#,
        r#"{ "template": "t.tx", "x": 500, "y": 100, "width": 400, "height": 100, "capsule": true }"#,
    );
    for stage in stages {
        assert_eq!([[550, 190], [895, 102]].map(|at| is_solid(&stage, at)), [true, false]);
    }
}

#[test]
fn a_text_is_no_part_of_the_stage() {
    let hash = |stage| Battle::content_hash(&Mission::new(RULES.clone(), stage, "Arcade", VERBS));
    let without = hash(load(&tmx("", FLOOR)).unwrap());
    for class in ["", "solid", "hazard"] {
        let stages = both(
            &format!(
                r#"<object type="{class}" x="500" y="600" width="200" height="50"><text wrap="1">Jump!</text></object>"#
            ),
            &format!(
                r#"{{ "type": "{class}", "x": 500, "y": 600, "width": 200, "height": 50, "text": {{ "text": "Jump!", "wrap": true }} }}"#
            ),
        );
        for stage in stages {
            assert!(!is_solid(&stage, [600, 625]));
            assert_eq!(hash(stage), without);
        }
    }
}

#[test]
fn a_tile_that_is_drawn_at_the_grids_size_collides_at_it() {
    let tileset = r#"<tileset firstgid="1" tilewidth="200" tileheight="200" tilerendersize="grid"><image source="t.png"/>
      <tile id="0"><objectgroup><object width="200" height="200"/></objectgroup></tile></tileset>
      <layer name="ground" width="2" height="2"><data encoding="csv">0,0,0,1</data></layer>"#;
    let stage = load(&tmx(tileset, FLOOR)).unwrap();
    let found = [[50, 50], [99, 99], [100, 99], [50, 49]].map(|at| is_solid(&stage, at));
    assert_eq!(found, [true, true, false, false]);
}

#[test]
fn an_unknown_mode_or_a_broken_embedded_image_is_refused_with_its_place() {
    let tile = |image: &str| {
        let tileset = format!("<tileset firstgid=\"1\"><tile id=\"0\">\n{image}</tile></tileset>");
        tmx(&tileset, r#"<object id="7" gid="1"/>"#)
    };
    let data = |letters: &str| {
        tile(&format!(r#"<image><data encoding="base64">{letters}</data></image>"#))
    };
    let cases = [
        (
            tmx("\n<imagelayer mode=\"multipy\"/>", FLOOR),
            "m:2:1: imagelayer",
            "did you mean `multiply`?",
        ),
        (tmx("\n<tileset fillmode=\"crop\"/>", FLOOR), "m:2:1: tileset", "`preserve-aspect-fit`"),
        (tmx("\n<tileset tilerendersize=\"cell\"/>", FLOOR), "m:2:1: tileset", "`grid`"),
        (data("iVBOR!"), "m:2:1: image", "its data is damaged or cut off"),
        (data("iVBORw0KGgoA"), "m:2:1: image", "the image is damaged or cut off"),
        (data("R0lGODlh"), "m:2:1: image", "this is not a PNG file"),
        (tile("<image><data>PNG</data></image>"), "m:2:1: image", "must be in Base64"),
        (tile(r#"<image source="data:image/png,PNG"/>"#), "m:2:1: image", "must be in Base64"),
        (tile(""), "m:2:", "object 7: tile number 1 has no image"),
    ];
    for (map, place, cause) in cases {
        let error = load(&map).unwrap_err();
        assert!(error.starts_with(place) && error.contains(cause), "{error}");
    }
}
