//! The actors as animated figures. Each has an animator here, which follows the mission and is no part of it.

mod hands;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles};
use v4_animation::{Animator, Clip, Database, Model, Pose, Poser};
use v4_core::content::{ContentError, Files};
use v4_core::inspect::{Description, Row};
use v4_core::{Key, Seconds};
use v4_perception::Alertness;
use v4_present::space::{Instance, Scene3d};

use super::figure::Figure;
use super::matching::Matched;
use super::wardrobe::is_small;
use super::{Wardrobe, standing_at};
use crate::state::Act;
use crate::view::level_art::{Held, Outfit};
use crate::{Actor, ActorId, Event, STEP, Status, World, ticks};

/// The share of the way to a clip that has taken an actor over, or back from it, that is gone in a tick.
const FADE: f32 = 0.16;
/// A verb takes less time than its clip does, so the clip is played this many times as fast.
const BRISK: f32 = 1.7;
/// A step of more than this many metres is a jump to another place.
const JUMP: f32 = 1.5;
/// A figure is not drawn while the camera is within so many metres of its chest, and so inside it.
const IN_THE_WAY: f32 = 0.6;

/// A moment of one of the built-in figure's clips, which takes an actor over.
#[derive(Clone, Debug, PartialEq)]
pub struct Acting {
    clip: String,
    time: Seconds,
}

impl Acting {
    /// The moment `time` into the clip of that name. Past its end, the last frame is held.
    pub fn new(clip: &str, time: Seconds) -> Acting {
        Acting { clip: clip.into(), time }
    }
}

#[derive(Debug)]
struct Performer {
    animator: Animator,
    /// What takes the place of the animator, in a genre that matches motion.
    matched: Option<Matched>,
    /// After the step before the last, and after the last.
    feet: [Vec3; 2],
    facing: [Vec2; 2],
    velocity: Vec2,
    /// The last clip to take it over, and how much of its pose that is.
    acting: Option<Acting>,
    weight: f32,
    /// The metres that it has walked.
    walked: f32,
    is_down: bool,
}

#[derive(Debug)]
pub(in crate::view) struct Cast {
    pub wardrobe: Arc<Wardrobe>,
    performers: BTreeMap<ActorId, Performer>,
    poser: RefCell<Poser>,
    database: Option<Database>,
    /// The players' own models, each with the index of its seat.
    stand_ins: Vec<(usize, Figure)>,
}

impl Cast {
    pub(in crate::view) fn new(wardrobe: Arc<Wardrobe>) -> Cast {
        Cast {
            poser: Poser::new(&wardrobe.graph).into(),
            wardrobe,
            performers: BTreeMap::new(),
            database: None,
            stand_ins: Vec::new(),
        }
    }

    pub(in crate::view) fn match_motion(&mut self, world: World<'_>) -> Result<(), ContentError> {
        let database = world.rules.motion.manifest.database(world.rules.cell);
        self.database =
            Some(database.map_err(|it| ContentError::new("animation/manifest.json", it))?);
        Ok(())
    }

    pub(in crate::view) fn add_stand_in(
        &mut self,
        seat: usize,
        files: &Files,
        path: &str,
    ) -> Result<(), ContentError> {
        let model = Model::load(files, path)?;
        if model.meshes.is_empty() {
            return Err(ContentError::new(path, "it has no mesh to draw"));
        }
        let figure = Figure::stand_in(&model, &self.wardrobe.motion.skeleton);
        self.stand_ins.push((seat, figure.map_err(|cause| ContentError::new(path, cause))?));
        Ok(())
    }

    /// Moves on by one tick. `montages` has the montage for each verb, and `acting` is the genre's own say.
    pub(in crate::view) fn observe(
        &mut self,
        world: World<'_>,
        events: &[Event],
        montages: &[(&str, &str)],
        acting: &dyn Fn(&Actor) -> Option<Acting>,
    ) {
        let Wardrobe { graph, motion, .. } = &*self.wardrobe;
        self.performers.retain(|id, _| world.actor(*id).is_some());
        for actor in world.actors() {
            let performer = self
                .performers
                .entry(actor.id())
                .or_insert_with(|| Performer::new(actor, Animator::new(graph)));
            performer.follow(actor);
            performer.act(actor, act_of(world, actor, motion).or_else(|| acting(actor)));
            if let Some(database) = &self.database {
                performer.match_motion(database, actor);
                continue;
            }
            let is_roused =
                world.watch(actor).is_none_or(|watch| watch.alertness > Alertness::Curious);
            let is_climbing = matches!(actor.act, Some(Act::Climbing { .. }));
            let parameters = [
                ("speed", if is_climbing { 1.3 } else { performer.velocity.dot(actor.facing) }),
                ("strafe", -performer.velocity.dot(actor.facing.perp())),
                ("crouching", f32::from(actor.posture.crouch > 0.3)),
                (
                    "aiming",
                    f32::from(world.kind(actor).gun.is_some() && is_roused && actor.is_up()),
                ),
                ("pitch", actor.posture.pitch.to_degrees().clamp(-60.0, 60.0)),
            ];
            // The built-in graph has these parameters, and the montages below.
            parameters
                .into_iter()
                .for_each(|(name, value)| _ = performer.animator.set(graph, name, value));
            performer.animator.step(graph, Seconds(STEP)).for_each(drop);
        }
        for event in events {
            let cue = match *event {
                Event::Shot { actor, .. } => Some((actor, "Fire")),
                Event::Verb { actor, verb } => montages
                    .iter()
                    .find(|(own, _)| Key::new(own) == verb)
                    .map(|(_, montage)| (actor, *montage)),
                _ => None,
            };
            if let Some((performer, montage)) =
                cue.and_then(|(actor, montage)| Some((self.performers.get_mut(&actor)?, montage)))
            {
                _ = performer.animator.play_at(
                    graph,
                    montage,
                    if montage == "Fire" { 1.0 } else { BRISK },
                );
            }
        }
    }

    /// Gives each actor a panel with the state of its animation.
    pub(in crate::view) fn describe(&self, description: &mut Description) {
        for (id, performer) in &self.performers {
            description.add_panels(*id, || {
                let mut panel = match performer.matched.as_ref().zip(self.database.as_ref()) {
                    Some((matched, database)) => matched.describe(database),
                    None => performer.animator.describe(&self.wardrobe.graph),
                };
                let acting = performer.acting.iter().map(|acting| {
                    Row::new("taken over by", &*acting.clip)
                        .why(format!("{:.0}% of the pose", performer.weight * 100.0))
                });
                panel.rows.splice(..0, acting);
                [panel]
            });
        }
    }

    /// How far into its fall an actor is who is down.
    pub(in crate::view) fn time_down(&self, actor: &Actor) -> Option<Seconds> {
        let performer = self.performers.get(&actor.id()).filter(|it| it.is_down)?;
        performer.acting.as_ref().map(|acting| acting.time)
    }

    fn pose(&self, performer: &Performer, lean: f32) -> (Pose, Vec<Mat4>) {
        let Wardrobe { graph, motion, hips, spine, .. } = &*self.wardrobe;
        let mut pose = match &performer.matched {
            Some(matched) => matched.pose(&self.wardrobe),
            None => self.poser.borrow_mut().pose(graph, &performer.animator).clone(),
        };
        let (sin, cos) = libm::sincosf(0.32 * lean);
        pose[*spine].rotation = Quat::from_xyzw(0.0, 0.0, sin, cos) * pose[*spine].rotation;
        if let Some((clip, time)) = performer
            .acting
            .as_ref()
            .and_then(|acting| Some((motion.clip(&acting.clip).ok()?, acting.time)))
        {
            let time =
                if clip.is_looping() { time } else { Seconds(time.0.min(clip.duration().0)) };
            pose.blend(&clip.sample_in_place(&motion.skeleton, *hips, time), performer.weight);
        }
        let world = motion.skeleton.world_matrices(&pose);
        (pose, world)
    }

    /// `instance` has its colours. `seat` is the index of its seat, if it has one.
    pub(in crate::view) fn draw(
        &self,
        scene: &mut Scene3d,
        actor: &Actor,
        look: Outfit,
        (seat, mut instance): (Option<usize>, Instance),
        between: f32,
    ) {
        let Some(performer) = self.performers.get(&actor.id()) else { return };
        let feet = performer.feet[0].lerp(performer.feet[1], between);
        let is_in_the_way = actor.is_up() && actor.chest().distance(scene.camera.eye) < IN_THE_WAY;
        if is_in_the_way || !scene.camera.shows(feet + Vec3::Y, 3.0) {
            return;
        }
        let facing =
            performer.facing[0].lerp(performer.facing[1], between).normalize_or(actor.facing);
        let ((pose, world), built_in) = (
            self.pose(performer, actor.posture.lean),
            self.wardrobe.figure(look.clothes(actor.side)),
        );
        instance.transform = standing_at(feet, facing, actor.stature());
        instance.first_joint = Some(scene.add_joints(built_in.joints(&pose, &world)));
        let has_free_hands = !matches!(
            actor.act,
            Some(Act::TakingDown { .. } | Act::HeldBy(_) | Act::Climbing { .. })
        );
        if !matches!(look.holds, Held::Nothing | Held::Tray) && has_free_hands {
            scene.add(&built_in.weapon, instance);
        }
        let stand_in = self
            .stand_ins
            .iter()
            .find(|(own, _)| Some(*own) == seat && actor.dressed_as == actor.kind);
        if let Some((_, figure)) = stand_in {
            instance.first_joint = Some(scene.add_joints(figure.joints(&pose, &world)));
        }
        let figure = stand_in.map_or(built_in, |(_, figure)| figure);
        scene.add(if is_small(scene, feet, 1.8) { &figure.rough } else { &figure.body }, instance);
    }
}

impl Performer {
    fn new(actor: &Actor, animator: Animator) -> Performer {
        // One who is first seen lying is not seen to fall.
        let acting = (!actor.is_up()).then(|| Acting::new("fall-backward", Seconds(9.0)));
        let (feet, facing, is_down) = ([actor.feet(); 2], [actor.facing; 2], acting.is_some());
        Performer {
            animator,
            matched: None,
            feet,
            facing,
            velocity: Vec2::ZERO,
            weight: is_down.into(),
            acting,
            walked: 0.0,
            is_down,
        }
    }

    fn follow(&mut self, actor: &Actor) {
        let has_jumped = actor.distance(self.feet[1]) > JUMP;
        self.feet = [if has_jumped { actor.feet() } else { self.feet[1] }, actor.feet()];
        self.facing = [self.facing[1], actor.facing];
        let step = (self.feet[1] - self.feet[0]).xz();
        self.velocity = self.velocity.lerp(step / STEP, 0.2);
        self.walked += step.length();
    }

    /// A clip that takes it over is played along the actor's own facing.
    fn match_motion(&mut self, database: &Database, actor: &Actor) {
        let matched = self.matched.get_or_insert_with(|| Matched::new(database, actor));
        matched.step(database, actor, self.velocity * (1.0 - self.weight));
        self.facing[1] =
            matched.facing().lerp(actor.facing, self.weight).normalize_or(actor.facing);
    }

    fn act(&mut self, actor: &Actor, mut acting: Option<Acting>) {
        let was_down = std::mem::replace(&mut self.is_down, !actor.is_up());
        if self.is_down {
            // One who was taken down ends that clip, and any other falls.
            let going_on = self
                .acting
                .take()
                .filter(|own| was_down || (own.clip.ends_with("-victim") && self.weight > 0.5));
            acting = Some(going_on.map_or(Acting::new("fall-backward", Seconds(0.0)), |own| {
                Acting { time: Seconds(own.time.0 + 1.3 * STEP), ..own }
            }));
        } else if acting.is_none() && (actor.is(Status::Stunned) || actor.is(Status::Blinded)) {
            acting = Some(Acting::new("stagger", Seconds(0.35)));
        }
        self.weight = (self.weight + if acting.is_some() { FADE } else { -FADE }).clamp(0.0, 1.0);
        self.acting = acting.or(self.acting.take().filter(|_| self.weight > 0.0));
    }
}

/// The clip of whatever has taken an actor over in the mission.
fn act_of(world: World<'_>, actor: &Actor, motion: &v4_animation::Motion) -> Option<Acting> {
    let of = |clip: &Clip, time: f32| Some(Acting::new(clip.name(), Seconds(time)));
    let half = |attacker: &Actor, is_victim: bool| {
        let Some(Act::TakingDown { takedown, left, .. }) = attacker.act else { return None };
        let row = world.takedowns().get(takedown)?;
        let clip =
            motion.clip(if is_victim { &row.clips.victim } else { &row.clips.attacker }).ok()?;
        of(clip, clip.duration().0 * (1.0 - left.0 as f32 / ticks(row.seconds).0.max(1) as f32))
    };
    match actor.act {
        Some(Act::TakingDown { .. }) => half(actor, false),
        Some(Act::HeldBy(attacker)) => half(world.actor(attacker)?, true),
        Some(Act::Warp { context, warping, .. }) => {
            of(world.rules.motion.manifest.warp(context).ok()?.clip(), warping.time().0)
        }
        Some(Act::Reeling { time, .. } | Act::Rising { time, .. }) => {
            of(world.reaction(actor)?, time)
        }
        Some(Act::Climbing { .. }) => None,
        None => world
            .watch(actor)
            .filter(|watch| watch.is_seated)
            .map(|_| Acting::new("sit", Seconds(world.now().0 as f32 * STEP))),
    }
}
