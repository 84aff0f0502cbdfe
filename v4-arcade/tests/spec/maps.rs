//! Tiled maps in all their forms, and broken ones.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::IVec2;
use v4_arcade::{Battle, Mission, Stage};
use v4_core::content::Files;
use v4_core::{Simulation, StateHash};
use v4_host::Setup;

use crate::range::{RULES, VERBS, stick};
use v4_arcade::BattleView;
use v4_host::view::{Assets, Shown, View, Viewer};

/// Tile 1 is a block, and tile 2 a slope up to the right. Neither has a collision shape.
const CELLS: [u32; 24] = [0, 0, 0, 0, 0, 2, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
const TILESET: &str =
    r#"<tileset name="t" tilewidth="50" tileheight="50"><image source="art/t.png"/></tileset>"#;

fn sheet() -> Result<Vec<u8>, png::EncodingError> {
    let is_opaque = |x: u32, y: u32| x < 50 || x - 50 + y >= 49;
    let pixels = (0..50)
        .flat_map(|y| (0..100).flat_map(move |x| [90, if is_opaque(x, y) { 255 } else { 0 }]));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 100, 50);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header()?.write_image_data(&pixels.collect::<Vec<_>>())?;
    Ok(bytes)
}

fn csv(cells: &[u32]) -> String {
    cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn tmx(data: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="12" height="2" tilewidth="50" tileheight="50">
 <tileset firstgid="1" source="t.tsx"/>
 <layer name="Ground" width="12" height="2">{data}</layer>
</map>"#
    )
}

fn clean() -> String {
    tmx(&format!(r#"<data encoding="csv">{}</data>"#, csv(&CELLS)))
}

fn json() -> String {
    format!(
        r#"{{ "type": "map", "width": 12, "height": 2, "tilewidth": 50, "tileheight": 50,
  "tilesets": [{{ "firstgid": 1, "source": "t.tsx" }}],
  "layers": [{{ "type": "tilelayer", "name": "Ground", "width": 12, "height": 2, "data": [{}] }}] }}"#,
        csv(&CELLS)
    )
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let letters = base64::prelude::BASE64_STANDARD.encode(bytes);
    tmx(&format!("<data encoding=\"base64\" compression=\"{compression}\">\n {letters}\n</data>"))
}

fn zlib(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).and_then(|()| packer.finish())
}

fn load(map: impl AsRef<[u8]>) -> Result<Mission, String> {
    let files = Files::default()
        .with("maps/t.tsx", TILESET.as_bytes())
        .with("maps/art/t.png", sheet().expect("encodes"));
    let files =
        files.with("maps/cut.png", &sheet().expect("encodes")[..90]).with("maps/m", map.as_ref());
    let stage = Stage::load(&files, "maps/m", &RULES).map_err(|error| error.to_string())?;
    Ok(Mission::new(RULES.clone(), stage, "Arcade", VERBS))
}

fn content(map: impl AsRef<[u8]>) -> Result<StateHash, String> {
    load(map).map(|mission| Battle::content_hash(&mission))
}

/// Where a hero is after running right to the top of the slope.
fn walk(map: &str) -> IVec2 {
    let mission = load(map).expect("a valid map");
    let mut range = crate::range::Range {
        battle: Battle::start(&mission, &Setup::new("")).expect("one player"),
        mission,
    };
    range.hold(stick(1, 0), 26);
    range.feet()
}

#[test]
fn a_tile_with_no_shape_collides_as_its_picture_does_flips_included() {
    assert_eq!(walk(&clean()).y, 100, "it walks up the slope");
    let flipped = clean().replace(",2,", &format!(",{},", 2 | 1_u32 << 31));
    assert_eq!(walk(&flipped), IVec2::new(250 - 18, 50), "the slope's back is a wall");
}

#[test]
fn every_encoding_and_spelling_gives_the_same_stage() {
    let bytes: Vec<u8> = CELLS.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let chunk = format!(
        r#"<data encoding="csv"><chunk x="-16" y="32" width="12" height="2">{}</chunk></data>"#,
        csv(&CELLS)
    );
    let grouped = clean()
        .replace("<layer name=\"Ground\"", "<group name=\"solids\"><layer")
        .replace("</layer>", "</layer></group>");
    let forms = [
        json(),
        json().to_uppercase(),
        packed("", &bytes),
        packed("zlib", &zlib(&bytes).unwrap()),
        packed("gzip", &gzip.finish().unwrap()),
        packed("zstd", &zstd),
        tmx(&format!(
            "<data>{}</data>",
            CELLS.map(|cell| format!(r#"<tile gid="{cell}"/>"#)).concat()
        )),
        tmx(&chunk).replace("<map ", r#"<map infinite="1" "#),
        format!("\u{feff}\r\n{}\r\n", clean().replace('\n', "\r\n\r\n")),
        clean()
            .replace("name=\"Ground\"", r#"name="Layer 1" class="PLATFORMS""#)
            .replace("t.tsx", r"..\maps\T.TSX"),
        grouped,
    ];
    for form in forms {
        assert_eq!(content(&form), Ok(content(clean()).unwrap()), "{form}");
    }
}

#[test]
fn a_broken_map_gets_an_error_that_names_file_place_and_cause() {
    let inline = |image: &str| {
        clean().replace(
            r#" source="t.tsx"/>"#,
            &TILESET["<tileset".len()..].replace("art/t.png", image),
        )
    };
    let object = |object: &str| {
        clean().replace("</map>", &format!("<objectgroup>\n{object}</objectgroup></map>"))
    };
    let broken = [
        clean().replace("t.tsx", "lost.tsx"),
        inline("lost.png"),
        inline("cut.png"),
        clean()[..250].into(),
        json()[..200].into(),
        clean().replace("0,2,", "2,"),
        json().replace("0,2,", "0,\"x\","),
        clean().replace(",2,", ",7,"),
        clean().replace("tilewidth=\"50\"", "tilewidth=\"0\""),
        clean().replace("orthogonal", "isometric"),
        clean().replace("Ground", "Tile Layer 1"),
        clean().replace("</layer>", "</lair>"),
        packed("zlib", b"not packed"),
        packed("zlib", &zlib(&vec![0; 50_000_000]).unwrap()),
        clean().replace("\"12\" height=\"2\"", "\"90000\" height=\"90000\""),
        clean().replace("<layer", &("<group>".repeat(100_000) + "<layer")),
        object(
            r#"<object id="4" type="capsule" x="9" y="9"><properties><property name="drop" value="lazer"/></properties></object>"#,
        ),
        object(r#"<object id="5" x="1e30" y="0"/>"#),
        object(r#"<object id="6" template="lost.tx"/>"#),
        TILESET.into(),
        String::new(),
    ];
    insta::assert_snapshot!(broken.map(|map| content(map).unwrap_err()).join("\n"));
}

#[test]
fn a_map_cut_at_any_length_is_refused() {
    for map in [clean(), json()] {
        assert!((0..map.len()).all(|length| content(&map[..length]).is_err()));
    }
}

#[test]
fn no_number_in_a_map_can_cause_a_panic() {
    let objects = r#"<objectgroup offsetx="1" parallaxx="1" opacity="1">
      <object type="moving-platform" gid="1" x="200" y="50" width="50" height="50" rotation="10"><properties>
        <property name="dx" value="10"/><property name="seconds" value="1"/></properties></object>
      <object type="solid" x="300" y="50"><polygon points="0,0 20,-20 40,0"/></object>
      <object type="solid" x="350" y="50"><polyline points="0,0 20,-20 20,0"/></object>
      <object type="solid" x="400" y="20" width="40" height="20" opacity="1"><capsule/></object>
      <object type="sniper" x="500" y="50"/><object type="start" x="60" y="50"/><object type="coin" gid="2" x="99" y="9"/>
      </objectgroup><imagelayer repeatx="1" offsety="3"><image source="art/t.png"/></imagelayer></map>"#;
    let map = clean().replace("</map>", objects);
    let numbers = map
        .match_indices('"')
        .filter_map(|(at, _)| Some((at + 1, map[at + 1..].find(|c: char| !c.is_ascii_digit())?)));
    let (mut played, mut assets) = (0, Assets::new(v4_arcade::default_files()));
    for (at, length) in numbers.filter(|(_, length)| *length > 0) {
        for number in ["0", "-1", "0.0001", "9999999", "-9999999", "4294967295", "NaN"] {
            let Ok(mission) = load(format!("{}{number}{}", &map[..at], &map[at + length..])) else {
                continue;
            };
            let mut battle = Battle::start(&mission, &Setup::new("")).unwrap();
            let Ok(mut view) = BattleView::open(Shown::new(&battle, &mission), &mut assets) else {
                continue;
            };
            for _ in 0..40 {
                let events = battle.step(&mission, &[v4_core::PlayerInput::Present(stick(1, 0))]);
                view.observe(Shown::new(&battle, &mission), &events);
            }
            played += usize::from(
                !view.draw(Shown::new(&battle, &mission), Viewer::default()).draws().is_empty(),
            );
        }
    }
    assert!(played > 50, "only {played} of the changed maps were played");
}
