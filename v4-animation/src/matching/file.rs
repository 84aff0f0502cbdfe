//! A database as bytes: a mark, a format number, a checksum, and its sampled clips as postcard.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::database::MAX_POSES;
use super::sampled_clip::SampledClip;
use crate::{Database, Dataset, InvalidAnimation, Rig, Skeleton, Transform};

const MAGIC: [u8; 4] = *b"V4MM";
const FORMAT: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    #[serde(borrow)]
    joints: Vec<(&'a str, Option<usize>, Transform)>,
    #[serde(borrow)]
    legs: [[&'a str; 4]; 2],
    dataset: Dataset,
    takes: Cow<'a, [SampledClip]>,
}

impl Database {
    /// Serializes the database for a file. The rig's chains are left out.
    pub fn to_bytes(&self) -> Vec<u8> {
        let skeleton = &self.skeleton;
        let joint = |joint| {
            (
                skeleton.name(joint),
                skeleton.parent(joint).map(|it| it.index()),
                skeleton.rest()[joint],
            )
        };
        let legs = self.rig.legs().map(|leg| {
            [leg.limb.joints[0], leg.limb.joints[1], leg.limb.joints[2], leg.toe]
                .map(|it| skeleton.name(it))
        });
        let stored = Stored {
            joints: skeleton.joints().map(joint).collect(),
            legs,
            dataset: self.dataset,
            takes: Cow::Borrowed(&self.takes),
        };
        let body =
            postcard::to_allocvec(&stored).expect("it is numbers, text and lists of known length");
        [&MAGIC[..], &[FORMAT], &xxh64(&body, 0).to_le_bytes(), &body].concat()
    }

    /// Reads a database that [`to_bytes`](Self::to_bytes) wrote. Searches and characters give the
    /// same results as with the original.
    pub fn from_bytes(bytes: &[u8]) -> Result<Database, InvalidAnimation> {
        let damaged = || InvalidAnimation("the database is damaged or cut off".into());
        let rest = bytes
            .strip_prefix(&MAGIC)
            .ok_or(InvalidAnimation("this is not a motion-matching database".into()))?;
        let (format, rest) = rest.split_first().ok_or_else(damaged)?;
        if *format > FORMAT {
            return Err(InvalidAnimation(format!(
                "the database has format {format}, and this build reads up to {FORMAT}"
            )));
        }
        let body = rest
            .split_first_chunk()
            .filter(|(sum, body)| *format == FORMAT && **sum == xxh64(body, 0).to_le_bytes());
        let Stored { joints, legs, dataset, takes } =
            postcard::from_bytes(body.ok_or_else(damaged)?.1).map_err(|_| damaged())?;
        let is_whole = |take: &SampledClip| {
            !take.frames.is_empty()
                && take.frames.iter().all(|it| it.rotations.len() == joints.len())
        };
        if takes.is_empty()
            || !takes.iter().all(is_whole)
            || takes.iter().map(|it| it.frames.len()).sum::<usize>() > MAX_POSES
        {
            return Err(damaged());
        }
        let skeleton = Skeleton::new(joints)?;
        let rig = Rig::new(&skeleton, legs)?;
        let takes = takes.into_owned().into_iter().enumerate().collect();
        Database::of(skeleton, rig, dataset, takes, Vec::new())
    }
}
