//! `HandshakeSpec`: who gets in, and what the rest are told.

use std::time::Duration;

use v4_netcode::{
    Conditions, Departure, Link, Lobby, NetError, Network, Notice, Offer, Phase, Refusal, Session,
    Strategy, Tuning, Udp,
};

use crate::range::{Range, Rules, offline, restless};
use crate::rig::{Rig, seat};

fn hosted(players: u8) -> Rig {
    Rig::new(1, Conditions::BAD).host(Strategy::Rollback, players, 300)
}

fn refusal(rig: &mut Rig) -> String {
    rig.until(3.0, |rig| rig.machines.last().is_some_and(|it| it.error.is_some()));
    rig.machines.pop().expect("a guest").error()
}

#[test]
fn a_fifth_is_told_that_the_session_is_full_and_the_four_play_on() {
    let mut rig = hosted(4).guests(3);
    let address = rig.join().link.address();
    assert_eq!(refusal(&mut rig), "cannot join: the session is full: all 4 seats are taken");
    assert_eq!(rig.finish(20.0).tick, 300);
    assert_eq!(
        rig[0]
            .notices
            .iter()
            .filter(|it| **it == Notice::Refused(address, Refusal::Full(4)))
            .count(),
        1
    );
}

#[test]
fn a_guest_with_other_content_is_refused_and_its_seat_is_free_again() {
    let mut rig = hosted(2);
    rig.join().rules.hits_to_win = Some(3);
    assert!(
        refusal(&mut rig)
            .starts_with("cannot join: the host and the guest have different content (")
    );
    rig.run(1.0);
    assert!(matches!(rig[0].notices[..], [Notice::Refused(_, Refusal::Content { .. })]));
    assert_eq!(rig.guests(1).finish(20.0).tick, 300);
}

#[test]
fn another_game_or_version_is_named() {
    let (mut newer, mut other) = (Rules::default().provenance(), Rules::default().provenance());
    (newer.version, other.simulation) = (2, "golf\u{1b}".into());
    let cases = [
        (newer, "the host has version 2 of the game, and the guest 1"),
        (other, "the host plays `golf\\u{1b}`, and the guest `range`"),
    ];
    for (provenance, message) in cases {
        let mut rig = hosted(2);
        rig[0].lobby.as_mut().unwrap().propose(Offer::new("Range", provenance, &2).unwrap());
        rig.join();
        assert_eq!(refusal(&mut rig), format!("cannot join: {message}"));
    }
}

/// The head of a knock is the one part of the protocol that never changes.
#[test]
fn both_ends_learn_of_another_protocol_version() {
    let mut rig = Rig::new(1, Conditions::default()).host(Strategy::Rollback, 2, 300);
    let mut future = rig.network.link();
    rig.inject(&future, 0, &[&b"V4NC\x09\x00nonce..."[..], &[0xff; 82]].concat());
    rig.frame();
    assert_eq!(future.receive(rig.now).unwrap().1, b"V4NC\x03\x00nonce...");
    assert_eq!(
        rig[0].notices,
        [Notice::Refused(future.address(), Refusal::Protocol { host: 3, guest: 9 })]
    );

    rig.add(|link| Lobby::join(link, future.address()));
    rig.frame();
    let (_, knock) = future.receive(rig.now).unwrap();
    rig.inject(&future, 1, &[b"V4NC\x09\x00", &knock[6..14]].concat());
    assert_eq!(
        refusal(&mut rig),
        "cannot join: the host speaks protocol version 9, and the guest 3"
    );
}

#[test]
fn knocks_from_an_address_that_never_answers_take_no_seat_and_are_answered_with_less() {
    let mut rig = Rig::new(1, Conditions::default()).host(Strategy::Rollback, 2, 300);
    let mut forged = rig.network.link();
    for nonce in 0..50 {
        rig.inject(&forged, 0, &[&b"V4NC\x03\x00"[..], &[nonce; 8], &[0; 82]].concat());
    }
    rig.frame();
    let answers = Vec::from_iter(std::iter::from_fn(|| forged.receive(rig.now)));
    assert!(answers.len() == 50 && answers.iter().all(|it| it.1.len() < 96));
    assert_eq!(rig.guests(1).finish(20.0).tick, 300);
}

#[test]
fn with_no_host_a_guest_gives_up_in_four_seconds() {
    let mut rig = Rig::new(1, Conditions::BAD);
    let nobody = rig.network.link().address();
    rig.add(|link| Lobby::join(link, nobody));
    assert!(rig.until(4.1, |rig| rig[0].error.is_some()) > 3.9);
    assert_eq!(rig[0].error(), format!("no host answers at {nobody}"));
}

#[test]
fn a_guest_is_offered_the_experience_and_may_take_long_to_load_it() {
    let network = Network::new(1, Conditions::default());
    let (link, provenance) = (network.link(), Rules::default().provenance());
    let mut guest = Lobby::join(network.link(), link.address());
    let mut host = Lobby::host(link, Strategy::Lockstep, 2).unwrap();
    host.propose(Offer::new("Range.Night", provenance.clone(), &2).unwrap());
    let mut frames = (0..).map(|frame| Duration::from_millis(20) * frame);
    let offered = |now| {
        host.update(now).and_then(|_| guest.update(now)).ok().filter(|it| *it != Phase::Waiting)
    };
    let Some(Phase::Offered(offer)) = frames.by_ref().take(50).find_map(offered) else {
        panic!("no offer")
    };
    assert_eq!((offer.experience(), offer.setup::<u8>().unwrap()), ("Range.Night", 2));

    assert!(frames.by_ref().take(1000).all(|now| host.update(now).unwrap() == Phase::Waiting));
    guest.accept(&provenance).unwrap();
    let now = frames.next().unwrap();
    assert_eq!(
        [host.update(now).unwrap(), guest.update(now).unwrap()],
        [Phase::Started, Phase::Started]
    );
}

#[test]
fn a_guest_that_dies_in_the_lobby_frees_its_seat_and_one_whose_host_dies_is_told() {
    let mut rig = hosted(4).guests(2);
    rig.run(2.0);
    rig[1].is_frozen = true;
    rig.until(4.5, |rig| rig[0].notices.contains(&Notice::Left(seat(2), Departure::TimedOut)));
    rig[0].is_frozen = true;
    rig.until(4.5, |rig| rig[2].error() == "the host has stopped answering");
}

#[test]
fn peers_take_nobody_once_they_have_begun() {
    let mut rig = hosted(2).guests(1);
    rig.run(2.0);
    rig.machines.pop();
    rig.run(1.0);
    rig.join();
    assert_eq!(
        refusal(&mut rig),
        "cannot join: the game has begun, and only a server takes new players late"
    );
}

#[test]
fn misuse_is_an_error() {
    let link = || Network::new(1, Conditions::default()).link();
    assert_eq!(
        Lobby::host(link(), Strategy::Rollback, 5).unwrap_err().to_string(),
        "rollback takes 2 to 4 players, not 5"
    );
    let (mut lobby, rules) =
        (Lobby::host(link(), Strategy::ListenServer, 1).unwrap(), Rules::default());
    lobby.propose(Offer::new("Range", rules.provenance(), &1).unwrap());
    assert_eq!(lobby.update(Duration::ZERO).unwrap(), Phase::Started);
    assert_eq!(
        Session::<Range>::among_peers(lobby, &rules).unwrap_err().tag(),
        "net-not-replicated"
    );
    let unstarted = Lobby::host(link(), Strategy::Lockstep, 2).unwrap();
    assert_eq!(Session::<Range>::start(unstarted, &rules).unwrap_err().tag(), "net-not-started");
}

#[test]
fn sockets_are_on_loopback_and_a_port_in_use_is_named() {
    let first = Udp::loopback(0).unwrap();
    assert!(
        first.address().ip().is_loopback()
            && Udp::toward(first.address()).unwrap().address().ip().is_loopback()
    );
    assert!(
        matches!(Udp::bind(first.address()), Err(NetError::PortInUse(address)) if address == first.address())
    );
}

#[test]
fn a_guest_may_load_for_long_though_none_of_its_packets_has_arrived() {
    let mut rig = Rig::new(1, Conditions::default().with_round_trip(Duration::from_millis(60)))
        .host(Strategy::Rollback, 2, 300);
    rig.join();
    // The second knock has the cookie.
    rig.until(1.0, |rig| rig[0].lobby.as_ref().is_some_and(|it| it.stats().packets_received == 2));
    rig.cut(1, 0);
    rig.run(10.0);
    assert!(rig[1].lobby.as_ref().is_some_and(|it| it.seat().is_some()));
    rig.network.mend();
    assert_eq!(rig.finish(10.0), offline(2, 300, restless));
}

#[test]
fn a_guest_who_is_told_late_to_go_is_waited_for() {
    let mut rig = Rig::new(1, Conditions::default()).host(Strategy::Lockstep, 3, 300).guests(1);
    rig.run(1.0);
    rig[1].is_frozen = true;
    rig[0].lobby = rig[0].lobby.take().map(|it| {
        let mut patient = Tuning::default();
        patient.timeout = Duration::from_secs(20);
        it.with_tuning(patient)
    });
    rig.join();
    rig.run(8.0);
    rig[1].is_frozen = false;
    assert_eq!(rig.finish(10.0), offline(3, 300, restless));
}
