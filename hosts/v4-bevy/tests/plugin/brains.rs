use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_behavior::stock::Command;

use crate::game::*;

#[test]
fn a_guard_runs_a_thief_down_and_goes_back_to_his_post() {
    for has_an_agent in [false, true] {
        let mut game = Game::new().furnished();
        let post = at(2., 2.).looking_to(Vec3::X, Vec3::Y);
        let (guard, thief) = (game.add((guard(), post)), game.add((thief(), at(12., 4.))));
        if has_an_agent {
            game.entity_mut(guard).insert(Agent::default());
        }
        game.tick(10 * 60);
        assert_eq!(game.health(thief), 0.0);
        game.tick(70 * 60);
        assert!(game.read::<BrainState>(guard).is_in("Patrol"));
        assert_near(game.position(guard), post.translation, 0.3);
        assert_near(*game.read::<Transform>(guard).forward(), Vec3::X, 0.01);
        assert_eq!(game.faults(), [""; 0]);
    }
}

#[test]
fn a_guard_who_is_hit_from_behind_turns_on_his_attacker() {
    let mut game = Game::new().furnished();
    let (guard, thief) = (game.add(guard()), game.add((thief(), at(0., 12.))));
    game.tick(120);
    assert!(game.read::<BrainState>(guard).is_in("Patrol"));
    game.with_pawns(|pawns| pawns.send(thief, "Cut", [guard])).expect("it is sent");
    game.tick(8 * 60);
    assert!(game.health(thief) < 100.0);
}

#[test]
fn a_brain_with_no_routine_only_sends_its_commands() {
    let mut game = Game::new().furnished();
    let guard = game.add((Brain::guard(), AiObserver::new(GUARDS)));
    game.add((thief(), at(0., -6.)));
    game.tick(180);
    let mut commands = game.messages::<BrainMessage>().into_iter().map(|it| it.command);
    assert!(commands.any(|it| matches!(it, Command::GoTo(to, _) if (to.z + 6.0).abs() < 0.1)));
    assert_eq!(game.position(guard), Vec3::ZERO);
}

#[test]
fn a_task_of_the_games_can_be_ended_interrupted_or_edited_away() {
    let tree = |task: &str| {
        format!(
            r#"{{ "version": 1, "blackboard": {{ "is_tired": false }}, "root": {{ "priority": [
                {{ "name": "Rest", "while": "is_tired", "task": "stand" }},
                {{ "task": "{task}" }}, {{ "name": "Sulk", "wait": 1 }} ] }} }}"#
        )
    };
    let mut game = Game::with(V4Plugin::default().with_tasks(["sing"])).furnished();
    let file = game.load("bard.json", tree("sing"));
    let bard = game.add(Brain::new(file));
    let after = |game: &mut Game, act: fn(&mut BrainState)| {
        game.tick(1);
        act(&mut game.get_mut::<BrainState>(bard).expect("it has started"));
        game.tick(1);
        game.get_mut::<BrainState>(bard).expect("it has started").task("sing").is_some()
    };
    assert!(after(&mut game, |_| {}));
    assert!(!after(&mut game, |brain| brain.set("is_tired", true).expect("it is a flag")));
    assert!(after(&mut game, |brain| brain.set("is_tired", false).expect("it is a flag")));
    assert!(!after(&mut game, |brain| brain.task("sing").expect("it runs").fail()));
    assert!(game.read::<BrainState>(bard).is_in("Sulk"));
    game.tick(70);
    assert!(after(&mut game, |_| {}));
    game.reload::<BehaviorTree>("bard.json", tree("patrol"));
    assert!(!after(&mut game, |_| {}));
}

#[test]
fn a_guard_whose_brain_is_taken_away_goes_back_to_his_routine() {
    let mut game = Game::new().furnished();
    let guard = game.add(guard());
    game.add((thief(), at(0., -9.)));
    game.tick(180);
    assert!(game.position(guard).z < -2.0);
    game.entity_mut(guard).remove::<(Brain, AiObserver)>();
    game.tick(8 * 60);
    assert_near(game.position(guard), Vec3::ZERO, 0.1);
}
