//! Memory and work, counted.

use crate::game::*;

const FILE: &str = r#"
  "features": {
    "Kept": { "actions": [{ "add-components": ["engine"], "to": "Pawn" }, { "grant-abilities": ["Fire"], "to": "Pawn" }] },
    "A": { "assets": { "shared": ["a.bin"] }, "actions": [{ "add-components": [{ "health": 1 }], "to": "Pawn.Hero" }, { "note": ["A"] }] },
    "B": { "assets": { "shared": ["b.bin"] }, "actions": [{ "grant-attributes": ["Magic"], "to": "Pawn.Hero" }, { "add-widgets": ["b"], "to": "Hud" }] },
    "Leased": { "actions": [{ "call": "paint", "to": "Pawn.Hero" }] } },
  "experiences": { "A": { "pawn": "none", "features": ["Kept", "A"] }, "B": { "pawn": "none", "features": ["Kept", "B"] } }"#;

fn rig(grunts: usize) -> Rig {
    let mut rig = Rig::of(registry(FILE));
    [HERO, HERO, HUD].into_iter().chain(vec![GRUNT; grunts]).for_each(|kind| _ = rig.spawn(&kind));
    ["A", "B", "A", "B"].into_iter().for_each(|id| rig.load(id));
    rig
}

#[test]
fn ten_thousand_switches_leave_memory_flat() {
    let mut rig = rig(20);
    let mut switch = |times: usize| {
        for _ in 0..times / 2 {
            let (lease, hero) = (rig.loader.modes().activate("Leased"), rig.spawn(&HERO));
            rig.poll();
            rig.load("A");
            assert!(rig.try_load("Nope").is_err());
            rig.loader.remove_actor(&mut rig.game, hero);
            rig.game.destroy(hero);
            drop(lease);
            rig.load("B");
        }
    };
    switch(100);
    let counted = allocation_counter::measure(|| switch(10_000));
    assert!(counted.count_total > 10_000, "it is counting");
    assert_eq!(counted.bytes_current, 0);
}

#[test]
fn a_switch_does_the_same_work_among_ten_times_the_actors() {
    let work = |grunts| {
        let mut rig = rig(grunts);
        rig.game.touches = 0;
        (allocation_counter::measure(|| rig.load("A")).count_total, rig.game.touches)
    };
    let (few, many) = (work(10_000), work(100_000));
    assert_eq!(few, many);
    assert_eq!(many.1, 6, "two heroes and the HUD lose a thing; the heroes and the world gain one");
}
