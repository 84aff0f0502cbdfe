//! Each of the 60 gadgets, taken into its cell and used by its key, against the numbers of its profile.

use serde_json::json;
use v4_core::gadgets::{Delivery, Gadget, Library, Payload};
use v4_core::{Cell, Seconds};
use v4_field::{Event, IVec2, Status, Vec2};
use v4_input::Button;

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{arena, camp, customs, hotel};
use v4_field::view::GenreView;

const FOE: Vec2 = Vec2::new(7.5, 4.5);

fn ticks(time: Seconds) -> u32 {
    (time.0 * 60.0).round() as u32
}

fn status_of(payload: Payload) -> Option<(usize, Status)> {
    Some(match payload {
        Payload::Reveal => (1, Status::Revealed),
        Payload::Blind => (1, Status::Blinded),
        Payload::Deafen => (1, Status::Deafened),
        Payload::Stun => (1, Status::Stunned),
        Payload::Snare => (1, Status::Snared),
        Payload::Rout => (1, Status::Routed),
        Payload::Shield => (0, Status::Shielded),
        Payload::Empower => (0, Status::Empowered),
        Payload::Haste => (0, Status::Hasted),
        Payload::Cloak => (0, Status::Cloaked),
        Payload::Mask => (0, Status::Masked),
        _ => return None,
    })
}

/// The foe is two metres ahead. It is too strong to die and has no weapon, so nothing cuts a gadget short.
fn start<G: GenreView>(draft: Draft<G>, gadget: &Gadget) -> Game<G> {
    let disarm = |level: &mut serde_json::Value| {
        for kind in level["kinds"].as_object_mut().expect("kinds").values_mut() {
            let is_a_foe = kind["side"] == "foe";
            kind["stats"] = json!({ "Health": if is_a_foe { 5000 } else { 200 } });
            if is_a_foe {
                kind["gun"] = json!(null);
                kind["verbs"] = json!([]);
                kind["speed"] = json!(if gadget.does.contains(&Payload::Lure) { 1.0 } else { 0.1 });
            }
        }
        level["tuning"].get_mut("lesser").into_iter().for_each(|it| *it = json!({}));
        level["tuning"].get_mut("attacks").into_iter().for_each(|it| *it = json!({ "none": { "windup": 900, "recovery": 0, "damage": 0, "reach": 0, "arc": 0 } }));
    };
    let mut game = draft.edit("level", disarm).gadget(gadget.id.as_str()).start();
    game.edit(|sim, hero| sim.adjust(hero, "Health", -100.0));
    game
}

fn use_it<G: GenreView>(game: &mut Game<G>) {
    game.edit(|sim, hero| ["Mana", "ActionPoints"].map(|it| sim.adjust(hero, it, 100.0)));
    game.click(Button::Action5, FOE);
}

fn works<G: GenreView>(draft: impl Fn() -> Draft<G>, gadget: &Gadget) {
    let (game, profile) = (&mut start(draft(), gadget), gadget.profile);
    use_it(game);
    // Two metres of flight take 9 ticks, and a trap takes one to be tripped.
    let arrival = match gadget.delivery {
        Delivery::Thrown => 9,
        Delivery::Tripped => 1,
        _ => 0,
    };
    game.until(|it| it.when(|it| matches!(it, Event::WentOff { .. })).is_some());
    let (went_off, Event::WentOff { at, .. }) =
        game.log.iter().find(|it| matches!(it.1, Event::WentOff { .. })).expect("it did").clone()
    else {
        unreachable!()
    };
    assert_eq!(went_off as u32, arrival + ticks(profile.counterplay).max(1));
    assert_eq!(
        game.when(|it| *it == Event::Noise { at, reach: profile.noise }),
        (profile.noise > 0.0).then_some(went_off)
    );
    game.wait(3);
    gadget.does.iter().for_each(|payload| {
        assert!(is_at_work(game, *payload, v4_field::Vec3Swizzles::xz(at)), "{payload:?}")
    });
    let bystander = game.part(2);
    assert!(
        bystander.health() == 1.0
            && !bystander.is_held()
            && gadget.does.iter().filter_map(|it| status_of(*it)).all(|it| !bystander.is(it.1))
    );

    let lasting = Vec::from_iter(
        gadget
            .does
            .iter()
            .copied()
            .filter(|it| it.lasts() && !matches!(it, Payload::Lure | Payload::Burn(_))),
    );
    game.wait(ticks(profile.duration).saturating_sub(12));
    lasting.iter().for_each(|payload| {
        assert!(
            is_at_work(game, *payload, v4_field::Vec3Swizzles::xz(at)),
            "{payload:?} is over early"
        )
    });
    game.wait(32);
    lasting.iter().for_each(|payload| {
        assert!(!is_at_work(game, *payload, v4_field::Vec3Swizzles::xz(at)), "{payload:?} goes on")
    });
    let damage = gadget.does.iter().map(|it| match *it {
        Payload::Hurt(amount) => f32::from(amount),
        Payload::Burn(rate) => f32::from(rate) * profile.duration.0,
        _ => 0.0,
    });
    assert_near(5000.0 - game.part(1).get("Health"), damage.sum(), 0.01);
    runs_out(&mut start(draft(), gadget), gadget);
}

fn is_at_work<G: GenreView>(game: &mut Game<G>, payload: Payload, at: Vec2) -> bool {
    let world = game.world();
    match payload {
        Payload::Breach => world.terrain().walkable().is_open(IVec2::new(6, 3)),
        Payload::Screen => !world.is_in_sight(at, at + Vec2::Y * 4.0),
        Payload::Wall => world.level().cells().any(|it| {
            it.y > 3
                && it.y < 11
                && (4..20).contains(&it.x)
                && !world.terrain().walkable().is_open(it)
        }),
        Payload::Sleep => !game.part(1).is_up(),
        Payload::Lure => {
            let (character, routine) = world.schedule(game.part(1)).expect("a sentry");
            matches!(character.activity(routine), v4_schedules::Activity::Interrupted(v4_schedules::Interruption::Investigating(it)) if it.distance(at) < 1.5)
        }
        Payload::Hurt(_) | Payload::Burn(_) => game.part(1).health() < 1.0,
        Payload::Heal(amount) => game.hero().get("Health") == 100.0 + f32::from(amount),
        Payload::Leap => game.hero().at.distance(FOE) < 1.0,
        other => {
            status_of(other).map(|(part, status)| game.part(part).is(status)).expect("it is known")
        }
    }
}

fn runs_out<G: GenreView>(game: &mut Game<G>, gadget: &Gadget) {
    let charges = |game: &Game<G>| game.world().in_hand(game.hero()).expect("it is in hand").1;
    for left in (0..gadget.profile.charges).rev() {
        use_it(game);
        assert_eq!(charges(game), left);
        // Two ticks short of its cooldown.
        use_it(game.wait(ticks(gadget.profile.cooldown) - 4));
        assert_eq!(charges(game), left);
    }
    game.log.clear();
    use_it(game);
    assert!(
        game.when(|it| *it == Event::Said("field-no-charges".into())).is_some()
            && game.when(|it| matches!(it, Event::Verb { .. })).is_none()
    );
}

#[test]
fn all_sixty_work_in_their_cells_by_their_profiles() {
    let library = Library::shipped();
    for gadget in library.gadgets() {
        println!("{}", gadget.id);
        match gadget.domain.cell() {
            cell if cell == Cell::TACTICAL => works(|| customs(2), gadget),
            cell if cell == Cell::STEALTH => works(|| hotel(2), gadget),
            cell if cell == Cell::TACTICS => works(|| camp(2), gadget),
            _ => works(|| arena(2), gadget),
        }
    }
    assert_eq!(library.gadgets().len(), 60);
}

#[test]
fn a_radius_ends_where_the_profile_says() {
    // The dazzler reaches 5 m, and a rifleman is 0.32 m wide. It lands at x = 7.5.
    for (ahead, is_blinded) in [(7, true), (8, false)] {
        let game = &mut customs(ahead).gadget("dazzler").start();
        assert_eq!(
            game.click(Button::Action5, FOE).wait(60).part(1).is(Status::Blinded),
            is_blinded
        );
    }
}

#[test]
fn a_shield_takes_off_three_fifths_and_a_cloak_or_smoke_hides_from_a_guard_who_is_looking() {
    let game = &mut arena(9).gadget("temple-bell").start();
    assert_eq!(
        game.tap(Button::Action5).wait(30).edit(|sim, hero| sim.hurt(hero, hero, 60.0)),
        24.0
    );
    for (gadget, is_seen) in [("felt-soles", true), ("mirror-cloth", false), ("pocket-dusk", false)]
    {
        let game = &mut hotel(6).set("/cast/1/stops/0/faces", json!("west")).gadget(gadget).start();
        game.tap(Button::Action5).wait(70);
        assert_eq!(
            game.world().mind(game.part(1)).unwrap().seen().count() == 1,
            is_seen,
            "{gadget}"
        );
    }
}
