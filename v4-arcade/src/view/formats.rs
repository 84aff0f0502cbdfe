//! The formats of the arcade's files.

use v4_core::schema::Format;
use v4_gameplay::Definitions;
use v4_gameplay::director::Tunings;
use v4_present::{Atlas, SoundBank};

use super::art::Recoloring;
use crate::Cabinets;
use crate::rules::{Tuning, packs, weapons};

/// The format of each of the [`default_files`](crate::default_files). The first that covers a file is its own.
pub fn formats() -> Vec<Format> {
    let formats = [
        Atlas::format().covering(["arcade/*sprites.json"]),
        Cabinets::format().covering(["arcade/cabinets.json"]),
        Definitions::format().covering(["arcade/gameplay.json"]),
        SoundBank::format().covering(["arcade/sounds.json"]),
        Tunings::format().covering(["arcade/director.json"]),
        Format::of::<Tuning>("arcade-tuning").covering(["arcade/tuning.json"]),
        Format::of::<weapons::File>("weapons").covering(["arcade/weapons.json"]),
        Format::of::<Recoloring>("dyes").covering(["arcade/art/dyes.json"]),
        v4_host::modes_format().covering(["arcade/actions.json"]),
    ];
    formats.into_iter().chain(packs::formats()).collect()
}
