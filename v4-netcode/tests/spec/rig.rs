//! Machines on a seeded network, each updated 60 times a simulated second.

use std::time::Duration;

use v4_netcode::{
    Conditions, Confirmed, Link, Lobby, NetError, Network, Notice, Offer, Phase, Seat, SeededLink,
    ServedTick, Session, Strategy, Tick, Tuning,
};

use crate::range::{Event, Move, Range, Rules, restless};

pub(crate) struct Machine {
    pub link: SeededLink,
    pub rules: Rules,
    pub lobby: Option<Lobby>,
    pub session: Option<Session<Range>>,
    pub error: Option<NetError>,
    pub notices: Vec<Notice>,
    pub events: Vec<Event>,
    pub confirmed: Vec<Confirmed<Range>>,
    pub served: Vec<ServedTick<Move>>,
    /// How many inputs it has made.
    pub made: u64,
    /// How fast its clock runs.
    pub speed: f64,
    /// It is not updated, as if it had hung or been killed.
    pub is_frozen: bool,
}

impl Machine {
    pub(crate) fn session(&self) -> &Session<Range> {
        self.session.as_ref().unwrap_or_else(|| panic!("no game: {:?}", self.error))
    }

    pub(crate) fn confirmed(&self) -> &Range {
        self.session().confirmed().1
    }

    pub(crate) fn error(&self) -> String {
        self.error.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn update(
        &mut self,
        now: Duration,
        input: fn(Seat, u64, &Range) -> Move,
    ) -> Result<(), NetError> {
        if let Some(mut lobby) = self.lobby.take() {
            let phase = lobby.update(now)?;
            self.notices.extend(lobby.take_notices());
            if let Phase::Offered(_) = phase {
                lobby.accept(&self.rules.provenance())?;
            }
            match phase {
                Phase::Started => self.session = Some(Session::start(lobby, &self.rules)?),
                _ => self.lobby = Some(lobby),
            }
        }
        let Some(mut session) = self.session.take() else { return Ok(()) };
        let update = session.update(now, &self.rules, |seat, range| {
            self.made += 1;
            input(seat, self.made - 1, range)
        })?;
        self.notices.extend(update.notices);
        self.events.extend(update.ticks.into_iter().flatten());
        self.confirmed.extend(update.confirmed);
        self.served.extend(update.served);
        self.session = Some(session);
        Ok(())
    }
}

/// Indexing it gives a machine. The host is the first.
pub(crate) struct Rig {
    pub network: Network,
    pub machines: Vec<Machine>,
    pub now: Duration,
    pub input: fn(Seat, u64, &Range) -> Move,
    pub rules: Rules,
    pub tuning: Tuning,
    players: u8,
}

impl std::ops::Index<usize> for Rig {
    type Output = Machine;
    fn index(&self, at: usize) -> &Machine {
        &self.machines[at]
    }
}

impl std::ops::IndexMut<usize> for Rig {
    fn index_mut(&mut self, at: usize) -> &mut Machine {
        &mut self.machines[at]
    }
}

impl Rig {
    pub(crate) fn new(seed: u64, conditions: Conditions) -> Rig {
        Rig {
            network: Network::new(seed, conditions),
            machines: Vec::new(),
            now: Duration::ZERO,
            input: restless,
            rules: Rules::default(),
            tuning: Tuning::default(),
            players: 0,
        }
    }

    pub(crate) fn add(&mut self, lobby: impl FnOnce(SeededLink) -> Lobby) -> &mut Machine {
        let (link, rules) = (self.network.link(), self.rules.clone());
        let lobby = Some(lobby(link.clone()).with_tuning(self.tuning.clone()));
        self.machines.push_mut(Machine {
            link,
            rules,
            lobby,
            session: None,
            error: None,
            notices: Vec::new(),
            events: Vec::new(),
            confirmed: Vec::new(),
            served: Vec::new(),
            made: 0,
            speed: 1.0,
            is_frozen: false,
        })
    }

    pub(crate) fn offer(&self, ticks: u64) -> Offer {
        Offer::new("Range", self.rules.provenance(), &self.players)
            .expect("small")
            .until(Tick(ticks))
    }

    pub(crate) fn host(mut self, strategy: Strategy, players: u8, ticks: u64) -> Rig {
        self.players = players;
        let offer = self.offer(ticks);
        self.add(|link| Lobby::host(link, strategy, players).expect("in range"))
            .lobby
            .iter_mut()
            .for_each(|it| it.propose(offer.clone()));
        self
    }

    pub(crate) fn join(&mut self) -> &mut Machine {
        let host = self[0].link.address();
        self.add(|link| Lobby::join(link, host))
    }

    /// Lets guests in one by one, so that they are seated in order.
    pub(crate) fn guests(mut self, count: u8) -> Rig {
        for _ in 0..count {
            self.join();
            self.until(5.0, |rig| {
                rig.machines
                    .last()
                    .is_some_and(|it| it.lobby.as_ref().is_none_or(|it| it.seat().is_some()))
            });
        }
        self
    }

    pub(crate) fn frame(&mut self) {
        self.now += Duration::from_secs(1) / 60;
        for machine in self.machines.iter_mut().filter(|it| !it.is_frozen) {
            machine.error = machine
                .update(self.now.mul_f64(machine.speed), self.input)
                .err()
                .or(machine.error.take());
        }
    }

    pub(crate) fn run(&mut self, seconds: f64) {
        (0..(seconds * 60.0) as u64).for_each(|_| self.frame());
    }

    /// Returns how many seconds it took.
    #[track_caller]
    pub(crate) fn until(&mut self, most_seconds: f64, holds: impl Fn(&Rig) -> bool) -> f64 {
        let start = self.now;
        while !holds(self) {
            if (self.now - start).as_secs_f64() > most_seconds {
                let all = self.machines.iter().map(|it| (&it.session, it.error(), &it.notices));
                panic!("not within {most_seconds} s: {:#?}", Vec::from_iter(all));
            }
            self.frame();
        }
        (self.now - start).as_secs_f64()
    }

    pub(crate) fn alive(&self) -> impl Iterator<Item = &Machine> {
        self.machines.iter().filter(|it| !it.is_frozen)
    }

    /// Plays to the end, at which all that are alive must have the same state.
    #[track_caller]
    pub(crate) fn finish(&mut self, most_seconds: f64) -> Range {
        self.until(most_seconds, |rig| {
            rig.alive()
                .all(|it| it.error.is_some() || it.session.as_ref().is_some_and(Session::is_over))
        });
        let ends = Vec::from_iter(self.alive().map(Machine::confirmed));
        assert!(ends.iter().all(|end| *end == ends[0]), "{ends:#?}");
        ends[0].clone()
    }

    pub(crate) fn cut(&self, from: usize, to: usize) {
        self.network.cut(self[from].link.address(), self[to].link.address());
    }

    /// Straight onto the network, past the sender's session.
    pub(crate) fn inject(&self, from: &SeededLink, to: usize, datagram: &[u8]) {
        from.clone().send(self.now, self[to].link.address(), datagram);
    }
}

pub(crate) fn seat(number: u8) -> Seat {
    Seat::at(number - 1)
}
