//! GunplaySpec: hit zones, recoil, crouching, leaning, and how a garrison fights.

use serde_json::json;
use v4_field::{Command, Event, Look, Side, Vec2, Vec3, Zone};
use v4_tactical::{Action, Tactical};

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{part, room};
use crate::storeys::with_a_dummy;

fn steady(draft: Draft<Tactical>) -> Game<Tactical> {
    draft.set("/tuning/spread", json!([0, 0])).start()
}

/// One shot at a point, and the health that it takes from the dummy.
fn damage_of(game: &mut Game<Tactical>, point: Vec3, held: &[Action]) -> f32 {
    let pose = Command::IDLE.looking(Look::along(Vec2::X)).with_all(held.iter().copied());
    let before = game.command(&pose, 120).part(1).get("Health");
    let shot = pose.looking(Look::toward(game.hero().aim_at(point))).with(Action::Fire);
    before - game.command(&shot, 1).part(1).get("Health")
}

#[test]
fn a_shot_does_the_damage_of_the_zone_that_it_strikes() {
    let game = &mut steady(with_a_dummy([9, 4, 0], [17, 4, 0]));
    // 22 times 2.5, 1 and 0.7, and then over the head.
    for (height, damage) in [(1.65, 55.0), (1.2, 22.0), (0.4, 15.4), (1.9, 0.0)] {
        assert_near(damage_of(game, Vec3::new(17.5, height, 4.5), &[]), damage, 0.01);
    }
    let zones = game.log.iter().filter_map(|(_, event)| {
        if let Event::Struck { zone, .. } = event { Some(*zone) } else { None }
    });
    assert!(zones.eq([Zone::Head, Zone::Torso, Zone::Legs]));
}

#[test]
fn one_who_crouches_cannot_shoot_over_cover_or_be_shot_over_it() {
    let game = &mut steady(with_a_dummy([2, 3, 0], [6, 3, 0]));
    let chest = Vec3::new(6.5, 1.25, 3.5);
    assert_eq!(damage_of(game, chest, &[]), 22.0);
    assert!(game.world().exposed_point(game.part(1), game.hero()).is_some());
    assert_eq!(damage_of(game, chest, &[Action::Crouch]), 0.0);
    assert_eq!(game.world().exposed_point(game.part(1), game.hero()), None);
}

#[test]
fn leaning_takes_the_gun_round_a_corner_and_never_into_a_wall() {
    // The window is at y = 5 to 6, and the hero just north of it.
    let game = &mut steady(with_a_dummy([6, 4, 0], [17, 5, 0]));
    game.put_hero(6.5, 4.8);
    let chest = Vec3::new(17.5, 1.25, 5.5);
    assert_eq!(
        [&[][..], &[Action::LeanRight]].map(|held| damage_of(game, chest, held)),
        [0.0, 22.0]
    );
    game.put_hero(3.5, 1.3);
    damage_of(game, chest, &[Action::LeanLeft]);
    assert_near(game.hero().eyes().z, 1.22, 0.01);
}

#[test]
fn recoil_climbs_under_fire_and_settles_afterwards() {
    let game = &mut steady(
        with_a_dummy([9, 4, 0], [17, 7, 0]).set("/kinds/operator/gun/every", json!(0.1)),
    );
    let fire = Command::IDLE.looking(Look::along(Vec2::X)).with(Action::Fire);
    assert_near(game.command(&fire, 1).hero().posture.recoil.y.to_degrees(), 1.1, 0.001);
    // A shot every 6 ticks, and 0.955 of it left after each tick: 21 shots give 1.1 × (1 − 0.955¹²⁶) ÷ (1 − 0.955⁶).
    assert_near(game.command(&fire, 120).hero().posture.recoil.y.to_degrees(), 4.543, 0.01);
    assert!(game.command(&Command::IDLE, 130).hero().posture.recoil.length() < 0.001);
}

#[test]
fn a_garrison_attacks_takes_cover_and_flanks() {
    let yard = [
        "##########################",
        "#........................#",
        "#.......x......x.........#",
        "#..............x....x....#",
        "#...x...............x....#",
        "#........................#",
        "#..........x....x........#",
        "#..........x....x....x...#",
        "#........................#",
        "#......x......x..........#",
        "#........................#",
        "##########################",
    ];
    let foes = [[18, 2], [19, 5], [18, 8], [17, 4], [19, 7]].map(|at| part("rifleman", at, "west"));
    let draft = room::<Tactical>([part("operator", [7, 5], "east")].into_iter().chain(foes))
        .set("/rows", json!(yard));
    let draft = draft
        .set("/storeys", json!([vec!["-".repeat(26); 12]]))
        .set("/tiles/-", json!({ "is": "air", "color": "#000000" }));
    let game = &mut draft.set("/kinds/operator/stats/Health", json!(100_000)).start();
    let is_anybody = |game: &Game<Tactical>, branch| {
        game.world().standing(Side::Foe).any(|foe| game.world().is_doing(foe, branch))
    };
    for branch in ["Attack", "Flank", "Cover"] {
        game.until(|game| is_anybody(game, branch));
    }
    game.until(|game| {
        game.world().standing(Side::Foe).any(|foe| {
            foe.posture.crouch == 1.0 && game.world().exposed_point(game.hero(), foe).is_none()
        })
    });
}

#[test]
fn an_operator_has_its_own_perk() {
    let play = |operator: &str| {
        let mut draft =
            with_a_dummy([9, 4, 0], [17, 4, 0]).set("/kinds/operator/stats/Armor", json!(0));
        draft.setup.operators = vec![operator.into()];
        let game = &mut steady(draft);
        let dealt = damage_of(game, Vec3::new(17.5, 1.2, 4.5), &[]);
        let [taken, when_low] =
            [70.0, 10.0].map(|damage| game.edit(|sim, hero| sim.hurt(hero, hero, damage)));
        let before = game.hero().get("Health");
        game.edit(|sim, hero| sim.heal(hero, 10.0));
        [
            dealt / 22.0,
            taken / 70.0,
            when_low / 10.0,
            (game.hero().get("Health") - before) / 10.0,
            game.world().pace(game.hero()),
        ]
    };
    for (operator, expected) in [
        ("nobody", [1.0; 5]),
        ("cobra", [1.0, 0.88, 0.88, 1.0, 1.0]),
        // It hurts itself here, so it also takes what it deals.
        ("vega", [1.12, 1.12, 1.12, 1.0, 1.0]),
        ("rook", [1.0, 1.0, 0.7, 1.0, 1.0]),
        ("harrow", [1.0, 1.0, 1.0, 1.6, 1.0]),
        ("Kestrel", [1.0, 1.0, 1.0, 1.0, 1.1]),
    ] {
        play(operator)
            .into_iter()
            .zip(expected)
            .for_each(|(share, expected)| assert_near(share, expected, 1e-4));
    }
}
