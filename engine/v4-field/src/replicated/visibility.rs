//! What a client may know of the field: its own side, and what any of that side can see or hear.

use glam::Vec3;
use v4_core::{Rng, Viewer};

use crate::state::{Belt, DirectorState, Field, Player};
use crate::{Actor, ActorId, Event, Side, Status, World, at_height};

/// Sight is also tested from this far to each side of an eye, in metres. A client is ahead of the
/// server, and would otherwise round a corner before it is sent who is there.
const PEEK: f32 = 0.7;
/// The heights of a head and of a knee, in metres.
const TALL: f32 = 1.7;
const LOW: f32 = 0.5;

pub(super) struct Visibility<'a> {
    world: World<'a>,
    side: Side,
    own: Option<ActorId>,
    is_revealed: &'a dyn Fn(&Actor) -> bool,
}

impl<'a> Visibility<'a> {
    /// A spectator knows what the friends do.
    pub(super) fn new(
        world: World<'a>,
        viewer: Viewer,
        is_revealed: &'a dyn Fn(&Actor) -> bool,
    ) -> Self {
        let own = match viewer {
            Viewer::Player(seat) => world.player(seat),
            Viewer::Spectator => None,
        };
        Visibility {
            world,
            side: own.map_or(Side::Friend, Actor::side),
            own: own.map(Actor::id),
            is_revealed,
        }
    }

    fn team(&self) -> impl Iterator<Item = &'a Actor> {
        self.world.actors().iter().filter(|actor| actor.side == self.side)
    }

    /// Whether any of the team has a line to something of up to a person's size at this place.
    fn sees(&self, feet: Vec3) -> bool {
        self.team().any(|member| {
            let (eyes, aside) =
                (member.feet() + Vec3::Y * TALL, at_height(member.toward(feet).perp(), 0.0));
            let peek = |way: Vec3| {
                eyes + way * (self.world.geometry().reach(eyes, way, PEEK) - 0.05).max(0.0)
            };
            let sees_from = |eyes| {
                [TALL, LOW]
                    .into_iter()
                    .any(|up| self.world.is_line_in_sight(eyes, feet + Vec3::Y * up))
            };
            sees_from(eyes) || [aside, -aside].into_iter().any(|way| sees_from(peek(way)))
        })
    }

    fn knows(&self, actor: &Actor) -> bool {
        actor.side == self.side
            || actor.is(Status::Revealed)
            || (self.is_revealed)(actor)
            || (!actor.is(Status::Cloaked)
                && (self.sees(actor.feet())
                    || (actor.posture.lean != 0.0 && self.sees(actor.eyes().with_y(actor.height)))))
    }

    pub(super) fn shows(&self, event: &Event) -> bool {
        match *event {
            Event::Refused { actor, .. } => Some(actor) == self.own,
            Event::Verb { actor, .. }
            | Event::BeganLate { actor, .. }
            | Event::Cue { actor, .. }
            | Event::Shot { actor, .. }
            | Event::Struck { victim: actor, .. }
            | Event::Hurt { victim: actor, .. }
            | Event::Fell { actor, .. }
            | Event::TookDown { attacker: actor, .. }
            | Event::Landed { actor, .. }
            | Event::Alarmed(actor)
            | Event::Found(actor) => self.world.actor(actor).is_some_and(|it| self.knows(it)),
            Event::Noise { at, reach } => self.team().any(|player| player.distance(at) <= reach),
            Event::WentOff { at, .. } => self.sees(at),
            Event::Told { side, .. } => side == self.side,
            Event::Opened(_) | Event::Said(_) | Event::Ended(_) => true,
            Event::Hit(_) | Event::Perceived(_) => false,
        }
    }

    /// It has no random numbers, and nothing of what sentries know or mean to do.
    pub(super) fn field(&self) -> Field {
        let World { field, rules } = self.world;
        let known = field.actors.iter().filter(|actor| self.knows(actor));
        let actors = Vec::from_iter(known.map(|actor| Actor {
            pawn: actor.pawn.clone().seeded(0),
            belt: if actor.side == self.side { actor.belt.clone() } else { Belt::default() },
            part: None,
            sentry: None,
            watch: self.world.watch(actor).map(Box::new),
            disguise: actor.disguise.clone(),
            ..*actor
        }));
        let devices =
            field.devices.iter().filter(|it| it.side == self.side || self.sees(it.position()));
        let player = |player: &Player| Player {
            authority: player.authority.clone().filter(|_| Some(player.actor) == self.own),
            ..*player
        };
        Field {
            rng: Rng::new(0),
            next_id: actors.last().map_or(0, |newest| newest.id().0 + 1),
            actors,
            terrain: field.terrain.clone(),
            perception: Default::default(),
            squad: Default::default(),
            spots: Default::default(),
            devices: devices.cloned().collect(),
            directing: field
                .directing
                .as_ref()
                .and_then(|own| DirectorState::new(rules, own.director.level()).ok()),
            players: field.players.iter().map(player).collect(),
            level: field.level.clone(),
            ..*field
        }
    }
}
