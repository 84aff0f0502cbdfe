//! A character's place in its routine, and how time moves it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::content::Version;
use v4_core::{Tick, Ticks};
use v4_navigation::{AsNav, LinkId, NavRef, Navigation, Pathfinder};

use crate::walk::{LinkLeg, Reach, Walk, below_any_ceiling, path_on};
use crate::waypoint::Waypoint;
use crate::{Event, Interruption, Routine};

/// One who looks around turns 80° to each side. This is the tangent of half that.
const LOOK_TURN: f32 = 0.839;

/// A named character's progress through a [`Routine`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// Version 1 has none of the keys that have a default.
    #[serde(default)]
    version: Version<2>,
    now: Tick,
    pub(crate) position: Vec2,
    #[serde(default)]
    pub(crate) height: f32,
    /// The way that it walks, or last walked.
    pub(crate) facing: Vec2,
    /// How far it has turned from that to look around, as the tangent of half the angle.
    #[serde(default)]
    pub(crate) turn: f32,
    /// What is left of a link that it is on, which it finishes whatever happens.
    #[serde(default)]
    pub(crate) on_link: Option<LinkLeg>,
    /// Of the point that it investigates.
    #[serde(default)]
    pub(crate) lead_height: f32,
    #[serde(default)]
    pub(crate) is_chasing: bool,
    #[serde(default)]
    pub(crate) post: Post,
    /// Its agent's own speed, while that goes at the routine's to a link and over it.
    #[serde(default)]
    pub(crate) agents_speed: Option<f32>,
    /// The node that it is at or bound for.
    pub(crate) node: usize,
    /// What is left of that node's task, once it has been begun.
    pub(crate) unfinished: Option<Ticks>,
    pub(crate) interruption: Option<Interruption>,
    /// Whether it flees for what its observer feels, and so stops when that is calm.
    pub(crate) is_alarmed: bool,
    /// Which outlasts a panic.
    pub(crate) was_told_to_flee: bool,
    pub(crate) phase: Phase,
    /// How long the phase has still to run.
    pub(crate) left: Ticks,
    /// The revision of the ground on which the phase was planned.
    pub(crate) grid: u64,
    pub(crate) events: Vec<(Tick, Event)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// It must find its way before any time can pass.
    Planning,
    Walking(Walk),
    Staying,
    /// For as long as it takes.
    Waiting,
}

/// What a character that has been given an order does when it gets there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Post {
    /// It has no order.
    #[default]
    None,
    Standing,
    /// It looks around once, and then stands.
    Looking,
}

/// What a character is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Activity<'a> {
    /// Walking to `node`, to do its `task`.
    Going { node: usize, task: &'a str },
    /// At `node`, with `left` ticks of its `task` to go.
    Doing { node: usize, task: &'a str, left: Ticks },
    /// Away from the routine, for this reason.
    Interrupted(Interruption),
    /// Standing until the ground changes, since no reachable node takes any time. See
    /// [`Event::Stranded`].
    Stranded,
}

/// What one call has to go on.
struct AdvanceContext<'a> {
    routine: &'a Routine,
    ground: NavRef<'a>,
    revision: u64,
    finder: Pathfinder,
}

impl<'a> AdvanceContext<'a> {
    fn new(routine: &'a Routine, ground: NavRef<'a>) -> Self {
        AdvanceContext {
            routine,
            ground,
            revision: ground.revision(),
            finder: Pathfinder::default(),
        }
    }
}

impl Character {
    /// A character at the routine's first waypoint, about to begin that task. `ground` is a grid or a
    /// mesh.
    pub fn new(routine: &Routine, ground: &impl AsNav) -> Character {
        let ground = ground.as_nav();
        let first = routine.nodes()[0].place().point(ground);
        let floor = if let NavRef::Mesh(mesh) = ground { mesh.nearest(first) } else { None };
        let feet = floor.map_or(first, |floor| floor.position);
        let (facing, phase, grid) = (Vec2::X, Phase::Planning, ground.revision());
        Character {
            version: Version::default(),
            now: Tick(0),
            position: feet.xz(),
            height: feet.y,
            facing,
            turn: 0.0,
            on_link: None,
            lead_height: 0.0,
            is_chasing: false,
            post: Post::None,
            agents_speed: None,
            node: 0,
            unfinished: None,
            interruption: None,
            is_alarmed: false,
            was_told_to_flee: false,
            phase,
            left: Ticks::ZERO,
            grid,
            events: Vec::new(),
        }
    }

    /// The character's position on the ground, in metres: x and z, where Y is up.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The height of the character's feet, in metres.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// The character's position and height together, with Y up.
    pub fn feet(&self) -> Vec3 {
        Vec3::new(self.position.x, self.height, self.position.y)
    }

    /// The unit vector along which the character walks, or last walked. While it looks around, this
    /// turns to one side and then to the other.
    pub fn facing(&self) -> Vec2 {
        let squared = self.turn * self.turn;
        (Vec2::new(1.0 - squared, 2.0 * self.turn) / (1.0 + squared)).rotate(self.facing)
    }

    /// The ladder, jump or other link that the character is on.
    pub fn link(&self) -> Option<LinkId> {
        self.on_link.map(|link| link.link)
    }

    /// Whether the character investigates at a run.
    pub fn is_chasing(&self) -> bool {
        self.is_chasing
    }

    /// The character's clock: how many ticks it has been advanced by.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// What the character is doing now.
    pub fn activity<'a>(&self, routine: &'a Routine) -> Activity<'a> {
        let node = self.node % routine.nodes().len();
        let task = &*routine.nodes()[node].task;
        match (self.interruption, &self.phase) {
            (Some(interruption), _) => Activity::Interrupted(interruption),
            (None, Phase::Staying) => Activity::Doing { node, task, left: self.left },
            (None, Phase::Waiting) => Activity::Stranded,
            (None, _) => Activity::Going { node, task },
        }
    }

    /// Advances by `time`, and returns the events since the last call, each with its tick. One long
    /// step gives what many short ones do.
    pub fn advance(
        &mut self,
        routine: &Routine,
        ground: &impl AsNav,
        time: Ticks,
    ) -> Vec<(Tick, Event)> {
        let (mut context, end) = (AdvanceContext::new(routine, ground.as_nav()), self.now + time);
        while self.run_phase(&mut context, end) {}
        std::mem::take(&mut self.events)
    }

    /// Predicts the character after `time`, if nothing interrupts it and no door moves. A year
    /// ahead takes no longer to compute than two laps of the routine.
    pub fn forecast(&self, routine: &Routine, ground: &impl AsNav, time: Ticks) -> Character {
        self.forecast_in(AdvanceContext::new(routine, ground.as_nav()), self.now + time)
    }

    fn forecast_in(&self, mut context: AdvanceContext<'_>, end: Tick) -> Character {
        let (mut later, mut finished) = (self.clone(), vec![None; context.routine.nodes().len()]);
        while later.run_phase(&mut context, end) {
            // From the end of a node's task on, each lap is like the last.
            let just_finished = |(tick, event)| match event {
                Event::Finished(node) if tick == later.now => Some(node),
                _ => None,
            };
            let node = later.events.drain(..).filter_map(just_finished).next_back();
            if let Some(before) = node.and_then(|node| finished.get_mut(node)?.replace(later.now)) {
                let lap = later.now.since(before).0.max(1);
                later.now += Ticks(end.since(later.now).0 / lap * lap);
                finished.fill(None);
            }
        }
        later.events.clear();
        later
    }

    pub(crate) fn speed(&self, routine: &Routine) -> f32 {
        let runs = self.is_chasing || self.interruption == Some(Interruption::Fleeing);
        routine.speed * if runs { routine.running } else { 1.0 }
    }

    /// Leaves the phase that it is in, and keeps what is left of a task.
    pub(crate) fn abort_phase(&mut self) {
        if self.interruption.is_none() && self.phase == Phase::Staying {
            self.unfinished = Some(self.left);
        }
        (self.phase, self.left, self.turn) = (Phase::Planning, Ticks::ZERO, 0.0);
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push((self.now, event));
    }

    /// To the end of one phase or to `end`, whichever is first. Returns whether time is left.
    fn run_phase(&mut self, context: &mut AdvanceContext<'_>, end: Tick) -> bool {
        let has_changed = std::mem::replace(&mut self.grid, context.revision) != context.revision;
        if has_changed && matches!(self.phase, Phase::Walking(_) | Phase::Waiting) {
            self.abort_phase();
        } else if has_changed
            && let NavRef::Mesh(mesh) = context.ground
            && !self.is_on_course(context.routine, &mesh)
        {
            // Something has been put on the spot where it was busy.
            self.set_position(
                mesh.nearest(self.feet()).map_or(self.feet(), |floor| floor.position),
            );
        }
        self.node %= context.routine.nodes().len();
        self.settle(context);
        let time = if self.phase == Phase::Waiting {
            end.since(self.now)
        } else {
            end.since(self.now).min(self.left)
        };
        (self.now, self.left) = (self.now + time, Ticks(self.left.0.saturating_sub(time.0)));
        self.follow_path();
        self.settle(context);
        self.turn_its_head(context.routine);
        self.now < end
    }

    fn follow_path(&mut self) {
        if let Phase::Walking(walk) = &self.phase {
            let stride = walk.at(self.left);
            (self.position, self.facing) = (stride.position, stride.way.unwrap_or(self.facing));
            (self.height, self.on_link) = (stride.height.unwrap_or(self.height), stride.link);
        }
    }

    /// To one side, to the other and back, over the time that it looks.
    fn turn_its_head(&mut self, routine: &Routine) {
        if matches!(self.interruption, Some(Interruption::Investigating(_)))
            && self.phase == Phase::Staying
        {
            let left =
                (self.left.0 as f32 / routine.rate.ticks(routine.looking).0.max(1) as f32).min(1.0);
            let wave = 2.0 * left - 1.0;
            self.turn = 4.0 * LOOK_TURN * wave * (1.0 - wave.abs());
        }
    }

    /// Goes through all that takes no time.
    fn settle(&mut self, context: &mut AdvanceContext<'_>) {
        // The node that it is leaving is still to be tried again.
        let (mut passed, began_at_a_node) = (0, self.phase != Phase::Planning);
        while self.left.is_zero() && self.phase != Phase::Waiting {
            match (self.interruption, &self.phase) {
                (None, Phase::Planning)
                    if passed >= context.routine.nodes().len() + usize::from(began_at_a_node) =>
                {
                    self.phase = Phase::Waiting;
                    self.report(Event::Stranded);
                }
                (None, _) => passed += usize::from(self.advance_routine(context)),
                (Some(interruption), _) => self.advance_interruption(interruption, context),
            }
        }
        // With nowhere to go, it does not stay on a ladder, unless its agent's panic has it there.
        if !matches!(self.phase, Phase::Walking(_))
            && self.interruption != Some(Interruption::Panicking)
            && let Some(link) = self.on_link.take()
        {
            (self.position, self.height) = (link.to.xz(), link.to.y);
        }
    }

    /// Returns whether it has turned to the next node.
    fn advance_routine(&mut self, context: &mut AdvanceContext<'_>) -> bool {
        let (routine, node) = (context.routine, &context.routine.nodes()[self.node]);
        if self.phase == Phase::Planning && self.start_walk(context, node.place(), Reach::Exactly) {
            return false;
        }
        let event = match self.phase {
            Phase::Planning => Event::Blocked(self.node),
            Phase::Walking(_) => {
                (self.phase, self.left) = (
                    Phase::Staying,
                    self.unfinished.take().unwrap_or(routine.rate.ticks(node.seconds)),
                );
                self.report(Event::Began(self.node));
                return false;
            }
            _ => Event::Finished(self.node),
        };
        self.report(event);
        (self.node, self.unfinished, self.phase) =
            ((self.node + 1) % routine.nodes().len(), None, Phase::Planning);
        true
    }

    /// Where it cannot get to the place, it looks or cowers where it is.
    fn advance_interruption(
        &mut self,
        interruption: Interruption,
        context: &mut AdvanceContext<'_>,
    ) {
        let (routine, is_planning) = (context.routine, self.phase == Phase::Planning);
        let goal = match (interruption, context.ground) {
            (Interruption::Investigating(point), NavRef::Grid(grid)) => {
                grid.nearest_open(point).map(|cell| (Waypoint::Cell(cell), Reach::Exactly))
            }
            (Interruption::Investigating(point), NavRef::Mesh(mesh)) => Some((
                Waypoint::Point(below_any_ceiling(
                    mesh,
                    Vec3::new(point.x, self.lead_height, point.y),
                )),
                Reach::AsNearAsItCan,
            )),
            (Interruption::Fleeing, _) => routine.refuge.map(|refuge| (refuge, Reach::Exactly)),
            (Interruption::Panicking, _) => None,
        };
        match interruption {
            _ if is_planning
                && goal.is_some_and(|(goal, reach)| self.start_walk(context, goal, reach)) => {}
            _ if self.post == Post::Standing => (self.phase, self.turn) = (Phase::Waiting, 0.0),
            _ if self.post == Post::Looking => {
                (self.phase, self.left) = (Phase::Staying, routine.rate.ticks(routine.looking));
                self.post = Post::Standing;
            }
            Interruption::Investigating(_) if self.phase == Phase::Staying => self.resume(),
            Interruption::Investigating(point) => {
                self.facing = (point - self.position)
                    .try_normalize()
                    .filter(|_| is_planning)
                    .unwrap_or(self.facing);
                (self.phase, self.left) = (Phase::Staying, routine.rate.ticks(routine.looking));
            }
            _ => self.phase = Phase::Waiting,
        }
    }

    fn start_walk(&mut self, context: &mut AdvanceContext<'_>, to: Waypoint, reach: Reach) -> bool {
        let walk = match context.ground {
            NavRef::Grid(grid) => {
                Walk::on_grid(&mut context.finder, grid, self.position, to.cell(grid))
            }
            NavRef::Mesh(mesh) => {
                let start = self.on_link.map_or(self.feet(), |link| link.to);
                let path = path_on(mesh, start, to.point(context.ground), reach);
                path.map(|path| Walk::on_mesh(mesh, self.feet(), self.on_link, &path))
            }
        };
        let Some(walk) =
            walk.map(|walk| walk.timed(self.speed(context.routine), context.routine.rate))
        else {
            return false;
        };
        (self.left, self.phase) = (walk.time, Phase::Walking(walk));
        self.follow_path();
        true
    }
}
