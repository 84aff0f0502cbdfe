//! What a server tells its clients of a contract.

use v4_core::Viewer;
use v4_field::{Actor, ServerGenre, Vec3, World};

use crate::gala::Gala;
use crate::guests::Guest;
use crate::{Action, Stealth};

/// Through walls, an agent senses those within so many metres.
const INSTINCT: f32 = 15.0;
/// A client is sent the nearest so many of the guests in sight, and all who are within so many metres.
const MOST_GUESTS: usize = 160;
const AT_HAND: f32 = 4.0;

impl ServerGenre for Stealth {
    fn view(&self, world: World<'_>, viewer: Viewer) -> Self {
        let own = match viewer {
            Viewer::Player(seat) => world.player(seat),
            Viewer::Spectator => None,
        };
        let mut gala = Gala::default();
        gala.is_in_uproar = self.gala.is_in_uproar;
        if let Some(eyes) = own.or(world.hero()).map(Actor::eyes) {
            let heads = self.guests().map(|guest| (guest, guest.feet() + Vec3::Y * v4_field::HEAD));
            let mut heads = Vec::from_iter(heads);
            heads.sort_by_cached_key(|(guest, head)| {
                ((head.distance(eyes) * 100.0) as u32, guest.id())
            });
            let is_seen =
                |head: Vec3| head.distance(eyes) < AT_HAND || world.is_line_in_sight(eyes, head);
            for (guest, _) in heads.into_iter().filter(|(_, head)| is_seen(*head)).take(MOST_GUESTS)
            {
                // Each keeps its place in the list, so that a snapshot differs little from the last.
                let index = guest.id().index();
                gala.seen.resize(gala.seen.len().max(index + 1), None);
                gala.seen[index] = Some(Guest::of(guest));
            }
        }
        Stealth {
            gala,
            blown: self.blown.clone(),
            agents: self.agents.clone(),
            poisoned: self.poisoned.clone(),
            ..*self
        }
    }

    fn reveals(&self, world: World<'_>, actor: &Actor) -> bool {
        actor.id() == self.target || world.players().any(|agent| agent.gap(actor) < INSTINCT)
    }

    fn interpolate(&mut self, next: &Self, share: f32) {
        for pair in self.gala.seen.iter_mut().zip(&next.gala.seen) {
            if let (Some(guest), Some(later)) = pair {
                guest.move_toward(*later, share);
            }
        }
    }

    fn lasts(action: &Action) -> bool {
        *action == Action::Sneak
    }

    fn is_aimed(_: &Action) -> bool {
        false
    }
}
