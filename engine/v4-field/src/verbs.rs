//! Actors' abilities and effects, which `v4-gameplay` carries out.

use v4_gameplay::{
    Ability, Call, Cast, CuePhase, Definitions, Effect, Formula, Hit, PERIODIC, Pawn, Pawns,
};

use crate::state::Field;
use crate::{Actor, ActorId, Event, Life, Side, World, WorldMut};

impl Pawns<ActorId> for Field {
    fn pawn_mut(&mut self, id: ActorId) -> Option<&mut Pawn<ActorId>> {
        self.place_of(id).map(|at| &mut self.actors[at].pawn)
    }
}

impl WorldMut<'_> {
    /// Gives an actor an ability, with any values that each use of it has.
    pub fn grant<'c>(&mut self, id: ActorId, ability: impl Into<Call<'c, Ability>>) {
        if let Some(pawn) = self.field.pawn_mut(id) {
            _ = pawn.grant(&self.rules.gameplay, ability);
        }
    }

    /// Activates an ability on some targets, and returns whether it began. A friend's refusal is shown.
    /// One with a `buffer` may begin in a later step, with an [`Event::BeganLate`].
    pub fn verb<'c>(
        &mut self,
        id: ActorId,
        verb: impl Into<Call<'c, Ability>>,
        targets: impl IntoIterator<Item = ActorId>,
    ) -> bool {
        self.activate(id, verb.into(), &mut targets.into_iter())
    }

    fn activate(
        &mut self,
        id: ActorId,
        call: Call<'_, Ability>,
        targets: &mut dyn Iterator<Item = ActorId>,
    ) -> bool {
        let (gameplay, verb) = (&self.rules.gameplay, call.key());
        let Some((actor, authority)) = self.field.with_authority(id) else { return false };
        let began = match (self.prediction.as_deref_mut(), authority) {
            (Some(prediction), _) => prediction.activate(gameplay, actor, verb).map(|()| None),
            (None, Some(server)) => {
                server.activate(gameplay, &mut actor.pawn, call, targets).map(Some)
            }
            (None, None) => actor.pawn.activate(gameplay, call, targets).map(Some),
        };
        match began {
            Ok(_) if actor.pawn.buffered().is_some() => false,
            Ok(cast) => {
                self.events.push(Event::Verb { actor: id, verb });
                if let Some(cast) = cast {
                    self.deliver(cast);
                }
                true
            }
            Err(why) => {
                if actor.side == Side::Friend {
                    self.events.push(Event::Refused { actor: id, verb, why });
                }
                false
            }
        }
    }

    /// Ends a verb, if it is running.
    pub fn cancel(&mut self, id: ActorId, verb: &str) {
        let gameplay = &self.rules.gameplay;
        let Some((actor, authority)) = self.field.with_authority(id) else { return };
        match (self.prediction.as_deref_mut(), authority) {
            (Some(prediction), _) => prediction.cancel(gameplay, actor, verb),
            (None, Some(server)) => server.cancel(gameplay, &mut actor.pawn, verb),
            (None, None) => _ = actor.pawn.cancel(gameplay, verb),
        }
    }

    /// Keeps a verb running while it is `wanted`, as for a button that is held. Returns whether it runs.
    pub fn sustain(&mut self, id: ActorId, verb: &str, wanted: bool) -> bool {
        let gameplay = &self.rules.gameplay;
        let Some(pawn) = self.field.pawn_mut(id) else { return false };
        if !wanted {
            self.cancel(id, verb);
            return false;
        }
        pawn.is_running(verb)
            || (pawn.can_activate(gameplay, verb).is_ok() && self.verb(id, verb, []))
    }

    /// Applies an effect to an actor.
    pub fn apply<'c>(&mut self, id: ActorId, effect: impl Into<Call<'c, Effect>>) {
        self.apply_call(id, effect.into());
    }

    fn apply_call(&mut self, id: ActorId, effect: Call<'_, Effect>) {
        if let Some(pawn) = self.field.pawn_mut(id) {
            _ = pawn.apply(&self.rules.gameplay, effect);
        }
    }

    /// Adds to the base of an attribute, within its bounds.
    pub fn adjust(&mut self, id: ActorId, attribute: &str, by: f32) {
        if let Some(pawn) = self.field.pawn_mut(id)
            && let Some(base) = pawn.base(attribute)
        {
            _ = pawn.set_base(&self.rules.gameplay, attribute, base + by);
        }
    }

    /// Sends an effect from one actor to another, and returns its hit if it made one. If the sender
    /// has been removed, the victim stands in for it.
    pub fn send<'c>(
        &mut self,
        by: ActorId,
        effect: impl Into<Call<'c, Effect>>,
        victim: ActorId,
    ) -> Option<Hit<ActorId>> {
        self.send_call(by, effect.into(), victim)
    }

    fn send_call(
        &mut self,
        by: ActorId,
        effect: Call<'_, Effect>,
        victim: ActorId,
    ) -> Option<Hit<ActorId>> {
        let world = self.world();
        let source =
            world.actor(by).or(world.actor(victim)).filter(|_| self.prediction.is_none())?;
        let cast = source.pawn.send(&self.rules.gameplay, effect, [victim]).ok()?;
        self.deliver(cast)
    }

    /// Returns the hit of the cast's first delivery.
    fn deliver(&mut self, cast: Cast<ActorId>) -> Option<Hit<ActorId>> {
        let results = cast.deliver(&self.rules.gameplay, self.field);
        results.iter().filter_map(|delivered| delivered.hit()).for_each(|hit| self.feel(hit));
        results.first()?.hit().cloned()
    }

    pub(crate) fn step_pawns(&mut self) {
        use v4_gameplay::Event::{AbilityStarted, Cast, Cue, Died, Hit, Refused};
        let gameplay = &*self.rules.gameplay;
        let (mut casts, mut pulses, mut dead) = (Vec::new(), Vec::new(), Vec::new());
        for it in &mut self.field.actors {
            let (actor, buffered, mut refusal) = (it.id(), it.pawn.buffered(), None);
            let mut has_begun = false;
            let player = self.field.players.iter_mut().find(|player| player.actor == actor);
            // A request that the player's command has not led to is one that the client got wrong.
            let served = player.and_then(|player| player.authority.as_mut());
            let served = served.map(|server| server.step(gameplay, &mut it.pawn, |_| false));
            let own = served.is_none().then(|| it.pawn.step(gameplay));
            for event in served.into_iter().flatten().chain(own.into_iter().flatten()) {
                match event {
                    Cast(cast) => casts.push(cast),
                    Hit(hit) if hit.cause().has_tag(gameplay, &PERIODIC) => pulses.push(hit),
                    Died { .. } => dead.push(actor),
                    Cue { cue, phase: CuePhase::Played, .. } => {
                        self.events.push(Event::Cue { actor, cue })
                    }
                    Refused(why) => refusal = Some(*why),
                    AbilityStarted(verb) => has_begun |= Some(verb) == buffered,
                    _ => {}
                }
            }
            if let Some(verb) = buffered.filter(|_| it.pawn.buffered().is_none()) {
                match refusal.filter(|_| !has_begun) {
                    None => self
                        .events
                        .extend([Event::Verb { actor, verb }, Event::BeganLate { actor, verb }]),
                    Some(why) if why.is_too_early() || it.side != Side::Friend => {}
                    Some(why) => self.events.push(Event::Refused { actor, verb, why }),
                }
            }
        }
        pulses.iter().for_each(|hit| self.feel(hit));
        casts.into_iter().for_each(|cast| _ = self.deliver(cast));
        dead.into_iter().for_each(|id| self.knock_down(id, Life::Dead));
    }
}

impl<'a> World<'a> {
    /// The stat blocks, effects and abilities.
    pub fn gameplay(self) -> &'a Definitions {
        &self.rules.gameplay
    }

    /// Whether an actor could begin a verb now.
    pub fn can<'c>(self, actor: &Actor, verb: impl Into<Call<'c, Ability>>) -> bool {
        actor.pawn.can_activate(&self.rules.gameplay, verb).is_ok()
    }

    /// How many uses of a verb it has stored up.
    pub fn charges(self, actor: &Actor, verb: &str) -> u32 {
        actor.pawn.charges(&self.rules.gameplay, verb)
    }

    /// One of the named `formulas`, worked out for an actor; 1 if it has no value.
    pub fn factor<'c>(self, actor: &Actor, formula: impl Into<Call<'c, Formula>>) -> f32 {
        actor.pawn.evaluate(&self.rules.gameplay, formula).unwrap_or(1.0)
    }
}
