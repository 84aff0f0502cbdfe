//! Every verb, pressed for in its own cell and refused in every other.

use std::collections::BTreeMap;

use v4_arcade::Battle;
use v4_core::{Cell, PlayerInput, Seat, Simulation};
use v4_field::{Event, Genre, IVec2, Life, Side, Status, Vec2};
use v4_gameplay::{Definitions, Pawn, Refusal};
use v4_input::Button::{Action1, Action2, Action3, Action4, Action5, Modifier, Primary, Secondary};
use v4_input::Pad;
use v4_tests::{endless, mission_with, restless};

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{arena, camp, customs, hotel, marsh};
use v4_field::view::GenreView;

const DOOR: IVec2 = IVec2::new(6, 3);

/// The verbs that have been seen to work.
#[derive(Default)]
struct Seen(Vec<String>);

impl Seen {
    #[track_caller]
    fn verb<G: GenreView>(
        &mut self,
        verb: &str,
        draft: Draft<G>,
        has_its_effect: impl FnOnce(&mut Game<G>) -> bool,
    ) {
        let (mut game, verb) = (draft.start(), format!("{}.{verb}", G::CELL));
        assert!(has_its_effect(&mut game) && game.has_used(&verb), "{verb}: {:?}", game.log);
        self.0.push(verb);
    }

    #[track_caller]
    fn assert_all_of(mut self, cell: Cell) {
        self.0.sort();
        assert_eq!(self.0, verbs_by_cell(&everything())[&cell]);
    }
}

fn everything() -> Definitions {
    let all = [
        v4_field::default_files::<v4_stealth::Stealth>(),
        v4_tactical::Tactical::files(),
        v4_tactics::Tactics::files(),
        v4_arpg::ActionRpg::files(),
        v4_rts::Rts::files(),
    ];
    let files =
        all.into_iter().fold(v4_mode_contra::default_files(), v4_core::content::Files::under);
    let documents = files
        .embedded_paths()
        .filter(|it| it.ends_with("/gameplay.json"))
        .map(|it| files.document(it).expect("built in"));
    documents
        .fold(Definitions::builder().stat_block("Nobody", Default::default()), |all, it| {
            all.document(it)
        })
        .build()
        .expect("no name is used twice")
}

/// A pawn of no cell is told which cell each name needs.
fn by_cell<'a>(
    names: impl Iterator<Item = &'a str>,
    mut attempt: impl FnMut(&str) -> Option<Refusal>,
) -> BTreeMap<Cell, Vec<String>> {
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for name in names {
        if let Some(Refusal::WrongCell { needs, .. }) = attempt(name) {
            found.entry(needs).or_default().push(name.to_owned());
        }
    }
    found.values_mut().for_each(|it| it.sort());
    found
}

fn attempt(all: &Definitions, block: &str, verb: &str) -> Option<Refusal> {
    let mut pawn = Pawn::new(all, 0, block).expect("it is defined");
    pawn.grant(all, verb).expect("any can be granted");
    let before = pawn.clone();
    let refusal = pawn.activate(all, verb, []).err();
    assert!(refusal.is_none() || pawn == before);
    refusal
}

fn verbs_by_cell(all: &Definitions) -> BTreeMap<Cell, Vec<String>> {
    let names = all.abilities().iter().map(|it| it.0.as_str());
    by_cell(names.filter(|name| !name.starts_with("Duel.")), |verb| attempt(all, "Nobody", verb))
}

#[test]
fn the_cells_have_32_verbs_23_effects_and_the_attributes_of_the_design() {
    let all = everything();
    let verbs = verbs_by_cell(&all);
    let cells: [(_, _, &[_]); 6] = [
        (Cell::TACTICAL, 8, &["Armor", "Ammo", "Suppression"]),
        (Cell::STEALTH, 7, &["Detection", "Noise", "DisguiseClass"]),
        (Cell::TACTICS, 4, &["ActionPoints", "Vision"]),
        (Cell::ACTION_RPG, 6, &["Stamina", "Posture", "Will", "Mana"]),
        (Cell::RTS, 4, &["UnitHealth", "UnitArmor", "UnitAttack", "UnitRange"]),
        (Cell::ARCADE, 3, &["Lives", "ScoreMultiplier"]),
    ];
    for (cell, count, attributes) in cells {
        let pawn = Pawn::new(&all, 0, cell.name()).unwrap();
        assert!(
            verbs[&cell].len() == count
                && attributes.iter().chain(&["Health"]).all(|it| pawn.get(*it).is_some()),
            "{cell}"
        );
    }
    let nobody = Pawn::new(&all, 0, "Nobody").unwrap();
    let with_values = |name: &str| {
        ["Damage", "Class", "Hits", "Lives"]
            .into_iter()
            .fold(v4_gameplay::Call::new(v4_core::Key::new(name)), |call, it| call.value(it, 1.0))
    };
    let effects = by_cell(all.effects().iter().map(|it| it.0.as_str()), |name| {
        nobody.clone().apply(&all, with_values(name)).err()
    });
    assert_eq!((verbs.values().flatten().count(), effects.values().flatten().count()), (32, 23));
}

#[test]
fn each_verb_is_refused_in_every_other_cell() {
    let (all, mut refusals) = (everything(), 0);
    let verbs = verbs_by_cell(&all);
    for (needs, verb) in verbs.iter().flat_map(|(cell, own)| own.iter().map(move |it| (*cell, it)))
    {
        for pawn in verbs.keys().copied().filter(|it| *it != needs) {
            assert_eq!(attempt(&all, pawn.name(), verb), Some(Refusal::WrongCell { needs, pawn }));
            refusals += 1;
        }
    }
    assert_eq!(refusals, 32 * 5);
}

#[test]
fn the_stealth_verbs_do_their_work() {
    let mut seen = Seen::default();
    let choke = |game: &mut Game<_>| !game.tap(Primary).wait(245).part(1).is_up();
    seen.verb("Takedown", hotel(1), choke);
    seen.verb("Disguise", hotel(1), |game| {
        choke(game) && game.tap(Action2).wait(62).hero().get("DisguiseClass") == 2.0
    });
    seen.verb("HideBody", hotel(4), |game| {
        game.put_hero(8.5, 4.5);
        choke(game);
        game.tap(Action3).put_hero(4.5, 4.5);
        game.wait(30).part(1).at.x < 5.3 && game.tap(Action3).find(1).is_none()
    });
    seen.verb("Distract", hotel(3), |game| {
        game.click(Secondary, [8.5, 9.5]).wait(260).part(1).at.y > 9.0
    });
    seen.verb("Sneak", hotel(9), |game| {
        let (slow, quiet) = (game.stride(Some(Modifier)), game.hero().get("Noise"));
        assert_near(slow / game.stride(None), 0.55, 0.01);
        quiet == 0.0 && game.hero().get("Noise") > 0.0
    });
    seen.verb("Pick", hotel(9), |game| {
        !game.tap(Action1).wait(60).world().terrain().walkable().is_open(DOOR)
            && game.wait(15).world().terrain().walkable().is_open(DOOR)
    });
    seen.verb("Gadget", hotel(3).gadget("shock-burr"), |game| {
        game.tap(Action5).wait(10).part(1).is(Status::Stunned)
    });
    seen.assert_all_of(Cell::STEALTH);
}

#[test]
fn the_tactical_verbs_do_their_work() {
    let mut seen = Seen::default();
    seen.verb("Fire", customs(2), |game| {
        (game.tap(Primary).part(1).get("Health"), game.hero().get("Ammo")) == (80.0 - 22.0, 23.0)
    });
    seen.verb("Reload", customs(20), |game| {
        game.click(Primary, [1.0, 4.5]).tap(Action2).wait(70).hero().get("Ammo") == 23.0
            && game.wait(10).hero().get("Ammo") == 24.0
    });
    seen.verb("Aim", customs(20), |game| {
        let pad = game.at(Primary, [5.5, 10.5]).with(Secondary);
        let aside = |it: &(u64, Event)| {
            if let Event::Shot { to, side: Side::Friend, .. } = it.1 {
                Some((to.x - 5.5).abs())
            } else {
                None
            }
        };
        // 1.5° over the 7.5 m to the wall, and half a pixel of the pointer.
        (0.01..0.24).contains(&game.hold(pad, 80).log.iter().filter_map(aside).fold(0.0, f32::max))
    });
    seen.verb("Sprint", customs(20), |game| {
        (game.stride(Some(Modifier)) - 3.6 * 1.7 / 4.0).abs() < 0.01
    });
    seen.verb("Breach", customs(20), |game| {
        game.tap(Action1).wait(60).world().terrain().walkable().is_open(DOOR)
    });
    seen.verb("Throw", customs(6), |game| {
        game.click(Action4, [11.5, 4.5]).wait(130).part(1).life() == Life::Dead
    });
    seen.verb("Melee", customs(1), |game| game.tap(Action3).part(1).life() == Life::Dead);
    seen.verb("Gadget", customs(3).gadget("dazzler"), |game| {
        game.tap(Action5).wait(70).part(1).is(Status::Blinded)
    });
    seen.assert_all_of(Cell::TACTICAL);
}

#[test]
fn the_tactics_verbs_do_their_work() {
    let (mut seen, goal) = (Seen::default(), Vec2::new(2.5, 8.5));
    seen.verb("Move", camp(9), |game| {
        game.click(Secondary, goal).hero().get("ActionPoints") == 7.0
            && game.wait(100).hero().at.distance(goal) < 0.2
    });
    seen.verb("Takedown", camp(3), |game| {
        game.click(Secondary, [8.5, 4.5]).wait(150).part(1).life() == Life::Dead
    });
    seen.verb("Gadget", camp(2).gadget("ether-rag"), |game| {
        !game.click(Action5, [7.5, 4.5]).wait(60).part(1).is_up()
    });
    seen.verb("Execute", camp(9), |game| {
        let (from, queue) = (game.hero().at, game.at(Secondary, goal).with(Modifier));
        game.hold(queue, 1).wait(100).hero().at == from
            && game.tap(Action1).wait(100).hero().at.distance(goal) < 0.2
    });
    seen.assert_all_of(Cell::TACTICS);
}

#[test]
fn the_action_rpg_verbs_do_their_work() {
    let mut seen = Seen::default();
    let wounds = |game: &Game<_>| (3200.0 - game.part(1).get("Health"), game.hero().health());
    let before_a_blow = |game: &mut Game<v4_arpg::ActionRpg>| {
        game.until(|it| {
            it.mission.genre().next_blow().is_some_and(|at| at.since(it.world().now()).0 == 4)
        })
    };
    let only_cuts = || crate::duel_spec::only("cut");
    seen.verb("Light", arena(1), |game| wounds(game.tap(Primary).wait(15)) == (12.0, 1.0));
    seen.verb("Heavy", arena(1), |game| {
        wounds(game.tap(Secondary).wait(15)).0 == 0.0 && wounds(game.wait(15)).0 == 30.0
    });
    seen.verb("Parry", only_cuts(), |game| {
        before_a_blow(game) > 0
            && wounds(game.tap(Modifier).wait(4)).1 == 1.0
            && game.part(1).get("Posture") < 81.0
    });
    seen.verb("Dodge", only_cuts(), |game| {
        before_a_blow(game) > 0
            && wounds(game.tap(Action1).wait(4)).1 == 1.0
            && game.hero().at.x < 5.0
    });
    seen.verb("Spell", arena(3).gadget("winter-seed"), |game| {
        wounds(game.tap(Action5).wait(20)).0 == 25.0 && game.hero().get("Mana") == 30.0
    });
    seen.verb("Finisher", arena(3), |game| {
        crate::duel_spec::open_him_up(game);
        wounds(game.tap(Action3).wait(40)).0 == 160.0
    });
    seen.assert_all_of(Cell::ACTION_RPG);
}

#[test]
fn the_strategy_verbs_do_their_work() {
    let (mut seen, umber) =
        (Seen::default(), |game: &Game<v4_rts::Rts>| game.mission.genre().umber());
    seen.verb("Move", marsh(), |game| {
        game.tap(Action1)
            .click(Secondary, [5.5, 5.5])
            .wait(120)
            .part(2)
            .at
            .distance(Vec2::splat(5.5))
            < 2.0
    });
    seen.verb("Attack", marsh(), |game| {
        game.tap(Action1).click(Action5, [26.5, 6.5]).until(|it| it.part(3).health() < 1.0);
        // 7 on 50 armor.
        (game.part(3).get("UnitHealth") - (3000.0 - 7.0 * 100.0 / 150.0)).abs() < 0.01
    });
    seen.verb("Gather", marsh(), |game| {
        game.tap(Action2).click(Secondary, [17.5, 11.5]).until(|it| umber(it) == 155) > 120
    });
    seen.verb("Build", marsh(), |game| {
        let took = game.tap(Action2).click(Action4, [17.5, 7.5]).until(|it| {
            it.when(|it| matches!(it, Event::Told { message, .. } if message == "rts-built"))
                .is_some()
        });
        umber(game) == 150 - 60 && took >= 14 * 60
    });
    seen.assert_all_of(Cell::RTS);
}

/// The same presses with a verb and without it: where the two games first differ, that is its work.
#[test]
fn the_arcade_verbs_do_their_work() {
    let verbs = ["DropPlatform", "Jump", "Shoot"];
    let first_difference = |verb: &str| {
        let missions = [
            mission_with("jungle", &verbs),
            mission_with("jungle", &Vec::from_iter(verbs.into_iter().filter(|it| *it != verb))),
        ];
        let mut battles = missions.each_ref().map(|it| Battle::start(it, &endless(1, 0)).unwrap());
        (0..6000).map(|tick| restless(Seat::FIRST, tick)).find_map(|pad: Pad| {
            battles.iter_mut().zip(&missions).for_each(|(battle, mission)| {
                _ = battle.step(mission, &[PlayerInput::Present(pad)])
            });
            let [with, without] =
                battles.each_ref().map(|it| (it.heroes()[0].feet().y, it.shots().count() as i32));
            (with != without)
                .then_some(((with.0 - without.0).signum(), (with.1 - without.1).signum()))
        })
    };
    assert_eq!(verbs.map(first_difference), [(-1, 0), (1, 0), (0, 1)].map(Some));
    Seen(verbs.map(String::from).into()).assert_all_of(Cell::ARCADE);
}
