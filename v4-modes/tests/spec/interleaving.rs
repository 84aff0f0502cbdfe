//! Random calls on two worlds, against a model that only knows what each should hold.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_modes::signal::ABILITIES_READY;
use v4_modes::*;

use crate::game::*;

const FEATURES: [&str; 4] = ["Base", "Wheels", "Guns", "Slow"];
const EXPERIENCES: [(&str, &[&str]); 4] = [
    ("Race", &["Base", "Wheels"]),
    ("Hunt", &["Base", "Guns", "Slow"]),
    ("Derby", &["Base", "Wheels", "Guns"]),
    ("Flawed", &[]),
];
const FLAWED: usize = 3;
const FILE: &str = r#"
  "features": {
    "Base": { "actions": [{ "note": ["Base"] }, { "call": "paint", "to": "Pawn" }] },
    "Wheels": { "requires": ["Base"], "actions": [{ "note": ["Wheels"] }, { "add-components": ["engine"], "to": "Pawn" }] },
    "Guns": { "requires": ["Base"], "actions": [{ "note": ["Guns"] }, { "add-components": ["engine"], "to": "Pawn.Hero" },
                                                { "grant-abilities": ["Fire"], "to": "Pawn" }] } },
  "experiences": {
    "Race": { "pawn": "none", "features": ["Wheels"], "actions": [{ "add-components": [{ "health": 1 }], "to": "Pawn" }] },
    "Hunt": { "pawn": "none", "features": ["Guns", "Slow"], "actions": [{ "add-components": [{ "health": 2 }], "to": "Pawn" }] },
    "Derby": { "pawn": "none", "features": ["Wheels", "Guns"], "actions": [{ "add-components": [{ "health": 3 }], "to": "Pawn" }] },
    "Flawed": { "pawn": "none", "features": ["Guns", "Slow", "Flaw"] } }"#;

#[derive(Clone, Debug)]
enum Call {
    Spawn { is_hero: bool },
    Ready(usize),
    Destroy { actor: usize, is_unregistered_first: bool },
    NewLife(usize),
    Activate { feature: usize, is_everywhere: bool },
    Deactivate(usize),
    Switch(usize),
    Unload,
    Cancel,
    Poll,
}

fn call() -> impl Strategy<Value = Call> {
    prop_oneof![
        2 => any::<bool>().prop_map(|is_hero| Call::Spawn { is_hero }),
        2 => any::<usize>().prop_map(Call::Ready),
        1 => any::<(usize, bool)>().prop_map(|(actor, is_unregistered_first)| Call::Destroy { actor, is_unregistered_first }),
        1 => any::<usize>().prop_map(Call::NewLife),
        1 => (0..4usize, any::<bool>()).prop_map(|(feature, is_everywhere)| Call::Activate { feature, is_everywhere }),
        1 => any::<usize>().prop_map(Call::Deactivate),
        2 => (0..4usize).prop_map(Call::Switch),
        1 => Just(Call::Unload),
        1 => Just(Call::Cancel),
        8 => Just(Call::Poll),
    ]
}

fn modes() -> Modes<Game> {
    let two_frames = |context: &mut Context<'_, Game>| {
        let end = context.world().frames + 2;
        context.wait_until("two frames", move |game| game.frames >= end);
        Ok(())
    };
    let slow = Feature::new()
        .init(
            Init::new(HERO)
                .needs(InitState::DataAvailable, ABILITIES_READY)
                .on(InitState::GameplayReady, |it| it.add(Mark("slow".into()))),
        )
        .on_activate("slow", Role::Both, move |context| {
            context
                .pause_deactivation("fade", move |it| it.add(note("fading")).and(two_frames(it)));
            context.add(note("Slow")).and(two_frames(context))
        });
    let mut registry = registry(FILE);
    registry.add_feature("Slow", slow).unwrap();
    registry
        .add_feature("Flaw", Feature::new().on_activate("flaw", Role::Both, |_| Err("no".into())))
        .unwrap();
    modes_of(registry)
}

struct World {
    rig: Rig,
    /// Whether each is a hero, and whether its abilities are ready.
    actors: BTreeMap<ActorId, (bool, bool)>,
    experience: Option<usize>,
    /// What a load of an experience that is under way would make it.
    goal: Option<Option<usize>>,
}

/// Each with its feature, and its world unless it is on all.
type Leases = Vec<(Lease, &'static str, Option<usize>)>;

impl World {
    fn pick(&self, number: usize) -> Option<ActorId> {
        self.actors.keys().nth(number % self.actors.len().max(1)).copied()
    }

    fn take(&mut self, call: &Call) {
        let actor = if let Call::Ready(n) | Call::NewLife(n) | Call::Destroy { actor: n, .. } = call
        {
            self.pick(*n)
        } else {
            None
        };
        let rig = &mut self.rig;
        match (call, actor) {
            (Call::Spawn { is_hero }, _) => {
                let actor =
                    rig.spawn_as(&if *is_hero { HERO } else { GRUNT }, ActorRole::Authority);
                self.actors.insert(actor, (*is_hero, false));
            }
            (Call::Ready(_), Some(actor)) => {
                rig.signal(actor, &ABILITIES_READY);
                self.actors.entry(actor).and_modify(|it| it.1 = true);
            }
            (Call::NewLife(_), Some(actor)) => {
                rig.loader.new_life(&mut rig.game, actor).unwrap();
                self.actors.entry(actor).and_modify(|it| it.1 = false);
            }
            (Call::Destroy { is_unregistered_first, .. }, Some(actor)) => {
                let was_there =
                    *is_unregistered_first && rig.loader.remove_actor(&mut rig.game, actor);
                rig.game.destroy(actor);
                assert_ne!(rig.loader.remove_actor(&mut rig.game, actor), was_there);
                self.actors.remove(&actor);
            }
            (Call::Switch(to), _) => {
                rig.begin(EXPERIENCES[*to].0);
                self.goal = Some(Some(*to));
            }
            (Call::Unload, _) => {
                rig.loader.unload(&mut rig.game);
                self.goal = Some(None);
            }
            // Any other load under way may be a lease's, which a cancel would put off.
            (Call::Cancel, _)
                if self.goal.is_some_and(|it| it != self.experience && it != Some(FLAWED)) =>
            {
                rig.loader.cancel(&mut rig.game);
                self.goal = None;
            }
            (Call::Poll, _) => {
                rig.game.frames += 1;
                let is_busy = rig.poll().is_busy();
                let now =
                    EXPERIENCES.iter().position(|(id, _)| Some(*id) == rig.loader.experience());
                // Only a load that was asked for can change it, and all but `Flawed` must.
                assert!(now == self.experience || Some(now) == self.goal);
                assert!(
                    is_busy || self.goal.is_none_or(|goal| (goal == now) != (goal == Some(FLAWED)))
                );
                self.experience = now;
                self.goal = self.goal.filter(|_| is_busy);
            }
            _ => {}
        }
    }

    fn expected(&self, leased: impl Iterator<Item = &'static str>) -> Vec<String> {
        let mut features: BTreeSet<_> = leased
            .chain(self.experience.into_iter().flat_map(|it| EXPERIENCES[it].1.iter().copied()))
            .collect();
        if features.contains("Wheels") || features.contains("Guns") {
            features.insert("Base");
        }
        let has = |feature| features.contains(feature);
        let mut lines: Vec<_> = features.iter().map(|name| format!("Note({name:?})")).collect();
        for (actor, &(is_hero, is_ready)) in &self.actors {
            let own = [
                has("Base").then(|| r#"Mark("paint")"#.to_owned()),
                (has("Wheels") || has("Guns") && is_hero).then(|| "engine".into()),
                (has("Guns") && is_ready).then(|| "can Fire".into()),
                (has("Slow") && is_hero && is_ready).then(|| r#"Mark("slow")"#.into()),
                self.experience.map(|number| format!("health {}", number + 1)),
            ];
            lines.extend(
                own.into_iter().flatten().map(|line| format!("{}: {line}", entity(*actor).id())),
            );
        }
        lines.sort();
        lines
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_leaks_or_doubles(calls in prop::collection::vec((0..2usize, call(), prop::bool::weighted(0.15)), 0..80)) {
        let (modes, mut leases) = (modes(), Leases::new());
        let mut worlds = [WorldKind::Standalone, WorldKind::DedicatedServer]
            .map(|kind| World { rig: Rig::new(&modes, kind), actors: BTreeMap::new(), experience: None, goal: None });
        for (at, call, comes_to_rest) in calls {
            let (other, world) = (worlds[1 - at].rig.game.touches, &mut worlds[at]);
            match call {
                Call::Activate { feature, is_everywhere } => {
                    let name = FEATURES[feature];
                    let lease = if is_everywhere { modes.activate(name) } else { world.rig.loader.activate(name) };
                    leases.push((lease.unwrap(), name, (!is_everywhere).then_some(at)));
                }
                Call::Deactivate(lease) if !leases.is_empty() => drop(leases.remove(lease % leases.len())),
                _ => world.take(&call),
            }
            let census = world.rig.game.census();
            prop_assert!(census.windows(2).all(|pair| pair[0] != pair[1]), "doubled: {census:?}");
            if comes_to_rest {
                (0..12).for_each(|_| world.take(&Call::Poll));
                let leased = leases.iter().filter(|it| it.2.is_none_or(|only| only == at)).map(|it| it.1);
                prop_assert_eq!(world.rig.game.census(), world.expected(leased));
            }
            prop_assert_eq!(worlds[1 - at].rig.game.touches, other);
        }
        for World { rig, .. } in &mut worlds {
            rig.loader.unload_now(&mut rig.game);
            prop_assert_eq!(rig.game.census(), [""; 0]);
        }
        prop_assert_eq!(FEATURES.map(|feature| modes.worlds_using(feature)), [0; 4]);
    }
}
