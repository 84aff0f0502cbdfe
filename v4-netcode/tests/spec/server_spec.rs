//! `ServerSpec`: server authority.

use std::time::Duration;

use v4_netcode::{
    Conditions, Departure, Lobby, Notice, Playback, Recording, Served, Simulation, Strategy, Tick,
    Ticks,
};

use crate::range::{Event, Move, Range};
use crate::rig::{Rig, seat};

fn served(rig: Rig, seats: u8, guests: u8, ticks: u64) -> Rig {
    rig.host(Strategy::DedicatedServer, seats, ticks).guests(guests)
}

fn bad(seed: u64) -> Rig {
    Rig::new(seed, Conditions::BAD)
}

#[test]
fn every_snapshot_on_a_bad_link_is_a_state_that_the_server_had() {
    snapshots_are_true_for(5_000);
}

#[test]
#[ignore = "slow"]
fn every_snapshot_of_100_000_ticks_is_too() {
    snapshots_are_true_for(100_000);
}

fn snapshots_are_true_for(ticks: u64) {
    let (mut rig, mut truth) = (served(bad(1), 4, 4, ticks), std::collections::BTreeMap::new());
    let mut compared = 0;
    while rig[0].session.as_ref().is_none_or(|it| !it.is_over()) {
        rig.frame();
        truth
            .extend(rig[0].session.as_ref().map(|it| (it.confirmed().0, it.confirmed().1.clone())));
        for (tick, state) in
            rig.machines[1..].iter().filter_map(|it| Some(it.session.as_ref()?.confirmed()))
        {
            compared += truth.get(&tick).map_or(0, |own| u64::from(own == state));
            assert!(truth.get(&tick).is_none_or(|own| own == state), "tick {tick}");
        }
        truth
            .first_entry()
            .filter(|it| it.key().0 + 300 < rig[0].session().confirmed().0.0)
            .map(|it| it.remove());
        assert!(rig.now.as_secs() < ticks / 60 + 10 && rig.alive().all(|it| it.error.is_none()));
    }
    assert!(rig.finish(5.0).tick == ticks && compared > 4 * ticks - 1000, "{compared}");
}

#[test]
fn a_client_moves_at_once_and_is_seldom_corrected() {
    let mut rig = served(bad(2), 2, 2, u64::MAX);
    rig.input = |_, _, _| Move { way: 1, ..Move::default() };
    rig.run(10.0);
    // With no correction, its place is the number of its inputs and of the server's stand-ins so far.
    let stand_ins = |rig: &Rig| rig[1].session().state().players[0].place - rig[1].made as f32;
    let before = stand_ins(&rig);
    rig.run(60.0);
    assert!((0.0..15.0).contains(&(stand_ins(&rig) - before)), "{before} to {}", stand_ins(&rig));
    assert!(rig[1].session().state().players[0].place > rig[0].confirmed().players[0].place + 3.0);
}

#[test]
fn the_others_move_smoothly_a_little_in_the_past() {
    let (mut rig, mut uneven) = (served(bad(3), 1, 1, u64::MAX), 0);
    rig.run(10.0);
    for _ in 0..3600 {
        let before = rig[1].session().state().tick;
        rig.frame();
        uneven += u32::from(rig[1].session().state().tick != before + 1);
        assert!((4..24).contains(&(rig[0].confirmed().tick - rig[1].session().state().tick)));
    }
    assert!(uneven < 3600 / 30, "{uneven}");
}

#[test]
fn every_order_is_played_once_and_every_event_is_shown_once() {
    let mut rig = bad(4);
    rig.input = |_, index, _| match index {
        ..1000 if index % 10 == 0 => {
            Move { aim: Some(-1.0), orders: vec![1; if index == 500 { 5000 } else { 3 }], way: 0 }
        }
        _ => Move::default(),
    };
    let mut rig = served(rig, 2, 2, 1500);
    assert!(
        rig.finish(40.0).players.iter().all(|it| (it.ordered, it.shots) == (99 * 3 + 5000, 100))
    );
    for shooter in [seat(1), seat(2)] {
        assert_eq!(rig[1].events.iter().filter(|it| **it == Event::Fired(shooter)).count(), 100);
    }
}

/// The shots that hit, of 50 fired at the very place where the duck is shown.
fn hits(mut rig: Rig) -> u32 {
    rig.input = |_, index, range: &Range| Move {
        aim: ((300..1300).contains(&index) && index % 20 == 0).then_some(range.duck),
        ..Move::default()
    };
    let end = served(rig, 1, 1, 1500).finish(40.0);
    assert_eq!(end.players[0].shots, 50);
    end.players[0].hits
}

#[test]
fn a_shot_hits_what_the_shooter_saw_but_only_within_the_rewind() {
    assert_eq!(hits(bad(5)), 50);
    // The default reaches back half a second.
    assert_eq!(
        hits(Rig::new(5, Conditions::default().with_round_trip(Duration::from_millis(350)))),
        50
    );
    assert_eq!(
        hits(Rig::new(5, Conditions::default().with_round_trip(Duration::from_millis(550)))),
        0
    );
    let mut unwound = bad(5);
    unwound.tuning.most_rewind = Ticks::ZERO;
    assert_eq!(hits(unwound), 0);
}

#[test]
fn a_late_joiner_catches_up_with_a_large_state() {
    let mut rig = bad(6);
    rig.rules.ballast = 50_000;
    let mut rig = served(rig, 2, 1, 900);
    rig.run(9.0);
    assert!(rig[0].confirmed().tick > 60 && !rig[0].confirmed().players[1].is_in);
    rig.join();
    rig.until(6.0, |rig| rig[0].confirmed().players[1].is_in);
    rig.until(2.0, |rig| rig[0].confirmed().tick - rig[2].confirmed().tick < 10);
    assert!(rig.finish(20.0).players[1].shots > 0 && rig[1].notices == [Notice::Joined(seat(2))]);
}

#[test]
fn a_rejoiner_gets_its_own_seat_whether_or_not_it_has_timed_out() {
    for away in [0.5, 6.0] {
        let mut rig = served(bad(7), 3, 3, 1200);
        rig.run(4.0);
        let (host, ticket) = (rig[0].link.address(), rig[3].session().ticket().unwrap());
        (rig[1].is_frozen, rig[3].is_frozen) = (away > 4.0, true);
        rig.run(away);
        assert_eq!(
            rig[0].notices.contains(&Notice::Left(seat(3), Departure::TimedOut)),
            away > 4.0
        );
        assert_eq!(
            rig[2].notices.contains(&Notice::Left(seat(3), Departure::Reported)),
            away > 4.0
        );
        let shots = rig[0].confirmed().players[2].shots;
        rig.add(|link| Lobby::rejoin(link, host, ticket));
        let end = rig.finish(30.0);
        assert_eq!(rig[4].session().seat(), Some(seat(3)));
        assert!(shots > 0 && end.players[2].is_in && end.players[2].shots > shots);
    }
}

#[test]
fn an_empty_server_stands_still() {
    let mut rig = served(bad(8), 1, 1, 600);
    rig.run(3.0);
    rig.machines.pop();
    rig.run(1.0);
    let tick = rig[0].confirmed().tick;
    rig.run(20.0);
    assert!(tick > 0 && rig[0].confirmed().tick == tick);
    assert_eq!(rig.guests(1).finish(15.0).tick, 600);
}

#[test]
fn deltas_and_a_host_that_plays() {
    let mut rig = bad(10);
    rig.rules.ballast = 1000;
    let mut rig = rig.host(Strategy::ListenServer, 2, 900).guests(1);
    assert!(rig.finish(25.0).players.iter().all(|it| it.shots > 10));
    let stats = rig[0].session().stats();
    assert!(stats.state_bytes > 10 * stats.snapshot_bytes, "{stats:?}");
}

#[test]
fn clients_are_told_when_the_server_dies_or_quits() {
    let mut rig = served(bad(11), 1, 1, u64::MAX);
    rig.run(3.0);
    rig[0].is_frozen = true;
    rig.until(4.2, |rig| rig[1].error() == "the host has stopped answering");

    let mut rig = served(bad(11), 1, 1, u64::MAX);
    rig.run(3.0);
    rig[0].session = None;
    rig.until(0.3, |rig| rig[1].error() == "the host has left");
}

#[test]
fn a_server_ends_a_game_and_offers_its_clients_another() {
    let mut rig = served(bad(12), 3, 2, u64::MAX);
    rig.run(6.0);
    rig[0].session.as_mut().unwrap().end();
    assert!(rig.finish(3.0).tick > 100);
    let offer = rig.offer(120);
    for machine in &mut rig.machines {
        machine.lobby = machine.session.take().unwrap().into_lobby().ok();
        machine.lobby.as_mut().unwrap().propose(offer.clone());
    }
    assert_eq!(rig.finish(5.0).tick, 120);
}

#[test]
fn a_client_drops_the_snapshots_that_its_simulation_will_not_restore() {
    let mut rig = Rig::new(1, Conditions::default());
    rig.rules.refuses = 100..200;
    let mut rig = served(rig, 1, 1, 400);
    rig.run(1.0);
    for _ in 0..300 {
        rig.frame();
        assert!(!rig.rules.refuses.contains(&rig[1].confirmed().tick));
    }
    assert!(rig[1].session().stats().malformed > 0);
    assert_eq!(rig.finish(10.0).tick, 400);
}

#[test]
fn a_servers_recording_replays_its_rewinds_joins_and_departures() {
    let mut rig = bad(13);
    rig.input = |_, index, range: &Range| Move {
        aim: (index % 20 == 0).then_some(range.duck),
        ..Move::default()
    };
    let mut rig = served(rig, 3, 2, 1200);
    rig.run(8.0);
    rig.machines.pop();
    rig.run(2.0);
    rig.join();
    let (end, rules) = (rig.finish(20.0), &rig.rules);
    let Ok(start) = Served::<Range>::start(rules, &3);
    let mut recording = Recording::of(&start, rules, 3);
    rig[0].served.iter().for_each(|tick| recording.push(&tick.inputs, tick.hash, tick.outcome));
    let file = v4_core::RecordingFile::open(&recording.to_bytes().unwrap()).unwrap();
    let replayed = file.decode().unwrap().verify::<Served<Range>>(rules).unwrap().state;
    // No shot at where the duck was shown would hit without its rewind.
    assert!(replayed == end && end.players[0].hits > 40);
    assert!(rig.alive().all(|it| it.session().hash() == recording.summary().hash));

    let mut playback = Playback::<Served<Range>>::new(recording, rules).unwrap();
    for tick in [1200, 500, 1200] {
        playback.seek(rules, Tick(tick)).unwrap();
    }
    assert_eq!(playback.state().state, end);
}

#[test]
fn a_spectator_watches_a_full_server_if_that_takes_any() {
    for most in [0, 1] {
        let mut rig = bad(14).host(Strategy::DedicatedServer, 1, 600);
        rig[0].lobby = rig[0].lobby.take().map(|lobby| lobby.with_spectators(most));
        let (host, mut rig) = (rig[0].link.address(), rig.guests(1));
        rig.run(2.0);
        rig.add(|link| Lobby::spectate(link, host));
        rig.run(3.0);
        if most == 0 {
            assert_eq!(rig[2].error(), "cannot join: the host has no room for a spectator");
            continue;
        }
        assert!((1..30).contains(&(rig[0].confirmed().tick - rig[2].session().state().tick)));
        rig.finish(10.0);
        assert!(
            rig[2].made == 0
                && rig[2].session().seat().is_none()
                && rig[2].events.contains(&Event::Fired(seat(1)))
        );
        assert_eq!(rig[0].notices, [Notice::Joined(seat(1))]);
    }
}
