//! What the front end has beside its host: the roster, the gadget library, the words and the art.

use v4_core::gadgets;
use v4_core::roster::Roster;
use v4_core::text::{Catalogue, Locale, Localizer};
use v4_host::view::Assets;
use v4_host::{Content, Host, Setup};
use v4_modes::WorldKind;

use crate::cli::{Choices, Looks};
use crate::exit::CommandError;

/// All that a command needs to play a mode.
pub(crate) struct Loaded {
    pub host: Host,
    pub resources: Resources,
}

impl Loaded {
    pub(crate) fn new(
        content: &Content,
        language: Option<Locale>,
        kind: WorldKind,
    ) -> Result<Loaded, CommandError> {
        Ok(Loaded {
            host: Host::new(content, kind)?,
            resources: Resources::new(content, language)?,
        })
    }

    pub(crate) fn first_playlist(&self) -> Result<&v4_modes::Playlist, CommandError> {
        Ok(self.host.playlists().first().ok_or("this build has no modes")?)
    }
}

pub(crate) struct Resources {
    pub roster: Roster,
    pub gadgets: gadgets::Library,
    pub words: Localizer,
    pub assets: Assets,
    pub looks: Looks,
    /// Whether there is a renderer, so that views are opened in 3D.
    pub is_3d: bool,
    /// Why there is none. It is said once, when a mode could have used one.
    pub why_not_3d: Option<String>,
    catalogue: Catalogue,
    /// The language of `words`, once one has been asked for.
    language: Option<Locale>,
}

impl Resources {
    fn new(content: &Content, language: Option<Locale>) -> Result<Resources, CommandError> {
        let (roster, catalogue) =
            (Roster::load(&content.files)?, crate::language::catalogue(content)?);
        if let Some(wanted) = &language
            && !wanted.to_string().starts_with("en")
            && catalogue.nearest(wanted) == Locale::english()
        {
            note!("warning: there are no messages in `{wanted}`, so they are in English");
        }
        // A fault in the library is for the modes that use it to report.
        let own = content
            .files
            .document(gadgets::FILE)
            .ok()
            .and_then(|file| gadgets::Library::read(&file).ok());
        Ok(Resources {
            roster,
            gadgets: own.unwrap_or_else(gadgets::Library::shipped),
            words: catalogue.localizer(&language.clone().unwrap_or_else(Locale::english)),
            assets: Assets::new(content.files.clone()),
            looks: Looks::default(),
            is_3d: false,
            why_not_3d: None,
            catalogue,
            language,
        })
    }

    /// These resources, read again from other content.
    pub(crate) fn with_content(&self, content: &Content) -> Result<Resources, CommandError> {
        let fresh = Resources::new(content, self.language.clone())?;
        Ok(Resources { looks: self.looks.clone(), is_3d: self.is_3d, ..fresh })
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

    /// An operator for each player: those `chosen`, and then the first of the roster that are free.
    pub(crate) fn cast(&self, chosen: &[String], players: u8) -> Result<Vec<String>, CommandError> {
        let chosen = chosen.iter().map(|id| self.roster.find(id)).collect::<Result<Vec<_>, _>>()?;
        let free = self.roster.operators().iter().filter(|it| !chosen.contains(it));
        Ok(chosen
            .iter()
            .copied()
            .chain(free)
            .take(players.into())
            .map(|it| it.id().into())
            .collect())
    }

    /// The setup of a mode, a playlist or an experience, with what the player chose.
    pub(crate) fn setup(
        &self,
        host: &Host,
        name: &str,
        choices: &Choices,
    ) -> Result<Setup, CommandError> {
        let mut setup = host.setup(name)?;
        setup.stage = choices.stage.clone().unwrap_or(setup.stage);
        setup.players = choices.players.unwrap_or(setup.players);
        if let Some(most) = host.playlist_for(name).and_then(|row| row.max_players)
            && most.get() < setup.players
        {
            return Err(format!("`{name}` takes 1 to {most} players, not {}", setup.players).into());
        }
        setup.seed = choices.seed.unwrap_or(setup.seed);
        setup.week = choices.week.or_else(|| Some(v4_host::this_week()));
        setup.extra_hit = choices.extra_hit;
        setup.operators = self.cast(&choices.operator, setup.players)?;
        setup.gadgets.clone_from(&choices.gadget);
        Ok(setup)
    }
}
