//! A mission's events in words.

use v4_core::content::Table;
use v4_core::inspect::{Form, LogEntry, Row, Shape, Tone};
use v4_core::{Key, Outcome};
use v4_gameplay::Hit;
use v4_perception::Event as Perceived;

use super::tone_of;
use crate::{ActorId, Event, Life, Side, World};

impl World<'_> {
    /// An entry whose text begins with an actor's name.
    fn entry(self, kind: &str, actor: ActorId, rest: impl std::fmt::Display) -> LogEntry {
        LogEntry::new(kind, format!("{} {rest}", self.name_of(actor))).about(actor)
    }

    pub(crate) fn describe_event(self, event: &Event) -> LogEntry {
        let (gameplay, name) = (self.gameplay(), |id: &ActorId| self.name_of(*id));
        let verb = |key| name_in(gameplay.abilities(), key);
        match event {
            Event::Verb { actor, verb: key } => {
                self.entry("Ability", *actor, format_args!("begins {}", verb(*key)))
            }
            Event::BeganLate { actor, verb: key } => {
                self.entry("Ability", *actor, format_args!("had {} buffered", verb(*key)))
            }
            Event::Refused { actor, verb: key, why } => {
                self.entry("Refused", *actor, format_args!("cannot use {}: {why}", verb(*key)))
            }
            Event::Cue { actor, cue } => {
                let cue = gameplay.cue_name(*cue).map_or("a cue", |cue| cue.as_str());
                self.entry("Cue", *actor, format_args!("comes to {cue}")).tone(Tone::Muted)
            }
            Event::Shot { actor, from, to, side } => self
                .entry("Shot", *actor, "fires")
                .with_shape(Shape::new("shots", Form::Line, [*from, *to]).tone(tone_of(*side))),
            Event::Struck { actor, victim, zone } => {
                let zone = format!("{zone:?}").to_lowercase();
                self.entry("Shot", *actor, format_args!("shoots {} in the {zone}", name(victim)))
                    .about(*victim)
            }
            Event::Hit(hit) => self.describe_hit(hit),
            Event::Hurt { victim, amount, .. } => self
                .entry("Hurt", *victim, format_args!("loses {amount:.1} health"))
                .tone(Tone::Muted),
            Event::Fell { actor, side, .. } => {
                let is_alive = self.actor(*actor).is_some_and(|it| it.life != Life::Dead);
                self.entry("Down", *actor, if is_alive { "is knocked out" } else { "dies" })
                    .tone(if *side == Side::Friend { Tone::Danger } else { Tone::Plain })
            }
            Event::TookDown { attacker, victim, takedown } => {
                let how = self.takedowns().get(*takedown).map_or("", |row| row.id.as_str());
                self.entry(
                    "Takedown",
                    *attacker,
                    format_args!("takes down {} ({how})", name(victim)),
                )
                .about(*victim)
            }
            Event::Landed { actor, context, .. } => {
                self.entry("Warp", *actor, format_args!("lands its {context:?}"))
            }
            Event::Noise { at, reach } => {
                let text = format!(
                    "a noise at ({:.1}, {:.1}, {:.1}) carries {reach:.0} m",
                    at.x, at.y, at.z
                );
                LogEntry::new("Noise", text).with_shape(Shape::circle("sounds", *at, *reach))
            }
            Event::WentOff { gadget, at } => {
                let gadget = self.gadgets().get(*gadget).map_or("a gadget", |it| it.id.as_str());
                LogEntry::new("Gadget", format!("{gadget} goes off"))
                    .with_shape(Shape::circle("gadgets", *at, 1.0).tone(Tone::Warning))
            }
            Event::Opened(square) => LogEntry::new("Opened", format!("the way at {square} opens")),
            Event::Alarmed(sentry) => {
                self.roused("Alarm", *sentry, "raises the alarm").tone(Tone::Warning)
            }
            Event::Found(body) => self.entry("Found", *body, "is found").tone(Tone::Warning),
            Event::Said(message) | Event::Told { message, .. } => {
                LogEntry::new("Message", format!("the message `{message}` is shown"))
            }
            Event::Ended(outcome) => LogEntry::new("Ended", format!("the mission is {outcome}"))
                .tone(if *outcome == Outcome::Cleared { Tone::Good } else { Tone::Danger }),
            Event::Perceived(perceived) => self.describe_perceived(perceived),
        }
    }

    fn describe_hit(self, hit: &Hit<ActorId>) -> LogEntry {
        let (told, cause, victim) = (hit.explain(self.gameplay()), hit.cause(), hit.target());
        let source = cause.source().filter(|source| *source != victim);
        let by = source.map(|source| format!(" by {}", self.name_of(source))).unwrap_or_default();
        let means =
            cause.ability().map_or(&*told.effect, |it| name_in(self.gameplay().abilities(), it));
        let (kind, what) = if hit.is_fatal() { ("Kill", "killed") } else { ("Hit", "hit") };
        let is_a_friend = self.actor(victim).is_some_and(|actor| actor.side == Side::Friend);
        let entry = self
            .entry(
                kind,
                victim,
                format_args!("is {what}{by}: {:.1} damage from {means}", hit.amount()),
            )
            .tone(match (is_a_friend, hit.is_fatal()) {
                (true, true) => Tone::Danger,
                (true, false) => Tone::Foe,
                (false, _) => Tone::Plain,
            })
            .with_rows(told.describe());
        source.into_iter().fold(entry, LogEntry::about)
    }

    fn describe_perceived(self, event: &Perceived<ActorId>) -> LogEntry {
        let about = |observer, what: &str, target| {
            self.entry("Sight", observer, format_args!("{what} {}", self.name_of(target)))
                .about(target)
        };
        match *event {
            Perceived::SightGained { observer, target } => {
                about(observer, "sees", target).with_rows(self.senses_rows(observer))
            }
            Perceived::SightLost { observer, target } => about(observer, "loses sight of", target),
            Perceived::Forgot { observer, target } => about(observer, "forgets", target),
            Perceived::Sensed { observer, sense, source, .. } => {
                let what = source.map_or("something".into(), |source| self.name_of(source));
                self.entry("Sensed", observer, format_args!("{} {what}", sense.verb()))
            }
            Perceived::AlertnessChanged { observer, old, new } => {
                let text = format!("goes from {old:?} to {new:?}");
                match new > old {
                    true => self.roused("Alertness", observer, &text),
                    false => self.entry("Alertness", observer, text),
                }
            }
            Perceived::RaisedAlert { observer } => {
                self.roused("Call", observer, "calls its allies")
            }
            other => LogEntry::of_debug(&other),
        }
    }

    /// An entry for what a sentry does because it is suspicious, with what made it so.
    fn roused(self, kind: &str, sentry: ActorId, what: &str) -> LogEntry {
        let mind = self.field.perception.observer(sentry);
        let lead = mind.and_then(|mind| mind.describe_lead(&|target| self.name_of(target)));
        let why = lead.map(|lead| format!(": it {lead}")).unwrap_or_default();
        self.entry(kind, sentry, format_args!("{what}{why}")).with_rows(self.senses_rows(sentry))
    }

    fn senses_rows(self, sentry: ActorId) -> Vec<Row> {
        self.describe_senses(sentry).map(|panel| panel.rows).unwrap_or_default()
    }
}

fn name_in<T>(table: &Table<T>, key: Key<T>) -> &str {
    table.entry(key).map_or("(no longer defined)", |(name, _)| name.as_str())
}
