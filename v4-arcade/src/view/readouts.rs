//! What a battle offers the HUD.

use v4_core::text::Translate;
use v4_core::{Outcome, Tick, Ticks};
use v4_present::Readout;

use super::art::Art;
use super::costume::Costumes;
use crate::hero::{Life, POWERED_UP};
use crate::state::Progress;
use crate::{Battle, Hero, Mission, RATE, Rules};

const TITLE_TIME: Ticks = Ticks(130);
const ALERT_TIME: Ticks = Ticks(80);

pub(super) struct Readouts<'a, 'w> {
    pub mission: &'a Mission,
    pub art: &'a Art,
    pub costumes: &'a Costumes,
    pub words: &'w dyn Translate,
}

impl Battle {
    /// The title of the boss that is being fought, and the share of its health that is left, parts and all.
    pub(super) fn boss<'r>(&self, rules: &'r Rules) -> Option<(&'r str, f32)> {
        let is_engaged = |guards: Option<usize>| guards.is_none() || self.locked_at.is_some();
        let (id, boss, kind) = self.enemies.iter().find_map(|(id, enemy)| {
            let kind = rules.enemies.get(enemy.kind).filter(|kind| kind.boss.is_some())?;
            let is_near =
                enemy.guards == Some(self.next_arena) || enemy.extent(kind).overlaps(self.screen());
            (is_near && is_engaged(enemy.guards)).then_some((id, enemy, kind))
        })?;
        let parts = kind.parts.iter().filter_map(|part| rules.enemies.get(&part.enemy));
        let parts = parts.filter(|part| !part.nature.is_trap());
        let written: f32 = parts.chain([kind]).map(|kind| f32::from(kind.health.get())).sum();
        let full = written * boss.full_health as f32 / f32::from(kind.health.get());
        let left: f32 =
            self.parts_of(id).map(|(_, part)| part).chain([boss]).map(|it| it.health as f32).sum();
        Some((kind.boss.as_ref()?, left / full))
    }
}

impl<'a> Readouts<'a, '_> {
    pub(super) fn of_hero(&self, hero: &Hero, name: &str) -> Option<Readout<'a>> {
        // Out with lives in hand: nobody is in the seat.
        if hero.life == Life::Out && hero.lives() > 0 {
            return None;
        }
        let (rules, words) = (&*self.mission.rules, self.words);
        let text = match (name, hero.life) {
            ("score", _) => {
                let times = hero.pawn().get("ScoreMultiplier").unwrap_or(1.0);
                let (seat, score) = (u8::from(hero.seat()), format!("{:06}", hero.score()));
                words.with(
                    "arcade-score",
                    &[("seat", seat.into()), ("score", (&*score).into()), ("times", times.into())],
                )
            }
            ("lives", Life::Out) => words.say("arcade-game-over"),
            ("lives", Life::Deciding(time)) => self.countdown(time),
            ("lives", _) => {
                return Some(Readout::Icons(
                    self.costumes.pose(self.art, hero.seat(), "life")?,
                    hero.lives(),
                ));
            }
            ("weapon", Life::Deciding(_)) => self.offer(hero),
            ("weapon", Life::Playing) => {
                let weapon = words.name(rules.weapons.get(hero.weapon()?)?.title());
                match hero.pawn().tags().has(&POWERED_UP) {
                    true => words.with("arcade-rapid", &[("weapon", (&*weapon).into())]),
                    false => weapon,
                }
            }
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }

    pub(super) fn of_battle(&self, battle: &Battle, name: &str) -> Option<Readout<'a>> {
        Some(match name {
            "boss" => {
                let (title, left) = battle.boss(&self.mission.rules)?;
                Readout::Bar(self.words.name(title).to_uppercase(), left)
            }
            "objective" => Readout::Text(self.objective(battle)?.to_uppercase()),
            "banner" => {
                let (headline, detail) = self.banner(battle)?;
                Readout::Banner(headline.to_uppercase(), detail.to_uppercase())
            }
            _ => return None,
        })
    }

    fn objective(&self, battle: &Battle) -> Option<String> {
        if battle.act != Progress::Playing || battle.boss(&self.mission.rules).is_some() {
            return None;
        } else if battle.locked_at.is_some() {
            let guards = battle.enemies.values().filter(|it| it.guards == Some(battle.next_arena));
            return Some(self.words.with("arcade-guards", &[("count", guards.count().into())]));
        }
        let arena = self.mission.stage.layout.arena_at(battle.view.x as i32);
        let is_cleared = arena.is_some_and(|it| it < battle.next_arena);
        (is_cleared && battle.tick.0 % 30 < 20).then(|| self.words.say("arcade-go"))
    }

    fn banner(&self, battle: &Battle) -> Option<(String, String)> {
        let words = self.words;
        let summary = || {
            let score = battle.heroes.iter().map(Hero::score).fold(0, u64::saturating_add);
            let deaths: u32 = battle.heroes.iter().map(Hero::deaths).sum();
            words.with("arcade-summary", &[("score", score.into()), ("deaths", deaths.into())])
        };
        // While a partner plays on, the corner asks and the view stays clear.
        let mut deciding = battle.heroes.iter().filter_map(|hero| match hero.life {
            Life::Deciding(time) if battle.playing().count() == 0 => Some((hero, time)),
            _ => None,
        });
        match battle.act {
            Progress::Over(Outcome::Failed) => Some((words.say("arcade-game-over"), summary())),
            Progress::Finale { since, boss: Some(_) } if battle.tick.since(since) < TITLE_TIME => {
                None
            }
            Progress::Over(_) | Progress::Finale { .. } => {
                Some((words.say("arcade-clear"), summary()))
            }
            Progress::Playing if battle.tick.since(Tick(0)) < TITLE_TIME => {
                Some((words.name(self.mission.stage.title()), String::new()))
            }
            Progress::Playing if let Some((hero, time)) = deciding.next() => {
                Some((self.countdown(time), self.offer(hero)))
            }
            Progress::Playing => {
                let id = if battle.boss(&self.mission.rules).is_some() {
                    "arcade-warning"
                } else {
                    "arcade-ambush"
                };
                let is_fresh = |at: &Tick| battle.tick.since(*at) < ALERT_TIME;
                battle.locked_at.filter(is_fresh).map(|_| (words.say(id), String::new()))
            }
        }
    }

    fn countdown(&self, time: Ticks) -> String {
        let left =
            RATE.ticks(self.mission.rules.tuning.lives.time_to_continue).0.saturating_sub(time.0);
        self.words.with("arcade-continue", &[("seconds", (left / RATE.hertz()).into())])
    }

    fn offer(&self, hero: &Hero) -> String {
        self.words.with("arcade-press-fire", &[("count", hero.continues().into())])
    }
}
