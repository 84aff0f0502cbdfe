//! `RecoverySpec`: stalls, outages and peers that come back, at a round trip of 60 ms.

use std::time::Duration;

use v4_netcode::{Conditions, Lobby, Notice, PlayerInput, Strategy, Tick};

use crate::range::Move;
use crate::rig::{Rig, seat};

fn usual() -> Rig {
    Rig::new(1, Conditions::default().with_round_trip(Duration::from_millis(60)))
}

#[test]
fn lockstep_has_its_usual_delay_within_three_seconds_of_a_freeze() {
    for freeze in [0.5, 1.5] {
        let mut rig = usual().host(Strategy::Lockstep, 3, u64::MAX).guests(2);
        let delays = |rig: &Rig| [0, 1, 2].map(|at| rig[at].made - rig[at].confirmed().tick);
        rig.run(10.0);
        let before = delays(&rig);
        rig[1].is_frozen = true;
        rig.run(freeze);
        rig[1].is_frozen = false;
        rig.run(3.0);
        let tick = rig[0].confirmed().tick;
        for _ in 0..120 {
            rig.frame();
            assert!(
                delays(&rig).iter().zip(before).all(|(now, before)| *now <= before + 1),
                "{:?} after {before:?}",
                delays(&rig)
            );
        }
        assert!(rig[0].confirmed().tick >= tick + 116);
    }
}

/// Every tenth input is an order, which says its own number.
fn numbered(_: v4_netcode::Seat, index: u64, _: &crate::range::Range) -> Move {
    Move {
        way: (index % 3) as i8 - 1,
        orders: if index.is_multiple_of(10) { vec![1] } else { Vec::new() },
        aim: None,
    }
}

/// About how many ticks the server is behind a guest's inputs.
fn lateness(rig: &Rig, guest: usize) -> u64 {
    let seat = rig[guest].session().seat().expect("it plays");
    rig[guest]
        .made
        .saturating_sub(10 * rig[0].confirmed().players[seat.index()].ordered.saturating_sub(1))
}

#[test]
fn a_backlog_drains_at_once_after_an_outage_and_loses_no_order() {
    let mut rig = usual();
    rig.input = numbered;
    let mut rig = rig.host(Strategy::DedicatedServer, 2, u64::MAX).guests(2);
    let worst = |rig: &mut Rig| (0..60).map(|_| (rig.frame(), lateness(rig, 1)).1).max().unwrap();
    rig.run(10.0);
    let before = worst(&mut rig);
    rig.cut(0, 1);
    rig.cut(1, 0);
    rig.run(1.5);
    rig.network.mend();
    rig.run(1.0);
    // A lost order would add ten for good.
    assert!(worst(&mut rig) <= before + 4);
    rig.run(1.0);
    assert!(rig[0].confirmed().tick - rig[1].session().state().tick < 12);
    assert!(worst(&mut rig) <= before + 1, "{} after {before}", worst(&mut rig));
}

#[test]
fn a_host_that_updates_seldom_plays_its_guests_inputs_soon() {
    let mut rig = usual();
    rig.input = numbered;
    let mut rig = rig.host(Strategy::ListenServer, 2, u64::MAX).guests(1);
    for frame in 0..3600 {
        rig[0].is_frozen = frame % 8 != 0;
        rig.frame();
        // That is 0.4 s, and the measure has up to ten ticks between two orders.
        assert!(
            frame < 120 || rig[0].is_frozen || lateness(&rig, 1) < 24 + 10,
            "{}",
            lateness(&rig, 1)
        );
    }
    assert!(rig[0].confirmed().tick > 3500);
}

#[test]
fn a_peer_that_was_paused_or_cut_off_says_that_it_was_dropped() {
    for is_paused in [true, false] {
        let mut rig = usual().host(Strategy::Rollback, 3, 900).guests(2);
        rig.run(3.0);
        rig[2].is_frozen = is_paused;
        rig.cut(2, 0);
        rig.cut(2, 1);
        rig.run(6.0);
        rig[2].is_frozen = false;
        rig.run(0.1);
        assert_eq!(rig[2].error.as_ref().map(|it| it.tag()), Some("net-dropped"));
        rig[2].is_frozen = true;
        assert_eq!(rig.finish(15.0).tick, 900);
    }
}

#[test]
fn a_peer_comes_back_whether_or_not_it_has_timed_out() {
    for case in 0..24 {
        let (strategy, away) =
            ([Strategy::Rollback, Strategy::Lockstep][case % 2], [0.0, 0.7, 6.0][case % 3]);
        let players = 2 + (case / 6 % 3) as u8;
        let mut rig =
            Rig::new(case as u64, Conditions::BAD).host(strategy, players, 900).guests(players - 1);
        rig.run(3.0);
        let (host, ticket) = (rig[0].link.address(), rig[1].session().ticket().unwrap());
        rig[1].is_frozen = true;
        rig.run(away);
        rig.add(|link| Lobby::rejoin(link, host, ticket));
        assert_eq!(rig.finish(30.0).tick, 900, "case {case}");
        let (back, ticks) = (rig.machines.last().unwrap(), &rig[0].confirmed);
        assert_eq!(back.session().seat(), Some(seat(2)));
        assert!(
            back.made > 400 && matches!(ticks[899].inputs[1], PlayerInput::Present(_)),
            "case {case}"
        );
        assert!(ticks.iter().map(|it| it.tick).eq((1..=900).map(Tick)));
        // No input of those who stayed is lost.
        assert!(rig.alive().take(usize::from(players) - 1).all(|it| it.made == 900), "case {case}");
        assert!(
            rig.alive().take(usize::from(players) - 1).all(|it| it
                .notices
                .iter()
                .rev()
                .any(|it| *it == Notice::Joined(seat(2))))
        );
    }
}
