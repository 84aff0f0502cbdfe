//! The bot. Where two seats share a side, the first sees to the economy and the last to the war.

use v4_core::{Rng, Seat, Seconds};
use v4_field::{Actor, Command, GenreBot, Mission, Plan, World};

use crate::commander::{PONDER, Post};
use crate::state::Commander;
use crate::tuning::Style;
use crate::{Action, Rts, Tuning};

/// It marches with this share of the most units that a side can have.
const ARMY: f32 = 0.8;

/// What the bot remembers, by side.
#[derive(Debug, Default)]
pub struct Bot([Commander; 2]);

impl GenreBot for Rts {
    const LEAD_IN: Seconds = Seconds(55.0);
    type Bot = Bot;

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        Bot(commanders): &mut Bot,
        seat: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        let (world, tuning) = (mission.world(plan), plan.tuning());
        let style = Style {
            buildings: 12,
            army: (ARMY * f32::from(tuning.most_units)) as u16,
            upgrades: u8::MAX,
        };
        let post = Post { rts: mission.genre(), world, tuning, side: world.side_of(seat), style };
        let (commander, is_alone) = (&mut commanders[post.side as usize], world.is_versus());
        match world.now().0 % (2 * PONDER) {
            0 if is_alone || seat == Seat::FIRST => Command::IDLE.with_all(commander.economy(post)),
            PONDER if is_alone || seat.index() + 1 == world.seats() => {
                // It does not march until it has every upgrade.
                let has_waited = post
                    .rts
                    .upgrades
                    .iter()
                    .filter(|(side, _)| *side == post.side)
                    .count()
                    >= tuning.upgrades.iter().map(|(_, upgrade)| usize::from(upgrade.levels)).sum();
                Command::IDLE.with_all(commander.war(post, has_waited))
            }
            _ => Command::IDLE,
        }
    }

    fn random_action(world: World<'_>, tuning: &Tuning, rng: &mut Rng) -> Option<Action> {
        // A unit that is ordered about in every tick gets nowhere.
        if rng.below(8) > 0 {
            return None;
        }
        let group = world.actors().iter().map(Actor::id).filter(|_| rng.below(4) == 0).collect();
        let (point, choice) = (world.random_point(rng), rng.below(12) as usize);
        Some(match rng.below(5) {
            0 => Action::Order(group, point),
            1 => Action::Assault(group, point),
            2 => Action::Train(
                group,
                tuning.roles.iter().nth(choice).map(|(name, _)| name.key().cast()),
            ),
            3 => Action::Research(group, tuning.upgrades.iter().nth(choice % 3)?.0.key()),
            _ => Action::Build(group, tuning.menu[choice % tuning.menu.len()].key(), point),
        })
    }
}
