//! Signals: from the host, from effects and abilities, and from hits. Each may interrupt, wake and
//! trigger abilities.

use v4_core::{Key, Name, Tag};

use super::Pawn;
use super::pawn_mut::{PawnMut, Queued};
use crate::cast::Report;
use crate::cause::nothing;
use crate::chain::ChainLengths;
use crate::formula::{ABSORBED, AMOUNT, EXCESS, Origin, Values};
use crate::hit_signal::HitSignal;
use crate::values::set_value;
use crate::{
    Ability, Attribute, Cast, Cause, Definitions, Delivery, Ending, EntityId, Event, HitKind,
    MAX_CHAIN_DEPTH, Refusal, Signal,
};

impl<E: EntityId> Pawn<E> {
    /// Tells the pawn that something happened, such as `Event.Landed`, caused by entity `from`.
    /// It triggers the abilities that start on that tag, and wakes those that wait for it.
    #[doc(alias = "SendGameplayEvent")]
    pub fn signal(&mut self, definitions: &Definitions, event: Tag, from: E) -> Cast<E> {
        let cause = Cause::new(from, nothing(), nothing());
        self.mutate_and_cast(definitions, |this| this.emit(&event, cause)).1
    }

    /// As [`signal`](Pawn::signal), with what formulas read as `event.amount`: the height of a fall, say.
    pub fn signal_amount(
        &mut self,
        definitions: &Definitions,
        event: Tag,
        from: E,
        amount: f32,
    ) -> Result<Cast<E>, Refusal> {
        if !amount.is_finite() {
            return Err(Refusal::NotANumber);
        }
        let cause = Cause::new(from, nothing(), nothing()).with_amount(amount);
        Ok(self.mutate_and_cast(definitions, |this| this.emit(&event, cause)).1)
    }
}

impl<E: EntityId> Queued<E> {
    /// Whether the rules against procs that set each other off let it trigger the ability.
    #[inline]
    pub(super) fn can_trigger(
        &self,
        defs: &Definitions,
        key: Key<Ability>,
        ability: &Ability,
    ) -> bool {
        let Some(hit) = &self.hit else { return true };
        let would_hit =
            [HitKind::Damage, hit.kind].iter().any(|kind| ability.makes_hits[*kind as usize]);
        let is_a_death =
            || [HitSignal::Died, HitSignal::Killed].iter().any(|it| *it.tag() == self.tag);
        let is_a_proc = || {
            defs.abilities
                .get(self.cause.ability)
                .is_some_and(|it| it.activation.trigger().is_some())
        };
        self.cause.ability != key && (!would_hit || ability.chains || !is_a_proc() || is_a_death())
    }

    /// Adds what `ability` reads of this signal to `values`.
    pub(super) fn capture(&self, defs: &Definitions, ability: &Ability, values: &mut Values) {
        for (origin, name) in &ability.event_inputs {
            set_value(values, (*origin, name.key()), self.read(defs, *origin, name));
        }
    }

    fn read(&self, defs: &Definitions, origin: Origin, name: &Name<Attribute>) -> f32 {
        let (cause, key) = (&self.cause, name.key());
        match (origin, &self.hit) {
            (Origin::EventTag, _) => {
                let name = name.as_str();
                (self.tag.is_within_name(name) || cause.has_tag_named(defs, name)).into()
            }
            (Origin::EventFrom, _) => {
                (cause.effect == key.cast() || cause.ability == key.cast()).into()
            }
            _ if key == AMOUNT => cause.amount,
            (_, Some(hit)) if key == ABSORBED => hit.absorbed,
            (_, Some(hit)) if key == EXCESS => hit.excess,
            _ => 0.0,
        }
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn emit(&mut self, tag: &Tag, cause: Cause<E>) {
        self.queue(tag, cause.source, cause, None);
    }

    fn queue(&mut self, tag: &Tag, other: Option<E>, cause: Cause<E>, hit: Option<Report>) {
        self.signals.push_back(Queued {
            tag: tag.clone(),
            other,
            cause,
            hit,
            depth: self.depth,
            lineage: self.lineage,
            stream: self.stream,
            chain: self.chain.unwrap_or(self.signals.len()),
        });
    }

    /// Tells this pawn, and the source, of a hit that this pawn has taken.
    #[inline]
    pub(super) fn announce(&mut self, report: Report, cause: Cause<E>) {
        let source = cause.source.filter(|source| *source != self.pawn.id);
        let (taken, dealt) = report.signals();
        self.hear([taken, HitSignal::Died], source, cause, report);
        let heard = self.defs.heard;
        if let Some(source) = source
            && (heard.has(dealt) || (report.is_fatal && heard.has(HitSignal::Killed)))
        {
            let delivery = self.address(cause.effect, cause.ability(), source, Vec::new());
            self.outgoing.push(Delivery { report: Some(report), ..delivery });
        }
    }

    /// Takes word of a hit that this pawn has dealt.
    pub(super) fn take_report(&mut self, delivery: &Delivery<E>, report: Report) {
        let cause =
            Cause::new(self.pawn.id, delivery.effect, delivery.ability.unwrap_or(nothing()));
        let (_, dealt) = report.signals();
        self.hear([dealt, HitSignal::Killed], Some(delivery.source), cause, report);
    }

    /// Queues the first signal, and the second if the hit was fatal, where one of the pawn's abilities listens.
    #[inline]
    fn hear(&mut self, signals: [HitSignal; 2], other: Option<E>, cause: Cause<E>, hit: Report) {
        for &signal in &signals[..1 + usize::from(hit.is_fatal)] {
            let hears = |key| self.defs.abilities.get(key).is_some_and(|it| it.hears.has(signal));
            let running = self.pawn.running.iter().map(|run| run.ability);
            if self.defs.heard.has(signal) && self.pawn.abilities().chain(running).any(hears) {
                let cause = hit.complete(cause);
                self.has_heard_a_hit = true;
                self.queue(signal.tag(), other, cause, Some(hit));
            }
        }
    }

    /// Lets triggers answer one pulse before the next lands, as they would a hit that was delivered.
    /// Returns whether there was any to answer.
    #[inline]
    pub(super) fn answer_hits(&mut self) -> bool {
        let has_any = std::mem::take(&mut self.has_heard_a_hit);
        if has_any {
            self.process_signals();
            (self.depth, self.chain) = (0, None);
        }
        has_any
    }

    pub(super) fn process_signals(&mut self) {
        self.settle();
        let (mut lengths, mut is_cut) = (ChainLengths::default(), false);
        while let Some(signal) = self.signals.pop_front() {
            if !lengths.grow(signal.chain) || signal.depth >= MAX_CHAIN_DEPTH {
                if !std::mem::replace(&mut is_cut, true) {
                    self.refuse(Refusal::Runaway);
                }
                continue;
            }
            (self.depth, self.chain) = (signal.depth + 1, Some(signal.chain));
            (self.lineage, self.stream) = (signal.lineage, signal.stream);
            if signal.hit.is_none() {
                let told = Signal { tag: signal.tag.clone(), cause: signal.cause };
                self.pawn.outbox.push(Event::Signalled(told));
            }
            if !self.pawn.running.is_empty() {
                let id = self.pawn.id;
                self.end_runs_where(Ending::Interrupted, |run, ability| {
                    let is_own =
                        signal.cause.ability == run.ability && signal.cause.source == Some(id);
                    !is_own && ability.interrupted_by.iter().any(|kind| signal.tag.is_within(kind))
                });
                self.resume_waiting(&signal);
            }
            self.trigger(&signal);
            self.settle();
        }
    }
}
