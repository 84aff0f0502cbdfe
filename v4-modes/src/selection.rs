//! Which experience to load, when several sources have a say.

use std::collections::BTreeMap;

use crate::{LoadError, Modes};

/// A source that can name the experience to load. The strongest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Source {
    /// The matchmaker's assignment.
    Matchmaking,
    /// An option of the address that was travelled to.
    UrlOption,
    /// A developer's own setting.
    DeveloperSetting,
    /// The command line.
    CommandLine,
    /// The map's own setting.
    WorldSetting,
    /// The game's default.
    Default,
}

/// What to do when the strongest source names an unknown or invalid experience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fallback {
    /// Load the default experience.
    Default,
    /// Load the experience of the next source that names a valid one.
    NextSource,
    /// Return the error.
    Refuse,
}

/// The experience that each source asks for, from which one is chosen.
///
/// ```
/// # use v4_modes::*;
/// # let mut registry = Registry::<Shelves>::new();
/// # let text = r#"{ "version": 1, "experiences": { "Lobby": { "pawn": "none" }, "Race": { "pawn": "none" } } }"#;
/// # registry.add_document(&Document::new("modes.json", text))?;
/// # let modes = Modes::new(registry, Files::default());
/// let choice = Selection::new("Lobby")
///     .offer(Source::CommandLine, Some("Lobby"))
///     .url("maps/coast?laps=3&experience=race")
///     .choose(&modes, Fallback::Default)?;
/// assert_eq!((&*choice.experience, choice.source), ("Race", Source::UrlOption));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Selection(BTreeMap<Source, String>);

/// The experience that a [`Selection`] chose, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The experience's id, as the registry spells it.
    pub experience: String,
    /// The source that asked for the experience.
    pub source: Source,
    /// The stronger sources whose experiences could not be loaded, and why.
    pub passed_over: Vec<(Source, LoadError)>,
}

impl Selection {
    /// A selection with only a default experience.
    pub fn new(default: &str) -> Selection {
        Selection([(Source::Default, default.into())].into())
    }

    /// Sets the experience that one source asks for. `None` and blank text ask for nothing.
    #[must_use]
    pub fn offer(mut self, source: Source, id: Option<impl AsRef<str>>) -> Selection {
        let id = id.as_ref().map(|id| id.as_ref().trim()).filter(|id| !id.is_empty());
        self.0.extend(id.map(|id| (source, id.into())));
        self
    }

    /// Offers the `experience` option of an address. Options follow `?` or `&`, and are not decoded.
    #[must_use]
    pub fn url(self, url: &str) -> Selection {
        let options = url.split('#').take(1).flat_map(|url| url.split(['?', '&']).skip(1));
        let mut options = options.filter_map(|option| option.split_once('='));
        let found = options.find(|(key, _)| key.trim().eq_ignore_ascii_case("experience"));
        self.offer(Source::UrlOption, found.map(|(_, id)| id))
    }

    /// Chooses, validates and logs the strongest source's experience. If nothing is left to fall
    /// back on, the error is that source's.
    pub fn choose<W: 'static>(
        &self,
        modes: &Modes<W>,
        fallback: Fallback,
    ) -> Result<Choice, LoadError> {
        let mut passed_over: Vec<(Source, LoadError)> = Vec::new();
        for (&source, id) in &self.0 {
            let is_tried = match fallback {
                _ if passed_over.is_empty() => true,
                Fallback::Default => source == Source::Default,
                Fallback::NextSource => true,
                Fallback::Refuse => false,
            };
            match is_tried.then(|| modes.plan(Some(id), &[])) {
                Some(Ok(plan)) => {
                    let experience = plan.experience().unwrap_or(id).to_owned();
                    tracing::info!(experience, ?source, "chosen");
                    return Ok(Choice { experience, source, passed_over });
                }
                Some(Err(error)) => {
                    tracing::warn!(?source, ?fallback, "{error}");
                    passed_over.push((source, error));
                }
                None => {}
            }
        }
        // There is always a default, so one has been tried.
        Err(passed_over.swap_remove(0).1)
    }
}
