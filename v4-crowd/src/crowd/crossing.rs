//! Taking agents over links: ladders, jumps and lifts.

use glam::{Vec2, Vec3Swizzles};
use v4_navigation::{LinkCrossing, LinkDirection, LinkId, Navigation};

use super::Crowd;
use super::rescue::overlap;
use crate::agent::{NO_POLYGON, Stage};
use crate::claim::{Claim, Ticket};
use crate::ground::Ground;
use crate::refusal::check_point;
use crate::step::{self, Body, HELD_UP_AFTER, LONGEST_STEP};
use crate::{Agent, AgentId, Crossing, Event};

/// One can step on to a link when its body is this near to the start, in metres.
const AT_LINK: f32 = 0.3;
/// In seconds.
const TURNS_BACK_AFTER: f32 = 6.0;

/// # Links
impl Crowd {
    /// The link that an agent is on, and how far along it. The agent's own position goes in a straight
    /// line from end to end; draw a jump's arc from this.
    pub fn crossing(&self, agent: AgentId) -> Option<&Crossing> {
        self.links.crossings.iter().find(|crossing| crossing.agent == agent)
    }

    pub(super) fn ask_for_link(
        &mut self,
        id: AgentId,
        wanted: LinkCrossing,
        ground: Ground<'_>,
        time: u64,
    ) {
        let (Some(at), Ground::Mesh(mesh)) = (self.index_of(id), ground) else { return };
        let (agent, link) = (&mut self.agents[at], mesh.mesh().changes().link(wanted.link));
        // The way that led here may have been found before the link changed.
        let link = link.filter(|link| {
            let is_forward = link.from.distance(wanted.from) <= link.to.distance(wanted.from);
            let end = if is_forward { link.to } else { link.from };
            (link.direction == LinkDirection::TwoWay
                || link.direction == LinkDirection::OneWay && is_forward)
                && mesh.filter().allows(link.area)
                && mesh.nearest(end).is_some_and(|end| end.position.distance(wanted.to) < AT_LINK)
                && check_point(wanted.to).is_ok()
        });
        let Some(link) = link else {
            agent.stage = Stage::New;
            return;
        };
        let is_at_start = agent.position.distance(wanted.from.xz()) <= agent.radius + AT_LINK
            && ground.is_on_storey(agent.height, wanted.from);
        let (from, to, length, radius) = (agent.feet(), wanted.to, link.length, agent.radius);
        let crossing = Crossing {
            agent: id,
            link: wanted.link,
            from,
            to,
            share: 0.0,
            length,
            radius,
            blocked: 0.0,
        };
        if self.links.may_take(&crossing, ground.storey_gap(), time) && is_at_start {
            self.links.begin(crossing, time);
            (agent.is_on_link, agent.pace, agent.ticket, agent.stalled) =
                (true, 0.0, Ticket::NONE, 0);
            agent.heading = (to - from).xz().normalize_or(agent.heading);
            agent.claim = Claim::NONE;
            self.events.push(Event::EnteredLink(id, wanted.link));
        }
    }

    /// Others keep clear of the spots where those on links will land, and of what they are about to
    /// come to.
    pub(super) fn mark_landings(&mut self, storey_gap: f32) {
        let mut landings = std::mem::take(&mut self.scratch.landings);
        landings.clear();
        for crossing in &self.links.crossings {
            let ahead = crossing.feet()
                + (crossing.to - crossing.feet()).clamp_length_max(storey_gap / 2.0);
            for spot in [crossing.to, crossing.feet(), crossing.feet().with_y(ahead.y)] {
                let (position, height, radius) = (spot.xz(), spot.y, crossing.radius);
                let body =
                    Body { position, height, radius, heading: Vec2::ZERO, claim: Claim::LANDING };
                landings.push((step::key(position), body));
            }
        }
        landings.sort_by_key(|(key, _)| *key);
        self.scratch.landings = landings;
    }

    /// Each goes on unless that would bring it into someone, or close behind the one before.
    pub(super) fn cross_links(&mut self, ground: Ground<'_>, time: u64) {
        let mut longest = 0.0f32;
        for number in 0..self.links.crossings.len() {
            let mut crossing = self.links.crossings[number];
            let Some(at) = self.index_of(crossing.agent) else { continue };
            let (old, mut new) = (self.agents[at], self.agents[at]);
            let stride = old.speed * self.dt();
            crossing.share = if stride < crossing.length {
                (crossing.share + stride / crossing.length).min(1.0)
            } else {
                1.0
            };
            (new.position, new.height) = (crossing.feet().xz(), crossing.feet().y);
            let mut earlier = self.links.crossings[..number].iter();
            let leader = earlier.rfind(|other| other.link == crossing.link);
            if leader.is_some_and(|leader| !crossing.is_behind(leader, ground.storey_gap())) {
                continue;
            }
            let is_in_its_way = |other: usize| {
                !self.agents[other].is_on_link && is_in_way(&new, &old, &self.agents[other], ground)
            };
            if self.overlaps(&new, ground, is_in_its_way) {
                self.links.crossings[number].blocked += self.dt();
                continue;
            }
            new.velocity = (new.position - old.position) / self.dt();
            longest = longest.max(new.position.distance(old.position));
            self.links.crossings[number] =
                Crossing { blocked: (crossing.blocked - self.dt()).max(0.0), ..crossing };
            self.agents[at] = new;
            if crossing.share == 1.0 {
                self.land(at, crossing, ground);
            }
        }
        self.links.crossings.retain(|crossing| crossing.share < 1.0);
        if let Some(&Crossing { link, .. }) =
            self.links.crossings.iter().find(|it| it.blocked > TURNS_BACK_AFTER)
        {
            self.turn_back(link);
        }
        self.links.expire_turns(time);
        if longest > LONGEST_STEP {
            self.cells.note_jump()
        } else {
            self.cells.note_travel(longest)
        }
    }

    /// This lets out whoever they have pinned in a corner.
    fn turn_back(&mut self, link: LinkId) {
        self.links.turn_round(link);
        for crossing in self.links.crossings.iter().filter(|crossing| crossing.link == link) {
            if let Some(at) = self.index_of(crossing.agent) {
                let agent = &mut self.agents[at];
                (agent.stage, agent.heading) = (Stage::New, -agent.heading);
                agent.waited = agent.waited.saturating_add((TURNS_BACK_AFTER * 60.0) as u16);
                if agent.waited >= HELD_UP_AFTER && !std::mem::replace(&mut agent.is_held_up, true)
                {
                    self.events.push(Event::HeldUp(agent.id));
                }
            }
        }
    }

    fn land(&mut self, at: usize, crossing: Crossing, ground: Ground<'_>) {
        let agent = &mut self.agents[at];
        (agent.is_on_link, agent.polygon, agent.claim) = (false, NO_POLYGON, Claim::NONE);
        agent.last_position = agent.position;
        agent.stage = match agent.stage {
            Stage::Corner(number) => Stage::Corner(number.saturating_add(1)),
            _ => Stage::New,
        };
        self.events.push(Event::LeftLink(agent.id, crossing.link));
        let floor = if let Ground::Mesh(mesh) = ground { mesh.nearest(crossing.to) } else { None };
        match floor.filter(|floor| floor.position.distance(crossing.to) < 0.01) {
            Some(floor) => agent.put_at(floor),
            None => self.note_jump(),
        }
    }
}

/// Whether a move from `old` to `new` brings an agent into another, and not away from it.
fn is_in_way(new: &Agent, old: &Agent, other: &Agent, ground: Ground<'_>) -> bool {
    overlap(new, other, ground.storey_gap())
        && (!overlap(old, other, ground.storey_gap())
            || new.position.distance_squared(other.position)
                < old.position.distance_squared(other.position))
}
