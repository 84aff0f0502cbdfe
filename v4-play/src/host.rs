//! The world that modes are loaded into: an actor for each seat, and one for the HUD.

use std::time::Duration;

use v4_core::content::{Files, Findings};
use v4_core::roster::{Operator, Palette, Roster};
use v4_core::text::{Catalogue, Locale, Localizer};
use v4_core::{Cell, Name, gadgets};
use v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT};
use v4_modes::{
    ActorId, ActorRole, Equips, LoadError, Loader, Mode, Modes, PawnData, Playlist, Registry,
    Shelves, Tag,
};
use v4_present::{
    Color, Component, Control, Controls, Game, InputBind, InputContext, Launcher, Layout, Livery,
    Programme, Progression, Rankings, Seat, Setup, StageChoice, Widget,
};

use crate::content::Content;
use crate::exit::Stop;
use crate::plugin::Plugin;
use crate::saga::Saga;

const PLAYERS: [Tag; 4] =
    [Tag::new("Player.1"), Tag::new("Player.2"), Tag::new("Player.3"), Tag::new("Player.4")];
const HUD: Tag = Tag::new("Hud");

/// Each kind of actor, with the signals that it is sent.
fn receivers() -> impl Iterator<Item = (Tag, Vec<Tag>)> {
    let players =
        PLAYERS.into_iter().map(|kind| (kind, vec![ABILITIES_READY, BIND_INPUT, ACTOR_READY]));
    players.chain([(HUD, vec![ACTOR_READY])])
}

/// All that `content` defines. A file that cannot be read is left out, and its faults are added to
/// `findings`.
pub(crate) fn registry(content: &Content, findings: &mut Findings) -> Registry<Shelves> {
    let mut registry = Registry::new();
    receivers().for_each(|(kind, signals)| registry.add_receiver(kind, signals));
    registry.enable_pawn_data();
    registry.enable_grants();
    registry.enable_components::<Component>();
    registry.enable_input_contexts::<InputContext>();
    registry.enable_input_binds::<InputBind>();
    registry.enable_layouts::<Layout>();
    registry.enable_widgets::<Widget>();
    if let Some(shared) = findings.take(content.files.document("play/shared.json")) {
        findings.take(registry.add_document(&shared));
    }
    for plugin in &content.plugins {
        findings.take((plugin.register)(&mut registry, &content.files));
    }
    for path in &content.experiences {
        if let Some(document) = findings.take(Files::folder("").document(&path.to_string_lossy())) {
            findings.take(registry.add_document(&document));
        }
    }
    registry
}

pub(crate) fn livery(operator: &Operator) -> Livery {
    let Palette { cloth, hair, skin, .. } = operator.palette();
    let colors = [cloth.0, hair.0, skin.0].map(|[r, g, b]| Color { r, g, b, a: u8::MAX });
    Livery::new(operator.figure(), colors)
}

#[derive(Debug)]
pub(crate) struct Host {
    pub files: Files,
    pub plugins: Vec<Plugin>,
    pub roster: Roster,
    pub gadgets: gadgets::Library,
    pub words: Localizer,
    catalogue: Catalogue,
    /// That of `words`, once one has been asked for.
    language: Option<Locale>,
    world: Shelves,
    loader: Loader<Shelves>,
    /// The players by seat, and last the HUD.
    actors: Vec<ActorId>,
    /// If that is what was last asked for. What is loaded is then one of its chapters.
    saga: Option<Saga>,
}

impl Host {
    /// An experience that is invalid is no error here: it fails when it is loaded.
    pub(crate) fn new(content: &Content) -> Result<Host, Stop> {
        let mut findings = Findings::default();
        let registry = registry(content, &mut findings);
        Host::with(findings.or(registry)?, content)
    }

    pub(crate) fn with(registry: Registry<Shelves>, content: &Content) -> Result<Host, Stop> {
        let (files, language) = (content.files.clone(), content.language.clone());
        let (roster, catalogue) = (Roster::load(&files)?, crate::language::catalogue(content)?);
        if let Some(wanted) = language.as_ref().filter(|it| {
            !it.to_string().starts_with("en") && catalogue.nearest(it) == Locale::english()
        }) {
            eprintln!("warning: there are no messages in `{wanted}`, so they are in English");
        }
        let words = catalogue.localizer(&language.clone().unwrap_or_else(Locale::english));
        let mut loader = Modes::new(registry, files.clone()).loader(content.world);
        let (mut world, mut actors) = (Shelves::default(), Vec::new());
        for (kind, signals) in receivers() {
            let actor = world.spawn();
            loader.add_actor(&mut world, actor, kind, ActorRole::Authority)?;
            signals.into_iter().try_for_each(|signal| loader.signal(&mut world, actor, signal))?;
            actors.push(actor);
        }
        for (seat, actor) in Seat::all(PLAYERS.len() as u8).zip(&actors) {
            world.attach(*actor, seat)?;
        }
        // A fault in the library is for the modes that use it to report.
        let own =
            files.document(gadgets::FILE).ok().and_then(|it| gadgets::Library::read(&it).ok());
        let (plugins, gadgets) =
            (content.plugins.clone(), own.unwrap_or_else(gadgets::Library::shipped));
        Ok(Host {
            files,
            plugins,
            roster,
            gadgets,
            words,
            catalogue,
            language,
            world,
            loader,
            actors,
            saga: None,
        })
    }

    pub(crate) fn speak(&mut self, language: Locale) {
        self.words = self.catalogue.localizer(&language);
        self.language = Some(language);
    }

    /// Speaks it, unless the command line has asked for another.
    pub(crate) fn prefer(&mut self, language: Locale) {
        self.speak(self.language.clone().unwrap_or(language));
    }

    /// Those that have files, and the place among them of the one that is spoken.
    pub(crate) fn languages(&self) -> (Vec<Locale>, usize) {
        let all: Vec<_> = self.catalogue.locales().cloned().collect();
        let spoken = self.catalogue.nearest(&self.language.clone().unwrap_or_else(Locale::english));
        let place = all.iter().position(|it| *it == spoken).unwrap_or(0);
        (all, place)
    }

    pub(crate) fn registry(&self) -> &Registry<Shelves> {
        self.loader.modes().registry()
    }

    pub(crate) fn loader(&self) -> &Loader<Shelves> {
        &self.loader
    }

    /// In order of id.
    pub(crate) fn modes(&self) -> Vec<(&Name<Mode>, &Mode)> {
        let mut modes: Vec<_> = self.registry().modes().iter().collect();
        modes.sort_by_key(|(id, _)| id.as_str());
        modes
    }

    /// In the menu's order.
    pub(crate) fn playlists(&self) -> Vec<&Playlist> {
        self.registry().playlists().into_iter().map(|(_, playlist)| playlist).collect()
    }

    pub(crate) fn first_playlist(&self) -> Result<&Playlist, Stop> {
        Ok(self.playlists().first().ok_or("this build has no modes")?)
    }

    /// The first that has an experience stands for it.
    pub(crate) fn playlist_of(&self, experience: &str) -> Option<&Playlist> {
        self.playlists().into_iter().find(|row| row.experience.eq_ignore_ascii_case(experience))
    }

    /// That of the mode which is loaded.
    pub(crate) fn cell(&self) -> Cell {
        self.cell_of(self.loader.experience().unwrap_or_default())
    }

    /// That in which a setup of the loaded mode is played.
    pub(crate) fn cell_for(&self, setup: &Setup) -> Cell {
        let chapter = self.saga().and_then(|it| it.chapter(&setup.stage).ok());
        self.cell_of(chapter.map_or(&setup.mode, |it| &it.experience))
    }

    /// One that is no published mode is in the cell that its stat block is named for.
    fn cell_of(&self, experience: &str) -> Cell {
        let of_pawn = || self.world.newest::<PawnData>()?.stat_block.as_str().parse().ok();
        self.registry()
            .modes()
            .get(experience)
            .map(|mode| mode.cell)
            .or_else(of_pawn)
            .unwrap_or(Cell::NONE)
    }

    pub(crate) fn begin_loading(&mut self, id: &str) {
        self.loader.load(&mut self.world, id);
    }

    pub(crate) fn poll(&mut self, elapsed: Duration) -> &v4_modes::LoadState {
        if *self.loader.poll(&mut self.world, elapsed) == v4_modes::LoadState::Loaded {
            self.note_the_saga();
        }
        self.loader.state()
    }

    fn note_the_saga(&mut self) {
        self.saga =
            self.loader.experience().zip(self.programme()).and_then(|(id, it)| Saga::of(id, it));
    }

    pub(crate) fn saga(&self) -> Option<&Saga> {
        self.saga.as_ref()
    }

    /// In a saga, has the loader swap to the chapter that a setup is of.
    pub(crate) fn enter(&mut self, setup: &Setup) -> Result<(), Stop> {
        let Some(chapter) = self.saga.as_ref().map(|it| it.chapter(&setup.stage)).transpose()?
        else {
            return Ok(());
        };
        if self.loader.experience().is_none_or(|it| !it.eq_ignore_ascii_case(&chapter.experience)) {
            self.loader.load_blocking(&mut self.world, &chapter.experience)?;
        }
        Ok(())
    }

    pub(crate) fn cancel(&mut self) {
        self.loader.cancel(&mut self.world);
    }

    pub(crate) fn load(&mut self, id: &str) -> Result<(), LoadError> {
        self.loader.load_blocking(&mut self.world, id).map(|()| self.note_the_saga())
    }

    /// Starts a game of the experience that is loaded, or of the chapter that has been [entered](Self::enter).
    pub(crate) fn launch(&self, setup: &Setup) -> Result<Box<dyn Game>, Stop> {
        let launcher = self.world.newest::<Launcher<Shelves>>();
        let launcher = launcher.ok_or("none of the experience's features has a game to start")?;
        let setup = &self.saga().map_or(Ok(setup.clone()), |it| it.inner(setup))?;
        if !setup.gadgets.is_empty() && self.programme().is_none_or(|it| it.loadout.slots() == 0) {
            return Err(format!("`{}` has no gadgets", setup.mode).into());
        }
        let mut game = launcher.launch(&self.world, setup)?;
        // A recording may name one that this roster lacks, who then wears the seat's own colours.
        for (seat, id) in Seat::all(setup.players).zip(&setup.operators) {
            self.roster
                .find(id)
                .into_iter()
                .for_each(|operator| _ = game.dress(seat, livery(operator)));
        }
        Ok(game)
    }

    /// Of the experience that is loaded, as are the next two.
    pub(crate) fn programme(&self) -> Option<&Programme> {
        self.world.newest()
    }

    pub(crate) fn stages(&self) -> &[String] {
        self.saga()
            .map(|it| &it.titles)
            .or(self.programme().map(|it| &it.stages))
            .map_or(&[], |it| it)
    }

    pub(crate) fn is_a_campaign(&self) -> bool {
        self.saga.is_some()
            || self.programme().is_some_and(|it| it.progression == Progression::Campaign)
    }

    /// Its number, if it is one of the mode's own.
    pub(crate) fn number_of(&self, stage: &StageChoice) -> Option<u32> {
        stage.among(self.stages().iter().map(|it| &**it)).ok().map(|at| at as u32 + 1)
    }

    pub(crate) fn rankings(&self) -> Option<&dyn Rankings> {
        self.programme()?.rankings.as_deref().filter(|_| self.saga.is_none())
    }

    /// Those that the active features have added. Of two with one name, the first counts.
    #[cfg(feature = "cheats")]
    pub(crate) fn cheats(&self) -> v4_core::cheats::Cheats {
        let mut cheats = v4_core::cheats::Cheats::default();
        self.world.all().cloned().for_each(|cheat| _ = cheats.add(cheat));
        cheats
    }

    pub(crate) fn of_player<R: 'static>(&self, seat: Seat) -> impl Iterator<Item = &R> {
        self.actors[..PLAYERS.len()]
            .get(seat.index())
            .into_iter()
            .flat_map(|actor| self.world.on(*actor))
    }

    pub(crate) fn of_players<R: 'static>(&self) -> impl Iterator<Item = &R> {
        Seat::all(PLAYERS.len() as u8).flat_map(|seat| self.of_player(seat))
    }

    pub(crate) fn of_hud<R: 'static>(&self) -> impl Iterator<Item = &R> {
        self.world.on(self.actors[PLAYERS.len()])
    }

    /// The controls that the mode has named for the first seat, with those names as they are written.
    pub(crate) fn labels(&self) -> Vec<(Control, String)> {
        self.of_player::<InputBind>(Seat::FIRST)
            .filter_map(|it| Some((it.control, it.label.clone()?)))
            .collect()
    }

    /// By seat.
    pub(crate) fn controls(&self) -> Vec<Controls> {
        let of = |seat| Controls::new(self.of_player(seat), self.of_player(seat));
        Seat::all(PLAYERS.len() as u8).map(of).collect()
    }
}

#[cfg(all(test, feature = "campaign", feature = "boss-gauntlet"))]
mod tests {
    use v4_modes::{RoundTrip, ShelfFixture};

    use super::*;
    use crate::plugin::BUILT_IN;

    fn assert_all_make_the_round_trip(plugins: &[Plugin], count: usize) {
        let host = Host::new(&Content::new(plugins, None).expect("built in")).expect("built in");
        let trip = RoundTrip::new(host.loader.modes(), ShelfFixture);
        assert_eq!(host.registry().experiences().iter().len(), count);
        for (id, _) in host.registry().experiences().iter() {
            assert_eq!(trip.check(id.as_str()), Ok(()), "{id}");
        }
    }

    /// Each is switched to and from every other, and the arcade's art takes long to load, so they are tried apart.
    #[test]
    fn the_arcades_experiences_make_the_round_trip() {
        assert_all_make_the_round_trip(&BUILT_IN[..2], 3);
    }

    #[test]
    fn the_other_cells_and_the_campaign_make_the_round_trip() {
        assert_all_make_the_round_trip(&BUILT_IN[2..], 6);
    }

    #[test]
    fn a_game_is_the_same_whichever_modes_were_loaded_before() {
        let start = |before: &[&str]| {
            let mut host = Host::new(&Content::new(BUILT_IN, None).unwrap()).unwrap();
            before.iter().chain(&["Arcade.Contra"]).for_each(|id| host.load(id).unwrap());
            let game = host.launch(&Setup::new("Arcade.Contra")).unwrap();
            (game.hash(), game.provenance())
        };
        assert_eq!(
            start(&[]),
            start(&["Arcade.Contra", "Stealth.Contract", "Arcade.HeavyArms", "RTS.Skirmish"])
        );
    }
}
