//! How a body runs, jumps, climbs and falls: one function of its state, a command and the ground.
//! Heroes, runners and the bot's rehearsals all go through it.

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Tick, Ticks};
use v4_input::{Button, Pad};

use crate::geometry::Rect;
use crate::rules::Movement;
use crate::terrain::{Footing, Material, Terrain, Zone};
use crate::{Aim, DT, RATE};

/// Rise over run of the steepest slope that is walked.
const STEEPEST: i32 = 2;
/// How hard an updraft brings a body up to its speed, in gravities.
const UPDRAFT: f32 = 1.5;

/// What a body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stance {
    /// On its feet.
    Standing,
    /// Lying down.
    Prone,
    /// Jumping or falling.
    Airborne,
    /// Sliding down a wall at its back.
    Sliding,
    /// On a ladder.
    Climbing,
}

/// What a pad asks of a body in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Command {
    /// −1, 0 or 1 on each axis.
    pub way: IVec2,
    pub presses_jump: bool,
    pub keeps_jump_held: bool,
    /// The way only aims.
    pub stands_fast: bool,
}

impl Command {
    pub(crate) fn of(pad: Pad, before: Pad) -> Command {
        Command {
            way: Aim::of(pad.stick()).map_or(IVec2::ZERO, Aim::signs),
            presses_jump: pad.presses(Button::Secondary, before),
            keeps_jump_held: pad.holds(Button::Secondary) && before.holds(Button::Secondary),
            stands_fast: pad.holds(Button::Modifier),
        }
    }

    fn steer(self) -> IVec2 {
        if self.stands_fast { IVec2::ZERO } else { self.way }
    }
}

/// What a press of jump means just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JumpRequest {
    Jump,
    Drop,
}

/// Where and when a body moves.
pub(crate) struct Ground<'a> {
    pub tuning: &'a Movement,
    pub terrain: &'a Terrain,
    /// The tick that this step ends on.
    pub tick: Tick,
    /// Its feet do not leave this span.
    pub limits: RangeInclusive<i32>,
}

/// What the zones that a body is in do to it in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Surroundings {
    is_slippery: bool,
    /// Sideways, from a belt and from the wind.
    belt: i16,
    wind: i16,
    lift: i16,
    spring: i16,
    /// In hundredths of its weight.
    pub lightness: i16,
}

impl Surroundings {
    fn of(body: &Body, ground: &Ground<'_>) -> Surroundings {
        let (mut around, stands) = (Surroundings::default(), body.footing.is_some());
        for zone in ground.terrain.zones(body.bounds(ground.tuning)) {
            match zone {
                Zone::Ice => around.is_slippery = stands,
                Zone::Conveyor { speed } if stands => around.belt = speed,
                Zone::Spring { height } if stands => around.spring = height,
                Zone::Wind { speed, lift } => (around.wind, around.lift) = (speed, lift),
                Zone::Gravity { percent } => around.lightness = 100 - percent,
                Zone::Conveyor { .. } | Zone::Spring { .. } => {}
            }
        }
        around
    }

    fn weight(self) -> f32 {
        f32::from(100 - self.lightness) / 100.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    /// Whole units, so that rounding can never leave it in a wall.
    pub feet: IVec2,
    /// The fraction of a unit that it has yet to move.
    pub carry: Vec2,
    pub velocity: Vec2,
    /// 1 or −1.
    pub facing: i32,
    pub stance: Stance,
    pub footing: Option<Footing>,
    /// The height at which it last had something to hold on to.
    pub last_level: i32,
    /// Whether it left the ground by a jump, and whether that has been held ever since.
    pub has_jumped: bool,
    is_soaring: bool,
    /// The way in which a jump in the time of `grace` pushes off a wall, or 0 from the ground.
    pub push_off: i32,
    grace: Ticks,
    buffer: Ticks,
    dropping: Ticks,
    pushed: Ticks,
    pub around: Surroundings,
}

impl Body {
    pub(crate) fn at(feet: IVec2, facing: i32) -> Body {
        let (stance, footing, last_level) = (Stance::Airborne, None, feet.y);
        let (has_jumped, is_soaring, push_off) = (false, false, 0);
        Body {
            feet,
            carry: Vec2::ZERO,
            velocity: Vec2::ZERO,
            facing,
            stance,
            footing,
            last_level,
            has_jumped,
            is_soaring,
            push_off,
            grace: Ticks::ZERO,
            buffer: Ticks::ZERO,
            dropping: Ticks::ZERO,
            pushed: Ticks::ZERO,
            around: Surroundings::default(),
        }
    }

    /// On the ground already, and facing right.
    pub(crate) fn standing(feet: IVec2) -> Body {
        Body { stance: Stance::Standing, footing: Some(Footing::Solid), ..Body::at(feet, 1) }
    }

    pub(crate) fn bounds(&self, tuning: &Movement) -> Rect {
        Rect::standing(self.feet, tuning.size())
    }

    /// Where it can be hurt: smaller than it looks, so that a near miss is a miss.
    pub(crate) fn hurt_box(&self, tuning: &Movement) -> Rect {
        let size = tuning.size();
        match self.stance {
            Stance::Prone => {
                Rect::standing(self.feet, IVec2::new(size.y * 2 / 3, tuning.prone_height.into()))
            }
            Stance::Airborne if self.has_jumped => {
                Rect::standing(self.feet + IVec2::Y * size.y / 4, size * 2 / IVec2::new(3, 4))
            }
            _ => Rect::standing(
                self.feet + IVec2::Y * 2,
                size * IVec2::new(2, 9) / IVec2::new(3, 10),
            ),
        }
    }

    /// Whether it touches a hazard, or stands on one that is flush with the floor.
    pub(crate) fn is_in_peril(&self, tuning: &Movement, terrain: &Terrain) -> bool {
        let soles = Rect::standing(self.feet - IVec2::Y * 2, IVec2::splat(4));
        [self.hurt_box(tuning), soles]
            .into_iter()
            .any(|part| terrain.touches(Material::Hazard, part))
    }

    /// Notes a press of jump, and says what to do about one that is still fresh.
    pub(crate) fn jump_request(
        &mut self,
        tuning: &Movement,
        command: Command,
    ) -> Option<JumpRequest> {
        self.buffer.count_down();
        if command.presses_jump {
            self.buffer_jump(tuning);
        }
        let jump_request = if command.steer().y < 0 && self.can_drop() {
            JumpRequest::Drop
        } else {
            JumpRequest::Jump
        };
        (!self.buffer.is_zero()).then_some(jump_request)
    }

    pub(crate) fn buffer_jump(&mut self, tuning: &Movement) {
        self.buffer = Ticks(RATE.ticks(tuning.jump_buffer).0.saturating_add(1));
    }

    /// Whether a spring is about to throw it.
    pub(crate) fn is_on_a_spring(&self) -> bool {
        self.around.spring > 0
    }

    /// Whether an updraft holds it.
    pub(crate) fn is_borne(&self) -> bool {
        self.around.lift > 0 && self.stance == Stance::Airborne
    }

    pub(crate) fn can_jump(&self) -> bool {
        self.stance != Stance::Airborne || !self.grace.is_zero()
    }

    pub(crate) fn can_drop(&self) -> bool {
        self.footing.is_some_and(|footing| footing != Footing::Solid)
    }

    pub(crate) fn jump(&mut self, tuning: &Movement) {
        if self.push_off != 0 {
            (self.facing, self.velocity.x) =
                (self.push_off, self.push_off as f32 * tuning.run_speed.0);
            self.pushed = RATE.ticks(tuning.wall_jump_push);
        }
        self.take_off();
        (self.velocity.y, self.has_jumped) = (tuning.jump_speed.0, true);
    }

    pub(crate) fn drop_through(&mut self, tuning: &Movement) {
        self.take_off();
        self.dropping = RATE.ticks(tuning.drop_through);
    }

    /// Does as it wishes, with no ability system to ask.
    pub(crate) fn obey(&mut self, ground: &Ground<'_>, command: Command) {
        match self.jump_request(ground.tuning, command) {
            Some(JumpRequest::Jump) if self.can_jump() => self.jump(ground.tuning),
            Some(JumpRequest::Drop) => self.drop_through(ground.tuning),
            _ => {}
        }
        self.advance(ground, command);
    }

    fn take_off(&mut self) {
        (self.stance, self.footing, self.push_off) = (Stance::Airborne, None, 0);
        (self.grace, self.buffer, self.carry.y) = (Ticks::ZERO, Ticks::ZERO, 0.0);
    }

    pub(crate) fn advance(&mut self, ground: &Ground<'_>, command: Command) {
        if command.way.x != 0 && self.pushed.is_zero() {
            self.facing = command.way.x;
        }
        self.ride(ground);
        if self.is_on_a_spring() {
            self.take_off();
            let pull = ground.tuning.gravity() * self.around.weight();
            self.velocity.y = (2.0 * pull * f32::from(self.around.spring)).sqrt();
            (self.has_jumped, self.is_soaring) = (true, false);
        } else if self.around.lift > 0 && self.footing.is_some() {
            self.take_off();
        }
        if !self.climb(ground, command.steer()) {
            let wall = self.run(ground, command.steer().x);
            self.fall(ground, command, wall);
        }
        self.around = Surroundings::of(self, ground);
        if self.is_borne() {
            self.last_level = self.feet.y;
        }
        if self.stance == Stance::Airborne {
            self.grace.count_down();
        } else {
            self.grace = RATE.ticks(ground.tuning.ledge_grace);
            self.push_off = if self.stance == Stance::Sliding { self.facing } else { 0 };
            (self.last_level, self.has_jumped) = (self.feet.y, false);
        }
        self.dropping.count_down();
        self.pushed.count_down();
    }

    fn ride(&mut self, ground: &Ground<'_>) {
        let Some(Footing::Mover(index)) = self.footing else { return };
        let Some(mover) = ground.terrain.movers.get(usize::from(index)) else { return };
        let moved = mover.offset(ground.tick) - mover.offset(Tick(ground.tick.0.saturating_sub(1)));
        self.slide_x(ground, moved.x);
        self.feet.y += ground.terrain.sweep(self.bounds(ground.tuning), 1, moved.y);
    }

    /// Returns whether it spent this tick on a ladder.
    fn climb(&mut self, ground: &Ground<'_>, steer: IVec2) -> bool {
        let is_on = self.stance == Stance::Climbing;
        let reaches =
            steer.x == 0 && steer.y != 0 && self.velocity.y <= 0.0 && self.dropping.is_zero();
        if !is_on && (!reaches || (steer.y < 0 && self.footing == Some(Footing::Solid))) {
            return false;
        }
        // Going down, the hands reach for the rung under the feet.
        let grip =
            Rect::standing(self.feet - IVec2::Y * i32::from(steer.y < 0), ground.tuning.size() / 2);
        let ladders = ground.terrain.blocks(Material::Ladder, grip);
        let Some(ladder) = ladders.min_by_key(|ladder| (ladder.feet().x - self.feet.x).abs())
        else {
            if is_on {
                self.stance = Stance::Airborne;
            }
            return false;
        };
        (self.stance, self.footing, self.velocity) = (Stance::Climbing, None, Vec2::ZERO);
        self.slide_x(ground, ladder.feet().x - self.feet.x);
        let wanted = self.whole_units(1, steer.y as f32 * ground.tuning.ladder_speed.0);
        let wanted =
            wanted.clamp((ladder.min.y - self.feet.y).min(0), (ladder.max.y - self.feet.y).max(0));
        self.feet.y += ground.terrain.sweep(self.bounds(ground.tuning), 1, wanted);
        let is_at_an_end =
            self.feet.y >= ladder.max.y || (self.feet.y <= ladder.min.y && steer.y < 0);
        match ground.terrain.floor(self.bounds(ground.tuning), 0) {
            Some((_, footing))
                if is_at_an_end || steer.x != 0 || (footing == Footing::Solid && steer.y < 0) =>
            {
                (self.stance, self.footing) = (Stance::Standing, Some(footing));
            }
            _ => {}
        }
        true
    }

    fn drift(&self) -> f32 {
        f32::from(self.around.belt) + f32::from(self.around.wind)
    }

    /// Returns the side on which it pushes against a wall, or 0.
    fn run(&mut self, ground: &Ground<'_>, steer: i32) -> i32 {
        let tuning = ground.tuning;
        if self.pushed.is_zero() {
            let grip =
                if self.around.is_slippery { tuning.ice_acceleration } else { tuning.acceleration };
            let most = grip.0 * DT;
            self.velocity.x +=
                (steer as f32 * tuning.run_speed.0 - self.velocity.x).clamp(-most, most);
        }
        let wanted = self.whole_units(0, self.velocity.x + self.drift());
        let (mut left, way) = (self.within_limits(ground, wanted), wanted.signum());
        let mut rise = left.abs() * STEEPEST + i32::from(tuning.nudge);
        loop {
            left -= self.slide_x(ground, left);
            if left == 0 {
                return 0;
            }
            let (body, ahead) = (self.bounds(tuning), IVec2::X * way);
            let tops =
                ground.terrain.blocks(Material::Solid, body.moved(ahead)).map(|block| block.max.y);
            let step = tops.max().unwrap_or(body.min.y) - body.min.y;
            let is_low = (1..=rise.min(tuning.nudge.into())).contains(&step);
            if !is_low
                || ground.terrain.touches(Material::Solid, body.moved(ahead + IVec2::Y * step))
            {
                (self.velocity.x, self.carry.x) = (0.0, 0.0);
                return if steer == way { way } else { 0 };
            }
            self.feet += ahead + IVec2::Y * step;
            (left, rise) = (left - way, rise - step);
        }
    }

    fn fall(&mut self, ground: &Ground<'_>, command: Command, wall: i32) {
        let tuning = ground.tuning;
        // Feet keep to the ground down a slope.
        let slope = ((self.velocity.x + self.drift()).abs() * DT) as i32 * STEEPEST + 2;
        if self.footing.is_some() && self.land(ground, slope) {
            let lies = command.steer() == IVec2::NEG_Y;
            self.stance = if lies { Stance::Prone } else { Stance::Standing };
            return;
        }
        let was_launched = self.velocity.y == tuning.jump_speed.0;
        self.is_soaring &= command.keeps_jump_held && self.velocity.y > 0.0;
        let gravity = if self.is_soaring { tuning.held_gravity() } else { tuning.gravity() };
        self.is_soaring |= was_launched;
        let slides = wall != 0 && self.velocity.y <= 0.0;
        let fastest = if slides { tuning.wall_slide_speed.0 } else { tuning.fall_speed.0 };
        let before = self.velocity.y.max(-fastest);
        let (lift, pull) = (f32::from(self.around.lift), gravity * self.around.weight() * DT);
        self.velocity.y = match lift > 0.0 {
            true => before + (lift - before).clamp(-pull, UPDRAFT * tuning.gravity() * DT),
            false => (before - pull + lift * DT).max(-fastest),
        };
        (self.stance, self.footing) =
            (if slides { Stance::Sliding } else { Stance::Airborne }, None);
        if slides {
            self.facing = -wall;
        }
        match self.whole_units(1, before.midpoint(self.velocity.y)) {
            up @ 1.. => self.rise(ground, up),
            down if self.velocity.y <= 0.0 && self.land(ground, -down) => {
                self.stance = Stance::Standing
            }
            down => self.feet.y += ground.terrain.sweep(self.bounds(tuning), 1, down),
        }
    }

    fn rise(&mut self, ground: &Ground<'_>, wanted: i32) {
        let (terrain, body) = (ground.terrain, self.bounds(ground.tuning));
        let wanted = wanted.min(terrain.size.y - self.feet.y).max(0);
        if terrain.sweep(body, 1, wanted) < wanted {
            let shifts = (1..=i32::from(ground.tuning.nudge))
                .flat_map(|by| [by * self.facing, -by * self.facing]);
            let mut open = shifts.filter(|by| {
                self.within_limits(ground, *by) == *by && terrain.sweep(body, 0, *by) == *by
            });
            self.feet.x += open
                .find(|by| terrain.sweep(body.moved(IVec2::X * by), 1, wanted) == wanted)
                .unwrap_or(0);
        }
        let risen = terrain.sweep(self.bounds(ground.tuning), 1, wanted);
        self.feet.y += risen;
        if risen < wanted {
            self.velocity.y = 0.0;
        }
    }

    /// Comes to rest on a floor at most `reach` below, if there is one.
    fn land(&mut self, ground: &Ground<'_>, reach: i32) -> bool {
        let (terrain, body) = (ground.terrain, self.bounds(ground.tuning));
        let floor = if self.dropping.is_zero() {
            let mover = terrain.mover_under(body, reach, ground.tick);
            let mover = mover.filter(|(gap, _)| terrain.sweep(body, 1, -gap) == -gap);
            terrain.floor(body, reach).into_iter().chain(mover).min()
        } else {
            Some((-terrain.sweep(body, 1, -reach - 1), Footing::Solid))
                .filter(|(gap, _)| *gap <= reach)
        };
        let Some((gap, footing)) = floor else { return false };
        self.feet.y -= gap;
        (self.footing, self.velocity.y, self.carry.y) = (Some(footing), 0.0, 0.0);
        true
    }

    /// Moves sideways until a wall or a limit, and returns how far.
    fn slide_x(&mut self, ground: &Ground<'_>, wanted: i32) -> i32 {
        let wanted = self.within_limits(ground, wanted);
        let moved = if wanted == 0 {
            0
        } else {
            ground.terrain.sweep(self.bounds(ground.tuning), 0, wanted)
        };
        self.feet.x += moved;
        moved
    }

    /// Limits stop a body, and never drag it: a drag could end in a wall or a pit.
    fn within_limits(&self, ground: &Ground<'_>, wanted: i32) -> i32 {
        wanted.clamp(
            (ground.limits.start() - self.feet.x).min(0),
            (ground.limits.end() - self.feet.x).max(0),
        )
    }

    /// How far `speed` takes it along `axis` in this tick.
    fn whole_units(&mut self, axis: usize, speed: f32) -> i32 {
        let distance = self.carry[axis] + speed * DT;
        self.carry[axis] = distance - distance.round();
        distance.round() as i32
    }
}
