//! A shooting range: players walk a line, and fire straight up at a duck that darts about.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Rng};
use v4_netcode::{
    Outcome, PlayerInput, Provenance, Replicated, Seat, Simulation, StateHash, Viewer,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub hits_to_win: Option<u32>,
    /// A planted fault, which the content hash does not show: after this tick, the duck is a step off.
    pub glitch_at: Option<u64>,
    /// How many numbers the state holds beside the game.
    pub ballast: u32,
    /// `restore` refuses the states of these ticks. The content hash does not show it.
    pub refuses: std::ops::Range<u64>,
}

impl Rules {
    pub(crate) fn provenance(&self) -> Provenance {
        Provenance::of::<Range>(self)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Move {
    pub way: i8,
    /// Where it fires.
    pub aim: Option<f32>,
    pub orders: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub is_in: bool,
    pub place: f32,
    pub shots: u32,
    pub hits: u32,
    /// The bytes of its orders so far.
    pub ordered: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Range {
    pub tick: u64,
    pub duck: f32,
    speed: f32,
    pub players: Vec<Player>,
    /// Depends on every input that there has been.
    ledger: u64,
    rng: Rng,
    is_won: bool,
    ballast: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Fired(Seat),
    Hit(Seat),
}

impl Simulation for Range {
    const NAME: &'static str = "range";
    const VERSION: u32 = 1;
    type Definitions = Rules;
    type Setup = u8;
    type Input = Move;
    type Event = Event;
    type Error = Infallible;

    fn content_hash(rules: &Rules) -> StateHash {
        StateHash::of(&(rules.hits_to_win, rules.ballast))
    }

    fn start(rules: &Rules, players: &u8) -> Result<Range, Infallible> {
        let (players, mut rng) =
            (vec![Player { is_in: true, ..Player::default() }; (*players).into()], Rng::new(1));
        let ballast = (0..rules.ballast).map(|_| rng.next_u32()).collect();
        Ok(Range {
            tick: 0,
            duck: 0.0,
            speed: 1.0,
            players,
            ledger: 0,
            rng,
            is_won: false,
            ballast,
        })
    }

    fn restore(self, rules: &Rules) -> Result<Range, InvalidState> {
        InvalidState::unless(!rules.refuses.contains(&self.tick), "tick", "is refused")?;
        Ok(self)
    }

    fn step(&mut self, rules: &Rules, inputs: &[PlayerInput<Move>]) -> Vec<Event> {
        self.step_rewound(rules, inputs, &[])
    }

    fn outcome(&self) -> Outcome {
        if self.is_won { Outcome::Cleared } else { Outcome::Running }
    }
}

impl Replicated for Range {
    fn view(&self, _: &Rules, _: Viewer) -> Range {
        self.clone()
    }

    fn shows(&self, _: &Rules, _: &Event, _: Viewer) -> bool {
        true
    }

    fn predict(&mut self, _: &Rules, seat: Seat, input: &Move) -> Vec<Event> {
        let player = &mut self.players[seat.index()];
        player.place += f32::from(input.way);
        player.ordered += input.orders.len() as u64;
        player.shots += u32::from(input.aim.is_some());
        Vec::from_iter(input.aim.map(|_| Event::Fired(seat)))
    }

    fn overlay(&mut self, predicted: &Range, seat: Seat) {
        self.players[seat.index()] = predicted.players[seat.index()].clone();
    }

    fn interpolate(&mut self, next: &Range, share: f32) {
        self.duck += (next.duck - self.duck) * share;
        self.tick += (next.tick.saturating_sub(self.tick) as f32 * share).round() as u64;
    }

    fn is_predicted(&self, event: &Event, seat: Seat) -> bool {
        *event == Event::Fired(seat)
    }

    /// A shot hits only if it is at the very place of the duck.
    fn step_rewound(
        &mut self,
        rules: &Rules,
        inputs: &[PlayerInput<Move>],
        seen: &[Option<&Range>],
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for (seat, input) in Seat::all(self.players.len() as u8).zip(inputs) {
            let Some(input) = input.present() else { continue };
            events.extend(self.predict(rules, seat, input));
            if input.aim == Some(seen.get(seat.index()).copied().flatten().unwrap_or(self).duck) {
                self.players[seat.index()].hits += 1;
                events.push(Event::Hit(seat));
            }
        }
        self.tick += 1;
        self.speed = if self.rng.chance(0.2) { self.rng.between(0.5..3.0) } else { self.speed };
        self.duck += self.speed + f32::from(rules.glitch_at == Some(self.tick));
        self.ledger = StateHash::of(&(self.ledger, inputs)).bits();
        self.is_won =
            rules.hits_to_win.is_some_and(|wanted| self.players.iter().any(|it| it.hits >= wanted));
        events
    }

    fn join(&mut self, _: &Rules, seat: Seat) {
        self.players[seat.index()].is_in = true;
    }

    fn leave(&mut self, _: &Rules, seat: Seat) {
        self.players[seat.index()].is_in = false;
    }

    fn stand_in(last: &Move) -> Move {
        Move { way: last.way, ..Move::default() }
    }
}

/// A seat's input number `index`: a way that changes about five times a second, and a stray shot.
pub(crate) fn restless(seat: Seat, index: u64, _: &Range) -> Move {
    let mut rng = Rng::with_stream(index / 12, seat.index() as u64);
    Move { way: rng.below(3) as i8 - 1, aim: (index % 50 == 7).then_some(-1.0), orders: Vec::new() }
}

/// The game played on one machine, with every seat's inputs made by `input`.
pub(crate) fn offline(players: u8, ticks: u64, input: fn(Seat, u64, &Range) -> Move) -> Range {
    let (rules, Ok(mut range)) = (Rules::default(), Range::start(&Rules::default(), &players));
    for index in 0..ticks {
        let inputs = Vec::from_iter(
            Seat::all(players).map(|seat| PlayerInput::Present(input(seat, index, &range))),
        );
        range.step(&rules, &inputs);
    }
    range
}
