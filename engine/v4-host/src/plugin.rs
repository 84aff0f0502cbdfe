#[cfg(feature = "online")]
use serde::{Serialize, de::DeserializeOwned};
#[cfg(feature = "online")]
use v4_core::Replicated;
use v4_core::content::{Files, Findings};
#[cfg(feature = "schema")]
use v4_core::schema::Format;
use v4_modes::Registry;

#[cfg(feature = "online")]
use crate::Playable;
use crate::World;
#[cfg(feature = "view")]
use crate::mode_view::{View, erased};
#[cfg(feature = "online")]
use crate::netcode::Netcode;

type Register = fn(&mut Registry<World>, &Files) -> Result<(), Findings>;
type Check = fn(&Files) -> Result<(), Findings>;

/// How a feature crate joins a host: its content, its modes and, if it has them, its view and its netcode.
#[derive(Clone, Copy, Debug)]
pub struct Plugin {
    pub(crate) default_files: fn() -> Files,
    pub(crate) register: Register,
    check: Check,
    #[cfg(feature = "schema")]
    formats: fn() -> Vec<Format>,
    #[cfg(feature = "view")]
    pub(crate) view: Option<erased::Opener>,
    #[cfg(feature = "online")]
    pub(crate) netcode: Option<Netcode>,
}

impl Plugin {
    /// A plugin from its built-in content, how it publishes its modes, and how it validates the files
    /// that are not experiences.
    pub const fn new(default_files: fn() -> Files, register: Register, check: Check) -> Plugin {
        Plugin {
            default_files,
            register,
            check,
            #[cfg(feature = "schema")]
            formats: Vec::new,
            #[cfg(feature = "view")]
            view: None,
            #[cfg(feature = "online")]
            netcode: None,
        }
    }

    /// This plugin, whose games are shown by a `V`.
    #[cfg(feature = "view")]
    #[must_use]
    pub const fn with_view<V: View>(self) -> Plugin {
        Plugin { view: Some(erased::open::<V>), ..self }
    }

    /// This plugin, whose games of `P` can also be played across machines, by rollback or lockstep.
    #[cfg(feature = "online")]
    #[must_use]
    pub const fn among_peers<P: Playable>(self) -> Plugin {
        Plugin { netcode: Some(Netcode::among_peers::<P>()), ..self }
    }

    /// This plugin, whose games of `P` can be played across machines by any strategy, a server's too.
    #[cfg(feature = "online")]
    #[must_use]
    pub const fn replicated<P>(self) -> Plugin
    where
        P: Playable + Replicated<Event: Serialize + DeserializeOwned>,
    {
        Plugin { netcode: Some(Netcode::replicated::<P>()), ..self }
    }

    /// This plugin, whose files have these formats. The first that covers a file is its own.
    #[cfg(feature = "schema")]
    #[must_use]
    pub const fn with_formats(self, formats: fn() -> Vec<Format>) -> Plugin {
        Plugin { formats, ..self }
    }

    /// The formats of the plugin's files.
    #[cfg(feature = "schema")]
    pub fn formats(&self) -> Vec<Format> {
        (self.formats)()
    }

    /// Validates the plugin's content as `files` has it, and reports every fault.
    pub fn check(&self, files: &Files) -> Result<(), Findings> {
        (self.check)(files)
    }

    /// Whether `files` has another version of any of the plugin's built-in files.
    pub fn is_edited_in(&self, files: &Files) -> bool {
        let own = (self.default_files)();
        own.embedded_paths().any(|path| !own.has_same(files, path))
    }
}
