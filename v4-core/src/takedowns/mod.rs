//! Ways to put one person down quietly, and when each can be done.
//!
//! ```
//! use v4_core::Cell;
//! use v4_core::takedowns::{Library, Situation, Stance};
//!
//! let library = Library::shipped();
//! let (guard, east) = ([1.0, 0.0], [1.0, 0.0]);
//! let from_behind = Situation::new(Stance::new([0.0, 0.0], east), Stance::new(guard, east));
//! assert!(library.open(Cell::STEALTH, &from_behind).any(|it| it.id.as_str() == "Garrote"));
//!
//! let why = library.find("Drown")?.unmet(Cell::STEALTH, &from_behind);
//! assert_eq!(why[0].to_string(), "there is no liquid within 1.5 m");
//! # Ok::<(), String>(())
//! ```

mod condition;
mod library;
mod situation;
mod takedown;
mod validate;

pub use self::condition::Condition;
pub use self::library::{FILE, Library, default_files};
pub use self::situation::{Situation, Stance, Unmet};
pub use self::takedown::{ClipPair, Fate, Sound, Takedown};
