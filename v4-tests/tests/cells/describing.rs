//! What a mission tells a debugger.

use serde_json::json;
use v4_core::inspect::{Description, Detail, Form, Handle, LogEntry, Reading, Row};
use v4_core::{Simulation, StateHash};
use v4_field::Event;
use v4_field::view::GenreView;

use crate::game::Game;
use crate::rooms::{arena, camp, customs, hotel, marsh, part};

fn describe<G: GenreView>(game: &Game<G>, detail: Detail) -> Description {
    let mut description = Description::default();
    description.reset(detail);
    game.mission.describe(&game.plan, &mut description);
    description
}

fn rows(description: &Description, entity: usize, title: &str) -> Vec<Row> {
    let panel = description.entities[entity].panels.iter().find(|panel| panel.title == title);
    panel.map(|panel| panel.rows.clone()).unwrap_or_default()
}

fn in_words<G: GenreView>(game: &Game<G>, event: &Event) -> LogEntry {
    game.mission.describe_event(&game.plan, event).expect("the field words every event")
}

#[test]
fn an_alarm_says_what_the_sentry_saw_and_its_panels_agree() {
    let game = &mut camp(6).set("/cast/1", part("soldier", [11, 4], "west")).start();
    game.until(|game| game.when(|event| matches!(event, Event::Alarmed(_))).is_some());
    let alarm = in_words(game, &Event::Alarmed(game.part(1).id()));
    assert_eq!(alarm.text, "soldier 1 raises the alarm: it saw scout 0 at (5.5, 0.0, 4.5)");
    let description = describe(game, Detail::One(Handle(1)));
    assert_eq!(
        (&alarm.rows, &alarm.entities[..]),
        (&rows(&description, 1, "Perception"), &[Handle(1)][..])
    );
    let senses =
        Vec::from_iter(alarm.rows.iter().map(|row| format!("{}: {}", row.name, row.value)));
    assert_eq!([&senses[0], &senses[2]], ["Alertness: Hostile", "scout 0: seen"]);
    assert!(senses[1].starts_with("Suspicion: "), "{senses:?}");
    assert!(description.entities[0].panels.is_empty(), "only one was asked for");
    let sight = description.entities[1].shapes.iter().find(|shape| shape.layer == "sight");
    assert!(sight.is_some_and(|line| line.form == Form::Line && line.points[1] == [5.5, 0.0, 4.5]));
}

#[test]
fn a_hit_names_its_source_and_lists_its_stages() {
    let game = &mut customs(9).set("/kinds/operator/stats", json!({ "Armor": 100 })).start();
    let foe = game.part(1).id();
    let events = game.edit(|sim, hero| (sim.hurt(foe, hero, 300.0), sim.events()).1);
    let entry = in_words(game, &events[0]);
    assert_eq!(entry.text, "Player 1 is killed by rifleman 1: 100.0 damage from Tactical.Wound");
    // Armor of 100 halves it, and the hero has 100 health.
    let numbers = entry.rows.iter().filter_map(|row| match row.value {
        Reading::Number(number) => Some((&*row.name, number)),
        Reading::Text(_) => None,
    });
    let expected =
        [("Tactical.Wound", 300.0), ("Armor", 150.0), ("damage taken", 100.0), ("overkill", 50.0)];
    assert_eq!(Vec::from_iter(numbers.take(4)), expected);
}

#[test]
fn the_master_shows_its_scores_a_unit_its_branch_and_describing_changes_nothing() {
    let choice = json!({ "version": 1, "root": { "utility": [
        { "name": "Rest", "score": "1", "wait": 9 },
        { "name": "Watch", "score": "1 + 2", "wait": 9 },
    ] } });
    let duel = &mut arena(2).edit("master", |tree| *tree = choice).start();
    let branch = rows(&describe(duel.wait(5), Detail::All), 1, "Behavior");
    let branch = Vec::from_iter(branch.iter().map(|row| format!("{}: {}", row.name, row.value)));
    assert_eq!(branch[1..], ["score of Watch: 3", "score of Rest: 1", "Watch: running"]);
    let skirmish = &mut marsh().start();
    assert!(!rows(&describe(skirmish.wait(30), Detail::All), 1, "Behavior").is_empty());

    let [watched, unwatched] = [Some(Detail::All), None].map(|detail| {
        let mut game = hotel(4).set("/tuning/guests", json!(20)).start();
        for _ in 0..60 {
            let dots = detail.map(|detail| describe(&game, detail).shapes[0].points.len());
            assert!(dots.is_none_or(|dots| dots >= 20));
            game.wait(1);
        }
        StateHash::of(&game.mission)
    });
    assert_eq!(watched, unwatched);
}
