//! Events in words, for logs and consoles.

use std::fmt::{self, Debug, Display};

use v4_core::{CellChanged, Printable};

use crate::wording::{name_in, name_or_gone, short};
use crate::{Cause, CuePhase, Definitions, Ending, Event};

impl<E: Debug> Event<E> {
    /// The event as one line, with names in place of keys: `Health: 100 → 80 (Burn, from 7)`. The wording may
    /// change between releases, so match on the event itself in code.
    pub fn display(&self, definitions: &Definitions) -> impl Display {
        Printable(fmt::from_fn(move |to| self.write(definitions, to)))
    }

    fn write(&self, defs: &Definitions, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (effects, abilities) = (&defs.effects, &defs.abilities);
        match self {
            Event::Changed { attribute, old, new, cause } => {
                let name = name_or_gone(defs.attribute_name(*attribute));
                write!(to, "{name}: {} → {}{}", short(*old), short(*new), told(cause, defs))
            }
            Event::Died { by: Some(killer), .. } => write!(to, "killed by {killer:?}"),
            Event::Died { by: None, .. } => write!(to, "died"),
            Event::TagAdded(tag) => write!(to, "gained {tag}"),
            Event::TagRemoved(tag) => write!(to, "lost {tag}"),
            Event::EffectApplied { effect, source } => {
                write!(to, "{} landed, from {source:?}", name_in(effects, *effect))
            }
            Event::EffectEnded { effect, ending } => {
                write!(to, "{} {}", name_in(effects, *effect), ended(*ending))
            }
            Event::AbilityStarted(ability) => {
                write!(to, "{} started", name_in(abilities, *ability))
            }
            Event::AbilityEnded { ability, ending } => {
                write!(to, "{} {}", name_in(abilities, *ability), ended(*ending))
            }
            Event::Cue { cue, phase, .. } => {
                let verb = match phase {
                    CuePhase::Played => "played",
                    CuePhase::Started => "started",
                    CuePhase::Stopped => "stopped",
                };
                write!(to, "cue {} {verb}", name_or_gone(defs.cue_name(*cue)))
            }
            Event::Signalled(signal) => {
                write!(to, "signal {}{}", signal.tag, told(&signal.cause, defs))
            }
            Event::Hit(hit) => write!(to, "{}", hit.display(defs)),
            Event::EffectMissed { effect, source } => {
                write!(to, "{} missed, from {source:?}", name_in(effects, *effect))
            }
            Event::Launched(launch) => {
                write!(to, "launched {}", name_or_gone(defs.launch_name(launch.kind)))
            }
            Event::Cast(cast) => {
                let each = cast.0.iter().map(|sent| {
                    let word = if sent.report.is_some() { "word of " } else { "" };
                    format!("{word}{} to {:?}", name_in(effects, sent.effect), sent.target)
                });
                write!(to, "sent {}", Vec::from_iter(each).join(", "))
            }
            Event::Refused(refusal) => write!(to, "refused: {refusal}"),
            Event::CellChanged(CellChanged { old, new }) => write!(to, "cell: {old} → {new}"),
        }
    }
}

/// Such as ` (Burn, by Fireball, from 7)`, or nothing if no part of the cause is known.
fn told<E: Debug>(cause: &Cause<E>, defs: &Definitions) -> String {
    let parts = [
        cause.effect().map(|effect| name_in(&defs.effects, effect).to_owned()),
        cause.ability().map(|ability| format!("by {}", name_in(&defs.abilities, ability))),
        cause.source.as_ref().map(|source| format!("from {source:?}")),
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

fn ended(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished => "finished",
        Ending::Cancelled => "was cancelled",
        Ending::TimedOut => "timed out",
        Ending::Interrupted => "was interrupted",
        Ending::Spent => "was used up",
    }
}
