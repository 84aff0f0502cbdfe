use serde::{Deserialize, Serialize};
use v4_core::{Seconds, TickRate};
use v4_perception::{Cone, Senses};

/// No setting that is an amount is greater.
const MAX_AMOUNT: f32 = 1e9;

/// The settings that all agents share. Start from the default, or read them with
/// [`Document::read`](crate::Document::read), where any key may be left out.
///
/// ```
/// let mut settings = v4_crowd::Settings::default();
/// settings.rate = v4_crowd::TickRate::new(30).unwrap();
/// let crowd = v4_crowd::Crowd::new(settings);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// How many times a second you step the crowd. The default is 60; below that, a step is made of
    /// several shorter ones.
    pub rate: TickRate,
    /// The seed of all randomness in the crowd.
    pub seed: u64,
    /// How much a dense crowd slows an agent: 1 for people, and 0 for units that slow only to avoid
    /// contact.
    pub slowing: f32,
    /// How long panic lasts where it starts, and how long its cause is avoided. The default is
    /// 45 s.
    pub panic: Seconds,
    /// The multiplier on speed in panic, where there is room to run. The default is 2.
    pub running: f32,
    /// The senses by which agents hear stimuli and see each other panic. The default sight is all
    /// round, to 6 m. Sight counts to 30 m at most. An agent catches the panic that it sees in half
    /// of `detection`, on average. A crowd is always in full light, so `night_sight` does not apply.
    pub senses: Senses,
    /// How far gunfire is heard, in metres. The default is 25, as in
    /// [`v4_perception::Settings`].
    pub gunfire_range: f32,
    /// How often each agent chooses its way and pace.
    pub steering: Steering,
}

/// How often an agent chooses its way and pace. Bodies are kept apart in every step, whichever it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Steering {
    /// Agents take turns, and each steers in one step of four. That is quicker than people react.
    #[default]
    EveryFourthStep,
    /// An agent answers a new goal in the very next step, which takes nearly twice as long.
    EveryStep,
}

/// One of the [`Settings`] is not a number, or is out of its range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the setting `{name}` is from {least} to {most}, not {value}")]
pub struct InvalidSettings {
    name: &'static str,
    value: f32,
    least: f32,
    most: f32,
}

impl Settings {
    /// Says which setting is out of its range, if one is. A crowd with such settings refuses every
    /// agent.
    pub fn check(&self) -> Result<(), InvalidSettings> {
        let ranges = [
            ("slowing", self.slowing, 0.0, 1.0),
            ("panic", self.panic.0, 0.0, MAX_AMOUNT),
            ("running", self.running, 0.0, MAX_AMOUNT),
            ("gunfire_range", self.gunfire_range, 0.0, MAX_AMOUNT),
            ("senses.night_sight", self.senses.night_sight, 0.0, MAX_AMOUNT),
            ("senses.detection", self.senses.detection.0, 0.0, MAX_AMOUNT),
            ("senses.hearing", self.senses.hearing, 0.0, MAX_AMOUNT),
            ("senses.floor_muffling", self.senses.floor_muffling, 0.0, MAX_AMOUNT),
            ("senses.muffling", self.senses.muffling, 0.0, MAX_AMOUNT),
        ];
        let fault =
            ranges.into_iter().find(|(_, value, least, most)| !(least..=most).contains(&value));
        fault.map_or(Ok(()), |(name, value, least, most)| {
            Err(InvalidSettings { name, value, least, most })
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        let mut senses = Senses::default();
        (senses.focus, senses.periphery) = (Cone::new(6.0, 360.0), Cone::new(0.0, 0.0));
        let gunfire_range = v4_perception::Settings::default().gunfire_range;
        let (rate, panic) = (TickRate::DEFAULT, Seconds(45.0));
        Settings {
            rate,
            seed: 0,
            slowing: 1.0,
            panic,
            running: 2.0,
            senses,
            gunfire_range,
            steering: Steering::default(),
        }
    }
}

/// Whether a step uses threads and vector instructions. It changes the time taken and nothing else,
/// and is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Execution {
    /// Uses the widest vector instructions that the processor has and, given the `threads` feature,
    /// the current rayon pool.
    #[default]
    Fastest,
    /// Uses vector instructions, on the calling thread.
    OneThread,
    /// Uses scalar code, with threads as for `Fastest`. It exists to check the other two against.
    NoVectors,
}
