//! Bytes as their difference from other bytes: stretches copied from the base, and new bytes between.

use serde::{Deserialize, Serialize};

/// A shorter match saves nothing: where the base was being copied from, and elsewhere in it.
const MIN_MATCH_IN_PLACE: usize = 4;
const MIN_MATCH_ELSEWHERE: usize = 8;
const MIN_SLOTS: usize = 1 << 10;

#[derive(Serialize, Deserialize)]
struct Edit<'a> {
    /// These come first, and stand in for as many of the base.
    new: &'a [u8],
    /// From there to the place in the base that is copied next.
    jump: i64,
    copied: usize,
}

/// Where in the base each stretch of eight bytes was last seen.
struct Index(Vec<u32>);

impl Index {
    fn of(base: &[u8]) -> Index {
        let mut index = Index(vec![0; (2 * base.len()).next_power_of_two().max(MIN_SLOTS)]);
        for at in 0..base.len() {
            index.slot(&base[at..]).into_iter().for_each(|slot| index.0[slot] = at as u32);
        }
        index
    }

    fn slot(&self, bytes: &[u8]) -> Option<usize> {
        let hash = u64::from_le_bytes(*bytes.first_chunk()?).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Some((hash >> (u64::BITS - self.0.len().ilog2())) as usize)
    }
}

pub(super) fn between(base: &[u8], target: &[u8]) -> Vec<u8> {
    let shared = |from: usize, at: usize| {
        base.iter().skip(from).zip(&target[at..]).take_while(|(a, b)| a == b).count()
    };
    // The next byte to look at, the first that no edit covers, and the place in the base that lines up with that.
    let (mut at, mut uncovered, mut cursor) = (0, 0, 0);
    let (mut delta, mut index) = (Vec::new(), None);
    while at < target.len() {
        let in_place = cursor + at - uncovered;
        let (from, copied) = match shared(in_place, at) {
            copied @ MIN_MATCH_IN_PLACE.. => (in_place, copied),
            _ => {
                let index = index.get_or_insert_with(|| Index::of(base));
                let from = index.slot(&target[at..]).map_or(0, |slot| index.0[slot] as usize);
                (from, Some(shared(from, at)).filter(|it| *it >= MIN_MATCH_ELSEWHERE).unwrap_or(0))
            }
        };
        if copied > 0 {
            delta.extend(crate::wire::encode(&Edit {
                new: &target[uncovered..at],
                jump: from as i64 - in_place as i64,
                copied,
            }));
            (uncovered, cursor) = (at + copied, from + copied);
        }
        at += copied.max(1);
    }
    if uncovered < target.len() {
        delta.extend(crate::wire::encode(&Edit { new: &target[uncovered..], jump: 0, copied: 0 }));
    }
    delta
}

/// `None` if it is not a delta of this base, or would give more than `limit` bytes.
pub(super) fn apply(base: &[u8], mut delta: &[u8], limit: usize) -> Option<Vec<u8>> {
    let (mut target, mut cursor) = (Vec::new(), 0_usize);
    while !delta.is_empty() {
        let (Edit { new, jump, copied }, rest) = postcard::take_from_bytes(delta).ok()?;
        let from = cursor.checked_add(new.len())?.checked_add_signed(jump.try_into().ok()?)?;
        let old = if copied == 0 { &[] } else { base.get(from..)?.get(..copied)? };
        if target.len() + new.len() + old.len() > limit {
            return None;
        }
        target.extend(new);
        target.extend(old);
        (cursor, delta) = (from + copied, rest);
    }
    Some(target)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_changed_byte_and_a_moved_stretch_cost_a_few_bytes() {
        let mut rng = v4_core::Rng::new(1);
        let base = Vec::from_iter((0..5000).map(|_| rng.below(256) as u8));
        let mut target = [&base[..1000], &base[1040..]].concat();
        target[3000] ^= 1;
        // Three edits of four bytes, and the byte. A clash in the index may cost a few more.
        assert!((13..20).contains(&between(&base, &target).len()));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_delta_gives_its_target(base in vec(0..3_u8, 0..200), target in vec(0..3_u8, 0..200)) {
            prop_assert_eq!(apply(&base, &between(&base, &target), 200), Some(target));
        }

        #[test]
        fn no_delta_gives_more_than_the_limit(delta in vec(prop_oneof![0..9_u8, any::<u8>()], 0..60)) {
            prop_assert!(apply(&[7; 40], &delta, 50).is_none_or(|target| target.len() <= 50));
        }
    }
}
