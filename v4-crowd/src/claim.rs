//! Who gives way to whom.
//!
//! An agent that is blocked takes a ticket, and the older ticket has right of way. It shows its
//! neighbours a claim, which those who step aside for it pass on to whoever is in their way in turn.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::mix_bits;

use crate::{AgentId, Goal};

/// A place in the order of right of way. The greater is the older.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Ticket(u32);

impl Ticket {
    pub(crate) const NONE: Ticket = Ticket(0);
    /// Older than any that is taken, and second only to a landing's.
    pub(crate) const CORNERED: Ticket = Ticket((1 << Ticket::BITS) - 2);
    const BITS: u32 = 28;
    /// The low bits tell apart those who were blocked at one time.
    const TIE_BITS: u32 = 6;
    /// The time comes round after nine hours, which upsets the order for a moment and no more.
    const TIME_MASK: u32 = (1 << (Ticket::BITS - Ticket::TIE_BITS - 1)) - 1;

    /// `time` is in sixtieths of a second.
    pub(crate) fn new(time: u64, agent: AgentId) -> Ticket {
        let tie = mix_bits(time ^ (agent.index() as u64) << 32) as u32 % (1 << Ticket::TIE_BITS);
        Ticket(
            1 << (Ticket::BITS - 1) | (!time as u32 & Ticket::TIME_MASK) << Ticket::TIE_BITS | tie,
        )
    }

    /// How long before another this was taken, in sixtieths of a second.
    pub(crate) fn lead_over(self, later: Ticket) -> u32 {
        (self.0 >> Ticket::TIE_BITS).wrapping_sub(later.0 >> Ticket::TIE_BITS) & Ticket::TIME_MASK
    }

    /// For chance that stays the same while the ticket does.
    pub(crate) fn seed(self) -> u64 {
        self.0.into()
    }

    pub(crate) fn is_valid(self) -> bool {
        self == Ticket::NONE || self.0 >> (Ticket::BITS - 1) == 1
    }
}

/// What an agent shows its neighbours. From the top, its bits are a ticket, whether it pushes, part
/// of its owner's id, how many more agents can pass it on, and a direction. So the greater wins.
///
/// With no ticket, it is nothing, or says at which goal the agent has arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Claim(u64);

impl Claim {
    pub(crate) const NONE: Claim = Claim(0);
    /// That of the spot where someone on a link will land. It beats all others, and has no direction.
    pub(crate) const LANDING: Claim = Claim(u64::MAX << Claim::HOPS_AT);
    const TICKET_AT: u32 = 64 - Ticket::BITS;
    const PUSHES: u64 = 1 << (Claim::TICKET_AT - 1);
    const OWNER_AT: u32 = 21;
    const HOPS_AT: u32 = 16;
    const HOPS: u64 = (1 << Claim::OWNER_AT) - (1 << Claim::HOPS_AT);
    const DIRECTION: u64 = (1 << Claim::HOPS_AT) - 1;

    /// The claim of one who waits in line with a ticket, to go along `way`.
    pub(crate) fn queueing(ticket: Ticket, owner: AgentId, way: Vec2) -> Claim {
        let owner = ((owner.index() as u64) << Claim::OWNER_AT) % Claim::PUSHES;
        Claim(u64::from(ticket.0) << Claim::TICKET_AT | owner | Claim::HOPS).along(way)
    }

    /// What one shows who has arrived at this goal.
    pub(crate) fn arrived_at(goal: Goal) -> Claim {
        let bits = |point: Vec2| u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits());
        let key = match goal {
            Goal::Point(point) => bits(point),
            Goal::Position(point) => bits(Vec2::new(point.x, point.z)),
            Goal::Place(place) => !u64::from(<(u32, u32)>::from(place).0),
            _ => return Claim::NONE,
        };
        Claim(mix_bits(key) >> 32 | 1)
    }

    /// The same claim, asking those ahead to step aside.
    pub(crate) fn pushing(self) -> Claim {
        Claim(self.0 | Claim::PUSHES)
    }

    /// As one shows it who steps aside for it, along `way`; with no way, it stands and waits.
    pub(crate) fn passed_on(self, way: Vec2) -> Claim {
        let passed = Claim(self.0 - (self.0 & Claim::HOPS).min(1 << Claim::HOPS_AT)).along(way);
        let is_spent = passed.0 & Claim::HOPS == 0 || way == Vec2::ZERO;
        if is_spent { Claim(passed.0 & !Claim::PUSHES) } else { passed }
    }

    fn along(self, way: Vec2) -> Claim {
        let [x, y] = way.to_array().map(|part| u64::from((part * 127.0) as i8 as u8));
        Claim(self.0 & !Claim::DIRECTION | x << 8 | y)
    }

    #[inline]
    pub(crate) fn has_ticket(self) -> bool {
        self.0 >> 63 == 1
    }

    #[inline]
    pub(crate) fn ticket(self) -> Ticket {
        Ticket((self.0 >> Claim::TICKET_AT) as u32)
    }

    #[inline]
    pub(crate) fn pushes(self) -> bool {
        self.0 & Claim::PUSHES != 0
    }

    /// Whether the agent that shows it is giving way.
    #[inline]
    pub(crate) fn is_passed_on(self) -> bool {
        self.has_ticket() && self.0 & Claim::HOPS != Claim::HOPS
    }

    /// Whether both began with the same agent and ticket.
    #[inline]
    pub(crate) fn has_owner_of(self, other: Claim) -> bool {
        ((self.0 ^ other.0) & !Claim::PUSHES) >> Claim::OWNER_AT == 0
    }

    /// A unit vector, or zero.
    #[inline]
    pub(crate) fn way(self) -> Vec2 {
        Vec2::new(((self.0 >> 8) as i8).into(), (self.0 as i8).into()) * (1.0 / 127.0)
    }
}
