//! Battles one after another, with what the heroes carry and one clock for them all.

use serde::{Deserialize, Serialize};
use v4_arcade::{Battle, Bot, Event, Mission, SetupRefusal};
use v4_core::content::UnknownName;
use v4_core::inspect::{Description, LogEntry};
use v4_core::{
    InvalidState, Outcome, PlayerInput, Replicated, Rng, Seat, Simulation, StateHash, Ticks, Viewer,
};
use v4_gameplay::{Grant, Refusal};
use v4_host::{Playable, Setup, Tally};
use v4_input::Pad;

/// What a [`Gauntlet`] is played by: a mission for each boss. A [`Lineup`](crate::Lineup) makes one.
#[derive(Clone, Debug)]
pub struct Chain(pub(crate) Vec<Mission>);

impl Chain {
    /// Every round has the same rules and kits, so a change to the first round's is made to all.
    fn change_kits<T>(&mut self, change: impl FnOnce(&mut Mission) -> T) -> T {
        let result = change(&mut self.0[0]);
        let kits = self.0[0].kits().to_vec();
        self.0.iter_mut().for_each(|mission| mission.set_kits(kits.clone()));
        result
    }
}

/// All the state of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauntlet {
    pub(crate) round: usize,
    pub(crate) rounds: usize,
    pub(crate) battle: Battle,
    /// This round's.
    seed: u64,
    has_extra_hit: bool,
    time: Ticks,
    /// In the rounds before this one.
    deaths: u32,
}

impl Gauntlet {
    /// The run's time: every step so far.
    pub fn time(&self) -> Ticks {
        self.time
    }

    /// Lives lost, by all the players in all the rounds.
    pub fn deaths(&self) -> u32 {
        self.battle.heroes().iter().map(|hero| hero.deaths()).fold(self.deaths, u32::saturating_add)
    }

    pub(crate) fn mission<'a>(&self, chain: &'a Chain) -> &'a Mission {
        &chain.0[self.round.min(chain.0.len() - 1)]
    }

    fn next_round(&mut self, chain: &Chain, next: &Mission) {
        let rules = self.mission(chain).rules();
        let (mut setup, heroes) = (Setup::new(""), self.battle.heroes());
        self.seed = self.seed.wrapping_add(1);
        (setup.seed, setup.players, setup.extra_hit) =
            (self.seed, heroes.len() as u8, self.has_extra_hit);
        setup.carried = heroes.iter().map(|hero| hero.carried(rules)).collect();
        // Every round has the rules and the kits that the first one started with.
        if let Ok(battle) = Battle::start(next, &setup) {
            (self.deaths, self.round) = (self.deaths(), self.round + 1);
            self.battle = battle;
        }
    }
}

impl Simulation for Gauntlet {
    const NAME: &'static str = "boss-gauntlet";
    /// A change to how a battle steps is a change to this too.
    const VERSION: u32 = Battle::VERSION + 1;
    type Definitions = Chain;
    type Setup = Setup;
    type Input = Pad;
    type Event = Event;
    type Error = SetupRefusal;

    fn content_hash(chain: &Chain) -> StateHash {
        StateHash::of(&Vec::from_iter(chain.0.iter().map(Battle::content_hash)))
    }

    fn start(chain: &Chain, setup: &Setup) -> Result<Gauntlet, SetupRefusal> {
        let battle = Battle::start(&chain.0[0], setup)?;
        Ok(Gauntlet {
            round: 0,
            rounds: chain.0.len(),
            battle,
            seed: setup.seed,
            has_extra_hit: setup.extra_hit,
            time: Ticks::ZERO,
            deaths: 0,
        })
    }

    fn restore(self, chain: &Chain) -> Result<Gauntlet, InvalidState> {
        InvalidState::unless(
            self.rounds == chain.0.len(),
            "rounds",
            "are not as many as the chain has",
        )?;
        InvalidState::unless(self.round < self.rounds, "round", "is past the last")?;
        let battle =
            self.battle.restore(&chain.0[self.round]).map_err(|fault| fault.within("battle"))?;
        Ok(Gauntlet { battle, ..self })
    }

    fn step(&mut self, chain: &Chain, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        self.step_rewound(chain, inputs, &[])
    }

    fn outcome(&self) -> Outcome {
        match self.battle.outcome() {
            Outcome::Cleared if self.round + 1 < self.rounds => Outcome::Running,
            outcome => outcome,
        }
    }

    fn describe(&self, chain: &Chain, description: &mut Description) {
        self.battle.describe(self.mission(chain), description);
    }

    fn describe_event(&self, chain: &Chain, event: &Event) -> Option<LogEntry> {
        self.battle.describe_event(self.mission(chain), event)
    }
}

/// What is of another round has other enemies and another floor, and is not used.
impl Replicated for Gauntlet {
    fn view(&self, chain: &Chain, viewer: Viewer) -> Gauntlet {
        Gauntlet { battle: self.battle.view(self.mission(chain), viewer), seed: 0, ..*self }
    }

    fn shows(&self, chain: &Chain, event: &Event, viewer: Viewer) -> bool {
        self.battle.shows(self.mission(chain), event, viewer)
    }

    fn predict(&mut self, chain: &Chain, seat: Seat, pad: &Pad) -> Vec<Event> {
        self.battle.predict(self.mission(chain), seat, pad)
    }

    fn overlay(&mut self, predicted: &Gauntlet, seat: Seat) {
        if predicted.round == self.round {
            self.battle.overlay(&predicted.battle, seat);
        }
    }

    fn interpolate(&mut self, next: &Gauntlet, share: f32) {
        if next.round == self.round {
            self.battle.interpolate(&next.battle, share);
        }
    }

    fn is_predicted(&self, event: &Event, seat: Seat) -> bool {
        self.battle.is_predicted(event, seat)
    }

    fn step_rewound(
        &mut self,
        chain: &Chain,
        inputs: &[PlayerInput<Pad>],
        seen: &[Option<&Gauntlet>],
    ) -> Vec<Event> {
        if self.outcome() == Outcome::Running {
            self.time.0 = self.time.0.saturating_add(1);
        }
        if let (Outcome::Cleared, Some(next)) = (self.battle.outcome(), chain.0.get(self.round + 1))
        {
            self.next_round(chain, next);
        }
        let seen =
            seen.iter().map(|seen| seen.filter(|it| it.round == self.round).map(|it| &it.battle));
        self.battle.step_rewound(self.mission(chain), inputs, &Vec::from_iter(seen))
    }

    fn join(&mut self, chain: &Chain, seat: Seat) {
        self.battle.join(self.mission(chain), seat);
    }

    fn leave(&mut self, chain: &Chain, seat: Seat) {
        self.battle.leave(self.mission(chain), seat);
    }
}

impl Playable for Gauntlet {
    /// One for each round.
    type Bot = Vec<Bot>;

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, chain: &Chain, cheat: &v4_core::cheats::Invocation) {
        self.battle.cheat(self.mission(chain), cheat);
    }

    fn tally(&self, chain: &Chain) -> Tally {
        let mut tally = self.battle.tally(self.mission(chain));
        tally.deaths = self.deaths();
        tally
    }

    fn bot(&self, chain: &Chain, route: Option<&str>) -> Result<Vec<Bot>, UnknownName> {
        chain.0.iter().map(|mission| Bot::new(mission, route)).collect()
    }

    fn random_input(&self, chain: &Chain, rng: &mut Rng) -> Pad {
        self.battle.random_input(self.mission(chain), rng)
    }

    fn grant(&mut self, chain: &mut Chain, seat: Seat, grant: &Grant) -> Result<(), Refusal> {
        chain.change_kits(|mission| self.battle.grant(mission, seat, grant))
    }

    fn revoke(&mut self, chain: &mut Chain, seat: Seat, grant: &Grant) {
        chain.change_kits(|mission| self.battle.revoke(mission, seat, grant));
    }

    fn bot_input(&self, chain: &Chain, bots: &mut Vec<Bot>, seat: Seat) -> Pad {
        bots.get_mut(self.round)
            .map_or(Pad::IDLE, |bot| bot.pad(self.mission(chain), &self.battle, seat))
    }
}
