//! `OperatorRosterSpec`: who the 34 are, and every rule that a roster can break.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use v4_core::content::{Files, Findings};
use v4_core::roster::{
    Discipline, Faction, Operator, Representation, Roster, Rules, Status, Verdict, default_files,
};

use crate::{assert_finds, edited};

const OPERATORS: &str = "roster/operators.json";
const COBRA: &str = "roster/stories/cobra.md";

fn check(files: &Files) -> Result<Roster, Findings> {
    Roster::check(files, &Rules::load(&default_files())?)
}

fn names(roster: &Roster, has: impl Fn(&Operator) -> bool) -> Vec<&str> {
    roster.operators().iter().filter(|it| has(it)).map(Operator::name).collect()
}

fn with_story(change: impl Fn(&str) -> String) -> Files {
    default_files()
        .with(COBRA, change(default_files().document(COBRA).expect("built in").text()).into_bytes())
}

#[test]
fn there_are_34_in_four_disciplines() {
    let roster = check(&default_files()).unwrap();
    assert_eq!(roster.operators().len(), 34);
    for (discipline, count, among) in [
        (Discipline::SpecialForces, 12, &["Cobra", "Rook", "Vega"][..]),
        (Discipline::Specialist, 8, &["Glass", "Fuse", "Masque", "Tinker"]),
        (Discipline::Champion, 6, &["Sunward", "Lian", "Oxheart"]),
        (Discipline::Commander, 8, &["Sovereign", "Broodmother", "Arch-Templar"]),
    ] {
        let all = names(&roster, |it| it.discipline() == discipline);
        assert!(all.len() == count && among.iter().all(|it| all.contains(it)), "{all:?}");
    }
    assert!(roster.find("kobra").unwrap_err().to_string().contains("did you mean `cobra`?"));
}

#[test]
fn the_specialists_fill_six_slots_in_each_faction_and_four_have_a_skin_for_either() {
    let (roster, factions) = (Roster::shipped(), [Faction::Commandos, Faction::Desperados]);
    assert_eq!(factions.map(|band| names(&roster, |it| it.skin(band).is_some()).len()), [6, 6]);
    let has_two = |it: &Operator| {
        BTreeSet::from_iter(factions.iter().flat_map(|band| it.skin(*band))).len() == 2
    };
    assert_eq!(names(&roster, has_two), ["Glass", "Fuse", "Masque", "Tinker"]);
}

#[test]
fn no_two_share_a_representation_a_colour_a_portrait_a_theme_or_a_line() {
    let (roster, files) = (Roster::shipped(), default_files());
    let all = || roster.operators().iter();
    let forms =
        all().flat_map(|it| Representation::ALL.iter().flat_map(|form| it.representation(*form)));
    assert_eq!(BTreeSet::from_iter(forms).len(), 34 * 7);
    assert_eq!(BTreeSet::from_iter(all().map(|it| it.palette().cloth)).len(), 34);
    assert_eq!(BTreeSet::from_iter(all().map(|it| files.bytes(&it.sketch()).unwrap())).len(), 34);
    assert_eq!(BTreeSet::from_iter(all().map(|it| &it.theme().song)).len(), 34);
    assert_eq!(BTreeSet::from_iter(all().map(Operator::signature)).len(), 34);
}

#[test]
fn each_has_1500_words_an_interview_and_a_review_that_a_model_passed() {
    let files = default_files();
    for operator in Roster::shipped().operators() {
        let (story, review) =
            (operator.story(&files).unwrap(), operator.review(&files).unwrap().unwrap());
        // Counted here too, by the spaces in its paragraphs.
        let plain = story
            .backstory()
            .lines()
            .filter(|it| !it.starts_with('#'))
            .flat_map(str::split_whitespace)
            .count();
        assert!(
            (1500..=plain).contains(&story.words()) && story.answers() >= 3,
            "{}",
            operator.name()
        );
        assert!(review.by.contains("model") && review.checks.len() >= 4);
        assert!(review.checks.values().all(|it| matches!(it, Verdict::Pass(_))));
    }
}

#[test]
fn rivalry_is_mutual_and_makes_31_pairs() {
    let roster = Roster::shipped();
    for operator in roster.operators() {
        assert!((1..=3).contains(&operator.rivals().len()));
        assert!(
            operator.rivals().all(|id| roster
                .find(id)
                .unwrap()
                .rivals()
                .any(|it| it == operator.id()))
        );
    }
    assert_eq!(roster.operators().iter().map(|it| it.rivals().len()).sum::<usize>(), 2 * 31);
    assert_eq!(roster.rivalries().len(), 31);
    assert_eq!(Vec::from_iter(roster.feuds().iter().map(Vec::len)), [16, 16, 2]);
}

#[test]
fn nobody_is_cast_and_the_shipping_check_lists_all_that_is_owed() {
    let roster = Roster::shipped();
    for operator in roster.operators() {
        for credit in [operator.mocap(), operator.voice()] {
            assert!(credit.role().contains(operator.name()) && credit.performer().is_none());
            assert_eq!([credit.work().status, operator.likeness().status], [Status::Pending; 2]);
        }
    }
    let found = roster.check_shipping(|asset| asset != "rook/unit").unwrap_err();
    let count = |words| found.iter().filter(|it| it.message().contains(words)).count();
    assert_eq!(
        [count("is uncast"), count("is pending"), count("Rook: RTSUnit is unresolved")],
        [68, 102, 1]
    );
    assert_eq!(found.iter().len(), 171);
}

#[test]
fn each_rule_of_an_entry_is_found_with_its_operator() {
    for (pointer, value, words) in [
        ("/1/id", json!("COBRA"), "Rook: `COBRA` is taken"),
        ("/1/id", json!(" "), "id: Rook: it is missing"),
        ("/1/name", json!(""), "name: : it is missing"),
        ("/1/figure", json!(0), "Rook: figures count from 1"),
        ("/1/palette/cloth", json!("orange"), "`orange` is not a colour"),
        ("/1/signature", Value::Null, "signature: Rook: it is missing"),
        ("/1/theme/song", Value::Null, "theme.song: Rook: it is missing"),
        ("/1/theme/by", Value::Null, "theme.by: Rook: it is missing"),
        ("/1/sketch", Value::Null, "sketch: Rook: it is missing"),
        ("/1/sketch", json!("rok.png"), "Rook: roster/rok.png: no such file"),
        ("/1/story", json!("rok.md"), "Rook: roster/rok.md: no such file"),
        ("/1/rivals", json!([]), "Rook: there are 0 rivals, and the rules ask for 1 to 3"),
        ("/1/rivals", json!(["cobra", "fuse", "vega", "mako"]), "Rook: there are 4 rivals"),
        ("/1/rivals/0", json!("kobra"), "Rook: unknown rival `kobra`; did you mean `cobra`?"),
        ("/1/rivals/0", json!("rook"), "Rook: nobody is their own rival"),
        ("/1/rivals/0", json!("FUSE"), "Rook: `fuse` is listed twice"),
        ("/1/rivals/0", json!("mako"), "Rook: Mako does not list `rook` in return"),
        ("/1/representations/RTSUnit", Value::Null, "Rook: there is no RTSUnit"),
        ("/1/representations/RTSUnit", json!(" "), "Rook: RTSUnit names no asset"),
        ("/1/representations/RTSUnit", json!("rook/arms"), "which is Rook's TacticalFirstPerson"),
        ("/12/skins/desperados", json!("glass/commando"), "which is Glass's Commandos skin"),
        ("/1/skins", json!({ "commandos": "rook/coat" }), "Rook: only a specialist has a faction"),
        ("/16/skins", Value::Null, "Brine: a specialist needs a faction"),
        ("/1/voice/role", Value::Null, "voice.role: Rook: it is missing"),
        ("/1/mocap/performer", Value::Null, "Rook: name the performer, or write `uncast`"),
        ("/1/mocap/asset", Value::Null, "mocap.asset: Rook: it is missing"),
        ("/1/mocap/status", json!("delivered"), "mocap.status: Rook: it must be pending while"),
        ("/1/voice/status", json!("delivered"), "voice.status: Rook: it must be pending while"),
        (
            "/1/likeness/status",
            json!("delivered"),
            "likeness.status: Rook: it must be pending while",
        ),
    ] {
        assert_finds(
            check(&edited(default_files(), OPERATORS, &format!("/operators{pointer}"), value)),
            words,
        );
    }
}

#[test]
fn each_count_is_taken_from_the_roster_itself() {
    let without = |place| {
        check(&edited(default_files(), OPERATORS, &format!("/operators/{place}"), Value::Null))
    };
    let without_glass = without(12);
    for words in [
        "33 operators, and the rules ask for 34",
        "7 operators of specialist",
        "5 Commandos",
        "5 Desperados",
        "3 in both factions",
        "29 pairs of rivals, and the rules ask for 31",
    ] {
        assert_finds(without_glass.clone(), words);
    }
    assert_finds(
        check(&edited(default_files(), OPERATORS, "/operators", json!([]))),
        "at least one",
    );
    let one = json!({ "id": "a", "name": "A", "discipline": "champion", "figure": 1, "palette": { "cloth": "#000000", "hair": "#000000", "skin": "#000000" } });
    assert_finds(
        check(&edited(default_files(), OPERATORS, "/operators", vec![one; 257].into())),
        "at most 256",
    );
}

#[test]
fn a_story_cannot_be_padded_borrowed_or_silent_on_a_rival() {
    let padded = format!(
        "## Backstory\n\n{}\n\n## Interview\n\nQ: Why?\nA: Because.\nQ: And?",
        "Rook and Vega were there too. ".repeat(300)
    );
    let found = check(&with_story(|_| padded.clone()));
    for words in [
        "Cobra: there are 6 words under `## Backstory`, and the rules ask for 1500",
        "Cobra: this sentence is already in the story of Cobra, and 298 more",
        "Cobra: the backstory never names their rival Sovereign",
        "Cobra: there are 1 answers under `## Interview`",
    ] {
        assert_finds(found.clone(), words);
    }
    let borrowed =
        edited(default_files(), OPERATORS, "/operators/1/story", json!("stories/cobra.md"));
    assert_finds(check(&borrowed), "Rook: this sentence is already in the story of Cobra");
}

#[test]
fn a_story_reads_the_same_however_it_is_saved() {
    let words = |files: &Files| check(files).unwrap().operators()[0].story(files).unwrap().words();
    let as_saved = with_story(|text| {
        format!(
            "\u{feff}{}",
            text.replace("## Backstory\n\n", "##  BACKSTORY:\n").replace('\n', "\r\n")
        )
    });
    assert_eq!(words(&as_saved), words(&default_files()));
}

#[test]
fn a_review_must_be_there_signed_whole_and_passed() {
    for (pointer, value, words) in [
        ("", Value::Null, "Rook: there is no review"),
        ("/by", json!(" "), "Rook: the review does not say who did it"),
        (
            "/checks",
            json!({ "a": { "pass": "x" }, "b": { "pass": "x" }, "c": { "pass": "x" } }),
            "Rook: the review has 3 items, and needs 4",
        ),
        (
            "/checks/accent",
            json!({ "fail": "it is mocked" }),
            "Rook: the review fails on accent: it is mocked",
        ),
        ("/checks/accent", json!({ "pass": "" }), "Rook: the review gives no reason on accent"),
    ] {
        assert_finds(
            check(&edited(
                default_files(),
                "roster/reviews.json",
                &format!("/reviews/rook{pointer}"),
                value,
            )),
            words,
        );
    }
}

#[test]
fn a_delivered_voice_library_has_its_lines_counted() {
    let voice = json!({ "role": "Rook", "performer": "A Test Performer", "asset": "rook.txt", "status": "delivered" });
    let cast = edited(default_files(), OPERATORS, "/operators/1/voice", voice);
    let script = |lines| {
        cast.clone().with(
            "roster/rook.txt",
            String::from_iter((0..lines).map(|it| format!("line {it}\n\nline 0\n"))).into_bytes(),
        )
    };
    assert_finds(check(&cast), "Rook: roster/rook.txt: no such file");
    assert_finds(check(&script(60)), "Rook: the library has 60 different lines");
    assert!(check(&script(120)).is_ok());
}

#[test]
fn a_studio_holds_a_roster_of_its_own_to_counts_of_its_own() {
    let roster =
        serde_json::from_slice::<Value>(&default_files().bytes(OPERATORS).unwrap()).unwrap();
    let pair = json!([roster["operators"][6], roster["operators"][16]]);
    let files = edited(default_files(), OPERATORS, "/operators", pair);
    let mut rules = Rules::default();
    (rules.operators, rules.rivalries) = (Some(2), Some(1));
    assert_eq!(
        Roster::check(&files, &rules).unwrap().rivalries()[0].map(Operator::name),
        ["Mako", "Brine"]
    );
    rules.backstory_words = 9000;
    assert_eq!(Roster::check(&files, &rules).unwrap_err().iter().len(), 2);
}
