//! Events in words, for logs and consoles.

use std::fmt::{self, Debug, Display};

use v4_core::{CellChanged, Printable};

use crate::wording::{name_in, name_or_gone, short};
use crate::{CuePhase, Definitions, Ending, Event};

impl<E: Debug> Event<E> {
    /// The event as one line, with names in place of keys: `Health: 100 → 80`. The wording may
    /// change between releases, so match on the event itself in code.
    pub fn display(&self, definitions: &Definitions) -> impl Display {
        Printable(fmt::from_fn(move |to| self.write(definitions, to)))
    }

    fn write(&self, defs: &Definitions, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (effects, abilities) = (&defs.effects, &defs.abilities);
        match self {
            Event::Changed { attribute, old, new } => {
                let name = name_or_gone(defs.attribute_name(*attribute));
                write!(to, "{name}: {} → {}", short(*old), short(*new))
            }
            Event::Died { by: Some(killer) } => write!(to, "killed by {killer:?}"),
            Event::Died { by: None } => write!(to, "died"),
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
            Event::Signalled(tag) => write!(to, "signal {tag}"),
            Event::Cast(cast) => {
                let each = cast
                    .0
                    .iter()
                    .map(|it| format!("{} to {:?}", name_in(effects, it.effect), it.target));
                write!(to, "sent {}", Vec::from_iter(each).join(", "))
            }
            Event::Refused(refusal) => write!(to, "refused: {refusal}"),
            Event::CellChanged(CellChanged { old, new }) => write!(to, "cell: {old} → {new}"),
        }
    }
}

fn ended(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished => "finished",
        Ending::Cancelled => "was cancelled",
        Ending::TimedOut => "timed out",
    }
}
