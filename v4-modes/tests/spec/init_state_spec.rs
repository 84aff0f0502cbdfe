//! `InitStateSpec`: four states, forward only, in any order of arrival and in every role.

use v4_modes::InitState::{DataAvailable, DataInitialized, GameplayReady, Spawned};
use v4_modes::signal::CONTROLLER;
use v4_modes::*;

use crate::game::*;

const AVATAR: Tag = Tag::new("Avatar");
const PAWN_DATA: Tag = Tag::new("pawn-data");
const PLAYER_STATE: Tag = Tag::new("player-state");
const INPUT: Tag = Tag::new("input");
const STATES: [InitState; 4] = [Spawned, DataAvailable, DataInitialized, GameplayReady];

const FILE: &str = r#"
  "action_sets": { "Moves": [{ "grant-abilities": ["Dash"], "to": "Avatar" }] },
  "experiences": {
    "Match": { "pawn": "none", "features": ["Body", "Hero"], "action_sets": ["Moves"] },
    "Ghosts": { "pawn": "none", "features": ["Ghost"], "action_sets": ["Moves"] },
    "Solo": { "pawn": "none", "features": ["Body"], "action_sets": ["Moves"] },
    "Cursed": { "pawn": "none", "features": ["Body", "Curse"] } }"#;

/// Leaves a mark for each state that it enters.
fn marking(name: &'static str) -> Init<Game> {
    let mark = |init: Init<Game>, state| {
        init.on(state, move |it| it.add(Mark(format!("{name} {state:?}"))))
    };
    STATES.into_iter().fold(Init::new(AVATAR), mark)
}

fn rig(kind: WorldKind) -> Rig {
    let mut registry = registry(FILE);
    registry.add_receiver(AVATAR, [PAWN_DATA, PLAYER_STATE, CONTROLLER, INPUT]);
    let body = |name| {
        marking(name)
            .needs(DataAvailable, PAWN_DATA)
            .gives(DataInitialized, signal::ABILITIES_READY)
    };
    let hero =
        (marking("Hero").needs(DataAvailable, PLAYER_STATE).needs(DataAvailable, CONTROLLER))
            .needs_as(ActorRole::Owner, GameplayReady, INPUT);
    let curse = marking("Curse").on(DataAvailable, |_| Err("it is cursed".into()));
    for (name, init) in
        [("Body", body("Body")), ("Ghost", body("Ghost")), ("Hero", hero), ("Curse", curse)]
    {
        registry.add_feature(name, Feature::new().init(init)).unwrap();
    }
    registry.validate().unwrap();
    Rig::new(&modes_of(registry), kind)
}

fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |first: usize| {
        let rest = orders(&[&items[..first], &items[first + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![items[first].clone()], rest].concat())
    };
    if items.is_empty() {
        vec![Vec::new()]
    } else {
        (0..items.len()).flat_map(starting_with).collect()
    }
}

#[test]
fn every_order_of_arrival_ends_the_same_in_all_three_roles() {
    let roles = [
        (
            WorldKind::DedicatedServer,
            ActorRole::Authority,
            vec![PAWN_DATA, PLAYER_STATE, CONTROLLER],
            24,
        ),
        (
            WorldKind::Client,
            ActorRole::Owner,
            vec![PAWN_DATA, PLAYER_STATE, CONTROLLER, INPUT],
            120,
        ),
        (WorldKind::Client, ActorRole::Proxy, vec![PAWN_DATA, PLAYER_STATE], 6),
    ];
    for (kind, role, signals, count) in roles {
        // `None` is the experience's load.
        let orders = orders(&signals.iter().map(Some).chain([None]).collect::<Vec<_>>());
        assert_eq!(orders.len(), count);
        for order in orders {
            let mut rig = rig(kind);
            let (actor, mut before) = (rig.spawn_as(&AVATAR, role), [None; 2]);
            for (step, arrival) in (1..).zip(&order) {
                match arrival {
                    Some(signal) => (0..2).for_each(|_| rig.signal(actor, signal)),
                    None => rig.load("Match"),
                }
                let now = ["Body", "Hero"].map(|feature| rig.loader.init_state(actor, feature));
                assert!(now[0] >= before[0] && now[1] >= before[1], "forward only");
                assert_eq!(now == [Some(GameplayReady); 2], step == order.len(), "{order:?}");
                before = now;
            }
            let marks = rig.game.marks(actor);
            let when = |name: &str, state| {
                marks.iter().position(|it| *it == format!("{name} {state:?}")).unwrap()
            };
            assert_eq!(marks.len(), 8, "each transition's work runs once");
            for (one, other) in [("Body", "Hero"), ("Hero", "Body")] {
                assert!(STATES.map(|state| when(one, state)).is_sorted());
                assert!(when(one, DataAvailable) < when(other, DataInitialized), "{order:?}");
            }
            assert!(
                rig.loader.is_ready(actor) && rig.game.census().contains(&"0: can Dash".into())
            );
        }
    }
}

#[test]
fn a_stuck_actor_says_which_feature_waits_for_what() {
    let mut rig = rig(WorldKind::Client);
    rig.load("Match");
    let actor = rig.spawn_as(&AVATAR, ActorRole::Owner);
    [PAWN_DATA, PLAYER_STATE].iter().for_each(|signal| rig.signal(actor, signal));
    assert_eq!(
        rig.loader.waits(actor).iter().map(Wait::to_string).collect::<Vec<_>>(),
        [
            "feature `Body` waits for feature `Hero` to reach DataAvailable",
            "feature `Hero` needs `controller` to reach DataAvailable"
        ]
    );
    rig.load("Solo");
    assert!(rig.loader.is_ready(actor), "the feature that held it up has gone");
}

#[test]
fn only_a_new_life_takes_a_feature_back() {
    let mut rig = rig(WorldKind::Standalone);
    rig.load("Solo");
    let actor = rig.spawn_as(&AVATAR, ActorRole::Authority);
    rig.signal(actor, &PAWN_DATA);
    rig.load("Match");
    assert_eq!(
        ["Body", "Hero"].map(|it| rig.loader.init_state(actor, it)),
        [Some(GameplayReady), Some(Spawned)]
    );
    rig.loader.new_life(&mut rig.game, actor).unwrap();
    assert_eq!(rig.game.census(), [r#"0: Mark("Body Spawned")"#, r#"0: Mark("Hero Spawned")"#]);
}

#[test]
fn a_signal_that_one_feature_hands_to_another_does_not_disturb_its_handlers() {
    let mut rig = rig(WorldKind::Standalone);
    rig.load("Solo");
    let actor = rig.spawn_as(&AVATAR, ActorRole::Authority);
    rig.signal(actor, &PAWN_DATA);
    rig.game.touches = 0;
    rig.load("Ghosts");
    assert_eq!(rig.game.touches, 8, "four marks go and four come");
    assert!(rig.game.census().contains(&"0: can Dash".into()));
}

#[test]
fn work_that_fails_is_undone_and_holds_the_others_at_the_barrier() {
    let mut rig = rig(WorldKind::Standalone);
    let actor = rig.spawn_as(&AVATAR, ActorRole::Authority);
    rig.signal(actor, &PAWN_DATA);
    rig.load("Cursed");
    assert_eq!(rig.game.marks(actor), ["Body Spawned", "Curse Spawned", "Body DataAvailable"]);
    assert!(
        matches!(&rig.loader.waits(actor)[..], [Wait::Feature { .. }, Wait::Failed(why)] if why.ends_with("cursed"))
    );
}
