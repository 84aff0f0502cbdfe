use serde::{Deserialize, Serialize};
use v4_gameplay::director::{Director, GameMode, PvE, SignalMemory, StepRefusal};

use crate::rules::Rules;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct DirectorState {
    pub director: Director,
    pub memory: SignalMemory,
}

impl GameMode for DirectorState {
    type Opposition = PvE;
}

impl DirectorState {
    pub(crate) fn new(rules: &Rules, level: i16) -> Result<DirectorState, StepRefusal> {
        let director = Director::new::<DirectorState>(&rules.tunings, rules.cell)?;
        Ok(DirectorState {
            director: director.resumed_at(&rules.tunings, level),
            memory: SignalMemory::default(),
        })
    }
}

/// The JSON of release 0.1.0 has two shares, `damage` and `deaths`, in place of the memory.
impl<'de> Deserialize<'de> for DirectorState {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Saved {
            director: Director,
            #[serde(default)]
            memory: SignalMemory,
            #[serde(default)]
            damage: f32,
            #[serde(default)]
            deaths: f32,
        }

        if !from.is_human_readable() {
            let (director, memory) = Deserialize::deserialize(from)?;
            return Ok(DirectorState { director, memory });
        }
        let Saved { director, mut memory, damage, deaths } = Saved::deserialize(from)?;
        memory.add_damage(damage);
        memory.add_death(deaths);
        Ok(DirectorState { director, memory })
    }
}
