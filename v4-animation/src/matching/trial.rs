//! Driving a character round a course, to see how good a database is.

use glam::{Vec2, Vec3};
use v4_core::Seconds;

use crate::placement::to_ground;
use crate::{Character, Database, Handling, Placement, Stick};

const TICK: f32 = 1.0 / 60.0;

/// Each leg of the course: its seconds, its heading in degrees, how fast that turns, and its speed as
/// a share of the way from the database's usual to its fastest. `None` stands.
const COURSE: [(f32, f32, f32, Option<f32>); 11] = [
    (1.0, 0.0, 0.0, None),
    (3.0, 0.0, 0.0, Some(0.0)),
    (3.0, 90.0, 0.0, Some(0.0)),
    (1.5, 90.0, 0.0, None),
    (1.0, 90.0, 0.0, Some(0.0)),
    (3.0, 90.0, 30.0, Some(0.0)),
    (3.0, 180.0, 0.0, Some(0.0)),
    (3.0, 270.0, 0.0, Some(1.0)),
    (4.5, 270.0, -40.0, Some(0.0)),
    (2.5, 0.0, 0.0, Some(0.0)),
    (2.0, 0.0, 0.0, None),
];

/// How a character did on a course of 27.5 s with starts, stops, corners, curves and a sprint, at 60 Hz.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// The root mean square of the character's distance from its [goal](Character::goal), in
    /// metres.
    pub path_error: f32,
    /// The mean speed over the ground of a toe that its clip has planted, in metres a second.
    pub foot_slide: f32,
    /// In the tick of a jump, the furthest that any joint was from where its speed would have taken it, in metres.
    pub pop: f32,
    /// In the ticks with no jump, the furthest that any joint was from where its speed would have
    /// taken it, in metres.
    pub jolt: f32,
    /// How many times the character jumped to another pose.
    pub jumps: u32,
}

impl Trial {
    /// Drives a character round the course. `watch` sees the character and its stick after each
    /// tick.
    pub fn run(
        database: &Database,
        handling: Handling,
        mut watch: impl FnMut(&Character, &Stick),
    ) -> Trial {
        let (mut character, mut trial) =
            (Character::new(database, Placement::default()), Trial::default());
        character.handling = handling;
        let ([_, usual, fastest], toes) =
            (database.speeds(), database.rig.legs().map(|leg| leg.toe.index()));
        let sticks = COURSE.into_iter().flat_map(|(seconds, heading, turning, run_share)| {
            let speed = run_share.map_or(0.0, |run_share| usual + (fastest - usual) * run_share);
            let way = move |tick| {
                Vec2::from(libm::sincosf((heading + turning * tick as f32 * TICK).to_radians()))
            };
            (0..(seconds / TICK).round() as u32).map(move |tick| Stick::new(way(tick) * speed))
        });
        let (mut past, mut ticks, mut planted): (Vec<Vec<Vec3>>, _, _) = (Vec::new(), 0.0, 0.0_f32);
        for stick in sticks {
            let was_planted = character.planted(database);
            let has_jumped = character.step(database, &stick, Seconds(TICK)).is_some();
            let (root, world) =
                (character.placement().transform(), database.skeleton.world(character.pose()));
            let joints =
                Vec::from_iter(world.transforms().iter().map(|it| root.point(it.translation)));
            if let [before, last] = &past[..] {
                let jolt = (0..joints.len())
                    .map(|at| (joints[at] - 2.0 * last[at] + before[at]).length())
                    .fold(0.0, f32::max);
                let worst = if has_jumped { &mut trial.pop } else { &mut trial.jolt };
                *worst = worst.max(jolt);
                for side in
                    (0..2).filter(|side| was_planted[*side] && character.planted(database)[*side])
                {
                    (trial.foot_slide, planted) = (
                        trial.foot_slide
                            + to_ground(joints[toes[side]] - last[toes[side]]).length(),
                        planted + TICK,
                    );
                }
                past.remove(0);
            }
            past.push(joints);
            trial.path_error +=
                character.placement().position.distance_squared(character.goal().position);
            (trial.jumps, ticks) = (trial.jumps + u32::from(has_jumped), ticks + 1.0);
            watch(&character, &stick);
        }
        Trial {
            path_error: (trial.path_error / ticks).sqrt(),
            foot_slide: trial.foot_slide / planted.max(TICK),
            ..trial
        }
    }
}
