use serde::{Deserialize, Serialize};
use v4_core::{Key, Seconds, Tick, Ticks};

use super::messages::{CueCauses, CueCounts, RequestKind};
use super::{MAX_PENDING, PredictionKey, Request, Update};
use crate::{Ability, Call, CuePhase, Definitions, EntityId, Event, Pawn, Refusal};

/// After an update older than this, the client goes back to the server's time and does not catch up.
const MAX_REPLAY: Seconds = Seconds(10.0);
/// Of one cue, in one correction.
const MAX_LATE_PLAYS: u32 = 64;

/// The client's side of ability prediction, for its own pawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predictor<E = u32> {
    pub(super) pawn: Pawn<E>,
    pub(super) pending: Vec<Request<E>>,
    pub(super) last_key: PredictionKey,
    pub(super) last_update: u64,
    lead: Ticks,
    /// In the history that `pawn` has now, and the most in any history, which is what was shown.
    played: CueCounts,
    shown: CueCounts,
    outbox: Vec<Event<E>>,
}

impl<E: EntityId> Predictor<E> {
    /// A predictor that starts from a copy of the server's pawn.
    pub fn new(mut pawn: Pawn<E>) -> Self {
        pawn.take_events().for_each(drop);
        Predictor {
            pawn,
            pending: Vec::new(),
            last_key: PredictionKey::default(),
            last_update: 0,
            lead: Ticks::ZERO,
            played: CueCounts::default(),
            shown: CueCounts::default(),
            outbox: Vec::new(),
        }
    }

    /// The pawn as the player should see it.
    pub fn pawn(&self) -> &Pawn<E> {
        &self.pawn
    }

    /// How many ticks the client's clock was ahead of the last update when that arrived. One round
    /// trip is right: step twice in a tick to gain, and skip a step to lose.
    pub fn lead(&self) -> Ticks {
        self.lead
    }

    /// The requests that have no answer yet. Over a lossy link, send them again.
    pub fn pending(&self) -> &[Request<E>] {
        &self.pending
    }

    /// Activates an ability now, at the level and with the values of its grant.
    pub fn activate(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Key<Ability>>,
        targets: impl IntoIterator<Item = E>,
    ) -> Result<Request<E>, Refusal> {
        self.predict(
            definitions,
            ability.into(),
            RequestKind::Activate(targets.into_iter().collect()),
        )
    }

    /// Cancels an ability now.
    pub fn cancel(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Key<Ability>>,
    ) -> Result<Request<E>, Refusal> {
        self.predict(definitions, ability.into(), RequestKind::Cancel)
    }

    /// Advances one tick, and returns what to show: what was predicted and what was corrected.
    ///
    /// A cue that plays once is here once, whether it was predicted or came from the server. A
    /// correction brings the changes to attributes, tags, looping cues and the cell, and an
    /// [`Event::Refused`] for each request that failed. There are no [`Event::Cast`]s
    /// or [`Event::Launched`]s, and a corrected change has no cause.
    pub fn step(&mut self, definitions: &Definitions) -> Vec<Event<E>> {
        let events = self.pawn.step(definitions).collect();
        self.show(events);
        std::mem::take(&mut self.outbox)
    }

    /// Replaces the predicted pawn with the server's, and replays the unanswered requests on top.
    /// An update is ignored if it is older than one already taken, or if its pawn is damaged in a way
    /// that [`Pawn::restore`] refuses.
    pub fn reconcile(&mut self, definitions: &Definitions, update: Update<E>) {
        self.reconcile_at(definitions, update, self.pawn.now());
    }

    /// As [`reconcile`](Self::reconcile), and sets the client's clock `lead` ticks ahead of the update.
    /// That is the number of inputs which the server has yet to play, if it plays one a tick.
    pub fn reconcile_with_lead(
        &mut self,
        definitions: &Definitions,
        update: Update<E>,
        lead: Ticks,
    ) {
        let now = update.pawn.now() + lead;
        self.reconcile_at(definitions, update, now);
    }

    fn reconcile_at(&mut self, definitions: &Definitions, update: Update<E>, now: Tick) {
        let Update { number, pawn, answered, verdicts, plays, mut causes } = update;
        if number <= self.last_update || pawn.check(definitions).is_err() {
            return;
        }
        // Forget only what the server is done with: a pending removal may yet be refused.
        self.shown.0.retain(|(lineage, ..)| {
            let is_pending = lineage.prediction().is_some_and(|key| key > answered);
            is_pending || pawn.has_active(*lineage) || plays.0.iter().any(|play| play.0 == *lineage)
        });
        self.lead = now.since(pawn.now());
        for request in &mut self.pending {
            let age = self.pawn.now().since(request.tick);
            request.tick = Tick(now.0.saturating_sub(age.0.into()));
        }
        let guess = std::mem::replace(&mut self.pawn, pawn);
        (self.last_update, self.played, self.last_key) =
            (number, plays, self.last_key.max(answered));
        for request in self.pending.extract_if(.., |request| request.key <= answered) {
            let verdict = verdicts.iter().find(|(key, _)| *key == request.key);
            let refusal = verdict.map_or(Some(Refusal::Denied), |(_, refusal)| refusal.clone());
            self.outbox.extend(refusal.map(|refusal| Event::Refused(Box::new(refusal))));
        }
        self.replay_pending(definitions, now, &mut causes);
        self.outbox.extend(self.pawn.changes_from(&guess));
        for &(lineage, cue, count) in &self.played.0 {
            let shown = self.shown.of(lineage, cue);
            let late = count.saturating_sub(*shown).min(MAX_LATE_PLAYS);
            let cause = causes.iter().rfind(|play| (play.0, play.1) == (lineage, cue));
            let cause = cause.map(|(.., cause)| *cause).unwrap_or_default();
            self.outbox.extend((0..late).map(|_| Event::Cue {
                cue,
                phase: CuePhase::Played,
                lineage,
                cause,
            }));
            *shown = count.max(*shown);
        }
    }

    /// From the server's tick up to the client's, with each pending request on its own tick.
    fn replay_pending(&mut self, definitions: &Definitions, now: Tick, causes: &mut CueCauses<E>) {
        let is_near = now.since(self.pawn.now()) <= definitions.rate.ticks(MAX_REPLAY);
        let end = if is_near { now } else { self.pawn.now() };
        let (mut pending, mut events) = (self.pending.iter().peekable(), Vec::new());
        loop {
            let now = self.pawn.now();
            while let Some(request) = pending.next_if(|request| request.tick <= now || now >= end) {
                // One that no longer works is for the server to refuse.
                let _ = request.execute(definitions, &mut self.pawn);
            }
            if now >= end {
                break;
            }
            events.extend(self.pawn.step(definitions));
        }
        for event in events.into_iter().chain(self.pawn.take_events()) {
            if let Event::Cue { cue, phase: CuePhase::Played, lineage, cause } = event {
                self.played.add(lineage, cue);
                causes.push((lineage, cue, cause));
            }
        }
    }

    fn predict(
        &mut self,
        definitions: &Definitions,
        ability: Key<Ability>,
        deed: RequestKind<E>,
    ) -> Result<Request<E>, Refusal> {
        Call::from(ability).find(&definitions.abilities)?;
        let key = self.last_key.0.checked_add(1).filter(|_| self.pending.len() < MAX_PENDING);
        let key = key.map(PredictionKey).ok_or(Refusal::Backlog)?;
        let request = Request { key, tick: self.pawn.now(), ability, deed };
        drop(request.execute(definitions, &mut self.pawn)?);
        self.last_key = key;
        self.pending.push(request.clone());
        let events = self.pawn.take_events().collect();
        self.show(events);
        Ok(request)
    }

    fn show(&mut self, mut events: Vec<Event<E>>) {
        events.retain(|event| match *event {
            Event::Cast(_) | Event::Launched(_) => false,
            Event::Cue { cue, phase: CuePhase::Played, lineage, .. } => {
                let (played, shown) = (self.played.add(lineage, cue), self.shown.of(lineage, cue));
                let is_new = played > *shown;
                *shown = played.max(*shown);
                is_new
            }
            _ => true,
        });
        self.outbox.extend(events);
    }
}
