//! Gadgets and their quotas, and takedowns. Both are played in a cell.

use std::fmt::Write;

use v4_core::content::{Document, Files};
use v4_core::takedowns::{Situation, Stance};
use v4_core::{Cell, Simulation, StateHash, gadgets, takedowns};
use v4_field::view::GenreView;
use v4_field::{Mission, Plan, Vec2};
use v4_input::Button;

use super::harness::{Trace, assert_keys_matter};
use crate::game::{Draft, Game};
use crate::rooms::{customs, hotel};

const GADGETS: &str = r#"{ "version": 1,
  "gadgets": [{ "id": "flash", "name": "Flash", "domain": "TacticalFPS", "class": "Flash", "delivery": "thrown",
    "does": ["blind"],
    "profile": { "charges": 2, "cooldown": 0.2, "duration": 1, "radius": 3, "noise": 4, "pick_cost": 1, "counterplay": 0.1 } }],
  "ledger": [{ "gadget": "flash",
    "opening": { "charges": 2, "cooldown": 0.2, "duration": 1, "radius": 3, "noise": 4, "pick_cost": 1, "counterplay": 0.1 },
    "entries": [{ "field": "noise", "old": 4, "new": 4, "reason": "reviewed" }] }] }"#;

const GADGET_TABLE: &str = r#"
    /gadgets/0/id,/ledger/0/gadget "other" ! unknown gadget `flash`
    /gadgets/0/name "Dazzler"
    /gadgets/0/class "Charm"
    /gadgets/0/class "Breach" "Recon" "Smoke" "Trap" "Fortification" "Distraction" ! cannot lead with
    /gadgets/0/class "Explosive" "Sedative" "Disguise" "Mobility" "Medical" "Jammer" ! cannot lead with
    /gadgets/0/domain "StealthSplinterCell" ! a gadget of the Stealth cell
    /gadgets/0/domain "HitmanPacification" ! a gadget of the Stealth cell
    /gadgets/0/domain "RTSTSpecialist" ! a gadget of the Tactics cell
    /gadgets/0/domain "WukongCharm" ! a gadget of the ActionRPG cell
    /gadgets/0/delivery "placed" "tripped" "dart" "worn"
    /gadgets/0/does/0 "stun"
    /gadgets/0/does/1 "breach" "reveal" "screen" "deafen" "snare" "sleep" "lure" "rout" "wall" "leap"
    /gadgets/0/does/1 "stun" "shield" "empower" "haste" "cloak" "mask"
    /gadgets/0/does/1 {"hurt":10} {"hurt":20} {"burn":10} {"burn":20} {"heal":10} {"heal":20}
    /gadgets/0/profile/charges,/ledger/0/opening/charges 1
    /gadgets/0/profile/cooldown,/ledger/0/opening/cooldown 0.6
    /gadgets/0/profile/duration,/ledger/0/opening/duration 2
    /gadgets/0/profile/radius,/ledger/0/opening/radius 0.1
    /gadgets/0/profile/noise,/ledger/0/opening/noise,/ledger/0/entries/0/old,/ledger/0/entries/0/new 8
    /gadgets/0/profile/pick_cost,/ledger/0/opening/pick_cost 10 ! points
    /gadgets/0/profile/counterplay,/ledger/0/opening/counterplay 0.3
    /ledger/0/gadget "other" ! unknown gadget
    /ledger/0/opening/radius 9 ! the ledger leaves it at 9
    /ledger/0/entries/0/field "charges" "cooldown" "duration" "radius" "pick_cost" "counterplay" ! by then
    /ledger/0/entries/0/old 9 ! by then
    /ledger/0/entries/0/new 9 ! the ledger leaves it at 9
    /ledger/0/entries/0/reason "" ! needs a reason
    /ledger/0/entries/0/reason "retested" ~
"#;

/// Starts a game with `file` in the place of the built-in one at `path`.
fn start<G: GenreView>(
    mut draft: Draft<G>,
    path: &str,
    file: &Document,
) -> Result<Game<G>, Box<dyn std::error::Error>> {
    draft.files = draft.files.with(path, file.text().as_bytes());
    Mission::start(&Plan::<G>::load(&draft.files)?, &draft.setup)?;
    Ok(draft.start())
}

/// A wounded hero keeps using the gadget on a foe two metres ahead, beside a door.
fn use_gadget(file: &Document) -> Trace {
    let library = gadgets::Library::read(file)?;
    let room = customs(2).set("/tuning/grenade", "flash".into()).set("/tuning/charge", ().into());
    let mut game = start(room.gadget("flash"), gadgets::FILE, file)?;
    game.edit(|world, hero| world.adjust(hero, "Health", -50.0));
    // These two only describe.
    let mut trace = format!("{} {:?}", library.gadgets()[0].name, library.gadgets()[0].class);
    for _ in 0..4 {
        let world = game.click(Button::Action5, Vec2::new(7.5, 4.9)).wait(20).world();
        let is_in_sight = world.is_in_sight(Vec2::new(5.5, 4.5), Vec2::new(9.5, 4.5));
        write!(trace, "{:?} {is_in_sight}", StateHash::of(&(world.actors(), world.terrain())))?;
    }
    Ok(format!("{trace} {:?}", game.log))
}

#[test]
fn each_key_of_the_gadgets_matters() {
    assert_keys_matter(GADGETS, GADGET_TABLE, use_gadget);
}

#[test]
fn each_key_of_the_quotas_matters() {
    let table = "
        /classes 2 ! the quotas ask for 2
        /domains/TacticalFPS 2 ! 1 gadgets of TacticalFPS
        /domains/StealthSplinterCell 2 ! 0 gadgets of StealthSplinterCell
        /domains/HitmanPacification 2 ! 0 gadgets of HitmanPacification
        /domains/RTSTSpecialist 2 ! 0 gadgets of RTSTSpecialist
        /domains/WukongCharm 2 ! 0 gadgets of WukongCharm
    ";
    assert_keys_matter(r#"{ "version": 1, "domains": {} }"#, table, |file| {
        let files = Files::embedded(&[]).with("gadgets/quotas.json", file.text().as_bytes());
        let quotas = gadgets::Quotas::load(&files)?;
        gadgets::Library::check(&Document::new("gadgets.json", GADGETS), &quotas)?;
        Ok(String::new())
    });
}

const TAKEDOWNS: &str = r#"{ "version": 1, "noise": { "silent": 0, "quiet": 3, "loud": 12 },
  "takedowns": [{ "id": "Garrote", "seconds": 0.2, "sound": "quiet", "leaves": "senseless", "reach": 1.2,
    "needs": [{ "rear-arc": 120 }], "abilities": { "Stealth": "Stealth.Takedown" },
    "clips": { "attacker": "choke", "victim": "choked", "sync": "Grab", "warps": true } }] }"#;

const TAKEDOWN_TABLE: &str = r#"
    /noise/silent 1
    /noise/quiet 4
    /noise/loud 20
    /takedowns/0/id "Throttle"
    /takedowns/0/seconds 0.3
    /takedowns/0/sound "silent" "loud"
    /takedowns/0/leaves "dead" "gone"
    /takedowns/0/reach 0.5
    /takedowns/0/needs/0 {"rear-arc":30} "seated" {"liquid":1} {"liquid":3} {"ledge":1} {"ledge":3}
    /takedowns/0/clips/attacker "grip"
    /takedowns/0/clips/victim "gripped"
    /takedowns/0/clips/sync "Touch"
    /takedowns/0/clips/warps false
    /takedowns/0/abilities {"Stealth":"Stealth.Missing"} {"Tactics":"Stealth.Takedown"}
"#;

/// Judges the takedown from off to one side, and then does it from straight behind.
fn take_down(file: &Document) -> Trace {
    let library = takedowns::Library::read(file)?;
    let (row, victim) = (&library.takedowns()[0], Stance::new([1.0, 0.0], [1.0, 0.5]));
    let situation = Situation::new(Stance::new([0.0, 0.0], [1.0, 0.0]), victim);
    let unmet = row.unmet(Cell::STEALTH, &situation.liquid_at([3.0, 0.0]).ledge_at([-1.0, 0.0]));
    let unmet = Vec::from_iter(unmet.iter().map(takedowns::Unmet::tag));
    let noises = [takedowns::Sound::Silent, takedowns::Sound::Loud].map(|it| library.noise(it));
    // Assets for a host to resolve.
    let clips = [&row.clips.attacker, &row.clips.victim, &row.clips.sync];

    let mut game = start(hotel(1), takedowns::FILE, file)?;
    let guard = game.part(1).id();
    game.edit(|world, hero| world.take_down(hero, guard, "Garrote".into()));
    let actors = StateHash::of(&game.wait(30).world().actors());
    Ok(format!("{unmet:?} {noises:?} {clips:?} {actors:?} {:?}", game.log))
}

#[test]
fn each_key_of_the_takedowns_matters() {
    assert_keys_matter(TAKEDOWNS, TAKEDOWN_TABLE, take_down);
}
