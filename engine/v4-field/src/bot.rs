use v4_core::{Rng, Seat, Seconds};

use crate::{Command, Genre, Mission, Plan, Point, Vec2, World};

/// A genre's bot, which plays by the same commands as a person.
pub trait GenreBot: Genre {
    /// The ways in which the bot can play. The first is the usual one.
    const ROUTES: &'static [&'static str] = &[];
    /// How long the bot plays before the feel gate times its frames.
    const LEAD_IN: Seconds = Seconds(10.0);

    /// What the bot remembers between ticks.
    type Bot: Default;

    /// The bot's command for the next tick. `route` is the one of [`ROUTES`](Self::ROUTES) that was asked for, if any was.
    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Self::Bot,
        seat: Seat,
        route: Option<&str>,
    ) -> Command<Self::Action>;

    /// Any action, chosen by chance, for soak tests. Without one, random input only walks and looks.
    fn random_action(
        world: World<'_>,
        tuning: &Self::Tuning,
        rng: &mut Rng,
    ) -> Option<Self::Action> {
        let _ = (world, tuning, rng);
        None
    }
}

impl World<'_> {
    /// A point on the level's ground or just off its edge, chosen by chance.
    pub fn random_point(self, rng: &mut Rng) -> Point {
        let share = Vec2::new(rng.between(-0.1..1.1), rng.between(-0.1..1.1));
        let storey =
            if self.level().is_flat() { 0 } else { rng.below(self.level().storeys().into()) };
        Point::new(crate::at_height(
            self.level().size().as_vec2() * share,
            storey as f32 * crate::STOREY,
        ))
    }
}
