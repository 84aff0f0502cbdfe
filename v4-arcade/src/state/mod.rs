//! A battle as plain data. The phases that change it are in `battle`.

mod battle;
mod director;
mod enemy;
mod gun;
mod pickup;
mod projectiles;
mod travel;

pub use self::battle::Battle;
pub(crate) use self::battle::Progress;
pub(crate) use self::director::{Density, DirectorState};
pub(crate) use self::enemy::{Enemy, Origin};
pub(crate) use self::gun::{Gun, GunAction, GunPhase};
pub(crate) use self::pickup::Pickup;
pub(crate) use self::projectiles::{Bullet, Shot};
pub(crate) use self::travel::Travel;
