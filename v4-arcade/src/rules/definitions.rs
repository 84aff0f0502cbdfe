use v4_core::content::Table;
use v4_core::{Key, StateHash};
use v4_gameplay::Definitions;
use v4_gameplay::director::Tunings;

use super::{BulletKind, Camera, EnemyKind, PickupKind, Tuning, Weapon};

/// Everything but the stage: movement, camera, abilities, weapons and enemies. It holds no art and no sound.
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
}

impl Rules {
    pub(crate) fn is_boss(&self, kind: Key<EnemyKind>) -> bool {
        self.enemies.get(kind).is_some_and(|kind| kind.boss.is_some())
    }

    /// These rules with a mode's own camera.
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

    /// The names of sprites are not in it.
    pub(crate) fn hash(&self) -> StateHash {
        let armory = (&self.weapons, self.default_weapon, self.powered_up_rate, &self.pickups);
        let foes = (&self.enemies, &self.bullets);
        StateHash::of(&(&self.tuning, self.gameplay.hash(), &self.director, armory, foes))
    }
}
