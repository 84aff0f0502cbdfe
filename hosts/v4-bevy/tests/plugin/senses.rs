use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::{RunSystemOnce, SystemParam};
use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_perception::Event;

use crate::game::*;

fn seen(game: &mut Game, observer: Entity) -> Vec<Entity> {
    game.tick(12);
    let list = move |observers: Observers| Vec::from_iter(observers.seen(observer));
    game.run_system_once(list).expect("the plugin is there")
}

#[test]
fn an_observer_looks_along_bevys_forward_and_turns_with_its_parents() {
    let mut game = Game::new();
    let [north, east] =
        [at(30., -12.), at(42., 0.)].map(|at| game.add((AiTarget::new(THIEVES), at)));
    let ship = game.add(at(30., 0.));
    let mast = game.add((Transform::default(), ChildOf(ship)));
    let lookout = game.add((AiObserver::new(GUARDS), ChildOf(mast)));
    assert_eq!(seen(&mut game, lookout), [north]);
    game.entity_mut(ship).insert(at(30., 0.).looking_to(Vec3::X, Vec3::Y));
    assert_eq!(seen(&mut game, lookout), [east]);
}

#[test]
fn a_target_that_is_despawned_disabled_or_stripped_is_lost_from_sight() {
    let removals: [fn(EntityWorldMut); 3] = [
        |entity| entity.despawn(),
        |mut entity| _ = entity.insert(Disabled),
        |mut entity| _ = entity.remove::<AiTarget>(),
    ];
    for remove in removals {
        let mut game = Game::new();
        let (guard, thief) = (game.add(AiObserver::new(GUARDS)), game.add((thief(), at(0., -9.))));
        assert_eq!(seen(&mut game, guard), [thief]);
        remove(game.entity_mut(thief));
        assert_eq!(seen(&mut game, guard), []);
        let messages = game.messages::<PerceptionMessage>();
        assert!(
            messages
                .iter()
                .any(|it| it.entity == guard && matches!(it.event, Event::SightLost { .. }))
        );
        game.despawn(guard);
        assert_eq!(game.resource::<Perception>().observers().count(), 0);
    }
}

#[test]
fn the_levels_walls_and_the_games_ray_cast_both_block_sight() {
    #[derive(Resource)]
    struct Fog;
    #[derive(SystemParam)]
    struct Weather<'w>(Option<Res<'w, Fog>>);
    impl RayCast for Weather<'_> {
        fn is_clear(&self, _: Vec3, _: Vec3) -> bool {
            self.0.is_none()
        }
    }
    let mut game = Game::with(V4Plugin::default().with_ray_cast::<Weather>());
    let boxes =
        [(vec3(0., -0.1, 0.), vec3(30., 0.2, 30.)), (vec3(-3., 1.5, -5.), vec3(4., 3., 1.))];
    game.insert_resource(Navigation::from_boxes(boxes).expect("it bakes"));
    let guard = game.add(AiObserver::new(GUARDS));
    let [_hidden, open] = [at(-5., -10.), at(5., -10.)].map(|at| game.add((thief(), at)));
    assert_eq!(seen(&mut game, guard), [open]);
    game.insert_resource(Fog);
    assert_eq!(seen(&mut game, guard), []);
}

#[test]
fn a_disguise_works_until_it_is_taken_off() {
    let (mut game, chef) = (Game::new(), Tag::new("Chef"));
    let guard = game.add(AiObserver::new(GUARDS).accepting(chef.clone()));
    let spy = game.add((AiTarget { disguise: Some(chef), ..AiTarget::new(THIEVES) }, at(0., -5.)));
    let mut alertness = |disguise| {
        game.get_mut::<AiTarget>(spy).expect("it is one").disguise = disguise;
        game.tick(120);
        game.run_system_once(move |all: Observers| all.alertness(guard)).expect("it runs")
    };
    assert_eq!(alertness(Some(Tag::new("Chef"))), Alertness::Calm);
    assert_eq!(alertness(None), Alertness::Hostile);
}

#[test]
fn a_transform_that_is_not_a_number_is_a_fault_of_its_entity() {
    let mut game = Game::new().furnished();
    let lost = game.add((guard(), AiTarget::new(GUARDS), Agent::default(), at(f32::NAN, 0.)));
    game.tick(30);
    let faults = game.messages::<Fault>();
    assert!(!faults.is_empty() && faults.iter().all(|it| it.entity == Some(lost)), "{faults:?}");
}
