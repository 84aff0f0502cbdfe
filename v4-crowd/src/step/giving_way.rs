//! How jams break.
//!
//! An agent that is blocked takes a [`Ticket`]. If it is only behind others who go its way, it
//! queues. Otherwise it pushes: those in its way who have no older ticket step aside, and pass its
//! claim on to those in theirs. So the oldest ticket in a jam moves, and then the next. Those who
//! queue behind it share its ticket, so a stream takes its turn at a door together.

use glam::Vec2;

use super::around::Around;
use super::constants::{COMFORT_GAP, HELD_UP_AFTER};
use super::intent::{Intent, Manner, arrive};
use super::{Body, StepContext};
use crate::agent::Stage;
use crate::claim::{Claim, Ticket};
use crate::random::{random_direction, random_unit};
use crate::routes::RouteKey;
use crate::{Agent, Event, Goal};

/// One is stalled while it makes less headway than this share of its pace.
const STALLED: f32 = 0.25;
/// It has made real headway when it is this many metres further on than it has ever been.
const REAL_HEADWAY: f32 = 0.2;
/// In a queue it waits this many times as long before it is reported.
const QUEUE_PATIENCE: u8 = 4;
/// Another goes against it if the cosine between their ways is at most this.
const AGAINST: f32 = -0.3;
// These times are in sixtieths of a second.
/// When it has been stalled this long, it takes a ticket.
const TICKET_AFTER: u16 = 36;
/// When it has for this long with nobody ahead, it pushes those beside it.
const WEDGED_AFTER: u16 = 60;
/// When it has for this long, it spends a share of its time backing off, for so long at a time.
const BACKS_OFF_AFTER: u16 = 150;
const BACKING_OFF_SHARE: f32 = 0.3;
const BACKS_OFF_FOR: u64 = 40;
/// When it has for this long, and up to as long again, it goes to the back of the order. Those in
/// its way may be in a dead end, and need it to make way instead.
const TURN_ENDS_AFTER: u16 = 240;
/// When it has failed to step aside for this long, it breaks out until the count of 255 is full.
const CORNERED_AFTER: u8 = 120;
/// It fails to while it moves slower than this share of its speed.
const PINNED: f32 = 0.1;
/// It keeps a ticket for this long after it last needed it.
const TICKET_LASTS: u8 = 120;
/// It goes on pushing for this long after that.
const KEEPS_PUSHING: u8 = 30;
/// It shares the ticket of one ahead that is no more than this much older than its own.
const ONE_TURN: u32 = 25 * 60;
// These gaps between bodies are in metres.
/// Within this, another is what blocks it.
const BLOCKING: f32 = COMFORT_GAP + 0.05;
/// Within this it steps aside for a claim, and within this it comes no nearer.
const STEP_ASIDE: f32 = 0.25;
pub(super) const KEEP_BACK: f32 = 0.4;
/// It is out of the way with this much to spare.
const ELBOW_ROOM: f32 = 0.06;
/// It steps aside at this share of its speed.
const ASIDE_SPEED_SCALE: f32 = 0.8;
/// How far it looks each way for room to do so.
const PROBE: f32 = 0.5;
/// It looks so many ways, each turned this much from the last.
const PROBES: usize = 12;
const PROBE_TURN: Vec2 = Vec2::new(0.866_025_4, 0.5);
/// It expects to get this share of the way where someone else stands.
const THROUGH_OTHERS: f32 = 0.4;
/// A group of n that stands close reaches the root of n times this, in metres.
const SPREAD: f32 = 0.45;
/// How long one who is further out tries to get nearer, on average, in seconds.
const PERSISTENCE: f32 = 8.0;

/// What blocks an agent.
#[derive(Default)]
struct Blockers {
    /// Someone ahead who goes its way.
    has_leader: bool,
    /// Someone ahead who stands, or does not go its way.
    has_opponent: bool,
    /// Someone ahead who has arrived at its goal.
    has_fellow: bool,
}

/// What the claims around an agent ask of it.
#[derive(Default)]
struct Demands<'a> {
    /// Whether someone is giving way to it.
    is_heeded: bool,
    /// The strongest that it must step aside for, and the strongest that it must not come nearer to.
    step_aside: Option<&'a Body>,
    keep_back: Option<&'a Body>,
}

impl StepContext<'_> {
    /// Notes how the agent is getting on, and returns whether any claim concerns it.
    #[inline(always)]
    pub(super) fn must_negotiate(
        &self,
        agent: &mut Agent,
        intent: Intent,
        around: &mut Around<'_>,
    ) -> bool {
        if intent.manner == Manner::Going {
            self.check_headway(agent, intent, around);
            self.count_delay(agent, intent);
        } else if agent.stage != Stage::Asked {
            (agent.ticket, agent.gained, agent.waited, agent.is_held_up) =
                (Ticket::NONE, 0.0, 0, false);
        }
        let is_concerned = agent.ticket != Ticket::NONE
            || around.has_claimants()
            || agent.is_held_up
            || agent.cornered >= CORNERED_AFTER
            || self.is_slowed_near_place(agent, intent);
        if !is_concerned {
            (agent.claim, agent.cornered) = (plain_claim(agent), 0);
        }
        is_concerned
    }

    /// Between beats, one who is giving way goes on as it has shown that it will.
    #[inline(always)]
    pub(super) fn keep_giving_way(&self, agent: &Agent) -> Option<Intent> {
        (agent.claim.is_passed_on() || agent.cornered > CORNERED_AFTER)
            .then(|| step_aside(agent, agent.claim.way()))
    }

    #[inline(always)]
    fn check_headway(&self, agent: &mut Agent, intent: Intent, around: &mut Around<'_>) {
        agent.gained += agent.progress().dot(intent.way);
        let is_queueing =
            agent.claim.has_ticket() && !agent.claim.pushes() && !agent.claim.is_passed_on()
                || self.is_place_filling(agent);
        let time =
            if is_queueing { self.beat_time.div_ceil(QUEUE_PATIENCE) } else { self.beat_time };
        agent.waited = agent.waited.saturating_add(time.into());
        if agent.gained >= REAL_HEADWAY.min(intent.speed) && intent.speed > 0.0 {
            (agent.gained, agent.waited, agent.is_held_up) = (0.0, 0, false);
        } else if agent.waited >= HELD_UP_AFTER && !std::mem::replace(&mut agent.is_held_up, true) {
            around.report(Event::HeldUp(agent.id));
        }
    }

    #[inline(always)]
    fn count_delay(&self, agent: &mut Agent, intent: Intent) {
        let (time, is_giving_way) = (u16::from(self.beat_time), agent.claim.is_passed_on());
        let is_stalled = agent.progress().dot(intent.way)
            <= STALLED * agent.pace.min(intent.speed) * self.beat_dt();
        if !is_stalled && !is_giving_way {
            agent.stalled = agent.stalled.saturating_sub(2 * time);
            agent.ticket_left = agent.ticket_left.saturating_sub(self.beat_time);
            agent.ticket = if agent.ticket_left > 0 { agent.ticket } else { Ticket::NONE };
            return;
        }
        agent.stalled = agent.stalled.saturating_add(if is_giving_way { 0 } else { time });
        if agent.stalled < TICKET_AFTER && !is_giving_way {
            return;
        }
        let patience = 1.0 + random_unit(self.settings.seed, agent.id, agent.ticket.seed());
        let has_had_its_turn = f32::from(agent.stalled) > f32::from(TURN_ENDS_AFTER) * patience;
        if has_had_its_turn {
            (agent.ticket, agent.stalled) =
                (Ticket::new(self.time + u64::from(ONE_TURN), agent.id), WEDGED_AFTER);
        } else if agent.ticket == Ticket::NONE {
            agent.ticket = Ticket::new(self.time, agent.id);
        }
        agent.ticket_left = TICKET_LASTS;
    }

    /// What the agent does in place of `intent`. This sets its claim.
    #[inline(never)]
    pub(super) fn negotiate(
        &self,
        agent: &mut Agent,
        mut intent: Intent,
        around: &mut Around<'_>,
    ) -> Intent {
        if agent.cornered >= CORNERED_AFTER {
            return self.break_out(agent);
        }
        // It may be its own swerving that keeps it against a wall.
        if agent.is_held_up && (self.time / u64::from(TURN_ENDS_AFTER)).is_multiple_of(4) {
            intent.swerve = 0.0;
        }
        let blockers = match intent.manner == Manner::Going && agent.stalled >= TICKET_AFTER
            || self.is_slowed_near_place(agent, intent)
        {
            true => self.blockers(agent, intent.way, around),
            false => Blockers::default(),
        };
        if blockers.has_fellow && self.is_near_enough(agent, around) {
            (intent, agent.ticket) = (arrive(agent, around), Ticket::NONE);
        }
        let wanted = intent.way;
        if agent.stalled >= BACKS_OFF_AFTER && !blockers.has_leader {
            intent = self.back_off(agent, intent);
        }
        let demands = self.demands(agent, intent, around);
        let is_wedged = !blockers.has_leader && agent.stalled >= WEDGED_AFTER;
        let was_pushing = agent.claim.pushes()
            && !agent.claim.is_passed_on()
            && agent.ticket_left > TICKET_LASTS - KEEPS_PUSHING;
        let pushes = agent.ticket != Ticket::NONE
            && !blockers.has_fellow
            && (was_pushing || demands.is_heeded || blockers.has_opponent || is_wedged);
        let own = Claim::queueing(agent.ticket, agent.id, wanted);
        agent.claim = match agent.ticket {
            Ticket::NONE => plain_claim(agent),
            _ if pushes => own.pushing(),
            _ => own,
        };
        if demands.is_heeded {
            agent.ticket_left = TICKET_LASTS;
        }
        let outranks = |other: &&Body| !pushes || other.claim > agent.claim;
        if let Some(other) = demands.step_aside.filter(outranks) {
            let away = (agent.position - other.position).normalize_or_zero();
            let is_leaving = intent.manner == Manner::Going
                && intent.way.dot(away) > 0.5
                && intent.way.dot(other.claim.way()) >= 0.0;
            if !is_leaving {
                intent = step_aside(agent, self.way_aside(agent, other, around));
            }
            agent.claim = other.claim.passed_on(intent.way);
            let is_pinned = other.claim == Claim::LANDING
                || !is_leaving
                    && !other.claim.is_passed_on()
                    && agent.progress().length() < PINNED * agent.speed * self.beat_dt();
            agent.cornered = if is_pinned {
                agent.cornered + self.beat_time
            } else {
                agent.cornered.saturating_sub(self.beat_time)
            };
        } else if let Some(other) = demands.keep_back.filter(outranks) {
            (agent.claim, intent) = (other.claim.passed_on(Vec2::ZERO), Intent::default());
        }
        intent
    }

    /// One who cannot get out of the way takes right of way for a moment, and goes where walls let it.
    fn break_out(&self, agent: &mut Agent) -> Intent {
        let is_beginning = agent.cornered - CORNERED_AFTER < self.beat_time;
        let mut probe = if is_beginning {
            random_direction(self.settings.seed, agent.id, self.step)
        } else {
            agent.claim.way()
        } * PROBE;
        let mut moves = [(); PROBES].into_iter().map(|()| {
            let moved = self.ground.probe(agent, probe);
            probe = PROBE_TURN.rotate(probe);
            moved
        });
        let way = moves
            .find(|moved| moved.length() > PROBE * 0.7)
            .unwrap_or_default()
            .normalize_or_zero();
        agent.cornered = agent.cornered.checked_add(self.beat_time).unwrap_or(0);
        agent.claim = Claim::queueing(Ticket::CORNERED, agent.id, way).pushing();
        if agent.stage == Stage::Anchored {
            agent.stage = if agent.has_arrived { Stage::New } else { Stage::Stopping };
        }
        step_aside(agent, way)
    }

    /// A step back and to one side now and then lets out whoever it has pinned.
    fn back_off(&self, agent: &Agent, intent: Intent) -> Intent {
        let draw = |number| {
            random_unit(self.settings.seed, agent.id, self.time / BACKS_OFF_FOR * 2 + number)
        };
        if draw(0) > BACKING_OFF_SHARE || intent.manner != Manner::Going {
            return intent;
        }
        let way = (intent.way.perp() * (draw(1) - 0.5) * 4.0 - intent.way).normalize_or_zero();
        Intent { speed: agent.speed * ASIDE_SPEED_SCALE / 2.0, ..step_aside(agent, way) }
    }

    fn blockers(&self, agent: &Agent, way: Vec2, around: &Around<'_>) -> Blockers {
        let (mut blockers, fellow) = (Blockers::default(), Claim::arrived_at(agent.goal));
        for other in self.bodies.around(agent, BLOCKING, self.storey_gap, around.batch) {
            let offset = other.position - agent.position;
            let ahead = offset.dot(way) / offset.length().max(f32::EPSILON);
            if other.claim == fellow && fellow != Claim::NONE && !agent.is_in_panic() {
                blockers.has_fellow |= ahead > 0.0;
            } else if other.heading.dot(way) <= AGAINST * other.heading.length() {
                blockers.has_opponent |= ahead > 0.2;
            } else {
                // One with no ticket may be going nowhere.
                let is_trying = other.claim.has_ticket() || agent.stalled < BACKS_OFF_AFTER;
                blockers.has_leader |= is_trying && ahead > 0.5 && other.heading.dot(offset) > 0.0;
            }
        }
        blockers
    }

    /// It also takes up the ticket of a leader.
    fn demands<'a>(&self, agent: &mut Agent, intent: Intent, around: &Around<'a>) -> Demands<'a> {
        let (mut demands, own) =
            (Demands::default(), Claim::queueing(agent.ticket, agent.id, Vec2::ZERO));
        for other in around.claimants() {
            let (offset, touching) = (agent.position - other.position, agent.radius + other.radius);
            let (squared, claim) = (offset.length_squared(), other.claim);
            if !self.is_level(agent, other) {
                continue;
            } else if claim.has_owner_of(own) {
                demands.is_heeded = true;
                continue;
            }
            let (distance, way) = (squared.sqrt(), claim.way());
            let (ahead, aside) = (offset.dot(way), offset.perp_dot(way).abs());
            let is_leader =
                !claim.is_passed_on() && way.dot(intent.way) > 0.5 && ahead < -0.5 * distance;
            if is_leader && intent.manner == Manner::Going {
                self.share_ticket(agent, claim.ticket());
            }
            if !claim.pushes() || ahead < -0.35 * distance {
                continue;
            }
            let stronger = |known: Option<&'a Body>| {
                known.filter(|known| known.claim >= claim).or(Some(other))
            };
            if distance < touching + STEP_ASIDE && aside < touching + ELBOW_ROOM {
                demands.step_aside = stronger(demands.step_aside);
            } else if intent.way.dot(offset) < 0.0 && !claim.is_passed_on() {
                demands.keep_back = stronger(demands.keep_back);
            }
        }
        demands
    }

    fn share_ticket(&self, agent: &mut Agent, leaders: Ticket) {
        if agent.ticket != Ticket::NONE
            && leaders >= agent.ticket
            && leaders.lead_over(agent.ticket) <= ONE_TURN
        {
            (agent.ticket, agent.ticket_left) = (leaders, TICKET_LASTS);
        }
    }

    /// The way that takes it furthest from where another is going, as far as walls and others allow.
    fn way_aside(&self, agent: &Agent, other: &Body, around: &Around<'_>) -> Vec2 {
        let (way, touching) = (other.claim.way(), agent.radius + other.radius);
        let offset = agent.position - other.position;
        let mut probe = offset.normalize_or(Vec2::X) * PROBE;
        let moves = [(); PROBES].map(|()| {
            probe = PROBE_TURN.rotate(probe);
            self.ground.probe(agent, probe)
        });
        let mut shares = [1.0f32; PROBES];
        for body in self.bodies.around(agent, PROBE, self.storey_gap, around.batch) {
            let (toward, touching) = (body.position - agent.position, agent.radius + body.radius);
            let distance = toward.length();
            if distance > 0.0 {
                // Others will make way in their turn, but a free way is better.
                let least = if body.position == other.position { 0.0 } else { THROUGH_OTHERS };
                for (moved, share) in moves.iter().zip(&mut shares) {
                    let approach = moved.dot(toward) / distance;
                    if approach > 0.0 && moved.perp_dot(toward).abs() < touching * PROBE {
                        *share = share.min(((distance - touching) / approach).max(least));
                    }
                }
            }
        }
        let score = |moved: Vec2| {
            let end = offset + moved;
            (end - way * (0.5 * touching)).length()
                + end.perp_dot(way).abs().min(touching + ELBOW_ROOM)
        };
        let ways =
            moves.into_iter().zip(shares).map(|(moved, share)| (score(moved * share), moved));
        ways.max_by_key(|(score, _)| score.to_bits())
            .map_or(Vec2::ZERO, |(_, moved)| moved.normalize_or_zero())
    }

    /// Whether it may be those who have arrived at its place that slow it.
    #[inline]
    fn is_slowed_near_place(&self, agent: &Agent, intent: Intent) -> bool {
        intent.manner == Manner::Going
            && self.is_place_filling(agent)
            && agent.progress().dot(intent.way) < STALLED * agent.speed * self.beat_dt()
    }

    #[inline]
    fn is_place_filling(&self, agent: &Agent) -> bool {
        matches!(agent.goal, Goal::Place(id) if self.places.get(id).is_some_and(|place| place.arrived > 0))
    }

    /// Whether one who is held up by another who has arrived has arrived too: at once where it stands
    /// within a close group of that many, and otherwise in time.
    fn is_near_enough(&self, agent: &Agent, around: &mut Around<'_>) -> bool {
        let is_within = match (agent.goal, agent.goal_point()) {
            (Goal::Place(id), _) => {
                let arrived = self.places.get(id).map_or(0, |place| place.arrived);
                let distance = self.distance(agent, RouteKey::Place(id), around);
                distance.is_some_and(|distance| distance <= (arrived as f32).sqrt() * SPREAD)
            }
            (_, point) => {
                point.is_some_and(|point| point.distance(agent.feet()) < 6.0 * agent.radius)
            }
        };
        is_within
            || random_unit(self.settings.seed, agent.id, !self.step) * PERSISTENCE < self.beat_dt()
    }

    #[inline]
    fn is_level(&self, agent: &Agent, other: &Body) -> bool {
        (agent.height - other.height).abs() < self.storey_gap
    }
}

#[inline]
fn plain_claim(agent: &Agent) -> Claim {
    if agent.is_settled() { Claim::arrived_at(agent.goal) } else { Claim::NONE }
}

/// With no `way`, it stands.
#[inline]
fn step_aside(agent: &Agent, way: Vec2) -> Intent {
    let speed = if way == Vec2::ZERO { 0.0 } else { agent.speed * ASIDE_SPEED_SCALE };
    Intent { manner: Manner::SteppingAside, ..Intent::walk(way, speed) }
}
