//! `RelevanceSpec`: what each client of a server gets, in the example `arena`.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use v4_netcode::*;

use crate::arena::{Arena, Body, Controls, Match, Setup, bot};
use crate::tap::{Tap, Way, contains};

const SEED: u64 = 987_654_321_987;

fn started(network: &Network, players: u8, drones: u32) -> Match {
    let mut game = Match::new(network, &Setup { players, drones, seed: SEED }).expect("valid");
    (0..240).try_for_each(|_| game.update()).expect("it plays");
    game
}

/// That of a network's link, by the order in which they were made.
fn address(number: u8) -> std::net::SocketAddr {
    ([127, 4, 0, number], 4000).into()
}

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    let [x, z] = [one[0] - other[0], one[1] - other[1]];
    (x * x + z * z).sqrt()
}

fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it can be sent")
}

#[test]
fn what_is_hidden_is_in_nothing_that_a_client_receives() {
    let network = Network::new(1, Conditions::BAD);
    let mut game = Match::new(&network, &Setup { players: 1, drones: 300, seed: SEED }).unwrap();
    let (received, host) = (Arc::new(Mutex::new(Vec::new())), address(1));
    let log = received.clone();
    let meddle = move |way, _: &mut [u8], body: &mut Vec<u8>| {
        log.lock().unwrap().extend(body.iter().filter(|_| way == Way::In))
    };
    game.lobbies[1] = Lobby::join(Tap::new(network.link(), Box::new(meddle)), host);
    let (mut hidden, mut shown, mut random) = (Vec::new(), Vec::new(), Vec::new());
    for frame in 0..400 {
        game.update().unwrap();
        let Some(truth) = game.sessions.first().map(Session::state).filter(|_| frame % 5 == 0)
        else {
            continue;
        };
        random.push(bytes(&truth.rng)[..8].to_vec());
        for drone in &truth.others {
            let own = truth.players[0].at;
            let sighting =
                bytes(&(drone.at.map(Quantized::<100>::new), drone.way.map(Quantized::<60>::new)));
            if distance(own, drone.at) > 22.6 || (own[0] < 0.0) != (drone.at[0] < 0.0) {
                hidden.extend([sighting, bytes(&drone.at)]);
            } else {
                shown.push(sighting);
            }
        }
    }
    let received: Vec<u8> = received.lock().unwrap().clone();
    let stretches =
        std::collections::BTreeSet::from_iter((5..=8).flat_map(|length| received.windows(length)));
    let count = |all: &[Vec<u8>]| all.iter().filter(|it| stretches.contains(&it[..])).count();
    // The control: the same search finds what the client may see.
    assert!(
        count(&shown) > shown.len() / 4 && hidden.len() > 20_000,
        "{} of {}",
        count(&shown),
        shown.len()
    );
    assert_eq!([count(&hidden), count(&random)], [0, 0]);
    assert!(
        contains(&received, b"\"seed\":0") && !contains(&received, SEED.to_string().as_bytes())
    );
}

#[test]
fn a_game_that_hides_what_its_setup_gives_away_does_not_start() {
    let mut lobby =
        Lobby::host(Network::new(1, Conditions::default()).link(), Strategy::ListenServer, 1)
            .unwrap();
    lobby.propose(
        Offer::new(
            "Arena",
            Provenance::of::<Arena>(&()),
            &Setup { players: 1, drones: 9, seed: SEED },
        )
        .unwrap(),
    );
    lobby.update(Duration::ZERO).unwrap();
    assert_eq!(Session::<Arena>::start(lobby, &()).unwrap_err().tag(), "net-setup-reveals");
}

#[test]
fn things_enter_and_leave_and_are_near_where_they_were_within_the_bandwidth() {
    let mut game = started(&Network::new(2, Conditions::BAD), 8, 2000);
    let (before, mut past, mut errors) = (game.sessions[0].stats(), Vec::new(), Vec::new());
    for frame in 0..600 {
        game.update().unwrap();
        past.push(game.sessions[0].state().clone());
        for client in game.sessions[1..].iter().filter(|_| frame > 90 && frame % 30 == 0) {
            let (seat, shown) = (client.seat().unwrap().index(), &client.state().others);
            let recent = &past[past.len() - 75..];
            let is_seen = |truth: &Arena, at: usize| {
                let (own, its) = (truth.players[seat].at, truth.others[at].at);
                distance(own, its) <= 22.5 && (own[0] < 0.0) == (its[0] < 0.0)
            };
            for at in 0..2000 {
                match shown.iter().find(|body| body.id == 100 + at as u32) {
                    Some(body) => {
                        assert!(
                            recent.iter().any(|truth| is_seen(truth, at)),
                            "{body:?} has not left"
                        );
                        errors.push(
                            recent[45..]
                                .iter()
                                .map(|truth| distance(truth.others[at].at, body.at))
                                .fold(f32::MAX, f32::min),
                        );
                    }
                    None => assert!(
                        !recent.iter().all(|truth| is_seen(truth, at)),
                        "{at} has not entered"
                    ),
                }
            }
            let squad = seat as u32 / 4 * 4;
            assert!((squad..squad + 4).all(|id| shown.iter().any(|body| body.id == id)));
        }
    }
    errors.sort_by(f32::total_cmp);
    assert!(
        errors.len() > 8000 && errors[errors.len() * 99 / 100] < 0.25,
        "{:?}",
        &errors[errors.len() * 99 / 100]
    );
    let after = game.sessions[0].stats();
    let sent =
        after.bytes_sent - before.bytes_sent + 28 * (after.packets_sent - before.packets_sent);
    assert!(sent / 10 / 8 < 20_000, "{sent}");
}

#[test]
fn things_move_smoothly_and_a_client_is_told_only_of_events_that_it_sees() {
    let mut game = started(&Network::new(3, Conditions::BAD), 16, 2000);
    let (mut steps, mut told, mut all) = (Vec::new(), 0, 0);
    for _ in 0..600 {
        let before = game.sessions[1].state().others.clone();
        let now = game.update_lobbies().unwrap();
        for (at, session) in game.sessions.iter_mut().enumerate() {
            let events = session
                .update(now, &(), |seat, shown| bot(game.frame, seat, shown))
                .unwrap()
                .ticks
                .concat();
            all += if at == 0 { events.len() } else { 0 };
            for event in events.iter().filter(|_| at == 1) {
                assert!(distance(event.0.at, session.state().players[0].at) < 27.0);
                told += 1;
            }
        }
        let pair =
            |body: &Body| Some(distance(before.iter().find(|it| it.id == body.id)?.at, body.at));
        steps.extend(game.sessions[1].state().others.iter().filter_map(pair));
    }
    assert!(told >= 5 && told * 3 < all, "{told} of {all}");
    // Nothing moves by more than 11.4 cm in a tick.
    let jumps = steps.iter().filter(|step| **step > 0.2).count();
    assert!(jumps * 100 < steps.len(), "{jumps} of {}", steps.len());
}

#[test]
fn a_correction_is_spread_over_several_ticks() {
    let network = Network::new(4, Conditions::default().with_round_trip(Duration::from_millis(60)));
    let mut game = started(&network, 1, 0);
    let mut places = Vec::new();
    for frame in 0..150 {
        // While its inputs are lost, the server has it walk on, and it has stopped.
        match frame {
            58 => [(1, 2), (2, 1)]
                .into_iter()
                .for_each(|(from, to)| network.cut(address(from), address(to))),
            70 => network.mend(),
            _ => {}
        }
        let (now, controls) = (
            game.update_lobbies().unwrap(),
            Controls { way: [i8::from(frame < 60), 0], target: None },
        );
        game.sessions
            .iter_mut()
            .for_each(|session| drop(session.update(now, &(), |_, _| controls).unwrap()));
        places.push(game.sessions[1].state().players[0].at[0]);
    }
    let (correction, truth) = (places[149] - places[62], game.sessions[0].state().players[0].at[0]);
    let largest =
        places[62..].array_windows().map(|[from, to]| (to - from).abs()).fold(0.0, f32::max);
    assert!(
        correction > 0.5 && largest < correction / 4.0 && (places[149] - truth).abs() < 1e-3,
        "{correction} {largest}"
    );
}

#[test]
fn a_listen_servers_own_player_and_a_client_with_no_snapshot_yet_are_shown_only_their_views() {
    let network = Network::new(1, Conditions::BAD);
    let (link, setup) = (network.link(), Setup { players: 2, drones: 500, seed: SEED });
    let guest = Lobby::join(network.link(), link.address());
    let mut host = Lobby::host(link, Strategy::ListenServer, 2).unwrap();
    let offer = Offer::new("Arena", Provenance::of::<Arena>(&()), &Setup { seed: 0, ..setup });
    host.propose(offer.unwrap().with_private_setup(&setup).unwrap());
    let mut game = Match { lobbies: vec![host, guest], sessions: Vec::new(), frame: 0 };
    let mut seen = 0;
    for _ in 0..300 {
        game.update().unwrap();
        for shown in game.sessions.iter().map(Session::state) {
            assert_eq!((shown.players.len(), &shown.rng), (1, &v4_core::Rng::new(0)));
            // The range is 22.5 m, and a client's news is a little old.
            let mut drones = shown.others.iter().filter(|body| body.id >= 100);
            assert!(drones.all(|drone| distance(drone.at, shown.players[0].at) < 30.0));
        }
        seen += game.sessions.first().map_or(0, |host| host.state().others.len());
    }
    assert!(seen > 1000 && game.sessions[0].confirmed().1.others.len() == 500, "{seen}");
}
