//! Reading content files.

use serde::Deserialize;
use v4_core::content::{Document, Files, KnownNames, Named, Table, UnknownName, Version};

#[derive(Debug, PartialEq, Deserialize)]
struct Armory {
    version: Version<1>,
    guns: Table<Gun>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Gun {
    fire_rate: f32,
    #[serde(default)]
    path: Vec<Path>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Path {
    DeadStraight,
    Loop { radius: u8 },
    Split(Box<Path>),
}

impl Named for Gun {
    const KIND: &'static str = "gun";
}

const CLEAN: &str = r#"{ "version": 1, "guns": {
  "Old.Faithful": { "fire_rate": 9,
    "path": ["dead-straight", { "loop": { "radius": 3 } }] } } }"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<Armory, String> {
    let document = Files::default().with("guns.json", bytes.as_ref()).document("guns.json");
    document.and_then(|document| document.read()).map_err(|error| error.to_string())
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = read(CLEAN).unwrap();
    let gun = Gun { fire_rate: 9.0, path: vec![Path::DeadStraight, Path::Loop { radius: 3 }] };
    assert_eq!(clean.guns.get("old.faithful"), Some(&gun));
    let marked = format!("\u{feff}\n\n{}\n", CLEAN.replace('\n', "\r\n\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let respelled = CLEAN.replace("fire_rate", "fireRate").replace("dead-straight", "DeadStraight");
    for bytes in [
        marked.into(),
        wide,
        CLEAN.to_uppercase().into(),
        respelled.into(),
        CLEAN.replace(": 3", ": 3.0").into(),
    ] {
        assert_eq!(read(bytes).unwrap(), clean);
    }
}

#[test]
fn errors_name_the_file_the_place_and_the_cause() {
    let broken = [
        CLEAN.replace("radius", "radios"),
        CLEAN.replace("dead-straight", "wobbly"),
        CLEAN.replace(": 3", ": 300"),
        CLEAN.replace(": 9", ": \"9\""),
        CLEAN.replace(": 9", ": 1e99"),
        CLEAN.replace("\"fire_rate\": 9,", ""),
        CLEAN.replace(": 9,", ": 9, \"FireRate\": 2,"),
        CLEAN.replace("\"version\": 1", "\"shields\": {}, \"version\": 2"),
        CLEAN.replace(": 9,", ": 9"),
        CLEAN[..60].into(),
        String::new(),
    ];
    insta::assert_snapshot!(broken.map(|text| read(text).unwrap_err()).join("\n"));
}

#[test]
fn a_fault_found_after_reading_still_gets_its_line() {
    let error = Document::new("guns.json", CLEAN).error("guns.Old.Faithful.path[1]", "too wide");
    assert_eq!(error.to_string(), "guns.json:3:31: guns.Old.Faithful.path[1]: too wide");
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let nested =
        format!("{}\"dead-straight\"{}", r#"{"split":"#.repeat(20_000), "}".repeat(20_000));
    let error = read(CLEAN.replace("\"dead-straight\"", &nested)).unwrap_err();
    assert!(error.ends_with("nested deeper than the limit of 64 levels"), "{error}");
}

#[test]
fn a_folder_replaces_only_the_files_that_it_has_in_any_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("Data")).unwrap();
    std::fs::write(folder.path().join("Data/A.TXT"), "mine").unwrap();
    let files = Files::embedded(&[("data/a.txt", b"built in"), ("b.txt", b"built in")])
        .under(Files::folder(folder.path()));
    assert_eq!(files.document("data/a.txt").unwrap().text(), "mine");
    assert_eq!(
        files.document(&Files::beside("data/a.txt", "..\\b.txt")).unwrap().text(),
        "built in"
    );
    assert!(files.bytes("c.txt").unwrap_err().to_string().ends_with("c.txt: no such file"));
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("big")).unwrap().set_len((32 << 20) + 1).unwrap();
    let error = Files::folder(folder.path()).bytes("big").unwrap_err();
    assert_eq!(error.message(), "the file is over the limit of 32 MiB");
}

#[test]
fn a_key_that_names_a_variant_matches_in_any_spelling() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    enum Hand {
        MainHand,
    }
    let read = |text| Document::new("a.json", text).read::<std::collections::BTreeMap<Hand, u8>>();
    assert_eq!(read(r#"{ "main-hand": 1 }"#), Ok([(Hand::MainHand, 1)].into()));
    assert!(
        read(r#"{ "mane-hand": 1 }"#).unwrap_err().message().contains("did you mean `MainHand`?")
    );
}

#[test]
fn a_folder_is_read_with_either_slash() {
    let files = Files::folder(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(files.bytes("tests\\content.rs"), Ok(include_bytes!("content.rs")[..].into()));
}

#[test]
fn a_comment_or_a_last_comma_is_named_as_the_cause() {
    let fault = |text| Document::new("a.json", text).read::<Armory>().unwrap_err().to_string();
    assert_eq!(
        fault("{ \"é\": 1,\n}"),
        "a.json:2:1: this is not valid JSON: remove the comma before this"
    );
    assert_eq!(fault("[1, ]"), "a.json:1:5: this is not valid JSON: remove the comma before this");
    assert_eq!(
        fault("{\n  // no\n}"),
        "a.json:2:3: this is not valid JSON: it cannot have comments"
    );
}

#[test]
fn a_slip_among_thousands_of_names_is_compared_with_few_and_still_found() {
    let mut rng = v4_core::Rng::new(3);
    let mut word = || String::from_iter((0..12).map(|_| char::from(b'a' + rng.below(26) as u8)));
    let names = Vec::from_iter((0..5000).map(|_| word()));
    let known = KnownNames::from_iter(names.iter().map(String::as_str));
    for (at, name) in (0..12).cycle().zip(&names[..120]) {
        let slip = format!("{}9{}", &name[..at], &name[at + 1..]);
        assert!(known.near(&slip).count() <= 64);
        let error = UnknownName::new("gun", &slip, known.near(&slip)).to_string();
        assert!(error.ends_with(&format!("did you mean `{name}`?")), "{error}");
    }
}

#[test]
fn places_far_into_a_file_are_found_in_any_order() {
    let rows = (0..500).map(|row| format!(r#""é{row:03}": [0, {{ "a.b": 1 }}]"#));
    let file = Document::new("big.json", &format!("{{\n{}\n}}", Vec::from_iter(rows).join(",\n")));
    for row in [499, 0, 250, 37] {
        let error = file.error(&format!("é{row:03}[1].a.b"), "no");
        assert_eq!((error.line(), error.column()), (Some(row + 2), Some(22)));
    }
}

#[test]
fn an_error_is_one_line_whatever_the_file_holds() {
    let text = r#"{ "version": 1, "guns": {}, "\u001b[2J\nverified": 0 }"#;
    let error = Document::new("a\u{7}.json", text).read::<Armory>().unwrap_err().to_string();
    assert!(error.starts_with(r"a\u{7}.json:1:") && !error.contains(char::is_control), "{error}");
}

#[test]
fn among_many_names_one_that_begins_as_the_unknown_one_is_offered() {
    let clips = Vec::from_iter((0..40).map(|n| format!("Hit{n}")));
    let known = clips.iter().map(String::as_str).chain(["Walking_Backwards", "Walking_A"]);
    let error = UnknownName::new("clip", "walk", known);
    assert_eq!(error.to_string(), "unknown clip `walk`; the nearest is `Walking_A`");
}
