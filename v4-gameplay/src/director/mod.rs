//! Eases or hardens a game by how its players are doing, in steps too small to notice.
//!
//! ```
//! use v4_gameplay::Cell;
//! use v4_gameplay::director::{Director, GameMode, PvE, Signals, Tunings};
//!
//! struct Campaign;
//! impl GameMode for Campaign {
//!     type Opposition = PvE;
//! }
//!
//! let tunings = Tunings::shipped();
//! let mut director = Director::new::<Campaign>(&tunings, Cell::ARCADE)?;
//! let struggling = Signals { damage_taken: 0.9, death_rate: 0.8, detection: 0.7, progress: 0.2 };
//! for _ in 0..60 * 45 {
//!     director.step(&tunings, struggling); // once a tick
//! }
//! assert_eq!(director.get(&tunings, "spawn-density"), Some(0.92));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Helping whoever is losing would be cheating in a game between people, so the same with
//! [`PvP`] does not compile:
//!
//! ```compile_fail,E0271
//! use v4_gameplay::Cell;
//! use v4_gameplay::director::{Director, GameMode, PvP, Tunings};
//!
//! struct Campaign;
//! impl GameMode for Campaign {
//!     type Opposition = PvP;
//! }
//!
//! let tunings = Tunings::shipped();
//! let mut director = Director::new::<Campaign>(&tunings, Cell::ARCADE)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difficulty;
mod game_mode;
mod memory;
mod pacing;
mod pressure;
mod restore;
mod tuning;

pub use self::difficulty::{Director, StepRefusal};
pub use self::game_mode::{GameMode, PvE, PvP};
pub use self::memory::{Fade, SignalMemory};
pub use self::pacing::{Pace, Pacing, PacingRules};
pub use self::pressure::{Signals, Weights};
pub use self::tuning::{InvalidKnob, Knob, Tunings, Unit};
