//! The same inputs through `ggrs` and through v4-netcode, with the same delay, give the same game.

// The game and the machines of v4-netcode's own tests.
#[path = "../../v4-netcode/tests/spec/range.rs"]
mod range;
#[expect(dead_code, reason = "this test needs only a part")]
#[path = "../../v4-netcode/tests/spec/rig.rs"]
mod rig;

use std::sync::mpsc::{Receiver, Sender, channel};

use ggrs::{
    GgrsRequest, Message, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use v4_netcode::{Conditions, PlayerInput, Seat, Simulation, Strategy};

use crate::range::{Move, Range, Rules, offline, restless};
use crate::rig::Rig;

const TICKS: u64 = 2000;
const DELAY: u64 = 2;

struct Config;

impl ggrs::Config for Config {
    type Input = i8;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Range;
    type Address = u8;
}

struct Pipe(Sender<Message>, Receiver<Message>);

impl NonBlockingSocket<u8> for Pipe {
    fn send_to(&mut self, message: &Message, _: &u8) {
        let _ = self.0.send(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, Message)> {
        self.1.try_iter().map(|message| (0, message)).collect()
    }
}

/// `ggrs` plays a blank input for each tick of its delay.
fn walking(seat: Seat, index: u64, range: &Range) -> Move {
    Move {
        way: if index < DELAY { 0 } else { restless(seat, index, range).way },
        ..Move::default()
    }
}

struct Peer {
    session: P2PSession<Config>,
    seat: Seat,
    state: Range,
    /// At the last tick, as last played.
    end: Option<Range>,
}

impl Peer {
    fn new(seat: Seat, pipe: Pipe) -> Result<Peer, ggrs::GgrsError> {
        let builder = SessionBuilder::new().with_num_players(2)?.with_input_delay(DELAY as usize);
        let builder = builder
            .add_player(PlayerType::Local, seat.index())?
            .add_player(PlayerType::Remote(0), 1 - seat.index())?;
        Ok(Peer {
            session: builder.start_p2p_session(pipe)?,
            seat,
            state: offline(2, 0, walking),
            end: None,
        })
    }

    fn frame(&mut self) -> Result<(), ggrs::GgrsError> {
        self.session.poll_remote_clients();
        if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        self.session.add_local_input(
            self.seat.index(),
            walking(self.seat, self.state.tick + DELAY, &self.state).way,
        )?;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.state.clone()), None)
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.state = cell.load().expect("it was saved")
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let inputs = inputs.iter().map(|(way, _)| {
                        PlayerInput::Present(Move { way: *way, ..Move::default() })
                    });
                    self.state.step(&Rules::default(), &Vec::from_iter(inputs));
                    self.end =
                        (self.state.tick == TICKS).then(|| self.state.clone()).or(self.end.take());
                }
            }
        }
        Ok(())
    }
}

#[test]
fn rollback_ends_where_ggrs_does() {
    let ((to_second, from_first), (to_first, from_second)) = (channel(), channel());
    let mut peers = [(0, Pipe(to_second, from_second)), (1, Pipe(to_first, from_first))]
        .map(|(at, pipe)| Peer::new(Seat::at(at), pipe).unwrap());
    // Each runs five frames while the other waits, so both have to guess.
    for turn in 0..2 * TICKS as usize / 4 {
        (0..5).for_each(|_| peers[turn % 2].frame().unwrap());
    }
    let mut rig = Rig::new(1, Conditions::BAD);
    rig.input = walking;
    let ours = rig.host(Strategy::Rollback, 2, TICKS).guests(1).finish(60.0);
    assert_eq!(peers.map(|peer| peer.end), [Some(ours.clone()), Some(ours)]);
}
