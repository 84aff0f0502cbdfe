//! `MiniGameSuiteSpec`: the Battle Hub's catalogue and its validator.

use v4_arcade::{CabinetKind, Cabinets, default_files};
use v4_core::Tag;

use crate::range::edited;

#[test]
fn there_are_seven_cabinets_and_two_are_pinball() {
    use CabinetKind::{AirHockey, Cooking, Darts, MiniGolf, Pinball, Pool};
    let cabinets = Cabinets::load(&default_files()).unwrap();
    let kinds: Vec<_> = cabinets.all().iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [Pinball, Pinball, AirHockey, MiniGolf, Darts, Pool, Cooking]);
    assert_eq!([0, 1].map(|at| &*cabinets.all()[at].title), ["Astra Circuit", "Contra Multiball"]);
    assert!(cabinets.all()[0].systems.contains(&Tag::new("System.Pinball.Flippers")));
}

#[test]
fn each_is_found_by_either_id() {
    let cabinets = Cabinets::load(&default_files()).unwrap();
    for it in cabinets.all() {
        assert_eq!(
            [cabinets.find(&it.game), cabinets.find(&it.cabinet.to_uppercase())],
            [Some(it); 2]
        );
    }
    assert_eq!(cabinets.find("Game.Skittles"), None);
}

#[test]
fn a_host_can_run_those_whose_systems_it_has() {
    let cabinets = Cabinets::load(&default_files()).unwrap();
    let systems = [
        "System.Pool.CuePhysics",
        "System.Pool.Pockets",
        "System.Pool.Fouls",
        "System.Darts.Board",
    ]
    .map(Tag::new);
    assert!(cabinets.runnable_with(&systems).map(|it| it.kind).eq([CabinetKind::Pool]));
}

#[test]
fn each_rule_finds_the_file_that_breaks_it() {
    let eighth = r#""cabinets": [{ "game": "G", "cabinet": "C", "title": "T", "kind": "pinball", "score_target": 1,
        "max_players": 1, "map": "M", "widget": "W", "systems": ["System.A", "System.B", "System.C"] },"#;
    let cases = [
        ("\"cabinets\": [", eighth, "there must be 7, and there are 8"),
        (
            "Circuit\", \"kind\": \"pinball",
            "Circuit\", \"kind\": \"darts",
            "2 or more pinball tables, and there are 1",
        ),
        ("\"kind\": \"pool\"", "\"kind\": \"pinball\"", "one of Pool, and there are 0"),
        ("Cabinet.Darts", "game.darts", "cabinets[4].cabinet: the id `game.darts` is taken"),
        ("BattleHub/Maps/Darts", "", "cabinets[4].map: it is empty"),
        ("BattleHub/Widgets/Darts", " ", "cabinets[4].widget: it is empty"),
        (", \"System.Darts.Board\"", "", "cabinets[4].systems: it needs 3 or more"),
        ("System.Darts.Board", "System.Darts.Throwing", "listed once"),
        ("System.Darts.Board", "Darts.Board", "under `System`"),
        ("501", "0", "cabinets[4].score_target"),
        ("\"max_players\": 2", "\"max_players\": 0", "max_players"),
    ];
    for (from, to, cause) in cases {
        let error =
            Cabinets::load(&edited("arcade/cabinets.json", from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
