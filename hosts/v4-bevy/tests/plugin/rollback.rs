use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_core::{Rng, StateHash};
use v4_bevy::v4_navigation::Volume;

use crate::animation::figure;
use crate::game::*;

#[derive(Resource)]
struct Figure(Animator);

fn game() -> Game {
    let mut game = Game::new().furnished();
    let animator = figure(&mut game).with_speed_in("speed");
    game.insert_resource(Figure(animator));
    game.resource_mut::<Crowd>().set_exit_points([[0.0, 0.0, 0.0]]).expect("it is finite");
    game
}

/// Does something at random, which depends only on the seed, the tick and the state.
fn meddle(game: &mut Game, seed: u64) {
    let mut rng = Rng::new(seed << 32 | game.resource::<Clock>().now().0);
    let mut query = game.query_filtered::<(&ActorId, Entity), Allow<Disabled>>();
    let mut actors = Vec::from_iter(query.iter(game).map(|(id, entity)| (*id, entity)));
    actors.sort();
    let someone = rng.pick(&actors).map(|(_, entity)| *entity);
    let place = at(rng.below(16) as f32 - 8.0, rng.below(16) as f32 - 8.0);
    let (point, animator) = (place.translation.to_v4(), game.resource::<Figure>().0.clone());
    match (rng.below(60), someone) {
        (0, _) => _ = game.spawn((guard(), animator, place)),
        (1, _) => {
            _ = game
                .spawn((guard(), Agent::default(), place))
                .insert(Brain::guard().in_squad(GUARDS))
        }
        (2 | 3, _) => _ = game.spawn((thief(), Agent::default(), place)),
        (4, Some(parent)) => _ = game.spawn((AiObserver::new(GUARDS), ChildOf(parent))),
        (5, Some(entity)) => _ = game.despawn(entity),
        (6, Some(entity)) => _ = game.entity_mut(entity).insert(place),
        (7, Some(entity)) => _ = game.entity_mut(entity).insert(Agent::going_to(place.translation)),
        (8, Some(entity)) => _ = game.entity_mut(entity).insert(Disabled),
        (9 | 10, Some(entity)) => _ = game.entity_mut(entity).remove::<Disabled>(),
        (11..=13, Some(entity)) => _ = game.with_pawns(|pawns| pawns.apply(entity, "Cut")),
        (14, Some(entity)) => _ = game.entity_mut(entity).remove::<(Routine, PawnState)>(),
        (15, _) => _ = game.resource_mut::<Crowd>().alarm(point, 2.0),
        (16, _) => _ = game.resource_mut::<Perception>().submit(Stimulus::sound(point, 9.0)),
        (17, _) => {
            _ = game.resource_mut::<Navigation>().add_obstacle(Volume::cylinder(point, 0.2, 2.0))
        }
        (18, Some(entity)) => _ = game.entity_mut(entity).remove::<Brain>(),
        _ => {}
    }
}

/// Returns the hash after each tick. The game acts on both sides of it.
fn play(game: &mut Game, seed: u64, ticks: u32) -> Vec<StateHash> {
    let tick = |_| {
        meddle(game, seed);
        game.tick(1);
        meddle(game, !seed);
        Snapshot::take(game).hash()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn rolling_back_again_and_again_changes_nothing_whatever_the_game_does() {
    for seed in 0..4 {
        let (mut steady, mut rolling) = (game(), game());
        // Entities of its own give this one other ids, and another order in queries.
        (0..7).for_each(|_| _ = rolling.spawn(Transform::default()));
        for round in 0..40 {
            let snapshot = Snapshot::take(&rolling);
            play(&mut rolling, seed + 100, 12);
            snapshot.restore(&mut rolling).expect("no mode has changed");
            assert_eq!(Snapshot::take(&rolling).hash(), snapshot.hash());
            assert_eq!(
                play(&mut rolling, seed, 10),
                play(&mut steady, seed, 10),
                "{seed}, {round}"
            );
        }
        assert!(steady.resource::<Crowd>().agents().len() > 5);
    }
}

#[test]
fn state_that_is_left_out_of_snapshots_shows_in_the_hash() {
    #[derive(Resource, Clone, Default)]
    struct Wind(f32);
    let replays_the_same = |is_kept| {
        let mut game = Game::new();
        if is_kept {
            game.app.snapshot_resource::<Wind>();
        }
        game.init_resource::<Wind>();
        game.add((ActorId::default(), Transform::default()));
        let blow = |mut wind: ResMut<Wind>, mut leaf: Single<&mut Transform>| {
            wind.0 += 1.0;
            leaf.translation.x += wind.0;
        };
        game.app.add_systems(FixedUpdate, blow.after(V4Step));
        let snapshot = Snapshot::take(&game);
        let [first, second] = [(); 2].map(|()| {
            snapshot.restore(&mut game).expect("no mode has changed");
            game.tick(3);
            Snapshot::take(&game).hash()
        });
        first == second
    };
    assert_eq!([true, false].map(replays_the_same), [true, false]);
}
