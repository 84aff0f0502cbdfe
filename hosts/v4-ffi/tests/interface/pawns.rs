use std::ffi::CStr;
use std::ptr::null_mut;

use v4::*;

use crate::calls::*;

fn get(pawns: V4Handle, id: u64, attribute: &CStr) -> f32 {
    result(|value| unsafe { v4_pawns_get(pawns, attribute.as_ptr(), &id, 1, value) })
}

fn step(pawns: V4Handle) -> Vec<V4PawnEvent> {
    ok(v4_pawns_step(pawns));
    list(|events, room, count| unsafe { v4_pawns_events(pawns, events, room, count) })
}

fn activate(pawns: V4Handle, ability: &CStr) -> V4Status {
    unsafe { v4_pawns_activate(pawns, 1, ability.as_ptr(), &2, 1) }
}

#[test]
fn a_hit_names_its_victim_source_effect_and_ability() {
    let pawns = pawns();
    ok(unsafe { v4_pawns_grant(pawns, 1, c"Strike".as_ptr(), null_mut()) });
    ok(activate(pawns, c"Strike"));
    let (name, ability, kind) = (key(c"cut"), key(c"STRIKE"), V4PawnEventKind::Damaged);
    let hit = V4PawnEvent { id: 2, name, other: 1, ability, old: 0.0, value: 30.0, kind };
    let events = step(pawns);
    assert!(events.contains(&hit), "{events:?}");
    let change = events.iter().find(|event| event.kind == V4PawnEventKind::Changed).expect("one");
    assert_eq!((change.name, change.old, change.value), (key(c"Health"), 100.0, 70.0));

    assert_eq!(activate(pawns, c"Strike"), V4Status::Refused);
    assert_eq!(refusal(), "cooling-down");
}

#[test]
fn a_receipt_takes_back_its_grant_once() {
    let pawns = pawns();
    let chill = result(|it| unsafe { v4_pawns_apply(pawns, 2, c"Chill".as_ptr(), 1.0, it) });
    let wet = result(|it| unsafe { v4_pawns_grant_tag(pawns, 2, c"State.Wet".as_ptr(), it) });
    assert_eq!(get(pawns, 2, c"Speed"), 2.0);
    ok(v4_pawns_revoke(pawns, 2, chill));
    assert_eq!(v4_pawns_revoke(pawns, 2, chill), V4Status::Refused);
    let has_state =
        || result(|it| unsafe { v4_pawns_have_tag(pawns, c"State".as_ptr(), &2, 1, it) });
    assert_eq!((get(pawns, 2, c"Speed"), has_state()), (4.0, true));
    ok(v4_pawns_revoke(pawns, 2, wet));
    assert!(!has_state());
}

#[test]
fn an_arrow_hits_after_its_archer_has_gone_and_a_save_has_been_loaded() {
    let (first, second) = (pawns(), pawns());
    ok(unsafe { v4_pawns_grant(first, 1, c"Shoot".as_ptr(), null_mut()) });
    ok(activate(first, c"Shoot"));
    let launched = step(first).into_iter().find(|event| event.kind == V4PawnEventKind::Launched);
    let V4PawnEvent { name, other: arrow, .. } = launched.expect("one");
    assert_eq!(name, key(c"Arrow"));
    ok(unsafe { v4_pawns_remove(first, &1, 1) });
    ok(restore(second, &save(first)));

    let speed = result(|it| unsafe { v4_pawns_launch_value(second, arrow, c"Speed".as_ptr(), it) });
    let aim = list(|ids, room, count| unsafe {
        v4_pawns_launch_targets(second, arrow, ids, room, count)
    });
    assert_eq!((speed, &aim[..]), (40.0, &[2][..]));
    ok(unsafe { v4_pawns_launch_hit(second, arrow, &2, 1) });
    ok(v4_pawns_launch_end(second, arrow));
    assert_eq!(unsafe { v4_pawns_launch_hit(second, arrow, &2, 1) }, V4Status::Refused);
    assert_eq!(get(second, 2, c"Health"), 70.0);
}

#[test]
fn an_aura_lasts_while_it_is_said_to_reach() {
    let pawns = pawns();
    ok(unsafe { v4_pawns_apply(pawns, 1, c"Frost".as_ptr(), 1.0, null_mut()) });
    let auras = list(|auras, room, count| unsafe { v4_pawns_auras(pawns, auras, room, count) });
    assert_eq!(auras, [V4Aura { source: 1, effect: key(c"Slow"), radius: 3.0 }]);
    for (count, speed) in [(1, 3.0), (0, 4.0)] {
        ok(unsafe { v4_pawns_set_auras(pawns, 2, auras.as_ptr(), count) });
        assert_eq!(get(pawns, 2, c"Speed"), speed);
    }
}

#[test]
fn a_reload_takes_a_file_as_windows_saves_it_and_a_bad_one_changes_nothing() {
    let pawns = pawns();
    let reload = |file: &[u8]| unsafe {
        v4_pawns_reload(pawns, c"kit.json".as_ptr(), file.as_ptr(), file.len())
    };
    let edited = format!("\u{feff}{}", KIT.replace("30", "45").replace('\n', "\r\n"));
    ok(reload(&Vec::from_iter(edited.encode_utf16().flat_map(u16::to_le_bytes))));
    assert_eq!(reload(KIT.replace("damage", "damge").as_bytes()), V4Status::BadContent);
    assert!(
        message().starts_with("kit.json:4:") && message().contains("`damage`"),
        "{}",
        message()
    );
    ok(unsafe { v4_pawns_send(pawns, 1, c"Cut".as_ptr(), 1.0, &2, 1) });
    assert_eq!(get(pawns, 2, c"Health"), 55.0);
}

#[test]
fn each_pawn_and_each_seed_has_luck_of_its_own() {
    let luck = |id: u64, seed| {
        let pawns = pawns();
        ok(unsafe { v4_pawns_add(pawns, &id, 1, c"Person".as_ptr(), seed) });
        [(); 32].map(|()| {
            ok(unsafe { v4_pawns_apply(pawns, id, c"Graze".as_ptr(), 1.0, null_mut()) });
            step(pawns);
            get(pawns, id, c"Health")
        })
    };
    assert_eq!(luck(3, 0), luck(3, 0));
    assert_ne!(luck(3, 0), luck(4, 0));
    assert_ne!(luck(3, 0), luck(3, 1));
}

#[test]
fn a_respawn_undoes_a_death() {
    let pawns = pawns();
    ok(unsafe { v4_pawns_set_base(pawns, 1, c"Health".as_ptr(), -5.0) });
    assert_eq!(get(pawns, 1, c"Health"), 0.0);
    ok(v4_pawns_respawn(pawns, 1));
    assert_eq!(get(pawns, 1, c"Health"), 100.0);
}
