//! Loading modes, and starting their games.

use std::time::Duration;

use v4_core::content::{ContentError, Files, Findings};
use v4_core::{Cell, Name, Provenance, Seat, StateHash, Tag};
use v4_input::{Controls, InputBind, InputContext};
use v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT};
use v4_modes::{
    ActorRole, LoadError, LoadState, Loader, Mode, Modes, PawnData, Playlist, Registry, WorldKind,
};
#[cfg(feature = "view")]
use v4_present::{Layout, Widget};

use crate::content::SHARED;
use crate::{
    Campaign, Component, Content, Game, HostError, Launcher, Leaderboard, MAX_SEATS, ModeInfo,
    Plugin, Progression, Setup, StageChoice, World,
};

/// A build with no view accepts what a mode adds to the HUD, and does not read it.
#[cfg(not(feature = "view"))]
type Layout = serde::de::IgnoredAny;
#[cfg(not(feature = "view"))]
type Widget = serde::de::IgnoredAny;

const PLAYERS: [Tag; MAX_SEATS as usize] = [
    Tag::new("Player.1"),
    Tag::new("Player.2"),
    Tag::new("Player.3"),
    Tag::new("Player.4"),
    Tag::new("Player.5"),
    Tag::new("Player.6"),
    Tag::new("Player.7"),
    Tag::new("Player.8"),
    Tag::new("Player.9"),
    Tag::new("Player.10"),
];
const HUD: Tag = Tag::new("Hud");

/// Each kind of actor, with the signals that it is sent: the seats in order, and then the HUD.
fn receivers() -> impl Iterator<Item = (Tag, Vec<Tag>)> {
    let players =
        PLAYERS.into_iter().map(|kind| (kind, vec![ABILITIES_READY, BIND_INPUT, ACTOR_READY]));
    players.chain([(HUD, vec![ACTOR_READY])])
}

/// Loads one experience at a time from some plugins' content, and starts its games.
#[derive(Debug)]
pub struct Host {
    content: Content,
    kind: WorldKind,
    world: World,
    loader: Loader<World>,
    /// Set if a campaign is what was last asked for. What is loaded is then one of its chapters.
    campaign: Option<Campaign>,
}

impl Host {
    /// A host with nothing loaded. An experience that is invalid is no error here: it fails when it is loaded.
    ///
    /// A [`WorldKind::DedicatedServer`] leaves out key bindings and the HUD.
    pub fn new(content: &Content, kind: WorldKind) -> Result<Host, HostError> {
        let mut findings = Findings::default();
        let registry = Host::read_registry(content, &mut findings);
        Host::with_registry(findings.or(registry)?, content, kind)
    }

    /// All the modes that `content` defines, for a validator. A file that cannot be read is left
    /// out, and its faults are added to `findings`.
    pub fn read_registry(content: &Content, findings: &mut Findings) -> Registry<World> {
        let mut registry = Registry::new();
        receivers().for_each(|(kind, signals)| registry.add_receiver(kind, signals));
        registry.enable_pawn_data();
        registry.enable_grants();
        registry.enable_components::<Component>();
        registry.enable_input_contexts::<InputContext>();
        registry.enable_input_binds::<InputBind>();
        registry.enable_layouts::<Layout>();
        registry.enable_widgets::<Widget>();
        if let Some(shared) = findings.take(content.files.document(SHARED)) {
            findings.take(registry.add_document(&shared));
        }
        for plugin in &content.plugins {
            findings.take((plugin.register)(&mut registry, &content.files));
        }
        for path in &content.experiences {
            if let Some(file) = findings.take(content.document_at(path)) {
                findings.take(registry.add_document(&file));
            }
        }
        registry
    }

    /// A host for a registry from [`read_registry`](Self::read_registry), to which you may have added.
    pub fn with_registry(
        registry: Registry<World>,
        content: &Content,
        kind: WorldKind,
    ) -> Result<Host, HostError> {
        let (mut loader, mut world) =
            (Modes::new(registry, content.files.clone()).loader(kind), World::new());
        let actors = world.seats.into_iter().chain([world.hud]);
        for (actor, (kind, signals)) in actors.zip(receivers()) {
            loader.add_actor(&mut world, actor, kind, ActorRole::Authority)?;
            signals.into_iter().try_for_each(|signal| loader.signal(&mut world, actor, signal))?;
        }
        Ok(Host { content: content.clone(), kind, world, loader, campaign: None })
    }

    /// A host like this one for other content, with the same experience or campaign loaded.
    pub fn with_content(&self, content: &Content) -> Result<Host, HostError> {
        let mut host = self.unloaded_with(content)?;
        let campaign = self.campaign.as_ref().map(|campaign| &*campaign.id);
        if let Some(id) = campaign.or(self.loader.experience()) {
            host.load(id)?;
        }
        Ok(host)
    }

    pub(crate) fn unloaded_with(&self, content: &Content) -> Result<Host, HostError> {
        Host::new(content, self.kind)
    }

    /// What the host was made from.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The content's files.
    pub fn files(&self) -> &Files {
        &self.content.files
    }

    /// The plugins that the host was made with.
    pub fn plugins(&self) -> &[Plugin] {
        &self.content.plugins
    }

    /// What the loaded experience has added: resources, and what is on each seat and the HUD.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The loader, to ask what is loaded and who owns what.
    pub fn loader(&self) -> &Loader<World> {
        &self.loader
    }

    /// Every experience, mode and playlist that can be loaded.
    pub fn registry(&self) -> &Registry<World> {
        self.loader.modes().registry()
    }

    /// The published modes, in order of id.
    pub fn modes(&self) -> Vec<(&Name<Mode>, &Mode)> {
        let mut modes: Vec<_> = self.registry().modes().iter().collect();
        modes.sort_by_key(|(id, _)| id.as_str());
        modes
    }

    /// The rows of a menu, in their order.
    pub fn playlists(&self) -> Vec<&Playlist> {
        self.registry().playlists().into_iter().map(|(_, playlist)| playlist).collect()
    }

    /// The first row of the menu that plays an experience.
    pub fn playlist_of(&self, experience: &str) -> Option<&Playlist> {
        self.playlists().into_iter().find(|row| row.experience.eq_ignore_ascii_case(experience))
    }

    /// The playlist whose map and limit on players hold for a name. None does for a mode's id.
    pub fn playlist_for(&self, name: &str) -> Option<&Playlist> {
        let rows = self.registry().playlists();
        let named = rows.into_iter().find(|(id, _)| id.as_str().eq_ignore_ascii_case(name));
        let row = named.map(|(_, row)| row).or_else(|| self.playlist_of(name));
        row.filter(|_| self.registry().modes().get(name).is_none())
    }

    /// One player on the first map of a mode, a playlist or an experience, named in any letter case.
    pub fn setup(&self, name: &str) -> Result<Setup, HostError> {
        let (registry, row) = (self.registry(), self.playlist_for(name));
        let mut setup =
            Setup::new(registry.experiences().find(row.map_or(name, |row| &row.experience))?.id());
        if let Some(map) =
            row.map(|row| &row.map).or(registry.modes().get(name).map(|mode| &mode.entry_map))
        {
            setup.stage = StageChoice::listed(map);
        }
        Ok(setup)
    }

    /// Loads an experience in place of the last, and waits for it. A failure leaves the last as it was.
    pub fn load(&mut self, id: &str) -> Result<(), LoadError> {
        self.loader.load_blocking(&mut self.world, id).map(|()| self.note_campaign())
    }

    /// Begins to load an experience. Call [`poll`](Self::poll) once a frame until that is done.
    pub fn begin_loading(&mut self, id: &str) {
        self.loader.load(&mut self.world, id);
    }

    /// Moves a load on, given the time since the last call.
    pub fn poll(&mut self, elapsed: Duration) -> &LoadState {
        if *self.loader.poll(&mut self.world, elapsed) == LoadState::Loaded {
            self.note_campaign();
        }
        self.loader.state()
    }

    /// Gives up a load that is under way.
    pub fn cancel(&mut self) {
        self.loader.cancel(&mut self.world);
    }

    /// Loads an experience with a game in the world, so that grants reach its pawns.
    pub(crate) fn load_into(
        &mut self,
        game: &mut Option<Box<dyn Game>>,
        id: &str,
    ) -> Result<(), LoadError> {
        self.world.game = game.take();
        let loaded = self.loader.load_blocking(&mut self.world, id);
        *game = self.world.game.take();
        loaded
    }

    fn note_campaign(&mut self) {
        let loaded = self.loader.experience().zip(self.mode_info());
        self.campaign = loaded.and_then(|(id, info)| Campaign::of(id, info));
    }

    /// The campaign of other modes that was loaded last, if that is what was loaded.
    pub fn campaign(&self) -> Option<&Campaign> {
        self.campaign.as_ref()
    }

    /// In a [`campaign`](Self::campaign), loads the mode of the chapter that a setup names. Otherwise it does nothing.
    pub fn enter(&mut self, setup: &Setup) -> Result<(), HostError> {
        let Some(campaign) = &self.campaign else { return Ok(()) };
        let wanted = &campaign.chapter(&setup.stage)?.experience;
        if self.loader.experience().is_none_or(|loaded| !loaded.eq_ignore_ascii_case(wanted)) {
            self.loader.load_blocking(&mut self.world, wanted)?;
        }
        Ok(())
    }

    /// Starts a game of the experience that is loaded, or of the chapter that has been [entered](Self::enter).
    /// A [`Session`](crate::Session) does this, and also records the game.
    pub fn launch(&self, setup: &Setup) -> Result<Box<dyn Game>, HostError> {
        setup.validate()?;
        let Launcher(launch) = self.world.resource().ok_or(HostError::NoGame)?;
        let setup = match &self.campaign {
            Some(campaign) => &campaign.chapter_setup(setup)?,
            None => setup,
        };
        if !setup.gadgets.is_empty()
            && self.mode_info().is_none_or(|info| info.loadout.slots() == 0)
        {
            return Err(HostError::NoGadgets(setup.mode.clone()));
        }
        launch(&self.world, setup).map_err(HostError::Start)
    }

    /// Loads and starts every chapter of the [`campaign`](Self::campaign), and returns what they are
    /// made with, all together. `None` if no campaign is loaded.
    pub fn check_campaign(&mut self) -> Result<Option<Provenance>, ContentError> {
        let Some(campaign) = self.campaign.clone() else { return Ok(None) };
        let mut all = Vec::new();
        for (number, chapter) in (1..).zip(&campaign.chapters) {
            let setup = Setup { stage: StageChoice::Number(number), ..Setup::new(&campaign.id) };
            let game = self.enter(&setup).and_then(|()| self.launch(&setup));
            all.push(game.map_err(|cause| with_cause(&chapter.place, &cause))?.provenance());
        }
        let (mut whole, version) = (all[0].clone(), all.iter().map(|part| part.version).sum());
        (whole.simulation, whole.version, whole.content) =
            (campaign.id, version, StateHash::of(&all));
        Ok(Some(whole))
    }

    /// What the loaded experience says of its stages, its briefing and so on.
    pub fn mode_info(&self) -> Option<&ModeInfo> {
        self.world.resource()
    }

    /// The titles of the loaded mode's stages, or of its campaign's chapters.
    pub fn stages(&self) -> &[String] {
        let chapters = self.campaign.as_ref().map(|campaign| &campaign.titles);
        chapters.or(self.mode_info().map(|info| &info.stages)).map_or(&[], Vec::as_slice)
    }

    /// Whether clearing one of the loaded mode's stages leads to the next.
    pub fn is_a_campaign(&self) -> bool {
        self.campaign.is_some()
            || self.mode_info().is_some_and(|info| info.progression == Progression::Campaign)
    }

    /// A stage's number from 1, if it is one of the loaded mode's own.
    pub fn number_of(&self, stage: &StageChoice) -> Option<u32> {
        stage.among(self.stages().iter().map(String::as_str)).ok().map(|index| index as u32 + 1)
    }

    /// The loaded mode's leaderboard, if it has one.
    pub fn leaderboard(&self) -> Option<&dyn Leaderboard> {
        self.mode_info()?.leaderboard.as_deref().filter(|_| self.campaign.is_none())
    }

    /// The cell of the experience that is loaded.
    pub fn cell(&self) -> Cell {
        self.cell_of(self.loader.experience().unwrap_or_default())
    }

    /// The cell in which a setup of the loaded mode is played. In a campaign, that is its chapter's.
    pub fn cell_for(&self, setup: &Setup) -> Cell {
        let chapter = self.campaign().and_then(|campaign| campaign.chapter(&setup.stage).ok());
        self.cell_of(chapter.map_or(&setup.mode, |chapter| &chapter.experience))
    }

    /// An experience that is no published mode is in the cell that its stat block is named for.
    fn cell_of(&self, experience: &str) -> Cell {
        let of_pawn = || self.world.resource::<PawnData>()?.stat_block.as_str().parse().ok();
        self.registry()
            .modes()
            .get(experience)
            .map(|mode| mode.cell)
            .or_else(of_pawn)
            .unwrap_or(Cell::NONE)
    }

    /// The keys that the loaded mode gives each seat, in order of seat.
    pub fn controls(&self) -> Vec<Controls> {
        let of = |seat| Controls::new(self.world.on_seat(seat), self.world.on_seat(seat));
        Seat::all(MAX_SEATS).map(of).collect()
    }

    /// The cheats that the active features have added. Of two with one name, the first counts.
    #[cfg(feature = "cheats")]
    pub fn cheats(&self) -> v4_core::cheats::Cheats {
        let mut cheats = v4_core::cheats::Cheats::default();
        self.world.resources().cloned().for_each(|cheat| _ = cheats.add(cheat));
        cheats
    }
}

fn with_cause(place: &ContentError, cause: &HostError) -> ContentError {
    let error = ContentError::new(place.file(), format!("{}: {cause}", place.message()));
    match place.line().zip(place.column()) {
        Some((line, column)) => error.at(line, column),
        None => error,
    }
}
