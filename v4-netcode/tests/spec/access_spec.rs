//! `AccessSpec`: who gets in, and what one who listens on the path learns.

use std::net::SocketAddr;
use std::time::Duration;

use v4_netcode::{
    Conditions, JoinCode, Link, Lobby, Matchmaker, Notice, Pass, Refusal, SeededLink, Strategy, Udp,
};

use crate::range::Move;
use crate::rig::{Rig, seat};
use crate::tap::{Listened, Way, contains};

const ALL: [Strategy; 4] =
    [Strategy::Rollback, Strategy::Lockstep, Strategy::ListenServer, Strategy::DedicatedServer];
const KEY: &[u8] = b"0123456789abcdef0123456789abcdef";

/// As a socket on `0.0.0.0` is.
struct Exposed(SeededLink);

impl Link for Exposed {
    fn is_exposed(&self) -> bool {
        true
    }

    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        self.0.send(now, to, datagram);
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        self.0.receive(now)
    }
}

fn exposed(strategy: Strategy, set_up: impl FnOnce(Lobby) -> Lobby) -> Rig {
    let mut rig = Rig::new(1, Conditions::default().with_round_trip(Duration::from_millis(60)))
        .host(strategy, 2, u64::MAX);
    let mut lobby =
        set_up(Lobby::host(Exposed(rig[0].link.clone()), strategy, 2).expect("in range"));
    lobby.propose(rig.offer(u64::MAX));
    rig[0].lobby = Some(lobby);
    rig
}

/// The tag of the refusal of one more guest, or `in`.
fn tries(rig: &mut Rig, set_up: impl FnOnce(Lobby) -> Lobby) -> &'static str {
    let host = rig[0].link.address();
    rig.add(|link| set_up(Lobby::join(link, host)));
    rig.run(1.0);
    rig.machines.last().and_then(|it| it.error.as_ref()).map_or("in", |error| error.tag())
}

#[test]
fn a_host_beyond_loopback_needs_its_code_unless_it_is_open() {
    for strategy in ALL {
        let rig = &mut exposed(strategy, |lobby| lobby);
        let (code, wrong) =
            (rig[0].lobby.as_ref().unwrap().code().unwrap(), JoinCode::from_random([1; 16]));
        assert_eq!(tries(rig, |lobby| lobby), "net-needs-code");
        assert_eq!(tries(rig, |lobby| lobby.with_code(wrong)), "net-wrong-code");
        assert!(matches!(
            rig[0].notices[..],
            [Notice::Refused(_, Refusal::NeedsCode), Notice::Refused(_, Refusal::WrongCode)]
        ));
        assert_eq!(tries(rig, |lobby| lobby.with_code(code)), "in");
        rig.until(4.0, |rig| rig[3].session.as_ref().is_some_and(|it| it.confirmed().0.0 > 10));
        assert_eq!(tries(&mut exposed(strategy, Lobby::open), |lobby| lobby), "in");
    }
    assert!(
        !Udp::loopback(0).unwrap().is_exposed()
            && Udp::bind(([0; 4], 0).into()).unwrap().is_exposed()
    );
}

#[test]
fn a_code_reads_as_people_type_it() {
    let code: JoinCode = "7KQ2-M9XD-40TB-HW1E".parse().unwrap();
    assert_eq!(" 7kq2 m9xd 4otb hwle\r\n".parse(), Ok(code));
    assert_eq!(
        (code.to_string(), format!("{code:?}")),
        ("7KQ2-M9XD-40TB-HW1E".into(), "JoinCode".into())
    );
    assert!(
        ["", "secret", "7KQ2-M9XD-40TB-HW1E-0", "7KQ2-M9XD-40TB-HW1é"]
            .iter()
            .all(|it| it.parse::<JoinCode>().is_err())
    );
}

#[test]
fn a_pass_is_for_one_player_one_server_and_a_time() {
    let matchmaker = |server| Matchmaker::new(KEY, server).unwrap();
    // As `printf 7.1060.eu-1 | openssl dgst -sha256 -hmac KEY` gives it.
    let pass: Pass =
        "7.1060.cd7444a80426d103c409133d02c4a532d5306de12ce497e15d7b4becb193ff72".parse().unwrap();
    assert_eq!(pass, matchmaker("eu-1").pass(7, 1060));
    let rig = &mut exposed(Strategy::DedicatedServer, |lobby| {
        lobby.with_matchmaker(matchmaker("eu-1"), 1000)
    });
    let stretched: Pass = pass.to_string().replace(".1060.", ".9999.").parse().unwrap();
    for forged in [matchmaker("eu-2").pass(7, 1060), stretched] {
        assert_eq!(tries(rig, |lobby| lobby.with_pass(forged)), "net-needs-pass");
    }
    assert_eq!(tries(rig, |lobby| lobby), "net-needs-pass");
    // Used twice, it has the same seat.
    assert_eq!([(); 2].map(|()| tries(rig, |lobby| lobby.with_pass(pass))), ["in"; 2]);
    rig.run(60.0);
    assert_eq!([seat(1), seat(2)].map(|it| rig[0].session().player_in(it)), [Some(7), None]);
    assert_eq!(tries(rig, |lobby| lobby.with_pass(pass)), "net-expired-pass");

    let (host, ticket) = (rig[0].link.address(), rig[5].session().ticket().unwrap());
    rig.add(|link| Lobby::rejoin(link, host, ticket));
    rig.run(1.0);
    assert_eq!(rig[7].session().seat(), Some(seat(1)));
}

#[test]
fn a_ticket_that_the_host_does_not_know_falls_back_on_the_code() {
    let stale = serde_json::from_str("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]").unwrap();
    let code = JoinCode::from_random([3; 16]);
    let mut rig = exposed(Strategy::DedicatedServer, |lobby| lobby.with_code(code));
    let host = rig[0].link.address();
    rig.add(|link| Lobby::rejoin(link, host, stale));
    rig.add(|link| Lobby::rejoin(link, host, stale).with_code(code));
    rig.run(5.0);
    assert_eq!(
        (rig[1].error(), rig[2].session().seat()),
        ("cannot join: the host needs its join code".into(), Some(seat(1)))
    );
}

#[test]
fn a_join_that_is_played_back_takes_no_seat() {
    let mut rig = exposed(Strategy::DedicatedServer, Lobby::open);
    let (host, listened, stranger) =
        (rig[0].link.address(), Listened::new(rig.network.link()), rig.network.link());
    rig.add(|_| Lobby::join(listened.clone(), host));
    rig.run(4.0);
    rig.machines.pop();
    rig.run(0.5);
    // The next guest takes the seat, and the host's record of it.
    rig.join();
    rig.run(1.0);
    for datagram in listened.copies(Way::Out) {
        rig.inject(&stranger, 0, &datagram);
        listened.clone().send(rig.now, host, &datagram);
    }
    rig.run(1.0);
    assert_eq!(rig[0].session().connections(), 1);
}

#[test]
fn no_input_state_or_offer_can_be_read_on_the_path() {
    const ORDER: &[u8] = b"flank the east gate";
    for strategy in ALL {
        let mut rig = Rig::new(1, Conditions::BAD);
        rig.input =
            |_, index, _| Move { orders: ORDER.repeat(1 + index as usize % 4), ..Move::default() };
        rig.rules.ballast = 4;
        let mut rig = rig.host(strategy, 3, 200);
        let (host, listened) = (rig[0].link.address(), Listened::new(rig.network.link()));
        rig.add(|_| Lobby::join(listened.clone(), host));
        rig.join();
        // A state ends with its ballast, which never changes.
        let state = postcard::to_allocvec(&rig.finish(20.0)).unwrap();
        let all = [listened.copies(Way::Out), listened.copies(Way::In)].concat();
        for secret in [&ORDER[..6], &state[state.len() - 6..], b"Range"] {
            assert!(!all.iter().any(|datagram| contains(datagram, secret)), "{strategy}");
        }
        // What follows the envelopes has every byte about as often as any other.
        let mut counts = [0; 256];
        let sealed = all.iter().filter(|datagram| datagram[0] == 0xb4);
        sealed
            .collect::<std::collections::BTreeSet<_>>()
            .iter()
            .flat_map(|it| &it[7..])
            .for_each(|byte| counts[usize::from(*byte)] += 1);
        let mean = counts.iter().sum::<i32>() / 256;
        assert!(
            mean > 100 && counts.iter().all(|count| (mean / 2..mean * 3 / 2).contains(count)),
            "{counts:?}"
        );
    }
}
