//! `ReplaySpec`: a game between peers as a file, verified and sought through.

use proptest::prelude::*;
use v4_core::{RecordingFile, ReplayError, SyncError};
use v4_netcode::{
    Conditions, Playback, PlayerInput, Recording, Simulation, StateHash, Strategy, Tick, sync_test,
};

use crate::bad_packets::{assert_small, seeded};
use crate::range::{Move, Range, Rules, offline, restless};
use crate::rig::Rig;

fn recorded(ticks: u64) -> Recording<u8, Move> {
    let mut rig = Rig::new(1, Conditions::BAD).host(Strategy::Rollback, 2, ticks).guests(1);
    rig.finish(ticks as f64 / 50.0 + 5.0);
    let mut recording = Recording::of(&offline(2, 0, restless), &rig.rules, 2);
    rig[1].confirmed.iter().for_each(|it| recording.push(&it.inputs, it.hash, it.outcome));
    recording
}

#[test]
fn a_game_of_100_000_ticks_verifies_from_its_file_and_seeks_either_way() {
    let (file, rules) = (recorded(100_000).to_bytes().unwrap(), Rules::default());
    let mut replay =
        Playback::<Range>::new(RecordingFile::open(&file).unwrap().decode().unwrap(), &rules)
            .unwrap();
    for tick in [500, 200_000, 391, 0, 782, 781, 99_999, 3] {
        replay.seek(&rules, Tick(tick)).unwrap();
        assert_eq!(*replay.state(), offline(2, tick.min(100_000), restless));
    }
    let fired = (0..10).flat_map(|_| replay.step(&rules).unwrap().unwrap()).count();
    assert_eq!((fired, replay.tick()), (2, Tick(13)));
}

#[test]
fn a_replay_that_drifts_stops_on_the_tick_before() {
    let rules = Rules { glitch_at: Some(250), ..Rules::default() };
    let mut replay = Playback::<Range>::new(recorded(300), &rules).unwrap();
    for _ in 0..2 {
        assert_eq!(replay.seek(&rules, Tick(300)), Err(ReplayError::Diverged { tick: Tick(250) }));
        assert_eq!(*replay.state(), offline(2, 249, restless));
    }
    let other = Playback::<Range>::new(recorded(10), &Rules { ballast: 1, ..Rules::default() });
    assert!(matches!(other, Err(ReplayError::OtherContent { .. })));
}

/// It keeps a count outside its state, which leaks in at tick 40.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Leaky(Range);

impl Simulation for Leaky {
    const NAME: &'static str = "leaky";
    const VERSION: u32 = 1;
    type Definitions = std::cell::Cell<u32>;
    type Setup = ();
    type Input = Move;
    type Event = ();
    type Error = std::convert::Infallible;

    fn content_hash(_: &Self::Definitions) -> StateHash {
        StateHash::of(&())
    }

    fn start(_: &Self::Definitions, (): &()) -> Result<Leaky, Self::Error> {
        Ok(Leaky(offline(2, 0, restless)))
    }

    fn step(&mut self, calls: &Self::Definitions, inputs: &[PlayerInput<Move>]) -> Vec<()> {
        self.0.step(&Rules::default(), inputs);
        calls.update(|it| it + 1);
        self.0.players[1].hits += if self.0.tick == 40 { calls.get() } else { 0 };
        Vec::new()
    }
}

#[test]
fn the_sync_test_names_the_tick_and_field_of_a_planted_fault() {
    let (recording, start) = (recorded(100), offline(2, 0, restless));
    assert!(sync_test(start.clone(), &Rules::default(), recording.inputs(), 8).is_ok());
    let Err(SyncError::Diverged { tick, difference, .. }) =
        sync_test(Leaky(start), &0.into(), recording.inputs(), 8)
    else {
        panic!("it was not caught");
    };
    assert_eq!((tick, &*difference.path), (Tick(40), "players[1].hits"));
}

fn play(file: &[u8]) -> Option<Range> {
    let (recording, rules) =
        (RecordingFile::open(file).and_then(|it| it.decode()).ok()?, Rules::default());
    let mut replay = Playback::<Range>::new(recording, &rules).ok()?;
    replay.seek(&rules, Tick(u64::MAX)).ok().map(|()| replay.state().clone())
}

#[test]
fn a_file_that_is_cut_off_or_altered_is_refused_or_plays_true() {
    let (file, end) = (recorded(200).to_bytes().unwrap(), offline(2, 200, restless));
    assert_eq!(play(&file), Some(end.clone()));
    assert_small(|| (0..file.len()).for_each(|length| assert_eq!(play(&file[..length]), None)));
    proptest!(seeded(), |(at in 0..file.len(), noise in prop::collection::vec(any::<u8>(), 1..40))| {
        let altered = [&file[..at], &noise, &file[file.len().min(at + noise.len())..]].concat();
        assert_small(|| assert!(play(&altered).is_none_or(|it| it == end)));
    });
}
