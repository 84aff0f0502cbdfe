//! The readouts that every genre has.

use v4_core::text::Translate;
use v4_core::{Outcome, Ticks};
use v4_present::Readout;

use crate::{Actor, STEP, Side, World};

/// For this long, the banner has the level's title.
const OPENING: Ticks = Ticks(130);

/// An attribute's name for the player.
pub(super) fn attribute(words: &dyn Translate, name: &str) -> String {
    words.find(&format!("attribute-{}", name.to_lowercase()), &[]).unwrap_or_else(|| name.into())
}

/// What a genre's readouts are made from.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    pub(super) world: World<'a>,
    pub(super) words: &'a dyn Translate,
    pub(super) focus: Option<&'a Actor>,
    pub(super) side: Side,
}

impl std::fmt::Debug for Hud<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hud").finish_non_exhaustive()
    }
}

impl<'a> Hud<'a> {
    /// The mission that the HUD is of.
    pub fn world(self) -> World<'a> {
        self.world
    }

    /// The actor whom the HUD is of.
    pub fn focus(self) -> Option<&'a Actor> {
        self.focus
    }

    /// The side that the viewer plays for.
    pub fn side(self) -> Side {
        self.side
    }

    /// The viewer's language.
    pub fn words(self) -> &'a dyn Translate {
        self.words
    }

    /// A gauge of an attribute of the actor in focus, which is full at `most`.
    pub fn gauge(self, name: &str, most: f32) -> Option<Readout<'static>> {
        let label = attribute(self.words, name).to_uppercase();
        Some(Readout::Gauge(label, self.focus?.pawn.get(name)? / most))
    }

    pub(super) fn standard(self, folder: &str, name: &str) -> Option<Readout<'static>> {
        let Hud { world, words, focus, side } = self;
        let text = match name {
            "objective" => words.say(&format!("{folder}-objective")),
            "score" => format!("{:06}", world.field.score),
            "time" => world
                .time_left()
                .map(|it| it.0.ceil() as u32)
                .map(|it| format!("{}:{:02}", it / 60, it % 60))?,
            "gadget" => match world.in_hand(focus?)? {
                (gadget, charges, Ticks::ZERO) => {
                    format!("{} x{charges}", words.name(&gadget.name))
                }
                (gadget, _, Ticks(wait)) => {
                    format!("{} ({:.0})", words.name(&gadget.name), (wait as f32 * STEP).ceil())
                }
            },
            "banner" => {
                let headline = match world.field.verdict {
                    Some((outcome, _))
                        if (outcome == Outcome::Cleared) == (side == Side::Friend) =>
                    {
                        words.say("field-cleared")
                    }
                    Some(_) => words.say("field-failed"),
                    None if world.now().0 < OPENING.0.into() => words.name(world.level().title()),
                    None => return None,
                };
                return Some(Readout::Banner(headline.to_uppercase(), String::new()));
            }
            _ if name.eq_ignore_ascii_case("Health") => {
                return self.gauge(name, focus?.full_health);
            }
            _ => return self.gauge(name, 100.0),
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}
