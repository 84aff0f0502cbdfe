use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::content::UnknownName;
use v4_core::{Seconds, Tag};

use super::basis::Basis;
use super::features::{Features, TRAJECTORY_POINTS};
use super::sampled_clip::{RATE, SampledClip};
use super::tree::{Entry, TagMask, Tree};
use super::{Dataset, FEATURES};
use crate::placement::to_ground;
use crate::{Clip, InvalidAnimation, Limb, Motion, Placement, Pose, Rig, Skeleton, Transform};

/// The last poses of a clip are played but not jumped to, since it would have to be left at once.
pub(super) const TAIL: usize = 8;
/// Nine hours.
pub(super) const MAX_POSES: usize = 1 << 20;
/// From hip to ankle, in metres.
const LEG: std::ops::Range<f32> = 0.05..10.0;
/// No feature of a body comes near this.
const MAX_FEATURE: f32 = 1e6;
/// The floor is as low as this percentile of planted toes.
const FLOOR_PERCENTILE: usize = 5;
/// The most poses that the knees' hinges are fitted to.
const POSES_TO_FIT: usize = 256;
/// A pose that is faster, in metres a second, is going somewhere.
const MOVING: f32 = 0.3;

/// One pose of a [`Database`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PoseId(pub(super) u32);

/// The features that a search looks for, scaled for one [`Database`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query(pub(super) Features);

impl Query {
    /// The query's feature vector. A pose's cost is the sum of the squares of the differences
    /// between these and its own.
    pub fn features(&self) -> &[f32; FEATURES] {
        &self.0
    }
}

/// Selects by tag which of one database's clips a search may use. The default allows all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter(pub(super) TagMask);

/// The result of a motion-matching search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The pose that is nearest to the query.
    pub pose: PoseId,
    /// The squared distance between the pose's features and [`Query::features`].
    pub cost: f32,
}

/// A clip that a [`Database`] left out because it cannot serve. Its message names the clip and the
/// reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` {reason}")]
pub struct PassedOver {
    index: usize,
    name: String,
    reason: &'static str,
}

impl PassedOver {
    /// The clip's index in [`Motion::clips`].
    pub fn index(&self) -> usize {
        self.index
    }
}

/// A motion-matching database: clips sampled and indexed for search. Build it once, and share it
/// among any number of characters and threads.
#[derive(Clone)]
pub struct Database {
    pub(super) skeleton: Skeleton,
    pub(super) rig: Rig,
    pub(super) dataset: Dataset,
    pub(super) takes: Vec<SampledClip>,
    /// The height that all but the lowest of planted toes are above.
    pub(super) floor: f32,
    /// For each clip: its first pose, and its tags as bits.
    starts: Vec<(u32, u64)>,
    /// Those of the clips, and all that they are within.
    tags: Vec<String>,
    raw: Vec<Features>,
    basis: Basis,
    tree: Tree,
    passed_over: Vec<PassedOver>,
}

impl Database {
    /// Builds a database. The clips must be in metres with Y up, on ground at Y = 0: see
    /// [`Motion::in_meters`]. They are sampled at 30 poses a second. Bones keep the lengths that
    /// they have as the first clip begins. A clip that walks or runs in place is made to
    /// [travel](Clip::travelling).
    ///
    /// A clip that cannot serve, such as a single pose, is left out and listed in
    /// [`passed_over`](Self::passed_over). It is an error if no clip is left.
    pub fn new(motion: &Motion, rig: &Rig, dataset: Dataset) -> Result<Database, InvalidAnimation> {
        rig.check(&motion.skeleton)?;
        let (mut clips, mut passed_over) = (Vec::new(), Vec::new());
        for (index, clip) in motion.clips.iter().enumerate() {
            match unfitness(clip, &motion.skeleton) {
                Some(reason) => {
                    passed_over.push(PassedOver { index, name: clip.name().into(), reason });
                }
                None => clips.push((index, clip)),
            }
        }
        let Some((_, first)) = clips.first() else { return Err(no_clip_serves(&passed_over)) };
        let poses: f32 = clips.iter().map(|(_, clip)| clip.duration().0 * RATE + 2.0).sum();
        if poses > MAX_POSES as f32 {
            return Err(InvalidAnimation(format!(
                "the clips are over the limit of {MAX_POSES} poses"
            )));
        }
        let skeleton = motion.skeleton.clone().resting_in(&first.sample(Seconds(0.0)));
        let takes = clips.iter().map(|(at, clip)| {
            (*at, SampledClip::of(&skeleton, rig, &clip.travelling(&skeleton, rig)))
        });
        let takes = takes.collect();
        Database::of(skeleton, rig.clone(), dataset, takes, passed_over)
    }

    /// Each of the `sampled` clips comes with its index in the motion.
    pub(super) fn of(
        skeleton: Skeleton,
        rig: Rig,
        dataset: Dataset,
        sampled: Vec<(usize, SampledClip)>,
        mut passed_over: Vec<PassedOver>,
    ) -> Result<Database, InvalidAnimation> {
        dataset.check()?;
        let leg = rig.legs()[0].limb.length(&skeleton.world(skeleton.rest()));
        if !LEG.contains(&leg) {
            return Err(InvalidAnimation(format!(
                "a leg is {leg} long, so the clips are not in metres; see `Motion::in_meters`"
            )));
        }
        let (mut tags, mut starts, mut raw, mut searched) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut takes = Vec::new();
        for (index, take) in sampled {
            let start = raw.len();
            raw.extend((0..take.frames.len()).map(|at| dataset.describe(&take, at as isize)));
            if !raw[start..].iter().flatten().all(|it| it.abs() < MAX_FEATURE) {
                raw.truncate(start);
                let reason = "moves too far or too fast";
                passed_over.push(PassedOver { index, name: take.name, reason });
                continue;
            }
            let bits = bits_of(&take.tags, &mut tags)?;
            starts.push((start as u32, bits));
            searched.extend((start..start + searchable(&take)).map(|pose| (pose, bits)));
            takes.push(take);
        }
        passed_over.sort_by_key(PassedOver::index);
        if takes.is_empty() {
            return Err(no_clip_serves(&passed_over));
        }
        let toes = takes
            .iter()
            .flat_map(|take| &take.frames)
            .flat_map(|it| it.toes.into_iter().zip(it.is_planted));
        let mut heights =
            Vec::from_iter(toes.filter_map(|(toe, is_planted)| is_planted.then_some(toe.y)));
        heights.sort_by(f32::total_cmp);
        let floor = heights.get(heights.len() * FLOOR_PERCENTILE / 100).map_or(0.0, |it| *it);
        let rig = rig.with_limbs(|limb| fitted(limb, &skeleton, &takes));
        let basis = Basis::of(&dataset, &raw);
        let entries = searched.into_iter().map(|(pose, tags)| Entry {
            features: basis.apply(&raw[pose]),
            pose: pose as u32,
            tags,
        });
        Ok(Database {
            tree: Tree::of(entries.collect()),
            floor,
            skeleton,
            rig,
            dataset,
            takes,
            starts,
            tags,
            raw,
            basis,
            passed_over,
        })
    }

    /// The clips that [`new`](Self::new) left out, in order. Show them as warnings. They are not
    /// saved by [`to_bytes`](Self::to_bytes).
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// The skeleton that the database's poses are for.
    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    /// The rig that the database was built with.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// How many poses the database holds.
    pub fn pose_count(&self) -> usize {
        self.raw.len()
    }

    /// The name of the clip that a pose comes from, and its time in that clip.
    pub fn source(&self, pose: PoseId) -> (&str, Seconds) {
        let (take, frame) = self.locate(pose);
        (&take.name, Seconds(frame as f32 / RATE))
    }

    /// The speeds that the clips cover, in metres a second: the 10th, 50th and 97th percentiles of
    /// the moving poses. A stick that asks for another makes the feet slide.
    pub fn speeds(&self) -> [f32; 3] {
        let speeds = self
            .takes
            .iter()
            .flat_map(|take| &take.frames)
            .map(|it| to_ground(it.step.position).length() * RATE);
        let mut speeds = Vec::from_iter(speeds.filter(|speed| *speed > MOVING));
        speeds.sort_by(f32::total_cmp);
        [10, 50, 97].map(|share| speeds.get(speeds.len() * share / 100).map_or(0.0, |it| *it))
    }

    /// A filter for the clips that have all the `required` tags and none of the `excluded`. A clip
    /// tagged `A.B` has `A`. It is an error if there is no such clip.
    pub fn filter(&self, required: &[Tag], excluded: &[Tag]) -> Result<Filter, InvalidAnimation> {
        let bit = |tag: &Tag| {
            self.tags.iter().position(|it| it.eq_ignore_ascii_case(tag.as_str())).map(|at| 1 << at)
        };
        let known = |tag: &Tag| {
            bit(tag).ok_or_else(|| {
                InvalidAnimation::from(UnknownName::new(
                    "tag",
                    tag.as_str(),
                    self.tags.iter().map(|it| &**it),
                ))
            })
        };
        let required = required.iter().try_fold(0, |bits, tag| known(tag).map(|bit| bits | bit))?;
        let mask = TagMask {
            required,
            excluded: excluded.iter().filter_map(bit).fold(0, |bits, bit| bits | bit),
        };
        let passes = self.starts.iter().any(|(_, tags)| mask.may_pass((*tags, *tags)));
        passes.then_some(Filter(mask)).ok_or(InvalidAnimation("no clip passes the filter".into()))
    }

    /// Finds the pose nearest to `query`. The result is exactly what a scan of
    /// [`candidates`](Self::candidates) would find, taking the first of any that tie.
    pub fn search(&self, query: &Query, filter: Filter) -> Option<Match> {
        self.search_within(query, filter, f32::INFINITY)
    }

    pub(super) fn search_within(&self, query: &Query, filter: Filter, limit: f32) -> Option<Match> {
        self.tree
            .nearest(&query.0, filter.0, limit)
            .map(|(cost, pose)| Match { pose: PoseId(pose), cost })
    }

    /// Every pose that a search can return, in order, with its features. A clip's last eight are not among them.
    pub fn candidates(&self, filter: Filter) -> impl Iterator<Item = (PoseId, [f32; FEATURES])> {
        let takes = self
            .takes
            .iter()
            .zip(&self.starts)
            .filter(move |(_, (_, tags))| filter.0.may_pass((*tags, *tags)));
        let poses = takes.flat_map(|(take, (start, _))| *start..start + searchable(take) as u32);
        poses.map(|pose| (PoseId(pose), self.basis.apply(&self.raw[pose as usize])))
    }

    /// The body of `pose`, on its way along `ahead`.
    pub(super) fn query(&self, pose: PoseId, ahead: [Placement; TRAJECTORY_POINTS]) -> Query {
        let mut features = self.raw[self.known(pose)];
        self.dataset.write_trajectory(&mut features, ahead);
        Query(self.basis.apply(&features))
    }

    /// `None` if the filter does not pass it.
    pub(super) fn cost(&self, pose: PoseId, query: &Query, filter: Filter) -> Option<f32> {
        let (tags, own) = (
            self.starts[self.clip_index_of(pose)].1,
            self.basis.apply(&self.raw[self.known(pose)]),
        );
        filter.0.may_pass((tags, tags)).then(|| {
            own.iter().zip(query.0).map(|(own, wanted)| (own - wanted) * (own - wanted)).sum()
        })
    }

    /// One of a larger database is taken for the last of this.
    fn known(&self, pose: PoseId) -> usize {
        (pose.0 as usize).min(self.raw.len() - 1)
    }

    fn clip_index_of(&self, pose: PoseId) -> usize {
        self.starts.partition_point(|(start, _)| *start <= pose.0) - 1
    }

    pub(super) fn locate(&self, pose: PoseId) -> (&SampledClip, isize) {
        let take = self.clip_index_of(pose);
        (&self.takes[take], self.known(pose) as isize - self.starts[take].0 as isize)
    }

    /// Writes a pose from the hips' position within the root, and each joint's rotation.
    pub(super) fn write_pose(
        &self,
        pose: &mut Pose,
        hips_at: Vec3,
        rotation: impl Fn(usize) -> Quat,
    ) {
        let (skeleton, hips) = (&self.skeleton, self.rig.hips());
        pose.0.clone_from(&skeleton.rest().0);
        pose.0.iter_mut().enumerate().for_each(|(joint, own)| own.rotation = rotation(joint));
        // What the hips hang from has its motion in the root, and stays as it rests.
        skeleton.ancestors(hips).skip(1).for_each(|joint| pose[joint] = skeleton.rest()[joint]);
        skeleton.place(pose, hips, &Transform::new(hips_at, pose[hips].rotation));
    }

    /// Each clip's poses within its root, with one more after its last, and the time that they span.
    pub(crate) fn poses_by_clip(&self) -> impl Iterator<Item = (impl Iterator<Item = Pose>, f32)> {
        self.takes.iter().map(|take| {
            let poses = (0..=take.frames.len()).map(|at| {
                let (frame, mut pose) = (take.frame(at as isize), self.skeleton.rest().clone());
                self.write_pose(&mut pose, frame.hips, |joint| frame.rotations[joint]);
                pose
            });
            (poses, take.frames.len() as f32 / RATE)
        })
    }

    /// The index of a pose's clip, and the time in it that is `share` of the way to the next pose.
    pub(crate) fn clip_and_time(&self, pose: PoseId, share: f32) -> (usize, f32) {
        (self.clip_index_of(pose), (self.locate(pose).1 as f32 + share) / RATE)
    }

    /// The next in its clip, or the same at the end of one that does not loop.
    pub(super) fn after(&self, pose: PoseId) -> PoseId {
        let (take, frame) = self.locate(pose);
        match frame as usize + 1 == take.frames.len() {
            true if take.is_looping => PoseId(pose.0 - frame as u32),
            true => pose,
            false => PoseId(pose.0 + 1),
        }
    }
}

/// A leg with the hinge that the sampled clips give it, so that a saved database has the same one.
fn fitted(limb: Limb, skeleton: &Skeleton, takes: &[SampledClip]) -> Limb {
    let frames = || takes.iter().flat_map(|take| &take.frames);
    let poses = frames().step_by(frames().count().div_ceil(POSES_TO_FIT)).map(|frame| {
        let mut pose = skeleton.rest().clone();
        pose.0.iter_mut().zip(&frame.rotations).for_each(|(own, turn)| own.rotation = *turn);
        pose
    });
    Limb::of(skeleton, limb.joints).fitted_to_poses(skeleton, poses)
}

/// Why a clip cannot be sampled for matching, if it cannot.
fn unfitness(clip: &Clip, skeleton: &Skeleton) -> Option<&'static str> {
    if clip.sample(Seconds(0.0)).transforms().len() != skeleton.joints().len() {
        Some("is of another skeleton")
    } else {
        (clip.duration().0 * RATE < 0.5).then_some("is a single pose")
    }
}

fn no_clip_serves(passed_over: &[PassedOver]) -> InvalidAnimation {
    InvalidAnimation(match passed_over.first() {
        Some(first) => format!("no clip can serve: {first}"),
        None => "there are no clips".into(),
    })
}

fn searchable(take: &SampledClip) -> usize {
    if take.is_looping { take.frames.len() } else { take.frames.len().saturating_sub(TAIL).max(1) }
}

/// Adds to `known` those that it lacks.
fn bits_of(tags: &[Tag], known: &mut Vec<String>) -> Result<u64, InvalidAnimation> {
    let lineage = |tag| {
        std::iter::successors(Some(Tag::as_str(tag)), |name: &&str| Some(name.rsplit_once('.')?.0))
    };
    tags.iter().flat_map(lineage).try_fold(0, |bits, name| {
        let at = known.iter().position(|it| it.eq_ignore_ascii_case(name)).unwrap_or(known.len());
        known.extend((at == known.len()).then(|| name.into()));
        Ok(bits
            | 1_u64
                .checked_shl(at as u32)
                .ok_or(InvalidAnimation("the clips have over 64 tags".into()))?)
    })
}

impl std::fmt::Debug for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Database")
            .field("clips", &self.takes.len())
            .field("poses", &self.pose_count())
            .finish_non_exhaustive()
    }
}
