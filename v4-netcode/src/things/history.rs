//! What a client has been told of each thing, and what it makes of that at any tick.

use std::collections::{BTreeMap, VecDeque};

use super::{HasThings, ThingId};

/// So that a server cannot fill a client's memory.
const MAX_THINGS: usize = 1 << 16;
const MAX_SAMPLES: usize = 128;
/// A thing that has no news for more ticks than this has stood still, and then moves in so many.
const LONGEST_GAP: u64 = 30;
const STARTING: u64 = 4;
/// The ticks for which it remembers that a thing has gone. News that is older than that is ignored.
const MEMORY: u64 = 120;

/// What a client does with a game's things, without their type.
pub(crate) trait ThingSink<S>: Send + Sync {
    /// Takes a snapshot's message. `None` if it cannot be read, and then nothing has changed.
    fn receive(&mut self, tick: u64, message: &[u8]) -> Option<()>;

    /// Puts the things into a view as they are at `tick`.
    fn place(&self, view: &mut S, tick: u64);

    /// Drops what is not needed for this tick or a later one.
    fn forget_before(&mut self, tick: u64);
}

/// In order of tick, with `None` for having gone.
type Samples<T> = VecDeque<(u64, Option<T>)>;

pub(crate) struct History<T> {
    things: BTreeMap<ThingId, Samples<T>>,
    oldest: u64,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        History { things: BTreeMap::new(), oldest: 0 }
    }
}

fn at<S: HasThings>(samples: &Samples<S::Thing>, tick: u64) -> Option<S::Thing> {
    let index = samples.partition_point(|(own, _)| *own <= tick).checked_sub(1)?;
    let sample =
        |index: usize| samples.get(index).and_then(|(tick, thing)| Some((*tick, thing.as_ref()?)));
    let (then, thing) = sample(index)?;
    let share =
        |from: u64, to: u64| (tick.saturating_sub(from) as f32 / (to - from) as f32).min(2.0);
    Some(match (index.checked_sub(1).and_then(sample), sample(index + 1)) {
        _ if then == tick => thing.clone(),
        (_, Some((later, next))) if later - then > LONGEST_GAP => {
            S::blend(thing, next, share(later - STARTING, later))
        }
        (_, Some((later, next))) => S::blend(thing, next, share(then, later)),
        (Some((earlier, last)), None) if then - earlier <= LONGEST_GAP => {
            S::blend(last, thing, share(earlier, then))
        }
        _ => thing.clone(),
    })
}

impl<S: HasThings> ThingSink<S> for History<S::Thing> {
    fn receive(&mut self, tick: u64, mut message: &[u8]) -> Option<()> {
        let (mut news, mut id) = (Vec::new(), 0_u32);
        while !message.is_empty() {
            let (head, mut thing): (u64, _);
            (head, message) = postcard::take_from_bytes(message).ok()?;
            (id, thing) = (id.checked_add((head / 2).try_into().ok()?)?, None);
            if head % 2 == 1 {
                let (own, rest) = postcard::take_from_bytes(message).ok()?;
                (thing, message) = (Some(own), rest);
            }
            news.push((ThingId(id), thing));
            (news.len() + self.things.len() <= MAX_THINGS).then_some(())?;
        }
        for (id, thing) in news.into_iter().filter(|_| tick >= self.oldest) {
            let samples = self.things.entry(id).or_default();
            if let Err(place) = samples.binary_search_by_key(&tick, |(own, _)| *own) {
                samples.insert(place, (tick, thing));
            }
            samples.drain(..samples.len().saturating_sub(MAX_SAMPLES));
        }
        Some(())
    }

    fn place(&self, view: &mut S, tick: u64) {
        view.place(
            self.things.iter().filter_map(|(id, samples)| Some((*id, at::<S>(samples, tick)?))),
        );
    }

    fn forget_before(&mut self, tick: u64) {
        self.oldest = tick.saturating_sub(MEMORY);
        self.things.retain(|_, samples| {
            samples.drain(..samples.partition_point(|(own, _)| *own <= tick).saturating_sub(2));
            samples.back().is_some_and(|(last, thing)| thing.is_some() || *last >= self.oldest)
        });
    }
}
