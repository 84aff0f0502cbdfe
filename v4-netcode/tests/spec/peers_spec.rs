//! `PeersSpec`: rollback and lockstep.

use std::net::SocketAddr;
use std::time::Duration;

use v4_core::Rng;
use v4_netcode::{
    Conditions, Departure, Link, Lobby, NetError, Notice, PlayerInput, SeededLink, Strategy, Tick,
    Ticks,
};

use crate::range::{Event, Move, offline, restless};
use crate::rig::{Machine, Rig, seat};

const BOTH: [Strategy; 2] = [Strategy::Rollback, Strategy::Lockstep];

fn party(seed: u64, strategy: Strategy, players: u8, ticks: u64) -> Rig {
    Rig::new(seed, Conditions::BAD).host(strategy, players, ticks).guests(players - 1)
}

/// Within 3% of 60 ticks a second.
fn four_peers_play_to_the_offline_state(ticks: u64) {
    for strategy in [Strategy::Rollback, Strategy::Lockstep] {
        let mut rig = party(1, strategy, 4, ticks);
        assert_eq!(rig.finish(ticks as f64 / 60.0 * 1.03 + 1.0), offline(4, ticks, restless));
        assert!(rig.alive().flat_map(|it| &it.notices).all(|it| matches!(it, Notice::Joined(_))));
        let stats = rig[2].session().stats();
        let is_as_expected = match strategy {
            Strategy::Rollback => stats.rollbacks.min(stats.stale) > ticks / 10,
            _ => stats.rollbacks == 0,
        };
        assert!(is_as_expected && stats.malformed == 0, "{strategy:?}: {stats:?}");
    }
}

#[test]
fn four_peers_roll_back_or_keep_lockstep_on_a_bad_link() {
    four_peers_play_to_the_offline_state(5_000);
}

#[test]
#[ignore = "slow"]
fn four_peers_do_so_for_100_000_ticks() {
    four_peers_play_to_the_offline_state(100_000);
}

#[test]
fn a_press_shows_after_the_input_delay_and_rollback_needs_none() {
    for (strategy, delay) in
        [(Strategy::Rollback, 0), (Strategy::Rollback, 2), (Strategy::Lockstep, 9)]
    {
        let mut rig =
            Rig::new(1, Conditions::default().with_round_trip(Duration::from_millis(150)));
        rig.tuning.input_delay = Some(Ticks(delay));
        rig.input = |_, _, _| Move { way: 1, ..Move::default() };
        let mut rig = rig.host(strategy, 2, 1000).guests(1);
        rig.run(5.0);
        assert_eq!(
            rig[1].made - rig[1].session().state().players[1].place as u64,
            u64::from(delay)
        );
    }
}

#[test]
fn lockstep_carries_orders_of_any_length() {
    let orders = |_, index: u64, _: &_| {
        let length = [(20, 49), (45, 1200), (301, 70_000), (700, 1_000_000)]
            .iter()
            .rfind(|it| index % it.0 == it.0 - 1)
            .map_or(0, |it| it.1);
        Move { orders: vec![index as u8; length], ..Move::default() }
    };
    let mut rig = Rig::new(2, Conditions::BAD);
    rig.input = orders;
    assert_eq!(
        rig.host(Strategy::Lockstep, 3, 800).guests(2).finish(60.0),
        offline(3, 800, orders)
    );
}

#[test]
fn an_input_past_the_limit_is_an_error_on_its_own_machine() {
    let mut rig = Rig::new(2, Conditions::default());
    rig.input = |seat, _, _| Move { orders: vec![0; seat.index() << 20], ..Move::default() };
    let mut rig = rig.host(Strategy::Lockstep, 2, 60).guests(1);
    rig.run(2.0);
    // The orders, their length in three bytes, and the two other fields.
    assert_eq!(rig[1].error(), "the input is 1048581 bytes, and the limit is 1048576");
    assert_eq!(rig[0].confirmed().tick, 60);
}

#[test]
fn a_game_stalls_for_a_silent_peer_and_resumes() {
    for strategy in BOTH {
        let mut rig = party(3, strategy, 3, 900);
        rig.run(4.0);
        rig[2].is_frozen = true;
        rig.run(1.0);
        let stalled_at = rig[0].session().state().tick;
        rig.run(1.0);
        assert_eq!(
            (rig[0].session().state().tick, rig[0].notices.last()),
            (stalled_at, Some(&Notice::Stalled(seat(3))))
        );
        rig[2].is_frozen = false;
        assert_eq!(rig.finish(20.0), offline(3, 900, restless));
        assert_eq!(rig[0].notices.last(), Some(&Notice::Resumed));
    }
}

const FAST: f64 = 1.02;

/// The link of a machine whose clock is fast. The network keeps true time.
struct Hasty(SeededLink);

impl Link for Hasty {
    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        self.0.send(now.div_f64(FAST), to, datagram);
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        self.0.receive(now.div_f64(FAST))
    }
}

#[test]
fn a_peer_with_a_fast_clock_is_held_level_without_stalling() {
    let mut rig = Rig::new(1, Conditions::default().with_round_trip(Duration::from_millis(100)))
        .host(Strategy::Rollback, 2, 9000);
    let host = rig[0].link.address();
    rig.add(|link| Lobby::join(Hasty(link), host)).speed = FAST;
    rig.run(5.0);
    let stalls = rig[1].session().stats().stalls;
    rig.run(60.0);
    // Left alone it would be 72 ticks ahead, and stall for all but eight of them.
    assert!(rig[0].session().state().tick.abs_diff(rig[1].session().state().tick) <= 2);
    assert_eq!(rig[1].session().stats().stalls, stalls);
}

/// The tick from which `machine` has the seat at `index` dropped.
fn dropped_at(machine: &Machine, index: usize) -> Option<Tick> {
    machine.confirmed.iter().find(|it| it.inputs[index] == PlayerInput::Dropped).map(|it| it.tick)
}

/// Any one or two die, the host among them, after their last packets have reached only some.
#[test]
fn the_survivors_agree_on_when_the_dead_dropped() {
    for seed in 0..60 {
        let (mut rig, mut rng) = (party(seed, BOTH[seed as usize % 2], 4, 600), Rng::new(seed));
        rig.until(5.0, |rig| rig.alive().all(|it| !it.confirmed.is_empty()));
        let victims = [rng.below(4) as usize, rng.below(4) as usize];
        for (victim, wait) in
            victims.into_iter().zip([rng.between(0.0..3.0), rng.between(3.5..4.6)])
        {
            rig.run(wait.into());
            rig.cut(victim, rng.below(4) as usize);
            rig.run(rng.between(0.0..0.3).into());
            rig[victim].is_frozen = true;
        }
        assert_eq!(rig.finish(30.0).tick, 600, "seed {seed}");
        for machine in rig.alive() {
            assert!(dropped_at(machine, victims[0]).is_some(), "seed {seed}");
            assert!(
                machine
                    .notices
                    .iter()
                    .any(|it| matches!(it, Notice::Left(seat, _) if seat.index() == victims[0]))
            );
        }
    }
}

#[test]
fn one_who_quits_is_dropped_at_once() {
    let mut rig = party(4, Strategy::Rollback, 3, 600);
    rig.run(3.0);
    rig.machines.pop();
    rig.until(1.0, |rig| rig.alive().all(|it| dropped_at(it, 2).is_some()));
    assert!(rig.alive().any(|it| it.notices.contains(&Notice::Left(seat(3), Departure::Quit))));
    assert_eq!(rig.finish(15.0).tick, 600);
}

#[test]
fn two_guests_who_cannot_reach_each_other_play_through_the_host() {
    let mut rig = party(5, Strategy::Rollback, 3, 900);
    rig.cut(1, 2);
    rig.run(8.0);
    rig.cut(2, 1);
    assert_eq!(rig.finish(30.0), offline(3, 900, restless));
}

#[test]
fn a_desync_is_named_by_its_first_tick_and_field_on_every_peer() {
    for (strategy, tick) in
        [(Strategy::Rollback, 137), (Strategy::Lockstep, 1), (Strategy::Rollback, 300)]
    {
        let mut rig = party(6, strategy, 4, 300);
        rig[2].rules.glitch_at = Some(tick);
        rig.until(15.0, |rig| rig.alive().all(|it| it.error.is_some()));
        let duck = offline(4, tick, restless).duck;
        for machine in rig.alive() {
            let Some(NetError::Desync(desync)) = &machine.error else {
                panic!("{}", machine.error())
            };
            assert_eq!(
                (desync.tick, &*desync.difference.as_ref().unwrap().path),
                (Tick(tick), "duck")
            );
        }
        assert!(rig[0].error().starts_with(&format!(
            "out of sync with player 3 at tick {tick}: `duck` is {duck:?} here and"
        )));
    }
}

#[test]
fn a_shot_that_only_a_rollback_reveals_is_still_shown_once() {
    let mut rig = party(7, Strategy::Rollback, 2, 1000);
    rig.input = |seat, index, _| Move {
        aim: (seat.index() == 1 && index % 50 == 7).then_some(-1.0),
        ..Move::default()
    };
    let shots = rig.finish(30.0).players[1].shots as usize;
    let shown = rig[0].events.iter().filter(|it| **it == Event::Fired(seat(2))).count();
    // A shot that is the last input to have come is guessed to go on, and those guesses are shown too.
    assert!(shots == 20 && (shots..3 * shots).contains(&shown), "{shown}");
    assert_eq!(rig[1].events.len(), shots);
}

#[test]
fn a_win_that_was_only_guessed_does_not_end_the_game() {
    let mut rig = Rig::new(8, Conditions::BAD);
    rig.rules.hits_to_win = Some(5);
    rig.tuning.input_delay = Some(Ticks(0));
    rig.input =
        |_, index, range| Move { aim: (index % 40 == 39).then_some(range.duck), ..Move::default() };
    assert_eq!(rig.host(Strategy::Rollback, 3, 1000).guests(2).finish(20.0).tick, 200);
}

#[test]
fn the_host_ends_a_game_at_one_tick_for_all_and_the_party_plays_another() {
    for strategy in BOTH {
        let mut rig = party(9, strategy, 4, u64::MAX);
        rig.run(4.0);
        rig[1].session.as_mut().unwrap().end();
        rig.run(2.0);
        rig[3].is_frozen = true;
        let last = rig[0].made;
        rig[0].session.as_mut().unwrap().end();
        assert_eq!(rig.finish(10.0).tick, last);

        rig.rules.hits_to_win = Some(9);
        let (offer, rules) = (rig.offer(200), rig.rules.clone());
        for machine in &mut rig.machines[..3] {
            let mut lobby = machine.session.take().unwrap().into_lobby().unwrap();
            lobby.propose(offer.clone());
            (machine.lobby, machine.rules, machine.confirmed) =
                (Some(lobby), rules.clone(), Vec::new());
        }
        assert_eq!((rig.finish(10.0).tick, dropped_at(&rig[2], 3)), (200, Some(Tick(1))));
    }
}
