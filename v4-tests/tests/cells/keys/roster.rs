//! The roster's operators, reviews and rules.

use v4_core::content::{Document, Files};
use v4_core::roster::{Faction, Representation, Roster, Rules};

use super::harness::{Trace, assert_keys_matter};

const OPERATORS: &str = r##"{ "version": 1, "operators": [{
  "id": "ada", "name": "Ada", "discipline": "specialist", "figure": 1, "signature": "Go.", "rivals": [],
  "palette": { "cloth": "#000000", "hair": "#000000", "skin": "#000000" }, "skins": { "commandos": "coat" },
  "story": "ada.md", "sketch": "ada.png", "theme": { "song": "ada", "by": "a model" },
  "representations": { "TacticalFirstPerson": "a", "TacticalThirdPerson": "b", "StealthThirdPerson": "c",
    "TacticsTopDown": "d", "ARPGThirdPerson": "e", "RTSUnit": "f", "ArcadeSprite": "g" },
  "mocap": { "role": "Ada (motion)", "performer": "uncast", "asset": "ada.bvh", "status": "pending" },
  "voice": { "role": "Ada (voice)", "performer": "Bo", "asset": "ada.txt", "status": "delivered" },
  "likeness": { "asset": "ada.pdf", "status": "pending" } }] }"##;
const REVIEWS: &str = r#"{ "version": 1, "reviews": { "ada": { "by": "a model", "checks": { "tone": { "pass": "Kind." } } } } }"#;
const RULES: &str = r#"{ "version": 1, "review_checks": 1, "disciplines": {}, "factions": {} }"#;

/// Checks a roster with `file` in the place of `name`, and reads all that it tells a host.
fn check(name: &str, file: &Document) -> Trace {
    let all = [
        ("operators.json", OPERATORS),
        ("reviews.json", REVIEWS),
        ("rules.json", RULES),
        ("ada.md", "## Backstory\n\nShe left."),
        ("bea.md", "## Backstory\n\nShe stayed."),
        ("ada.png", ""),
        ("ada.txt", "Hello."),
        (name, file.text()),
    ];
    let add = |files: Files, (name, text): (&str, &str)| {
        files.with(&format!("roster/{name}"), text.as_bytes())
    };
    let files = all.into_iter().fold(Files::embedded(&[]), add);
    let roster = Roster::check(&files, &Rules::load(&files)?)?;
    let ada = roster.find("ada")?;
    let forms = Vec::from_iter(Representation::ALL.iter().map(|form| ada.representation(*form)));
    let skins = [Faction::Commandos, Faction::Desperados].map(|faction| ada.skin(faction));
    let looks = (ada.figure(), ada.palette(), forms, skins);
    let words =
        (ada.name(), ada.signature(), ada.theme(), ada.story(&files)?.backstory().to_owned());
    let missing = roster.check_shipping(|_| true).err().unwrap_or_default();
    let missing = Vec::from_iter(missing.iter().map(|finding| finding.message()));
    Ok(format!("{looks:?} {words:?} {:?} {missing:?}", ada.review(&files)?))
}

#[test]
fn each_key_of_an_operator_matters() {
    let table = r##"
        /operators/0/id "bea" ! there is no review
        /operators/0/name "Bea"
        /operators/0/discipline "special-forces" ! only a specialist
        /operators/0/discipline "champion" ! only a specialist
        /operators/0/discipline "commander" ! only a specialist
        /operators/0/figure 2
        /operators/0/palette/cloth "#ffffff"
        /operators/0/palette/hair "#ffffff"
        /operators/0/palette/skin "#ffffff"
        /operators/0/signature "Stop."
        /operators/0/rivals ["ada"] ! their own rival
        /operators/0/skins/commandos "cape"
        /operators/0/skins/desperados "hat"
        /operators/0/story "bea.md"
        /operators/0/sketch "bea.png" ! bea.png
        /operators/0/theme/song "march"
        /operators/0/theme/by "Bo"
        /operators/0/representations/TacticalFirstPerson "x"
        /operators/0/representations/TacticalThirdPerson "x"
        /operators/0/representations/StealthThirdPerson "x"
        /operators/0/representations/TacticsTopDown "x"
        /operators/0/representations/ARPGThirdPerson "x"
        /operators/0/representations/RTSUnit "x"
        /operators/0/representations/ArcadeSprite "x"
        /operators/0/mocap/role "Ada (stunts)"
        /operators/0/mocap/performer "Cy"
        /operators/0/mocap/asset "bea.bvh"
        /operators/0/mocap/status "delivered" ! while the role is uncast
        /operators/0/voice/status "pending"
        /operators/0/likeness/asset "bea.pdf"
        /operators/0/likeness/status "delivered" ! ada.pdf
    "##;
    assert_keys_matter(OPERATORS, table, |file| check("operators.json", file));
}

#[test]
fn each_key_of_a_review_matters() {
    let table = r#"
        /reviews/ada/by "" ! who did it
        /reviews/ada/checks/tone/pass "" ! gives no reason
        /reviews/ada/checks/tone {"fail":"Cruel."} {"fail":"Dull."} ! fails on tone
    "#;
    assert_keys_matter(REVIEWS, table, |file| check("reviews.json", file));
}

#[test]
fn each_key_of_the_rules_matters() {
    let table = "
        /operators 2 ! 1 operators, and
        /disciplines/special-forces 2 ! 0 operators of special-forces
        /disciplines/specialist 2 ! 1 operators of specialist
        /disciplines/champion 2 ! 0 operators of champion
        /disciplines/commander 2 ! 0 operators of commander
        /factions/commandos 2 ! 1 Commandos
        /factions/desperados 2 ! 0 Desperados
        /in_both_factions 2 ! 0 in both factions
        /rivalries 2 ! 0 pairs of rivals
        /rivals [1,2] ! 0 rivals
        /backstory_words 9 ! 2 words
        /interview_answers 2 ! 0 answers
        /review_checks 2 ! has 1 items
        /voice_lines [2,3] ! 1 different lines
    ";
    assert_keys_matter(RULES, table, |file| check("rules.json", file));
}
