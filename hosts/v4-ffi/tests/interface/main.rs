//! The interface as a caller in another language uses it.

#![expect(clippy::undocumented_unsafe_blocks, reason = "every call keeps the crate's one contract")]

mod behavior;
mod calls;
mod generated;
mod languages;
mod misuse;
mod pawns;
mod saves;
mod world;
