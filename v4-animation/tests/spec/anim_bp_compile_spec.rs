//! `AnimBPCompileSpec`: the manifest that is shipped, and one broken in each way.

use std::sync::LazyLock;

use v4_animation::{Cell, Handling, Library, Manifest, Plays, Seconds, Trial, figure};
use v4_core::content::Document;

static LIBRARY: LazyLock<Library> = LazyLock::new(figure::library);

fn shipped() -> Manifest {
    Manifest::read(&figure::manifest(), &LIBRARY).expect("it is valid")
}

#[test]
fn every_cell_has_a_dataset_that_runs_and_a_graph() {
    let manifest = shipped();
    for cell in
        [Cell::TACTICAL, Cell::STEALTH, Cell::TACTICS, Cell::ACTION_RPG, Cell::RTS, Cell::ARCADE]
    {
        let (dataset, graph) = (manifest.dataset(cell).unwrap(), manifest.graph(cell).unwrap());
        assert_eq!((dataset.history, dataset.horizon), (8, Seconds(0.6)));
        assert_eq!(graph.plays(graph.entry()), Some((&Plays::Matching, "FullBody")));
        let trial = Trial::run(&manifest.database(cell).unwrap(), Handling::default(), |_, _| {});
        assert!(trial.path_error < 0.2, "{cell:?}: {trial:?}");
    }
    let graph = manifest.graph(Cell::TACTICAL).unwrap();
    assert!(
        graph.leads("move", "breach")
            && !graph.leads("Move", "Wake")
            && graph.plays("Breach").unwrap().0 == &Plays::Warp("Breach".into())
    );
}

#[test]
fn each_way_of_breaking_it_is_found_at_its_line() {
    let cases = [
        (
            r#""LeftShin""#,
            r#""LeftShim""#,
            "rigs.Walker.legs: unknown bone `LeftShim`; did you mean `LeftShin`?",
        ),
        (
            r#"["Neck", "Head"]"#,
            r#"["Head", "Neck"]"#,
            "rigs.Walker.chains.Neck: `Neck` is not under `Head`",
        ),
        (r#""skeleton": "Brute""#, r#""skeleton": "Ogre""#, "unknown skeleton `Ogre`"),
        (r#""to": "Brute""#, r#""to": "Brut""#, "retargeters.WalkerToBrute.to: unknown rig `Brut`"),
        (r#""Neck": ["Neck", "Head"], "#, "", "the rig `Walker` has no chain `Neck`"),
        (
            r#""walk-halts""#,
            r#""walk-stops""#,
            "datasets.Tactical.clips[2]: unknown clip `walk-stops`",
        ),
        (
            r#""stance": 1.5"#,
            r#""stance": -1"#,
            "datasets.Stealth: each weight must be from 0 to 1000",
        ),
        (r#""history": 8"#, r#""history": 0"#, "the history must be 1 to 60 poses"),
        (r#""RTS": {"#, r#""Golf": {"#, "graphs.RTS.states.Move.plays: unknown dataset `RTS`"),
        (r#"["Warp", "Sync"]"#, r#"["Warp", "Impact"]"#, "`breach` has no marker `Impact`"),
        (r#"["Warp", "Sync"]"#, r#"["Sync", "Warp"]"#, "the window must open before it closes"),
        (
            r#""from": 15"#,
            r#""from": 18"#,
            "choosers.HitReactions.rows: there is a gap from 15 to 18",
        ),
        (r#""from": 15"#, r#""from": 12"#, "two rows overlap from 12 to 15"),
        (r#""from": 2, "#, r#""from": 2, "to": 9, "#, "there is a gap from 9 up"),
        (r#""P B M""#, r#""P B M S""#, "the phoneme `S` is in two visemes"),
        (r#"{ "lips-press": 1 }"#, r#"{ "lips-pres": 1 }"#, "unknown curve `lips-pres`"),
        (
            r#"{ "lips-press": 1 }"#,
            r#"{ "lips-press": 2 }"#,
            "a curve's weight must be from 0 to 1",
        ),
        (
            r#""UpperBody", "Face"], "entry""#,
            r#""Face"], "entry""#,
            "graphs.Tactical.slots: it lacks the slot `UpperBody`",
        ),
        (r#""slot": "FullBody""#, r#""slot": "Legs""#, "unknown slot `Legs`"),
        (r#""entry": "Move""#, r#""entry": "Idle""#, "graphs.Tactical.entry: unknown state `Idle`"),
        (
            r#"["Hit", "Breach", "Throw"]"#,
            r#"["Hit", "Throw"]"#,
            "graphs.Tactical.states.Breach: nothing leads here from `Move`",
        ),
        (r#"["Move", "Wake"]"#, r#"["Mope", "Wake"]"#, "unknown state `Mope`"),
        (r#""chooser": "WakeUps""#, r#""chooser": "Naps""#, "unknown chooser `Naps`"),
        (r#""horizon""#, r#""horizen""#, "unknown key `horizen`; did you mean `horizon`?"),
    ];
    for (from, to, cause) in cases {
        let text = figure::manifest().text().replacen(from, to, 1);
        let found = Manifest::read(&Document::new("own.json", &text), &LIBRARY).expect_err(to);
        assert!(
            found.iter().len() == 1
                && found.iter().all(|it| it.line() > Some(1) && it.message().contains(cause)),
            "{found}"
        );
    }
    let thrice = [0, 6, 11].into_iter().fold(figure::manifest().text().to_owned(), |text, at| {
        text.replacen(cases[at].0, cases[at].1, 1)
    });
    assert_eq!(
        Manifest::read(&Document::new("own.json", &thrice), &LIBRARY).unwrap_err().iter().len(),
        3
    );
}

#[test]
fn reactions_go_by_damage_and_wake_ups_by_time() {
    let manifest = shipped();
    let choose = |name, value| manifest.chooser(name).unwrap().choose(value).name();
    assert_eq!(
        [-1.0, 14.9, 15.0, 1e9].map(|it| choose("HitReactions", it)),
        ["hit-light", "hit-light", "hit-medium", "hit-heavy"]
    );
    assert_eq!([1.9, 2.0].map(|it| choose("WakeUps", it)), ["wake-quick", "wake-slow"]);
}

#[test]
fn phonemes_become_visemes_that_blend_and_add_up_to_one() {
    let manifest = shipped();
    let face = manifest.face().unwrap();
    let speech = face
        .speech([("m", Seconds(0.2), Seconds(0.4)), ("AA1", Seconds(0.4), Seconds(0.7))])
        .unwrap();
    let at = |time| {
        Vec::from_iter(
            face.visemes(&speech, Seconds(time))
                .into_iter()
                .map(|(name, it)| (name, (it * 100.0).round()))
                .filter(|it| it.1 > 0.0),
        )
    };
    assert_eq!(
        [0.0, 0.3, 9.0].map(at),
        [[("rest", 100.0)], [("closed", 100.0)], [("rest", 100.0)]]
    );
    // The blend is 0.08 s, so this is a quarter of the way from its middle.
    assert_eq!(
        [0.42, 0.7].map(at),
        [[("closed", 25.0), ("open", 75.0)], [("rest", 50.0), ("open", 50.0)]]
    );
    assert!((face.curves(&speech, Seconds(0.42))["jaw-open"] - 0.75 * 0.8).abs() < 1e-4);
    assert!(
        face.speech([("QQ", Seconds(0.0), Seconds(1.0))]).is_err()
            && face.speech([("M", Seconds(1.0), Seconds(0.5))]).is_err()
    );
}
