//! The proof that an experience takes away exactly what it added.

mod checks;
mod condition;
mod fixture;
mod test_world;

pub use self::checks::RoundTrip;
pub use self::condition::{Condition, RoundTripError};
pub use self::fixture::Fixture;
