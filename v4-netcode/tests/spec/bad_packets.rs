//! Datagrams that no honest machine sends: from strangers, and from a player with the right secret.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::Rng;
use v4_netcode::{Conditions, Lobby, PlayerInput, Strategy as Way};

use crate::range::{Move, offline, restless};
use crate::rig::Rig;
use crate::tap::Way::{In, Out};
use crate::tap::{Listened, Meddler, Tap};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Serde reserves up to 1 MiB for a list before it has read its items.
#[track_caller]
pub(crate) fn assert_small(work: impl FnOnce()) {
    let most = allocation_counter::measure(work).bytes_max;
    assert!(most < 4 << 20, "{most} bytes were held at once");
}

fn join_through(rig: &mut Rig, meddle: Meddler) {
    let host = rig[0].link.address();
    rig.add(|link| Lobby::join(Tap::new(link, meddle), host));
}

fn mangle(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(bytes.len() as u32) as usize;
    match rng.below(5) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.below(256) as u8,
        2 => bytes[at] = rng.below(8) as u8,
        // The largest number that there is.
        3 => drop(bytes.splice(at..=at, [0xff; 9].into_iter().chain([1]))),
        _ => bytes[at..].iter_mut().for_each(|byte| *byte = rng.below(256) as u8),
    }
}

#[test]
fn each_kind_of_bad_datagram_is_counted_and_changes_nothing() {
    let mut rig = Rig::new(1, Conditions::default()).host(Way::Rollback, 2, 300);
    let (host, listened) = (rig[0].link.address(), Listened::new(rig.network.link()));
    rig.add(|_| Lobby::join(listened.clone(), host));
    rig.run(2.0);
    let (before, real, stranger) =
        (rig[0].session().stats(), listened.copies(Out).pop().unwrap(), rig.network.link());
    let mut altered = real.clone();
    altered[real.len() - 12] ^= 1;
    for datagram in [&b""[..], b"hello", b"V4NC", &[0xb4; 1233], &real, &real, &altered] {
        rig.inject(&stranger, 0, datagram);
    }
    rig.frame();
    let after = rig[0].session().stats();
    let counts = [
        after.malformed - before.malformed,
        after.oversized,
        after.stale - before.stale,
        after.foreign - before.foreign,
    ];
    assert_eq!(counts, [3, 1, 2, 1]);

    // Whichever bit of a packet that is yet to arrive is changed, it is refused.
    rig.network.cut(listened.address(), host);
    rig.frame();
    let (fresh, before) = (listened.copies(Out).pop().unwrap(), rig[0].session().stats());
    for bit in 0..8 * fresh.len() {
        let mut altered = fresh.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        rig.inject(&stranger, 0, &altered);
    }
    rig.frame();
    let after = rig[0].session().stats();
    assert_eq!(
        after.foreign + after.malformed - before.foreign - before.malformed,
        8 * fresh.len() as u64
    );
    rig.network.mend();

    (0..real.len()).for_each(|length| rig.inject(&stranger, 0, &real[..length]));
    assert_eq!(rig.finish(10.0), offline(2, 300, restless));
}

#[test]
fn random_datagrams_from_a_stranger_change_nothing() {
    let heads = prop_oneof![
        Just(&b""[..]),
        Just(&b"\xb4\x01\x00"[..]),
        Just(&b"\xb4\x00\x01"[..]),
        Just(&b"\xb5\x01\x00"[..]),
        Just(&b"V4NC\x03\x00"[..])
    ];
    let datagram = (heads, prop::collection::vec(any::<u8>(), 0..150))
        .prop_map(|(head, rest)| [head, &rest].concat());
    proptest!(ProptestConfig { cases: 40, ..seeded() }, |(datagrams in prop::collection::vec(datagram, 200))| {
        let mut rig = Rig::new(1, Conditions::default()).host(Way::Lockstep, 2, 120);
        let stranger = rig.network.link();
        rig.join();
        assert_small(|| for datagram in &datagrams {
            (0..2).for_each(|to| rig.inject(&stranger, to, datagram));
            rig.frame();
        });
        prop_assert_eq!(rig.finish(1.0), offline(2, 120, restless));
    });
}

#[test]
fn a_peer_cannot_speak_for_another_seat() {
    let mut rig = Rig::new(1, Conditions::default()).host(Way::Rollback, 3, 300).guests(1);
    let mut sent = 0;
    // Every third packet claims to be from seat 2.
    join_through(
        &mut rig,
        Box::new(move |way, envelope, _| {
            sent += u32::from(way == Out);
            envelope[1] = if way == Out && sent % 3 == 0 { 1 } else { envelope[1] };
        }),
    );
    assert_eq!(rig.finish(10.0), offline(3, 300, restless));
    assert!(rig[0].session().stats().foreign > 50);
}

/// Seat 3 is lost. The host has none of its last inputs, which seat 2 passes on, and changes if it `lies`.
/// Returns how many ticks the host plays with seat 3's orders, and with the changed ones.
fn passing_on(lies: bool) -> [usize; 2] {
    const ORDER: [u8; 6] = *b"attack";
    let mut rig = Rig::new(1, Conditions::default()).host(Way::Rollback, 3, 600);
    rig.input = |seat, _, _| Move {
        orders: if seat.index() == 2 { ORDER.into() } else { Vec::new() },
        ..Move::default()
    };
    join_through(
        &mut rig,
        Box::new(move |way, _, body| {
            for at in 0..body.len() {
                if lies && way == Out && body[at..].starts_with(&ORDER) {
                    body[at..at + 6].copy_from_slice(b"giveup");
                }
            }
        }),
    );
    rig.run(0.5);
    let mut rig = rig.guests(1);
    rig.run(2.0);
    let known = rig[2].made as usize;
    rig.cut(2, 0);
    rig.run(0.5);
    rig[2].is_frozen = true;
    rig.run(12.0);
    let orders = Vec::from_iter(rig[0].confirmed.iter().skip(known).filter_map(|tick| {
        match &tick.inputs[2] {
            PlayerInput::Present(input) => Some(&input.orders[..]),
            PlayerInput::Dropped => None,
        }
    }));
    [&ORDER, b"giveup"].map(|wanted| orders.iter().filter(|own| **own == wanted).count())
}

#[test]
fn a_peer_can_pass_on_a_lost_peers_last_inputs_and_cannot_make_them_up() {
    assert!(matches!(passing_on(false), [(5..), 0]));
    assert_eq!(passing_on(true), [0, 0]);
}

/// Whatever it does to its own seat, the host does not panic, hang or grow.
#[test]
fn a_guest_that_seals_cut_off_and_random_bytes_does_no_harm_to_its_host() {
    let mut malformed = 0;
    for seed in 0..600 {
        let (way, mut rng) =
            ([Way::Rollback, Way::Lockstep, Way::ListenServer][seed as usize % 3], Rng::new(seed));
        let mut rig = Rig::new(seed, Conditions::default()).host(way, 2, 200);
        rig.input = |seat, index, range| Move {
            orders: vec![1; if index % 9 == 0 { 60 } else { 0 }],
            ..restless(seat, index, range)
        };
        join_through(
            &mut rig,
            Box::new(move |way, _, body| {
                if way == Out && rng.chance(0.3) {
                    mangle(body, &mut rng);
                }
            }),
        );
        assert_small(|| rig.run(5.0));
        malformed += rig[0].session.as_ref().map_or(0, |it| it.stats().malformed);
    }
    assert!(malformed > 5000, "{malformed}");
}

/// The same, for what a guest is sent.
#[test]
fn a_host_that_seals_cut_off_and_random_bytes_does_no_harm_to_its_guest() {
    let mut malformed = 0;
    for seed in 0..600 {
        let mut rig = Rig::new(seed, Conditions::default()).host(
            [Way::Rollback, Way::ListenServer][seed as usize % 2],
            2,
            200,
        );
        let mut rng = Rng::new(seed);
        join_through(
            &mut rig,
            Box::new(move |way, _, body| {
                if way == In && rng.chance(0.3) {
                    mangle(body, &mut rng);
                }
            }),
        );
        assert_small(|| rig.run(5.0));
        malformed += rig[1].session.as_ref().map_or(0, |it| it.stats().malformed);
    }
    assert!(malformed > 5000, "{malformed}");
}
