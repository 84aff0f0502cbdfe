//! The feature crates that give content its meaning.

use v4_core::content::{Files, Findings};
use v4_modes::{Registry, Shelves};
use v4_present::Playable;

use crate::online::Adapter;

type Register = fn(&mut Registry<Shelves>, &Files) -> Result<(), Findings>;
type Check = fn(&Files) -> Result<(), Findings>;

/// How a feature crate plugs in.
#[derive(Clone, Copy, Debug)]
pub struct Plugin {
    pub(crate) default_files: fn() -> Files,
    pub(crate) register: Register,
    pub(crate) check: Check,
    pub(crate) online: Option<Adapter>,
}

impl Plugin {
    /// From its built-in content, how it publishes its modes, and how it validates what is not an experience.
    pub const fn new(default_files: fn() -> Files, register: Register, check: Check) -> Plugin {
        Plugin { default_files, register, check, online: None }
    }

    /// That of a top-down genre.
    #[cfg(feature = "field")]
    pub const fn cell<G: v4_field::Genre>() -> Plugin {
        Plugin::new(v4_field::default_files::<G>, v4_field::register::<G>, v4_field::check::<G>)
    }

    /// The same, whose games of `P` can also be played across machines, by rollback or lockstep.
    #[must_use]
    pub const fn among_peers<P: Playable>(self) -> Plugin {
        Plugin { online: Some(Adapter::among_peers::<P>()), ..self }
    }

    pub(crate) fn is_edited_in(&self, files: &Files) -> bool {
        let own = (self.default_files)();
        own.embedded_paths().any(|path| own.bytes(path) != files.bytes(path))
    }
}

pub(crate) const BUILT_IN: &[Plugin] = &[
    #[cfg(feature = "contra")]
    Plugin {
        online: Some(Adapter::of::<v4_mode_contra::Battle>()),
        ..Plugin::new(
            v4_mode_contra::default_files,
            v4_mode_contra::register,
            v4_mode_contra::check,
        )
    },
    #[cfg(feature = "boss-gauntlet")]
    Plugin {
        online: Some(Adapter::of::<v4_mode_boss_gauntlet::Gauntlet>()),
        ..Plugin::new(
            v4_mode_boss_gauntlet::default_files,
            v4_mode_boss_gauntlet::register,
            v4_mode_boss_gauntlet::check,
        )
    },
    #[cfg(feature = "stealth")]
    Plugin { register: v4_stealth::register, ..Plugin::cell::<v4_stealth::Stealth>() },
    #[cfg(feature = "tactical")]
    Plugin { register: v4_tactical::register, ..Plugin::cell::<v4_tactical::Tactical>() },
    #[cfg(feature = "tactics")]
    Plugin { register: v4_tactics::register, ..Plugin::cell::<v4_tactics::Tactics>() },
    #[cfg(feature = "arpg")]
    Plugin { register: v4_arpg::register, ..Plugin::cell::<v4_arpg::ActionRpg>() },
    #[cfg(feature = "rts")]
    Plugin { register: v4_rts::register, ..Plugin::cell::<v4_rts::Rts>() }
        .among_peers::<v4_field::Mission<v4_rts::Rts>>(),
    #[cfg(feature = "campaign")]
    Plugin::new(v4_campaign::default_files, v4_campaign::register, v4_campaign::check),
];
