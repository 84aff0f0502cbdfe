//! Gadgets, their balance, and its history.
//!
//! ```
//! use v4_core::gadgets::{Field, Library};
//!
//! let (before, mut after) = (Library::shipped(), Library::shipped());
//! after.rebalance("dazzler", Field::Charges, 2.0, "three cleared a floor unopposed")?;
//! assert_eq!(before.diff(&after)[0].to_string(), "nerf      dazzler: charges 3 → 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod diff;
mod gadget;
mod ledger;
mod library;
mod payload;
mod profile;
mod quotas;
mod rebalance;
mod validate;

pub use self::class::Class;
pub use self::diff::{Change, ChangeKind};
pub use self::gadget::{Delivery, Domain, Gadget};
pub use self::ledger::{Entry, Row};
pub use self::library::{FILE, Library, default_files};
pub use self::payload::Payload;
pub use self::profile::{Field, Profile};
pub use self::quotas::Quotas;
pub use self::rebalance::RebalanceRefusal;
