//! All that a mission is played by, from its files.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use v4_animation::{Clip, Joint, Manifest, Placement, Skeleton, figure};
use v4_core::content::{ContentError, Document, Files, Findings};
use v4_core::gadgets::Gadget;
use v4_core::{Cell, Seconds, StateHash, gadgets, takedowns};
use v4_gameplay::director::Tunings;
use v4_gameplay::{Definitions, Grant, Pawn, Refusal};
use v4_present::{Image, Loadout, SoundBank};

use crate::{ActorId, Genre, Kind, Level, Side};

/// A loadout has up to so many gadgets, whose pick costs come to no more than so many points.
const SLOTS: usize = 3;
const POINTS: u8 = 6;
/// A clip that ends with the hips under this height leaves its actor on the ground. In metres.
const FLOORED: f32 = 0.5;

/// The figure's warps and choosers.
pub(crate) struct Motion {
    pub manifest: Manifest,
    skeleton: Skeleton,
    hips: Joint,
}

impl Motion {
    fn of_the_figure() -> Motion {
        let library = figure::library();
        let manifest =
            Manifest::read(&figure::manifest(), &library).expect("the figure's own is valid");
        let hips = manifest.rig("Walker").expect("it has that rig").hips();
        Motion { manifest, hips, skeleton: library["Walker"].skeleton.clone() }
    }

    pub(crate) fn of_root(&self, clip: &Clip, from: f32, to: f32) -> Placement {
        clip.root_motion(&self.skeleton, self.hips, Seconds(from), Seconds(to))
    }

    pub(crate) fn floors(&self, clip: &Clip) -> bool {
        self.skeleton.world_of(&clip.sample(clip.duration()), self.hips).translation.y < FLOORED
    }
}

#[derive(Clone)]
pub(crate) struct Rules {
    pub cell: Cell,
    pub harm: &'static str,
    pub gameplay: Arc<Definitions>,
    pub tunings: Tunings,
    pub gadgets: gadgets::Library,
    pub takedowns: takedowns::Library,
    pub level: Level,
    /// Built when the first mission starts.
    pub motion: Arc<LazyLock<Motion>>,
    pub sounds: SoundBank,
    /// What the mode gives to friends.
    pub grants: Vec<Grant>,
    pub kit: Vec<String>,
    /// Painted when it is first shown.
    pub ground: Arc<OnceLock<Image>>,
}

impl Rules {
    pub(crate) fn pawn(&self, id: ActorId, kind: &Kind) -> Result<Pawn<ActorId>, Refusal> {
        let gameplay = &*self.gameplay;
        let mut pawn = Pawn::new(gameplay, id, self.cell.name())?;
        kind.stats.iter().try_for_each(|(name, value)| pawn.set_base(gameplay, name, *value))?;
        kind.verbs.iter().try_for_each(|verb| pawn.grant(gameplay, verb).map(drop))?;
        let mut grants = self.grants.iter().filter(|_| kind.side == Side::Friend);
        grants.try_for_each(|grant| grant.give(gameplay, &mut pawn).map(drop))?;
        Ok(pawn)
    }

    pub(crate) fn loadout(&self) -> Loadout {
        let own = self.gadgets.gadgets().iter().filter(|it| it.domain.cell() == self.cell);
        Loadout::new(own.map(|it| (it.id.to_string(), it.profile.pick_cost)), SLOTS, POINTS)
    }

    /// Those of `chosen` or, if there are none, the mode's own.
    pub(crate) fn gadgets_for(&self, chosen: &[String]) -> Result<Vec<&Gadget>, String> {
        let ids = if chosen.is_empty() { &self.kit } else { chosen };
        let gadgets = ids.iter().map(|id| self.gadgets.find(id)).collect::<Result<Vec<_>, _>>()?;
        match gadgets.iter().find(|it| it.domain.cell() != self.cell) {
            Some(alien) => Err(format!(
                "`{}` is a gadget of the {} cell, not of {}",
                alien.id,
                alien.domain.cell(),
                self.cell
            )),
            None => self.loadout().check(ids).map(|()| gadgets),
        }
    }
}

/// A genre's definitions: its level, abilities, tunings and catalogues, and what its mode grants.
pub struct Plan<G: Genre> {
    pub(crate) rules: Rules,
    pub(crate) tuning: Arc<G::Tuning>,
    /// The level's, to blame.
    pub(crate) file: Document,
}

impl<G: Genre> Clone for Plan<G> {
    fn clone(&self) -> Self {
        Plan { rules: self.rules.clone(), tuning: self.tuning.clone(), file: self.file.clone() }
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

pub(crate) fn gameplay<G: Genre>(files: &Files) -> Result<Definitions, Findings> {
    let (shared, file) =
        (files.document("field/gameplay.json")?, own::<G>(files, "gameplay.json")?);
    let definitions = Definitions::builder().document(shared).document(file.clone()).build()?;
    definitions
        .stat_blocks()
        .find(G::CELL.name())
        .map_err(|cause| file.error("stat_blocks", cause))?;
    definitions.effects().find(G::HARM).map_err(|cause| file.error("effects", cause))?;
    Ok(definitions)
}

fn tunings<G: Genre>(files: &Files) -> Result<Tunings, Findings> {
    let (file, mut tunings, mut found) =
        (own::<G>(files, "director.json")?, Tunings::new(), Findings::default());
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
    /// Reads it all, and reports every fault at once. Friends have only their kinds' verbs until it is [`granting`](Self::granting) more.
    pub fn load(files: &Files) -> Result<Plan<G>, Findings> {
        let (file, mut found) = (own::<G>(files, "level.json")?, Findings::default());
        let parts = (
            found.take(gameplay::<G>(files)),
            found.take(tunings::<G>(files)),
            found.take(gadgets::Library::read(&files.document(gadgets::FILE)?)),
            found.take(takedowns::Library::read(&files.document(takedowns::FILE)?)),
            found.take(SoundBank::load(files, "field/sounds.json")),
            found.take(Level::read(&file)),
        );
        let (
            Some(gameplay),
            Some(tunings),
            Some(gadgets),
            Some(takedowns),
            Some(sounds),
            Some((level, tuning)),
        ) = parts
        else {
            return Err(found);
        };
        let (gameplay, motion) =
            (Arc::new(gameplay), Arc::new(LazyLock::new(Motion::of_the_figure as _)));
        let (grants, kit, ground) = Default::default();
        let (cell, harm) = (G::CELL, G::HARM);
        let rules = Rules {
            cell,
            harm,
            gameplay,
            tunings,
            gadgets,
            takedowns,
            level,
            motion,
            sounds,
            grants,
            kit,
            ground,
        };
        Plan { rules, tuning: Arc::new(tuning), file }.checked()
    }

    /// The same on another level.
    pub fn on_level(self, file: &Document) -> Result<Plan<G>, Findings> {
        let (level, tuning) = Level::read(file)?;
        let rules = Rules { level, ground: Arc::default(), ..self.rules };
        Plan { rules, tuning: Arc::new(tuning), file: file.clone() }.checked()
    }

    /// What the level names in other files.
    fn checked(self) -> Result<Plan<G>, Findings> {
        let mut found = Findings::default();
        let song = self
            .rules
            .level
            .song
            .iter()
            .try_for_each(|it| self.rules.sounds.songs().find(it.as_str()).map(drop));
        found.take(song.map_err(|cause| self.file.error("song", cause)));
        for (name, kind) in self.rules.level.kinds().iter() {
            let pawn = self.rules.pawn(ActorId(0), kind);
            found.take(pawn.map_err(|cause| self.file.error(&format!("kinds.{name}"), cause)));
        }
        found.or(self)
    }

    /// The same, with these given to every friend.
    #[must_use]
    pub fn granting(mut self, grants: impl IntoIterator<Item = Grant>) -> Plan<G> {
        self.rules.grants.extend(grants);
        // The order in which modes were loaded must not reach the state.
        self.rules.grants.sort();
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
        let given = (format!("{grants:?}").to_lowercase(), kit);
        StateHash::of(&(
            gameplay.hash(),
            tunings,
            own,
            takedowns.takedowns(),
            noise,
            level,
            &*self.tuning,
            given,
        ))
    }
}
