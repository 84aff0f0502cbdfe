use std::fmt;
use std::sync::{Arc, LazyLock};

use v4_core::content::{ContentError, Document, Files, Findings};
use v4_core::{Key, StateHash, gadgets, takedowns};
use v4_gameplay::director::{Tunings, Weights};
use v4_gameplay::{Definitions, Grant};

use crate::perks::Perks;
use crate::{ActorId, Genre, Level, Review, Versus, definitions, sentry_tree};

use crate::motion::Motion;
use crate::rules::Rules;

/// A genre's definitions: its level, abilities, tunings and catalogues, and what its mode grants.
pub struct Plan<G: Genre> {
    pub(crate) rules: Rules,
    pub(crate) tuning: Arc<G::Tuning>,
    /// The level's, to blame.
    pub(crate) file: Document,
    warnings: Arc<[ContentError]>,
    /// The files that the mode's other stages are read from.
    files: Files,
}

impl<G: Genre> Clone for Plan<G> {
    fn clone(&self) -> Self {
        Plan {
            rules: self.rules.clone(),
            tuning: self.tuning.clone(),
            file: self.file.clone(),
            warnings: self.warnings.clone(),
            files: self.files.clone(),
        }
    }
}

impl<G: Genre> fmt::Debug for Plan<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Plan").field(&G::MODE).finish()
    }
}

pub(crate) fn own<G: Genre>(files: &Files, name: &str) -> Result<Document, ContentError> {
    files.document(&format!("{}/{name}", G::FOLDER))
}

pub(crate) fn levels<G: Genre>(versus: Option<Versus>) -> &'static [&'static str] {
    versus.map_or(G::LEVELS, |versus| versus.levels)
}

fn tunings<G: Genre>(files: &Files) -> Result<Tunings, Findings> {
    let (file, mut tunings, mut found) =
        (own::<G>(files, "director.json")?, Tunings::new(), Findings::default());
    // So that a genre with no knobs has an arm.
    tunings.set_weights(G::CELL, Weights::default());
    tunings.add_document(&file)?;
    let (place, has) =
        (format!("arms.{}", G::CELL), Vec::from_iter(tunings.knobs(G::CELL).map(|it| it.as_str())));
    let is_among =
        |knobs: &[&str], knob: &str| knobs.iter().any(|it| it.eq_ignore_ascii_case(knob));
    for knob in G::KNOBS.iter().filter(|it| !is_among(&has, it)) {
        found.push(file.error(&place, format!("the cell needs the knob `{knob}`")));
    }
    for knob in has.iter().filter(|it| !is_among(G::KNOBS, it)) {
        found.push(file.error(&place, format!("the cell does nothing with the knob `{knob}`")));
    }
    found.or(tunings)
}

impl<G: Genre> Plan<G> {
    /// Reads a genre's files, and reports every fault at once. Friends have only their kinds' verbs; see [`standard`](Self::standard) and [`granting`](Self::granting).
    pub fn load(files: &Files) -> Result<Plan<G>, Findings> {
        Plan::load_mode(files, None)
    }

    pub(crate) fn load_mode(files: &Files, versus: Option<Versus>) -> Result<Plan<G>, Findings> {
        let (file, mut found) = (own::<G>(files, levels::<G>(versus)[0])?, Findings::default());
        let parts = (
            found.take(definitions::read::<G>(files)),
            found.take(tunings::<G>(files)),
            found.take(gadgets::Library::read(&files.document(gadgets::FILE)?)),
            found.take(takedowns::Library::read(&files.document(takedowns::FILE)?)),
            found.take(Level::read(&file, files, None)),
        );
        let (Some(sentry), Some(tree)) =
            (found.take(sentry_tree::read(files, G::SENTRY)), found.take(G::tree(files)))
        else {
            return Err(found);
        };
        let (Some(gameplay), Some(tunings), Some(gadgets), Some(takedowns), Some((level, tuning))) =
            parts
        else {
            return Err(found);
        };
        let perks = Perks::read(files, gameplay.effects())?;
        let (gameplay, motion) =
            (Arc::new(gameplay), Arc::new(LazyLock::new(Motion::of_the_figure as _)));
        let (cell, harm) = (G::CELL, G::HARM);
        let rules = Rules {
            cell,
            harm,
            players: versus.map_or(G::PLAYERS, |versus| versus.players),
            versus,
            perks,
            gameplay,
            tunings,
            gadgets,
            takedowns,
            level,
            sentry: Arc::new(sentry),
            tree,
            motion,
            grants: Vec::new(),
            kit: Vec::new(),
        };
        Plan::checked(rules, tuning, file, files.clone())
    }

    /// This plan on another level. A `model` that it names is read from the disk, beside it.
    pub fn on_level(self, file: &Document) -> Result<Plan<G>, Findings> {
        self.on(file.clone(), &Files::folder(""), None)
    }

    /// This plan on the ground of a glTF file and with its cast. The kinds and the tuning stay.
    pub fn on_model(self, files: &Files, path: &str) -> Result<Plan<G>, Findings> {
        let file = self.file.clone();
        self.on(file, files, Some(path))
    }

    /// This plan on another of its mode's stages, counting from 1.
    pub fn on_stage(self, number: usize) -> Result<Plan<G>, Findings> {
        let name = levels::<G>(self.rules.versus).get(number.wrapping_sub(1));
        let name =
            name.ok_or_else(|| ContentError::new(G::MODE, format!("there is no stage {number}")))?;
        let files = self.files.clone();
        self.on(own::<G>(&files, name)?, &files, None)
    }

    /// The titles of the mode's stages.
    pub(crate) fn titles(&self) -> Result<Vec<String>, ContentError> {
        let title = |name: &&str| {
            let file = own::<G>(&self.files, name)?;
            let title = crate::level_file::member(&file.section()?, "title")?;
            title.ok_or_else(|| file.error("", "the key `title` is missing"))?.read()
        };
        levels::<G>(self.rules.versus).iter().map(title).collect()
    }

    fn on(self, file: Document, files: &Files, model: Option<&str>) -> Result<Plan<G>, Findings> {
        let (level, tuning) = Level::read(&file, files, model)?;
        Plan::checked(Rules { level, ..self.rules }, tuning, file, self.files)
    }

    /// Checks what the level names in other files, and reviews it.
    fn checked(
        rules: Rules,
        tuning: G::Tuning,
        file: Document,
        files: Files,
    ) -> Result<Plan<G>, Findings> {
        let mut found = Findings::default();
        for (name, kind) in rules.level.kinds().iter() {
            let pawn = rules.pawn(ActorId(0), kind);
            found.take(pawn.map_err(|cause| file.error(&format!("kinds.{name}"), cause)));
        }
        let mut review = Review::new(&rules.level, rules.can_breach());
        review.common();
        G::review(&mut review, &tuning);
        let warnings = review.finish().into_iter().map(|fault| fault.within(&file)).collect();
        found.or(Plan { rules, tuning: Arc::new(tuning), file, warnings, files })
    }

    /// What is wrong with the level, but no reason to refuse it. See [`Genre::review`].
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }

    /// This plan, with these given to every friend as it spawns.
    #[must_use]
    pub fn granting(mut self, grants: impl IntoIterator<Item = Grant>) -> Plan<G> {
        self.rules.grants.extend(grants);
        // The order in which modes were loaded must not reach the state.
        self.rules.grants.sort();
        self.rules.grants.dedup();
        self
    }

    /// The stat blocks, effects and abilities.
    pub fn gameplay(&self) -> &Definitions {
        &self.rules.gameplay
    }

    /// The level's `tuning`.
    pub fn tuning(&self) -> &G::Tuning {
        &self.tuning
    }

    pub(crate) fn hash(&self) -> StateHash {
        let Rules { gameplay, tunings, gadgets, takedowns, level, grants, kit, .. } = &self.rules;
        let noise = [takedowns::Sound::Silent, takedowns::Sound::Quiet, takedowns::Sound::Loud]
            .map(|it| takedowns.noise(it));
        let own = Vec::from_iter(
            gadgets.gadgets().iter().map(|it| (&it.id, it.delivery, &it.does, it.profile)),
        );
        let kit = Vec::from_iter(kit.iter().map(|id| Key::<gadgets::Gadget>::new(id)));
        let given = (Vec::from_iter(grants.iter().map(Grant::hash)), kit);
        StateHash::of(&(
            gameplay.hash(),
            tunings,
            own,
            takedowns.takedowns(),
            noise,
            level,
            &*self.tuning,
            given,
            (
                &self.rules.perks,
                self.rules.sentry.hash(),
                self.rules.tree.as_ref().map(|tree| tree.hash),
            ),
        ))
    }
}
