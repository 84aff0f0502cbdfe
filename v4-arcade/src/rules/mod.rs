//! The arcade's content: every figure, weapon and enemy, read from files.

mod attacks;
mod bestiary;
mod figures;
mod files;
mod packs;
mod tuning;
mod validate;
mod weapons;

use v4_core::content::{Files, Findings, Table};
use v4_core::{Key, StateHash};
use v4_gameplay::Definitions;
use v4_gameplay::director::Tunings;
use v4_present::{Atlas, SoundBank, Sprite};

pub(crate) use self::attacks::{Aiming, Attack, Beam, BulletKind};
pub(crate) use self::bestiary::{EnemyKind, Faces, Look, Motion, Nature, Offset, Opening, Part};
pub(crate) use self::figures::{Degrees, Share, Units};
pub use self::files::default_files;
pub(crate) use self::tuning::{Movement, Tuning};
pub use self::weapons::Weapon;
pub(crate) use self::weapons::{Flight, PickupKind};
use crate::Camera;
use crate::view::Dyes;

/// The pickup that another game's coins become.
pub(crate) const COIN: &str = "medal";
/// The enemy that another game's enemies become.
pub(crate) const STAND_IN_ENEMY: &str = "runner";

const GAMEPLAY: &str = "arcade/gameplay.json";

/// Everything but the stage: movement, camera, abilities, weapons, enemies and art.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) tuning: Tuning,
    pub(crate) gameplay: Definitions,
    pub(crate) director: Tunings,
    pub(crate) weapons: Table<Weapon>,
    pub(crate) default_weapon: Key<Weapon>,
    pub(crate) powered_up_rate: f32,
    pub(crate) pickups: Table<PickupKind>,
    pub(crate) enemies: Table<EnemyKind>,
    pub(crate) bullets: Table<BulletKind>,
    pub(crate) atlas: Atlas,
    pub(crate) dyes: Dyes,
    pub(crate) sounds: SoundBank,
}

impl Rules {
    pub(crate) fn is_boss(&self, kind: Key<EnemyKind>) -> bool {
        self.enemies.get(kind).is_some_and(|kind| kind.boss.is_some())
    }

    /// Reads and checks the files that [`default_files`] has, and reports every fault at once.
    pub fn load(files: &Files) -> Result<Rules, Findings> {
        let mut found = Findings::default();
        let tuning = found.take(validate::read::<Tuning>(files, "arcade/tuning.json"));
        let armory = found.take(validate::read::<weapons::File>(files, "arcade/weapons.json"));
        let gameplay = found.take(Rules::load_gameplay(files)).zip(files.document(GAMEPLAY).ok());
        let director = found.take(validate::director(files));
        let mut atlas = Atlas::default();
        found.take(atlas.add(files, validate::ATLAS));
        let bestiary = found.take(packs::load(files, &mut atlas));
        let dyes = found.take(validate::read(files, "arcade/art/dyes.json"));
        let sounds = found.take(SoundBank::load(files, "arcade/sounds.json"));
        let shows = dyes.zip(sounds).filter(|_| found.iter().len() == 0);
        let (
            Some(tuning),
            Some(armory),
            Some(bestiary),
            Some(gameplay),
            Some(director),
            Some(shows),
        ) = (tuning, armory, bestiary, gameplay, director, shows)
        else {
            return Err(found);
        };
        let rules = Rules {
            tuning: tuning.0,
            gameplay: gameplay.0,
            director,
            weapons: armory.0.weapons,
            default_weapon: armory.0.default.key(),
            powered_up_rate: armory.0.powered_up_rate.0,
            pickups: armory.0.pickups,
            enemies: bestiary.enemies,
            bullets: bestiary.bullets,
            atlas,
            dyes: shows.0.0,
            sounds: shows.1,
        };
        let sources = validate::Sources {
            tuning: tuning.1,
            weapons: armory.1,
            packs: bestiary.packs,
            gameplay: gameplay.1,
        };
        validate::all(&rules, &armory.0.default, &sources).or(rules)
    }

    /// Reads only what [`gameplay`](Self::gameplay) gives, which needs no art.
    pub fn load_gameplay(files: &Files) -> Result<Definitions, Findings> {
        Definitions::builder().document(files.document(GAMEPLAY)?).build()
    }

    /// The same rules with a mode's own camera.
    #[must_use]
    pub fn with_camera(mut self, camera: Camera) -> Rules {
        self.tuning.camera = camera;
        self
    }

    /// How the screen follows the players.
    pub fn camera(&self) -> &Camera {
        &self.tuning.camera
    }

    /// The stat block, effects and abilities.
    pub fn gameplay(&self) -> &Definitions {
        &self.gameplay
    }

    /// The weapons, by name.
    pub fn weapons(&self) -> &Table<Weapon> {
        &self.weapons
    }

    pub(crate) fn sprite(&self, name: impl Into<Key<Sprite>>) -> Option<&Sprite> {
        self.atlas.sprites().get(name)
    }

    /// Of all but the art, which changes nothing in play.
    pub(crate) fn hash(&self) -> StateHash {
        let armory = (&self.weapons, self.default_weapon, self.powered_up_rate, &self.pickups);
        let bestiary = (&self.enemies, &self.bullets);
        StateHash::of(&(&self.tuning, self.gameplay.hash(), &self.director, armory, bestiary))
    }
}
