//! The ready-made tasks, in a house of two storeys.

use v4_behavior::stock::{self, Command, Stance};
use v4_behavior::v4_core::StateHash;
use v4_behavior::v4_core::save::edit_test;
use v4_behavior::v4_navigation::Navigation;
use v4_behavior::v4_perception::Stimulus;
use v4_behavior::v4_schedules::Activity;
use v4_behavior::{Contact, Squad, Tag, Vec3};

use crate::scene::{HOUSE, INTRUDER, Scene, State, tree_of};

const VASE: Vec3 = Vec3::new(16.0, 3.5, 5.0);
const EYES: Vec3 = Vec3::new(0.0, 1.6, 0.0);
const HALL: [[f32; 3]; 3] = [[2.0, 0.0, 2.0], [2.0, 0.0, 5.0], [4.0, 0.0, 7.0]];

fn after_a_crash(guards: usize) -> Scene {
    let mut scene = Scene::new(&stock::guard(), &HALL[..guards]);
    scene.run(1);
    scene.state.perception.submit(Stimulus::sound(VASE, 40.0)).expect("finite");
    scene
}

#[test]
fn a_guard_hears_a_noise_upstairs_goes_there_searches_and_returns() {
    let mut scene = after_a_crash(1);
    assert!(scene.is_in(0, "Patrol"));
    scene.until(1, |it| it.is_in(0, "Investigate"));
    scene.until(20, |it| it.is_in(0, "Search"));
    assert!(scene.feet(0).distance(VASE.with_y(3.0)) < 1.0);
    let mut has_looked_behind_the_wall = false;
    scene.until(21, |it| {
        has_looked_behind_the_wall |= it.feet(0).y > 2.9 && !HOUSE.sees(VASE, it.feet(0) + EYES);
        it.is_in(0, "Patrol")
    });
    assert!(has_looked_behind_the_wall);
    scene.until(25, |it| {
        matches!(it.state.people[0].body.activity(&it.routines[0]), Activity::Doing { .. })
    });
    assert!(scene.feet(0).distance(HALL[0].into()) < 1.1);
}

#[test]
fn a_squads_search_covers_where_the_target_could_be_and_no_two_go_to_one_place() {
    let search = r#"{ "sequence": [{ "task": "search", "with": { "from": "contact", "range": 10 } }, { "name": "Done", "wait": "forever" }] }"#;
    let mut scene = Scene::new(&tree_of(search), &HALL);
    let origin = VASE.with_y(3.0);
    scene.state.squad.report(Contact { target: None, position: origin, at: scene.state.now });
    let mut lookouts = Vec::new();
    scene.until(90, |it| {
        lookouts.extend((0..3).map(|who| it.feet(who)).filter(|_| it.state.now.0 % 20 == 0));
        (0..3).all(|who| it.is_in(who, "Done"))
    });
    let goals = Vec::from_iter(scene.commands.iter().filter_map(|(who, command)| match command {
        Command::GoTo(goal, _) => Some((*who, *goal)),
        _ => None,
    }));
    for (at, (_, goal)) in goals.iter().enumerate() {
        assert!(goals[..at].iter().all(|(_, other)| other.distance(*goal) > 2.0), "{goals:?}");
        // The room below is within 10 m, but not on foot.
        assert!(goal.y > 2.9 || goal.x < 12.5, "{goal}");
    }
    assert!((0..3).all(|who| goals.iter().filter(|(own, _)| *own == who).count() >= 2));
    // Anyone crouching upstairs, within 7 m on foot, would have been seen from 5 m or less.
    for (x, z) in (13..23_u8).flat_map(|x| (1..12_u8).map(move |z| (f32::from(x), f32::from(z)))) {
        let place = Vec3::new(x, 3.0, z);
        let is_near = HOUSE.mesh.path(origin, place).is_ok_and(|path| path.length() < 7.0);
        let sees = |from: &Vec3| {
            from.distance(place) < 5.0 && HOUSE.sees(*from + EYES, place + Vec3::Y * 0.6)
        };
        assert!(!is_near || x == 18.0 || lookouts.iter().any(sees), "{place}");
    }
}

#[test]
fn a_rollback_in_mid_search_gives_the_same_hash() {
    let mut scene = after_a_crash(3);
    // So small that the search is still being planned in the first saves.
    scene.budget = 15;
    scene.until(30, |it| it.is_in(0, "Search") || it.is_in(1, "Search") || it.is_in(2, "Search"));
    for _ in 0..6 {
        let (saved, json) = (scene.state.clone(), serde_json::to_string(&scene.state).unwrap());
        let mut loaded: State = serde_json::from_str(&json).unwrap();
        (loaded.squad, loaded.spots) =
            (loaded.squad.restore().unwrap(), loaded.spots.restore().unwrap());
        for person in &mut loaded.people {
            person.brain = person.brain.clone().restore(&scene.tree).unwrap();
        }
        // The control: a squad that has forgotten its search goes another way.
        let forgetful = State { squad: Squad::default(), ..saved.clone() };
        let [control, first, second, third] =
            [forgetful, saved.clone(), loaded, saved].map(|state| {
                scene.state = state;
                scene.run(2);
                StateHash::of(&scene.state)
            });
        assert!(first == second && second == third && control != first);
    }
    let report = edit_test(&scene.state.squad.clone(), 1, 60, |squad: Squad| {
        scene.state.squad = squad.restore()?;
        (0..7).for_each(|_| scene.step());
        Ok(())
    });
    report.unwrap();
}

const YARD: [[f32; 3]; 4] =
    [[3.0, 0.0, 13.0], [3.0, 0.0, 15.0], [3.0, 0.0, 17.0], [3.0, 0.0, 19.0]];
const ENEMY: Vec3 = Vec3::new(15.0, 0.0, 17.0);

fn is_hidden_from(enemy: Vec3, feet: Vec3) -> bool {
    let aside = (feet - enemy).cross(Vec3::Y).normalize() * 0.2;
    let parts = [Vec3::Y * 0.2, Vec3::Y * 0.95, Vec3::Y * 0.7 + aside, Vec3::Y * 0.7 - aside];
    parts.iter().all(|part| !HOUSE.sees(enemy + EYES, feet + *part))
}

#[test]
fn a_squad_takes_cover_that_really_hides_it_and_moves_when_that_is_outflanked() {
    let mut scene =
        Scene::new(&tree_of(r#"{ "task": "take_cover", "with": { "from": "contact" } }"#), &YARD);
    for enemy in [ENEMY, Vec3::new(0.5, 0.0, 16.0)] {
        scene.state.squad.report(Contact { target: None, position: enemy, at: scene.state.now });
        assert!((0..4).any(|who| !is_hidden_from(enemy, scene.feet(who))));
        scene.run(10);
        for (who, person) in scene.state.people.iter().enumerate() {
            assert_eq!(person.stance, Stance::Crouching, "{who}");
            assert!(is_hidden_from(enemy, scene.feet(who)), "{who} at {}", scene.feet(who));
            assert!((0..who).all(|other| scene.feet(other).distance(scene.feet(who)) > 0.99));
        }
        assert_eq!(scene.state.spots.claims(scene.state.now), 4);
    }
}

#[test]
fn soldiers_send_one_round_the_flank_and_let_two_attack_at_once() {
    let mut scene = Scene::new(&stock::soldier(), &YARD);
    scene.put_intruder(Some(ENEMY));
    let (mut most, mut has_hidden, mut shots) = ([0; 2], [false; 4], [0; 4]);
    let mut flanker = None;
    for _ in 0..40 * 60 {
        let given = scene.commands.len();
        scene.step();
        for (most, branch) in most.iter_mut().zip(["Flank", "Attack"]) {
            *most = (0..4).filter(|who| scene.is_in(*who, branch)).count().max(*most);
        }
        for (who, command) in &scene.commands[given..] {
            has_hidden[*who] |= *command == Command::SetStance(Stance::Crouching);
            if matches!(command, Command::Use(..)) && scene.is_in(*who, "Flank") {
                flanker.get_or_insert(scene.feet(*who));
            }
            shots[*who] += usize::from(matches!(command, Command::Use(..)));
        }
    }
    assert_eq!(most, [1, 2]);
    let fired_from = flanker.expect("the flanker fired");
    // The squad began due west of the enemy, and the flanker is over 60° round from there.
    assert!((fired_from - ENEMY).normalize().dot(Vec3::NEG_X) < 0.5, "{fired_from}");
    assert!(HOUSE.sees(fired_from + EYES, ENEMY + EYES));
    assert!((0..4).all(|who| has_hidden[who] && shots[who] >= 6), "{has_hidden:?} {shots:?}");

    scene.put_intruder(None);
    scene.until(20, |it| (0..4).all(|who| it.is_in(who, "Search")));
    scene.until(60, |it| (0..4).all(|who| it.is_in(who, "Patrol")));
    let State { now, squad, spots, .. } = &scene.state;
    assert_eq!((spots.claims(*now), squad.holders("flanker", *now).count()), (0, 0));
}

#[test]
fn a_guard_calls_for_help_chases_strikes_and_searches_where_it_lost_the_intruder() {
    // The second faces away, out of earshot, and hears of it through the squad.
    let mut scene = Scene::new(&stock::guard(), &[[14.0, 0.0, 14.0], [20.0, 0.0, 6.0]]);
    let (first, second) = (Vec3::new(20.0, 0.0, 15.0), Vec3::new(26.0, 0.0, 17.0));
    scene.put_intruder(Some(first));
    let strikes = |scene: &Scene| {
        let is_a_strike = |it: &&(usize, Command)| {
            *it == &(0, Command::Use("Strike".into(), Some(INTRUDER.into())))
        };
        scene.commands.iter().filter(is_a_strike).count()
    };
    scene.until(10, |it| strikes(it) == 2);
    assert!(scene.feet(0).distance(first) < 1.6 && !scene.is_in(1, "Patrol"));
    scene.put_intruder(Some(second));
    scene.until(10, |it| it.feet(0).distance(second) < 1.6);
    scene.put_intruder(None);
    scene.until(20, |it| it.is_in(0, "Search"));
    scene.until(90, |it| it.is_in(0, "Patrol") && it.is_in(1, "Patrol"));
}

#[test]
fn an_ability_that_is_interrupted_is_cancelled() {
    let strike = r#"{ "sequence": [{ "task": "use_ability", "with": { "ability": "Strike" }, "timeout": 0.1, "optional": true }, { "wait": 9 }] }"#;
    let mut scene = Scene::new(&tree_of(strike), &HALL[..1]);
    scene.until(1, |it| it.state.people[0].pawn.is_running("Strike"));
    scene.until(1, |it| !it.state.people[0].pawn.is_running("Strike"));
    assert_eq!(scene.state.now.0, 7);
}

#[test]
fn a_position_is_reached_before_the_next_task_begins() {
    let root = r#"{ "sequence": [{ "task": "take_position", "with": { "query": "flank", "threat": "contact" } }, { "task": "stand" }] }"#;
    let mut scene = Scene::new(&tree_of(root), &YARD[..1]);
    scene.state.squad.report(Contact { target: None, position: ENEMY, at: scene.state.now });
    scene.until(20, |it| it.is_in(0, "stand"));
    assert!(
        matches!(scene.commands[0], (_, Command::GoTo(goal, _)) if goal.distance(scene.feet(0)) < 0.05)
    );
}

#[test]
fn one_who_flees_gets_further_away() {
    let mut scene = Scene::new(
        &tree_of(r#"{ "task": "flee", "with": { "from": "contact" } }"#),
        &[[17.0, 0.0, 17.0]],
    );
    scene.state.squad.report(Contact { target: None, position: ENEMY, at: scene.state.now });
    scene.until(8, |it| {
        assert!(it.feet(0).distance(ENEMY) > 1.9);
        it.feet(0).distance(ENEMY) > 12.0
    });
}

#[test]
fn a_chair_has_one_sitter_and_is_given_back_even_by_one_who_vanishes() {
    let sit = r#"{ "priority": [{ "name": "Sit", "task": "use_spot", "with": { "tag": "Seat", "seconds": 4 }, "cooldown": 1 }, { "task": "patrol" }] }"#;
    let (mut scene, place) = (Scene::new(&tree_of(sit), &HALL), Vec3::new(14.0, 0.0, 14.0));
    let chair = scene.state.spots.add(Tag::new("Seat.Chair"), place, Some(Vec3::ZERO));
    // This one is nearer, but on a crate.
    scene.state.spots.add(Tag::new("Seat"), Vec3::new(7.5, 1.3, 11.0), None);
    let mut has_sat = [false; 3];
    scene.until(120, |it| {
        let sitters = Vec::from_iter((0..3).filter(|who| it.is_in(*who, "Sit")));
        let holder = it.state.spots.holder(chair, it.state.now).map(|who| u64::from(who) as usize);
        assert_eq!(sitters, Vec::from_iter(holder));
        sitters.iter().for_each(|who| has_sat[*who] |= it.feet(*who).distance(place) < 0.1);
        has_sat.iter().filter(|it| **it).count() >= 2
    });
    scene.state.people.clear();
    scene.run(2);
    assert_eq!(scene.state.spots.holder(chair, scene.state.now), None);
}

#[test]
fn a_guard_glares_at_one_whom_it_cannot_reach_and_calls_for_help_once() {
    let mut scene = Scene::new(&stock::guard(), &[[15.0, 0.0, 22.0]]);
    scene.put_intruder(Some(Vec3::new(24.0, 1.3, 22.0)));
    scene.until(20, |it| it.is_in(0, "Glare"));
    scene.run(30);
    let calls = scene.commands.iter().filter(|(_, it)| matches!(it, Command::CallForHelp(_)));
    assert!(calls.count() == 1 && scene.commands.len() < 300, "{:.1?}", scene.commands);
}

#[test]
fn an_inner_hold_of_a_role_leaves_the_outer_one_alone() {
    let hold = r#""hold": { "task": "take_role", "with": { "role": "leader" } }"#;
    let root = format!(
        r#"{{ "priority": [{{ "name": "Lead", "if": "holders('Leader') == 0", {hold},
          "sequence": [{{ {hold}, "wait": 0.1 }}, {{ "wait": "forever" }}] }}, {{ "task": "patrol" }}] }}"#
    );
    let mut scene = Scene::new(&tree_of(&root), &HALL[..2]);
    for _ in 0..300 {
        scene.step();
        assert!(scene.is_in(0, "Lead") && !scene.is_in(1, "Lead"));
    }
}
