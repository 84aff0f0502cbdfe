//! The operators whom a player can be, their stories and their rivalries.
//!
//! ```
//! use v4_core::roster::{self, Discipline, Roster, Rules};
//!
//! let files = roster::default_files(); // or `Files::folder("mine")`, with a `roster` folder in it
//! let roster = Roster::check(&files, &Rules::load(&files)?)?;
//! let cobra = roster.find("cobra")?;
//! assert_eq!((cobra.name(), cobra.discipline()), ("Cobra", Discipline::SpecialForces));
//! assert!(cobra.rivals().any(|it| it == "rook") && cobra.story(&files)?.words() >= 1500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod credits;
mod files;
mod operator;
mod palette;
mod rivalry;
mod rules;
mod story;
mod validate;

pub use self::catalogue::Roster;
pub use self::credits::{Credit, Deliverable, Review, Status, Verdict};
pub use self::files::default_files;
pub use self::operator::{Discipline, Faction, Operator, Representation, Theme};
pub use self::palette::{Palette, Rgb};
pub use self::rules::Rules;
pub use self::story::Story;
