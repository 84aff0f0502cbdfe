//! The world that modes are loaded into.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use v4_core::Name;
use v4_core::content::{Files, Findings, unknown};
use v4_modes::{LoadState, Loader, Mode, Registry, Shelves};
use v4_present::{Binding, Game, Launcher, Setup, StageChoice, Widget};

use crate::cli::Choices;
use crate::exit::Stop;

/// How a feature crate plugs in.
struct Plugin {
    default_files: fn() -> Files,
    register: fn(&mut Registry<Shelves>, &Files) -> Result<(), Findings>,
}

const PLUGINS: &[Plugin] = &[
    #[cfg(feature = "contra")]
    Plugin { default_files: v4_mode_contra::default_files, register: v4_mode_contra::register },
];

pub(crate) fn default_files() -> Files {
    let own = v4_core::embed!("content", ["play/shared.json", "play/font.png", "play/logo.png"]);
    PLUGINS.iter().fold(own, |files, plugin| files.under((plugin.default_files)()))
}

/// The built-in files under those of `folder`. A file that replaces nothing is likely misnamed.
fn overlaid(folder: &Path) -> Result<Files, Stop> {
    let (built_in, own) = (default_files(), Files::folder(folder));
    let is_absent = |path| own.bytes(path).is_err_and(|error| error.message() == "no such file");
    if built_in.embedded_paths().all(is_absent) {
        return Err(format!(
            "{}: it replaces no built-in file; lay it out as `v4 content` does",
            folder.display()
        )
        .into());
    }
    let folders: BTreeSet<_> =
        built_in.embedded_paths().filter_map(|path| Some(path.split_once('/')?.0)).collect();
    for inner in folders {
        for entry in std::fs::read_dir(folder.join(inner)).into_iter().flatten().flatten() {
            let path = format!("{inner}/{}", entry.file_name().display());
            if path.ends_with(".json") && built_in.bytes(&path).is_err() {
                eprintln!("warning: {}", unknown("content file", &path, built_in.embedded_paths()));
            }
        }
    }
    Ok(built_in.under(own))
}

#[derive(Debug)]
pub(crate) struct Host {
    pub files: Files,
    pub world: Shelves,
    loader: Loader<Shelves>,
}

impl Host {
    /// With the files in `content`, if given, in place of built-in ones.
    pub(crate) fn new(content: Option<&Path>) -> Result<Host, Stop> {
        let files = match content {
            Some(folder) if !folder.is_dir() => {
                return Err(format!("{}: no such folder", folder.display()).into());
            }
            Some(folder) => overlaid(folder)?,
            None => default_files(),
        };
        let mut registry = Registry::with_pawns();
        registry.add_resource_kind::<Binding>("bind-input");
        registry.add_resource_kind::<Widget>("add-widgets");
        registry.add_document(&files.document("play/shared.json")?)?;
        PLUGINS.iter().try_for_each(|plugin| (plugin.register)(&mut registry, &files))?;
        registry.validate()?;
        Ok(Host { loader: Loader::new(registry, files.clone()), world: Shelves::default(), files })
    }

    /// In order of id.
    pub(crate) fn modes(&self) -> Vec<(&Name<Mode>, &Mode)> {
        let mut modes: Vec<_> = self.loader.registry().modes().iter().collect();
        modes.sort_by_key(|(id, _)| id.as_str());
        modes
    }

    pub(crate) fn first_mode(&self) -> Result<String, Stop> {
        Ok(self.modes().first().ok_or("this build has no modes")?.0.to_string())
    }

    pub(crate) fn setup(&self, mode: &str, choices: &Choices) -> Result<Setup, Stop> {
        let modes = self.loader.registry().modes();
        let entry_map = &modes.find(mode)?.entry_map;
        let mut setup = Setup::new(modes.entry(mode).map_or(mode, |(id, _)| id.as_str()));
        setup.stage = choices.stage.clone().unwrap_or_else(|| StageChoice::Name(entry_map.clone()));
        setup.players = choices.players.unwrap_or(setup.players);
        setup.seed = choices.seed.unwrap_or(setup.seed);
        (setup.week, setup.extra_hit) = (choices.week, choices.extra_hit);
        Ok(setup)
    }

    pub(crate) fn begin_loading(&mut self, mode: &str) {
        self.loader.load(&mut self.world, mode);
    }

    pub(crate) fn poll(&mut self, elapsed: Duration) -> &LoadState {
        self.loader.poll(&mut self.world, elapsed)
    }

    pub(crate) fn load(&mut self, mode: &str) -> Result<(), Stop> {
        Ok(self.loader.load_blocking(&mut self.world, mode)?)
    }

    /// Starts a game of the mode that is loaded.
    pub(crate) fn launch(&self, setup: &Setup) -> Result<Box<dyn Game>, Stop> {
        let launcher = self.world.newest::<Launcher<Shelves>>();
        Ok(launcher
            .ok_or("none of the mode's features has a game to start")?
            .launch(&self.world, setup)?)
    }
}
