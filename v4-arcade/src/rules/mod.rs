//! The arcade's content: every figure, weapon and enemy, read from files.

mod attacks;
mod camera;
mod definitions;
mod enemies;
mod figures;
mod load;
mod names;
pub(crate) mod packs;
mod tuning;
mod validate;
pub(crate) mod weapons;

pub(crate) use self::attacks::{Aiming, Beam, BulletKind};
pub use self::camera::Camera;
pub use self::definitions::Rules;
pub(crate) use self::enemies::{
    Attack, EnemyKind, Faces, Look, Motion, Nature, Offset, Opening, Part,
};
pub(crate) use self::figures::{Degrees, Share, Units};
pub(crate) use self::names::{COIN, EFFECTS, KNOBS, STAND_IN_ENEMY, SpriteRef};
pub(crate) use self::tuning::{Movement, Tuning};
pub use self::weapons::Weapon;
pub(crate) use self::weapons::{Flight, PickupKind};
