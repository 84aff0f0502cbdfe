//! All the state of one stage in play.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Arena, Outcome, Rng, Tick, Ticks, Unhashed};

use super::{Bullet, Density, DirectorState, Enemy, Pickup, Shot};
use crate::Hero;
use crate::stage::StageStamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Progress {
    Playing,
    /// Won. The boss, if there was one, is kept for its wreck to be shown.
    Finale {
        since: Tick,
        boss: Option<Box<Enemy>>,
    },
    Over(Outcome),
}

/// All the state of one stage in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub(crate) tick: Tick,
    /// What is left of a hit pause, in which `tick` stands still.
    pub(crate) paused: Ticks,
    pub(crate) rng: Rng,
    pub(crate) directing: Option<DirectorState>,
    pub(crate) density: Density,
    pub(crate) act: Progress,
    /// The middle of the screen. It decides what wakes and what may fire, so it is state.
    pub(crate) view: Vec2,
    pub(crate) heroes: Vec<Hero>,
    pub(crate) enemies: Arena<Enemy>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) bullets: Vec<Bullet>,
    pub(crate) pickups: Vec<Pickup>,
    /// One bit for each of the stage's enemies, and then each of its pickups: whether it has appeared.
    pub(crate) woken: Vec<u64>,
    /// The stage's arenas before this one are behind the players.
    pub(crate) next_arena: usize,
    /// Since when the screen has been locked on that arena.
    pub(crate) locked_at: Option<Tick>,
    /// The stage's routes that a player has entered.
    pub(crate) routes_taken: Vec<usize>,
    /// The stage that it is played on. The JSON of release 0.1.0 does not say.
    #[serde(default)]
    pub(crate) stage: Unhashed<Option<StageStamp>>,
    /// One bit for each seat whose player has dropped out. It is not hashed, so that recordings of release 0.1.0 verify.
    #[serde(default)]
    pub(crate) away: Unhashed<u8>,
}

impl Battle {
    /// The heroes, by seat.
    pub fn heroes(&self) -> &[Hero] {
        &self.heroes
    }

    /// How many steps it has taken, not counting hit pauses.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The middle of the screen, in world units.
    pub fn view_center(&self) -> Vec2 {
        self.view
    }

    /// Where each enemy is, and its health.
    pub fn enemies(&self) -> impl Iterator<Item = (Vec2, u32)> {
        self.enemies.values().map(|enemy| (enemy.position, enemy.health))
    }

    /// Where each of the heroes' projectiles is.
    pub fn shots(&self) -> impl Iterator<Item = Vec2> {
        self.shots.iter().map(|shot| shot.position)
    }

    /// Where each of the enemies' projectiles is.
    pub fn bullets(&self) -> impl Iterator<Item = Vec2> {
        self.bullets.iter().map(|bullet| bullet.position)
    }

    /// The director's level, where above zero is harder; `None` if the mission has no director.
    pub fn difficulty(&self) -> Option<i16> {
        self.directing.as_ref().map(|it| it.director.level())
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_playing())
    }
}
