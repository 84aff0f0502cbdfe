use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_crowd::Event;

use crate::game::*;

#[test]
fn an_agent_walks_to_its_goal_facing_the_way_that_it_goes() {
    for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z, vec3(-0.6, 0., 0.8)] {
        let mut game = Game::new().furnished();
        let walker = game.add(Agent::going_to(way * 4.0));
        game.tick(300);
        assert_near(game.position(walker), way * 4.0, 0.25);
        assert_near(*game.read::<Transform>(walker).forward(), way, 0.05);
        let [AgentMessage { entity, event }] = game.messages()[..] else { panic!("not one") };
        assert!(entity == walker && matches!(event, Event::Arrived(_)));
    }
}

#[test]
fn an_agent_under_a_turned_parent_walks_in_the_world() {
    let mut game = Game::new().furnished();
    let level = game.add(at(10., 0.).looking_to(Vec3::X, Vec3::Y));
    let walker = game.add((Agent::going_to(vec3(10., 0., 4.)), ChildOf(level)));
    game.tick(300);
    game.app.update();
    let global = game.read::<GlobalTransform>(walker);
    assert_near(global.translation(), vec3(10., 0., 4.), 0.25);
    assert_near(*global.forward(), Vec3::Z, 0.05);
}

#[test]
fn the_game_teleports_and_redirects_an_agent_by_its_components() {
    let mut game = Game::new().furnished();
    let walker = game.add(Agent::new(Goal::Stand));
    game.tick(5);
    game.entity_mut(walker).insert(at(8., 8.));
    game.tick(5);
    assert_near(game.position(walker), vec3(8., 0., 8.), 0.1);
    let hurry = Agent { speed: 4.0, radius: 0.4, ..Agent::going_to(vec3(8., 0., 0.)) };
    game.entity_mut(walker).insert(hurry);
    game.tick(180);
    assert_near(game.position(walker), vec3(8., 0., 0.), 0.4);
    assert_eq!(
        Vec::from_iter(game.resource::<Crowd>().agents().iter().map(|it| it.radius())),
        [0.4]
    );

    game.entity_mut(walker).insert(Agent { speed: 99.0, ..hurry });
    game.tick(5);
    assert_eq!(game.faults().len(), 1);
}

#[test]
fn an_agent_that_is_despawned_or_escapes_leaves_the_crowd() {
    let mut game = Game::new().furnished();
    game.resource_mut::<Crowd>().set_exit_points([[3.0, 0.0, 0.0]]).expect("it is finite");
    let [leaver, doomed] =
        [at(0., 0.), at(-9., 0.)].map(|at| game.add((Agent::new(Goal::Leave), at)));
    game.tick(1);
    game.despawn(doomed);
    assert_eq!(game.resource::<Crowd>().agents().len(), 1);
    game.tick(300);
    assert!(game.resource::<Crowd>().agents().is_empty());
    assert!(game.get::<Agent>(leaver).is_none() && game.get::<AgentState>(leaver).is_none());
}

#[test]
fn an_agent_stops_when_its_routine_is_taken_away() {
    let mut game = Game::new().furnished();
    let round = Routine::patrol([vec3(15., 0., 0.)], Seconds(1.0));
    let walker = game.add((round, Agent::new(Goal::Stand)));
    game.tick(180);
    assert_near(game.position(walker), vec3(3.0 * 1.34, 0., 0.), 0.5);
    game.entity_mut(walker).remove::<Routine>();
    game.tick(180);
    assert!(game.position(walker).x < 5.0, "{}", game.position(walker));
}
