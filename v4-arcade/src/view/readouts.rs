//! What a battle offers the HUD.

use v4_core::{Outcome, Tick, Ticks};
use v4_present::Readout;

use super::heroes::sprite_name;
use crate::battle::Act;
use crate::hero::{Life, POWERED_UP};
use crate::{Battle, Hero, Mission, RATE, Rules};

const TITLE_TIME: Ticks = Ticks(130);
const ALERT_TIME: Ticks = Ticks(80);

pub(super) fn of_hero<'a>(hero: &Hero, rules: &'a Rules, name: &str) -> Option<Readout<'a>> {
    match (name, hero.life) {
        ("score", _) => {
            let boost = hero.pawn().get("ScoreMultiplier").filter(|times| *times > 1.0);
            let boost = boost.map(|times| format!(" x{times}")).unwrap_or_default();
            Some(Readout::Text(format!("{}P {:06}{boost}", hero.seat(), hero.score())))
        }
        ("lives", Life::Out) => Some(Readout::Text("GAME OVER".into())),
        ("lives", Life::Deciding(time)) => Some(Readout::Text(countdown(rules, time))),
        ("lives", _) => {
            Some(Readout::Icons(rules.sprite(&*sprite_name(hero.seat(), "life"))?, hero.lives()))
        }
        ("weapon", Life::Deciding(_)) => {
            Some(Readout::Text(format!("PRESS FIRE ({} LEFT)", hero.continues())))
        }
        ("weapon", Life::Playing) => {
            let rapid = if hero.pawn().tags().has(&POWERED_UP) { " + RAPID" } else { "" };
            Some(Readout::Text(format!(
                "{}{rapid}",
                rules.weapons.get(hero.weapon()?)?.title().to_uppercase()
            )))
        }
        _ => None,
    }
}

pub(super) fn of_battle<'a>(
    battle: &Battle,
    mission: &'a Mission,
    name: &str,
) -> Option<Readout<'a>> {
    match name {
        "boss" => boss(battle, &mission.rules).map(|(title, left)| Readout::Bar(title, left)),
        "objective" => objective(battle, mission).map(Readout::Text),
        "banner" => {
            banner(battle, mission).map(|(headline, detail)| Readout::Banner(headline, detail))
        }
        _ => None,
    }
}

/// The title of the boss that is being fought, and the share of its health that is left, parts and all.
fn boss(battle: &Battle, rules: &Rules) -> Option<(String, f32)> {
    let (id, boss, kind) =
        battle.enemies_in_view(rules).find(|(_, _, kind)| kind.boss.is_some())?;
    if boss.guards.is_some() && battle.locked_at.is_none() {
        return None;
    }
    let parts = kind.parts.iter().filter_map(|part| rules.enemies.get(&part.enemy));
    let written: f32 = parts.chain([kind]).map(|kind| f32::from(kind.health.get())).sum();
    let full = written * boss.full_health as f32 / f32::from(kind.health.get());
    let left: f32 =
        battle.parts_of(id).map(|(_, part)| part).chain([boss]).map(|it| it.health as f32).sum();
    Some((kind.boss.as_ref()?.to_uppercase(), left / full))
}

fn objective(battle: &Battle, mission: &Mission) -> Option<String> {
    if battle.act != Act::Playing || boss(battle, &mission.rules).is_some() {
        return None;
    }
    if battle.locked_at.is_some() {
        let guards =
            battle.enemies.values().filter(|enemy| enemy.guards == Some(battle.next_arena));
        return Some(format!("GUARDS LEFT: {}", guards.count()));
    }
    let is_in_a_cleared_arena = mission
        .stage
        .layout
        .arena_at(battle.view.x as i32)
        .is_some_and(|it| it < battle.next_arena);
    (is_in_a_cleared_arena && battle.tick.0 % 30 < 20).then(|| "GO >>>".into())
}

fn banner(battle: &Battle, mission: &Mission) -> Option<(String, String)> {
    let score =
        || format!("SCORE {}", battle.heroes.iter().map(Hero::score).fold(0, u64::saturating_add));
    // While a partner plays on, the corner asks and the view stays clear.
    let deciding = || {
        let mut lives = battle.heroes.iter().map(|hero| hero.life);
        lives
            .find(|life| matches!(life, Life::Deciding(_)))
            .filter(|_| battle.playing().count() == 0)
    };
    match battle.act {
        Act::Over(Outcome::Failed) => Some(("GAME OVER".into(), score())),
        Act::Finale { since, boss: Some(_) } if battle.tick.since(since) < TITLE_TIME => None,
        Act::Over(_) | Act::Finale { .. } => {
            let deaths: u32 = battle.heroes.iter().map(Hero::deaths).sum();
            Some(("STAGE CLEAR".into(), format!("{}   LIVES LOST {deaths}", score())))
        }
        Act::Playing if battle.tick.since(Tick(0)) < TITLE_TIME => {
            Some((mission.stage.title().to_uppercase(), String::new()))
        }
        Act::Playing if let Some(Life::Deciding(time)) = deciding() => {
            Some((countdown(&mission.rules, time), "PRESS FIRE".into()))
        }
        Act::Playing => {
            let headline =
                if boss(battle, &mission.rules).is_some() { "WARNING" } else { "AMBUSH!" };
            battle
                .locked_at
                .filter(|at| battle.tick.since(*at) < ALERT_TIME)
                .map(|_| (headline.into(), String::new()))
        }
    }
}

fn countdown(rules: &Rules, time: Ticks) -> String {
    let left = RATE.ticks(rules.tuning.lives.time_to_continue).0.saturating_sub(time.0);
    format!("CONTINUE? {}", left / RATE.hertz())
}
