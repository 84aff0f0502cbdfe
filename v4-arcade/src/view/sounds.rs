//! What a battle sounds like.

use v4_core::Key;
use v4_present::{Song, Sound, SoundBank};

use super::sparks::BIG_PRIZE;
use crate::state::Progress;
use crate::{Battle, Event, Hit, Mission};

/// For a stage that names none, as maps from other games do not.
const ANY_STAGE: &str = "jungle";

/// A sound that the bank lacks is silence.
pub(super) fn of(battle: &Battle, mission: &Mission, event: &Event) -> Option<Key<Sound>> {
    Some(Key::new(match *event {
        Event::Fired { seat, .. } => {
            let weapon = battle.heroes.get(seat.index())?.weapon()?;
            mission.rules.weapons.entry(weapon)?.0.as_str()
        }
        Event::Jumped { .. } => "jump",
        Event::Landed { .. } => "land",
        Event::Sprung { .. } => "spring",
        Event::HeroHit { hit: Hit::Fatal, .. } => "death",
        Event::HeroHit { .. } => "graze",
        Event::Returned { .. } => "return",
        Event::LivesChanged { old, new, .. } if new > old => "life",
        Event::Collected { title: Some(_), .. } => "power",
        Event::Collected { .. } => "medal",
        Event::EnemyFired { .. } => "enemy-shot",
        Event::BeamLit { .. } => "beam",
        Event::Struck { .. } => "strike",
        Event::Deflected { .. } => "ricochet",
        Event::Destroyed { points: BIG_PRIZE.., .. } | Event::Stomped { .. } => "big-blast",
        Event::Destroyed { .. } | Event::Blast { .. } | Event::Burst { .. } => "blast",
        Event::ArenaLocked | Event::PhaseBegan { .. } => "alarm",
        Event::ArenaCleared => "go",
        Event::Won => "victory",
        Event::Lost => "defeat",
        Event::Harmed { .. } => return None,
        Event::LivesChanged { .. } => return None,
    }))
}

/// The stage's song or, against its boss, `NAME-boss` if there is one and otherwise `boss`.
pub(super) fn song(
    battle: &Battle,
    mission: &Mission,
    music: Option<&str>,
    bank: &SoundBank,
) -> Option<Key<Song>> {
    let own = music.unwrap_or(ANY_STAGE);
    let has = |name: &Key<Song>| bank.songs().get(*name).is_some();
    match battle.boss(&mission.rules) {
        _ if battle.act != Progress::Playing => None,
        Some(_) => [Key::new(&format!("{own}-boss")), Key::new("boss")].into_iter().find(has),
        None => [Key::new(own), Key::new(ANY_STAGE)].into_iter().find(has),
    }
}
