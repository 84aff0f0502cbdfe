//! Datagrams that no honest machine sends: from strangers, and from a player with the right secret.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use siphasher::sip::SipHasher24;
use v4_core::Rng;
use v4_netcode::{Conditions, Link, Lobby, SeededLink, Strategy as Way};

use crate::range::{Move, offline, restless};
use crate::rig::Rig;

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

/// Changes a datagram that is about to be sent, and says whether it should be signed again.
type Meddler = Box<dyn FnMut(&mut Vec<u8>) -> bool + Send + Sync>;

/// A guest's link. It listens in on the handshake, and so can sign what it has changed.
struct Tap {
    link: SeededLink,
    secret: [u8; 16],
    meddle: Meddler,
}

impl Tap {
    fn sign(&self, datagram: &mut Vec<u8>) {
        datagram.extend(SipHasher24::new_with_key(&self.secret).hash(datagram).to_le_bytes());
    }
}

impl Link for Tap {
    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        let mut datagram = datagram.to_vec();
        let signature = datagram.split_off(datagram.len() - 8);
        match !datagram.starts_with(b"V4NC") && (self.meddle)(&mut datagram) {
            true => self.sign(&mut datagram),
            false => datagram.extend(signature),
        }
        self.link.send(now, to, &datagram);
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        let (from, datagram) = self.link.receive(now)?;
        // An admission ends with the secret and the ticket.
        if datagram.starts_with(b"V4NC") && datagram.len() == 50 {
            self.secret.copy_from_slice(&datagram[18..34]);
        }
        Some((from, datagram))
    }
}

fn join_through(rig: &mut Rig, meddle: Meddler) {
    let host = rig[0].link.address();
    rig.add(|link| Lobby::join(Tap { link, secret: [0; 16], meddle }, host));
}

fn mangle(bytes: &mut Vec<u8>, from: usize, rng: &mut Rng) {
    let at = from + rng.below((bytes.len() - from) as u32) as usize;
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
    let (mut rig, last) = (
        Rig::new(1, Conditions::default()).host(Way::Rollback, 2, 300),
        Arc::new(Mutex::new(Vec::new())),
    );
    let host = rig[0].link.address();
    struct Copier(SeededLink, Arc<Mutex<Vec<u8>>>);
    impl Link for Copier {
        fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
            *self.1.lock().unwrap() = datagram.into();
            self.0.send(now, to, datagram);
        }
        fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
            self.0.receive(now)
        }
    }
    rig.add(|link| Lobby::join(Copier(link, last.clone()), host));
    rig.run(2.0);
    let (before, real, stranger) =
        (rig[0].session().stats(), last.lock().unwrap().clone(), rig.network.link());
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

    (0..real.len()).for_each(|length| rig.inject(&stranger, 0, &real[..length]));
    assert_eq!(rig.finish(10.0), offline(2, 300, restless));
}

#[test]
fn random_datagrams_from_a_stranger_change_nothing() {
    let heads = prop_oneof![
        Just(&b""[..]),
        Just(&b"\xb4\x01\x00"[..]),
        Just(&b"\xb4\x00\x01"[..]),
        Just(&b"V4NC\x01\x00"[..])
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
        Box::new(move |datagram| {
            sent += 1;
            let lies = sent % 3 == 0 && datagram[2] == 0;
            datagram[1] = if lies { 1 } else { datagram[1] };
            lies
        }),
    );
    assert_eq!(rig.finish(10.0), offline(3, 300, restless));
    assert!(rig[0].session().stats().foreign > 50);
}

/// Whatever it does to its own seat, the host does not panic, hang or grow.
#[test]
fn a_guest_that_signs_cut_off_and_random_bytes_does_no_harm_to_its_host() {
    let mut malformed = 0;
    for seed in 0..600 {
        let (way, mut rng) =
            ([Way::Rollback, Way::Lockstep, Way::ListenServer][seed as usize % 3], Rng::new(seed));
        let mut rig = Rig::new(seed, Conditions::default()).host(way, 2, 200);
        rig.input = |seat, index, range| Move {
            orders: vec![1; if index % 9 == 0 { 60 } else { 0 }],
            ..restless(seat, index, range)
        };
        // From its ninth byte on, a packet's sequence is spared, which would make all later ones stale.
        let from = if seed % 5 == 0 { 3 } else { 9 };
        join_through(
            &mut rig,
            Box::new(move |datagram| {
                rng.chance(0.3) && {
                    mangle(datagram, from, &mut rng);
                    true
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
fn a_host_that_signs_cut_off_and_random_bytes_does_no_harm_to_its_guest() {
    struct Mangler(Tap, Rng);
    impl Link for Mangler {
        fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
            self.0.link.send(now, to, datagram);
        }
        fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
            let (from, mut datagram) = self.0.receive(now)?;
            if !datagram.starts_with(b"V4NC") && self.1.chance(0.3) {
                datagram.truncate(datagram.len() - 8);
                mangle(&mut datagram, 9, &mut self.1);
                self.0.sign(&mut datagram);
            }
            Some((from, datagram))
        }
    }
    let mut malformed = 0;
    for seed in 0..600 {
        let mut rig = Rig::new(seed, Conditions::default()).host(
            [Way::Rollback, Way::ListenServer][seed as usize % 2],
            2,
            200,
        );
        let host = rig[0].link.address();
        rig.add(|link| {
            Lobby::join(
                Mangler(Tap { link, secret: [0; 16], meddle: Box::new(|_| false) }, Rng::new(seed)),
                host,
            )
        });
        assert_small(|| rig.run(5.0));
        malformed += rig[1].session.as_ref().map_or(0, |it| it.stats().malformed);
    }
    assert!(malformed > 5000, "{malformed}");
}
