//! Clips that are written as key poses, in centimetres and degrees.

mod blows;
mod cue;
mod floor;
mod foot;
mod holds;
mod melee;
mod poses;
mod puppet;
mod reactions;
mod script;
mod shooting;
mod spline;
mod stances;

use crate::{Clip, Skeleton};
pub(super) use puppet::Puppet;

/// Every keyed clip, for the walker's skeleton.
pub(super) fn all(skeleton: &Skeleton) -> Vec<Clip> {
    let puppet = Puppet::new(skeleton);
    let solos = [stances::ALL, shooting::ALL, melee::ALL, reactions::ALL].into_iter().flatten();
    let takedowns = [holds::ALL, blows::ALL].into_iter().flatten();
    let halves = takedowns.flat_map(|takedown| takedown.clips(&puppet));
    solos.map(|script| script.clip(&puppet)).chain(halves).collect()
}
