//! From the arcade's files to its rules.

use serde::de::DeserializeOwned;
use v4_core::Cell;
use v4_core::content::{ContentError, Document, Files, Findings};
use v4_gameplay::Definitions;
use v4_gameplay::director::Tunings;

use super::{Attack, KNOBS, Rules, Tuning, packs, validate, weapons};

const GAMEPLAY: &str = "arcade/gameplay.json";
const DIRECTOR: &str = "arcade/director.json";

impl Rules {
    /// Reads and checks the rules among the files that [`default_files`](crate::default_files) has,
    /// and reports every fault at once.
    pub fn load(files: &Files) -> Result<Rules, Findings> {
        let mut found = Findings::default();
        let (
            Some((tuning, tuning_file)),
            Some((armory, weapons_file)),
            Some((gameplay, gameplay_file)),
            Some(director),
            Some(all),
        ) = (
            found.take(read::<Tuning>(files, "arcade/tuning.json")),
            found.take(read::<weapons::File>(files, weapons::FILE)),
            found.take(Rules::load_gameplay(files)).zip(files.document(GAMEPLAY).ok()),
            found.take(director(files)),
            found.take(packs::load(files)),
        )
        else {
            return Err(found);
        };
        let rules = Rules {
            tuning,
            gameplay,
            director,
            weapons: armory.weapons,
            default_weapon: armory.default.key(),
            powered_up_rate: armory.powered_up_rate.0,
            pickups: armory.pickups,
            enemies: all.enemies,
            bullets: all.bullets,
        };
        let sources = validate::Sources {
            tuning: tuning_file,
            weapons: weapons_file,
            packs: all.packs,
            gameplay: gameplay_file,
        };
        validate::all(&rules, &armory.default, &sources).or(rules)
    }

    /// Finds the keys that no battle reads, in the files of the director and the enemies. They do not
    /// stop a load.
    pub fn find_unused(files: &Files) -> Result<(), Findings> {
        let mut found = Findings::default();
        found.take(Tunings::find_unused(&files.document(DIRECTOR)?, Cell::ARCADE, &KNOBS));
        for (pack, file) in packs::load(files)?.packs {
            for (name, kind) in pack.enemies.iter() {
                for key in kind.last_gasp.iter().flat_map(Attack::keys_that_take_time) {
                    let cause = "it has no effect, since a last gasp is one volley, fired at once";
                    found.push(file.error(&format!("enemies.{name}.last_gasp.{key}"), cause));
                }
            }
        }
        found.or(())
    }

    /// Reads only the stat block, effects and abilities, as [`gameplay`](Self::gameplay) gives them.
    pub fn load_gameplay(files: &Files) -> Result<Definitions, Findings> {
        Definitions::builder().document(files.document(GAMEPLAY)?).build()
    }
}

fn read<T: DeserializeOwned>(files: &Files, path: &str) -> Result<(T, Document), ContentError> {
    let document = files.document(path)?;
    Ok((document.read()?, document))
}

fn director(files: &Files) -> Result<Tunings, Findings> {
    let (file, mut tunings) = (files.document(DIRECTOR)?, Tunings::new());
    tunings.add_document(&file)?;
    let lacks = |knob: &&str| !tunings.knobs(Cell::ARCADE).any(|it| it.key() == (*knob).into());
    match KNOBS.into_iter().find(lacks) {
        Some(knob) => {
            Err(file.error("arms", format!("the `Arcade` arm needs the knob `{knob}`")).into())
        }
        None => Ok(tunings),
    }
}
