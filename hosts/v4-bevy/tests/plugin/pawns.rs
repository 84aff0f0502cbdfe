use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_gameplay::{Event, Refusal};

use crate::game::*;

#[test]
fn a_delayed_hit_is_delivered_and_sent_as_a_message_of_its_victim() {
    let mut game = Game::new().furnished();
    let hero = game.add(Pawn::new("Person").with_ability("Strike"));
    let victim = game.add(Pawn::new("Person"));
    game.tick(1);
    game.with_pawns(|pawns| pawns.activate(hero, "Strike", [victim])).expect("it starts");
    game.tick(20);
    assert_eq!(game.health(victim), 100.0);
    game.tick(2);
    assert_eq!(game.health(victim), 65.0);

    let hits = game.messages::<PawnMessage>().into_iter().filter_map(|message| {
        let Event::Hit(hit) = message.event else { return None };
        Some((message.entity, game.resource::<Actors>().entity(hit.cause().source()?)))
    });
    assert_eq!(Vec::from_iter(hits), [(victim, Some(hero))]);
}

#[test]
fn a_hit_on_one_who_has_been_despawned_is_lost_and_finds_no_heir() {
    let mut game = Game::new().furnished();
    let hero = game.add(Pawn::new("Person").with_ability("Strike"));
    let victim = game.add(Pawn::new("Person"));
    game.tick(1);
    game.with_pawns(|pawns| pawns.activate(hero, "Strike", [victim])).expect("it starts");
    game.despawn(victim);
    let heir = game.add(Pawn::new("Person"));
    game.tick(60);
    assert_eq!(game.health(heir), 100.0);
    assert_eq!(game.with_pawns(|pawns| pawns.apply(victim, "Cut")), Err(Refusal::TargetGone));
}

#[test]
fn the_dead_leave_the_senses_and_the_crowd_until_they_are_revived() {
    let mut game = Game::new().furnished();
    let body = game.add((guard(), AiTarget::new(GUARDS), Agent::default()));
    let presence = |game: &Game| {
        let (id, senses) = (*game.read::<ActorId>(body), game.resource::<Perception>());
        [
            senses.observer(id).is_some(),
            senses.target(id).is_some(),
            !game.resource::<Crowd>().agents().is_empty(),
            game.get::<BrainState>(body).is_some(),
            game.get::<Dead>(body).is_none(),
        ]
    };
    game.tick(1);
    (0..3).for_each(|_| _ = game.with_pawns(|pawns| pawns.apply(body, "Cut")));
    game.tick(3);
    assert_eq!(presence(&game), [false; 5]);
    game.entity_mut(body).remove::<PawnState>();
    game.tick(2);
    assert_eq!((presence(&game), game.health(body)), ([true; 5], 100.0));
}

#[test]
fn an_idle_pawn_and_a_standing_agent_are_not_marked_as_changed() {
    let mut game = Game::new().furnished();
    let idler = game.add((Pawn::new("Person"), Agent::new(Goal::Stand)));
    let stamps = |game: &Game| {
        let entity = game.entity(idler);
        [entity.get_change_ticks::<PawnState>(), entity.get_change_ticks::<Transform>()]
            .map(|ticks| ticks.expect("it has both").changed)
    };
    game.tick(30);
    let before = stamps(&game);
    game.tick(30);
    assert_eq!(stamps(&game), before);
}

#[test]
fn each_pawn_and_each_seed_has_luck_of_its_own() {
    let luck = |seed| {
        let mut game = Game::with(V4Plugin::default().with_seed(seed));
        let kit = game.load("kit.json", KIT.replace("35 }", r#"1, "chance": 0.5 }"#));
        game.insert_resource(Abilities(kit));
        [(); 2].map(|()| {
            let pawn = game.add(Pawn::new("Person"));
            [(); 32].map(|()| {
                game.tick(1);
                game.with_pawns(|pawns| pawns.apply(pawn, "Cut")).expect("it is defined");
                game.health(pawn)
            })
        })
    };
    let [first, second] = luck(0);
    assert_ne!(first, second);
    assert_eq!(luck(0), [first, second]);
    assert_ne!(luck(1)[0], first);
}
