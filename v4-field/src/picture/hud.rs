//! The readouts that every genre has.

use v4_core::text::Translate;
use v4_core::{Outcome, Ticks};
use v4_present::Readout;

use crate::{STEP, World};

/// For this long, the banner has the level's title.
const OPENING: Ticks = Ticks(130);

/// An attribute's name for the player.
pub(super) fn attribute(words: &dyn Translate, name: &str) -> String {
    words.find(&format!("attribute-{}", name.to_lowercase()), &[]).unwrap_or_else(|| name.into())
}

impl World<'_> {
    /// A gauge of one of the hero's attributes, which is full at `most`.
    pub fn gauge(self, words: &dyn Translate, name: &str, most: f32) -> Option<Readout<'static>> {
        Some(Readout::Gauge(
            attribute(words, name).to_uppercase(),
            self.hero()?.pawn.get(name)? / most,
        ))
    }

    pub(crate) fn readout(
        self,
        words: &dyn Translate,
        folder: &str,
        name: &str,
    ) -> Option<Readout<'static>> {
        let text = match name {
            "objective" => words.say(&format!("{folder}-objective")),
            "score" => format!("{:06}", self.field.score),
            "time" => self
                .time_left()
                .map(|it| it.0.ceil() as u32)
                .map(|it| format!("{}:{:02}", it / 60, it % 60))?,
            "gadget" => match self.in_hand(self.hero()?)? {
                (gadget, charges, Ticks::ZERO) => {
                    format!("{} x{charges}", words.name(&gadget.name))
                }
                (gadget, _, Ticks(wait)) => {
                    format!("{} ({:.0})", words.name(&gadget.name), (wait as f32 * STEP).ceil())
                }
            },
            "banner" => {
                let headline = match self.field.verdict {
                    Some((Outcome::Cleared, _)) => words.say("field-cleared"),
                    Some(_) => words.say("field-failed"),
                    None if self.now().0 < OPENING.0.into() => words.name(&self.level().title),
                    None => return None,
                };
                return Some(Readout::Banner(headline.to_uppercase(), String::new()));
            }
            _ if name.eq_ignore_ascii_case("Health") => {
                return self.gauge(words, name, self.hero()?.full_health);
            }
            _ => return self.gauge(words, name, 100.0),
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}
