use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::{Key, Seconds, Tick};

use super::messages::{CueCauses, CueCounts};
use super::{MAX_PENDING, PredictionKey, Request, Update};
use crate::{Ability, Call, Cast, CuePhase, Definitions, EntityId, Event, Lineage, Pawn, Refusal};

/// Answers and cues are repeated in updates for this long, in case the first are lost.
const RESEND_WINDOW: Seconds = Seconds(5.0);
/// A request from further in the future is not waited for.
const MAX_LEAD: Seconds = Seconds(2.0);

/// The server's side of ability prediction, for one client's pawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Authority<E = u32> {
    pub(super) waiting: BTreeMap<PredictionKey, Request<E>>,
    pub(super) answered: PredictionKey,
    verdicts: Vec<(Tick, PredictionKey, Option<Refusal>)>,
    plays: CueCounts,
    #[serde(default = "Vec::new")]
    causes: CueCauses<E>,
    /// When each lineage in `plays` was last alive.
    last_seen: BTreeMap<Lineage, Tick>,
    pub(super) updates: u64,
}

impl<E> Default for Authority<E> {
    fn default() -> Self {
        Authority {
            waiting: BTreeMap::new(),
            answered: PredictionKey::default(),
            verdicts: Vec::new(),
            plays: CueCounts::default(),
            causes: Vec::new(),
            last_seen: BTreeMap::new(),
            updates: 0,
        }
    }
}

impl<E: EntityId> Authority<E> {
    /// An authority that has received no request. Make it together with the client's
    /// [`Predictor`](super::Predictor).
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a client's request. A request is dropped if it is a repeat, was overtaken by a later
    /// one, or is past [`MAX_PENDING`].
    pub fn receive(&mut self, request: Request<E>) {
        if request.key > self.answered && self.waiting.len() < MAX_PENDING {
            self.waiting.entry(request.key).or_insert(request);
        }
    }

    /// Activates an ability now, for a server that plays its client's input itself and so chooses
    /// the targets and values. The result answers the client's oldest request to activate that
    /// ability, if there is one, and any requests before that one are denied. Deny the rest in
    /// [`step`](Self::step).
    pub fn activate<'a>(
        &mut self,
        definitions: &Definitions,
        pawn: &mut Pawn<E>,
        ability: impl Into<Call<'a, Ability>>,
        targets: impl IntoIterator<Item = E>,
    ) -> Result<Cast<E>, Refusal> {
        let (call, now) = (ability.into(), pawn.now());
        let key =
            self.take(now, |request| request.ability == call.key() && request.targets().is_some());
        let done =
            pawn.activate_with_lineage(definitions, call, targets, key.map(Lineage::predicted));
        self.verdicts.extend(key.map(|key| (now, key, done.as_ref().err().cloned())));
        done
    }

    /// Cancels an ability now, and answers the client's request to, as [`activate`](Self::activate) does.
    pub fn cancel(
        &mut self,
        definitions: &Definitions,
        pawn: &mut Pawn<E>,
        ability: impl Into<Key<Ability>>,
    ) {
        let (ability, now) = (ability.into(), pawn.now());
        let key =
            self.take(now, |request| request.ability == ability && request.targets().is_none());
        self.verdicts.extend(key.map(|key| (now, key, None)));
        pawn.cancel(definitions, ability);
    }

    /// Takes the oldest waiting request that `matches`, and denies those before it.
    fn take(&mut self, now: Tick, matches: impl Fn(&Request<E>) -> bool) -> Option<PredictionKey> {
        let key = self.waiting.values().find(|request| matches(request))?.key;
        let passed = self.waiting.extract_if(..=key, |_, _| true).filter(|(own, _)| *own != key);
        self.verdicts.extend(passed.map(|(own, _)| (now, own, Some(Refusal::Denied))));
        self.answered = key;
        Some(key)
    }

    /// Advances the pawn one tick; call it in place of [`Pawn::step`]. First it carries out the
    /// requests that are due and that `allow` lets through: check range and line of sight there.
    /// Their hits are [`Event::Cast`]s.
    pub fn step(
        &mut self,
        definitions: &Definitions,
        pawn: &mut Pawn<E>,
        mut allow: impl FnMut(&Request<E>) -> bool,
    ) -> Vec<Event<E>> {
        let (now, mut events) = (pawn.now(), Vec::new());
        // So that an update made from a later copy of this authority counts as newer.
        self.updates += 1;
        let waits = now + v4_core::Ticks::ONE..=now + definitions.rate.ticks(MAX_LEAD);
        while let Some(next) =
            self.waiting.first_entry().filter(|next| !waits.contains(&next.get().tick))
        {
            let request = next.remove();
            let done = if allow(&request) {
                request.execute(definitions, pawn)
            } else {
                Err(Refusal::Denied)
            };
            self.answered = request.key;
            self.verdicts.push((now, request.key, done.as_ref().err().cloned()));
            events.extend(
                pawn.take_events()
                    .chain(done.ok().filter(|cast| !cast.0.is_empty()).map(Event::Cast)),
            );
        }
        events.extend(pawn.step(definitions));
        for event in &events {
            if let Event::Cue { cue, phase: CuePhase::Played, lineage, cause } = *event {
                self.causes.retain(|earlier| (earlier.0, earlier.1) != (lineage, cue));
                self.causes.push((lineage, cue, cause));
                self.plays.add(lineage, cue);
                self.last_seen.insert(lineage, now);
            }
        }
        let is_recent = |then: Tick| now.since(then) < definitions.rate.ticks(RESEND_WINDOW);
        self.verdicts.retain(|(then, ..)| is_recent(*then));
        self.verdicts.drain(..self.verdicts.len().saturating_sub(MAX_PENDING));
        self.last_seen.retain(|lineage, then| {
            *then = if pawn.has_active(*lineage) { now } else { *then };
            is_recent(*then)
        });
        self.plays.0.retain(|(lineage, ..)| self.last_seen.contains_key(lineage));
        self.causes.retain(|(lineage, ..)| self.last_seen.contains_key(lineage));
        events
    }

    /// Makes the update to send to the client. Call it as often as you like.
    pub fn update(&mut self, pawn: &Pawn<E>) -> Update<E> {
        let mut pawn = pawn.clone();
        pawn.take_events().for_each(drop);
        self.updates += 1;
        let verdicts =
            self.verdicts.iter().map(|(_, key, refusal)| (*key, refusal.clone())).collect();
        Update {
            number: self.updates,
            pawn,
            answered: self.answered,
            verdicts,
            plays: self.plays.clone(),
            causes: self.causes.clone(),
        }
    }
}
