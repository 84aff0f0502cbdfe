//! The arcade's cheats. Each is for every player.

use v4_core::cheats::{Cheat, Invocation};
use v4_core::{Key, Tag};
use v4_gameplay::Call;

use super::BattleMut;
use crate::Rules;
use crate::state::Progress;
use crate::{Battle, Mission};

const UNTOUCHABLE: Tag = Tag::new("State.Invulnerable.Cheat");

impl Rules {
    /// Those that a [`Battle`] carries out, for a mode to add.
    pub fn cheats(&self) -> [Cheat; 4] {
        let guns = self.weapons.iter().filter(|(_, it)| it.can_fire());
        let mut guns = Vec::from_iter(guns.map(|(name, _)| name.as_str()));
        guns.sort_unstable();
        [
            Cheat::new("lives", "Sets your lives").whole("count", 1..=99),
            Cheat::new("weapon", "Changes your gun").choice("gun", guns),
            Cheat::new("god", "Nothing hurts you"),
            Cheat::new("win", "Clears the stage"),
        ]
    }
}

impl Battle {
    pub(crate) fn carry_out(&mut self, mission: &Mission, cheat: &Invocation) {
        let gameplay = &mission.rules.gameplay;
        if cheat.name() == "win" && self.act == Progress::Playing {
            BattleMut::new(self, mission).win(None);
        }
        for hero in self.heroes.iter_mut().filter(|it| !it.is_game_over()) {
            if let Some(count) = cheat.whole("count") {
                _ = hero
                    .pawn_mut()
                    .apply(gameplay, Call::new("Carry").value("Lives", count as f32));
            } else if let Some(gun) = cheat.choice("gun") {
                hero.equip(Some(Key::new(gun)));
            } else if cheat.name() == "god" {
                hero.pawn_mut().grant_tag(gameplay, UNTOUCHABLE);
            }
        }
    }
}
