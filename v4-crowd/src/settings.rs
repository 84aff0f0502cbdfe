use serde::{Deserialize, Serialize};
use v4_core::{Seconds, TickRate};
use v4_perception::{Cone, Senses};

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
}

impl Default for Settings {
    fn default() -> Self {
        let mut senses = Senses::default();
        (senses.focus, senses.periphery) = (Cone::new(6.0, 360.0), Cone::new(0.0, 0.0));
        let gunfire_range = v4_perception::Settings::default().gunfire_range;
        let (rate, panic) = (TickRate::DEFAULT, Seconds(45.0));
        Settings { rate, seed: 0, slowing: 1.0, panic, running: 2.0, senses, gunfire_range }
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
