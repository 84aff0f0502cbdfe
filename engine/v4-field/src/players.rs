//! A character for each seat.

use glam::Vec2;
use v4_core::Seat;
use v4_gameplay::prediction::{Authority, Request};
use v4_host::Setup;

use crate::state::{Field, Player};
use crate::{Actor, ActorId, Side, World, WorldMut, turned};

/// How far from the hero the other players begin, in metres.
const SPACING: f32 = 1.0;
/// The effect that a pawn gains a stack of with each chapter that it comes to.
const VETERAN: &str = "Campaign.Veteran";

impl Field {
    /// An actor, and on a server the authority over its abilities if it is a player.
    pub(crate) fn with_authority(
        &mut self,
        id: ActorId,
    ) -> Option<(&mut Actor, Option<&mut Authority<ActorId>>)> {
        let place = self.place_of(id)?;
        let player = self.players.iter_mut().find(|player| player.actor == id);
        Some((&mut self.actors[place], player.and_then(|player| player.authority.as_mut())))
    }
}

impl<'a> World<'a> {
    /// A seat's character. Unless the genre has called [`WorldMut::spawn_players`], the first
    /// seat's is the [`hero`](Self::hero), and the others have none.
    pub fn player(self, seat: Seat) -> Option<&'a Actor> {
        match self.field.players.get(seat.index()) {
            Some(player) => self.actor(player.actor),
            None => self.hero().filter(|_| seat == Seat::FIRST),
        }
    }

    /// Every seat's character, in order of seat.
    pub fn players(self) -> impl Iterator<Item = &'a Actor> {
        Seat::all(self.field.seats).filter_map(move |seat| self.player(seat))
    }

    /// The seat that an actor has been given to.
    pub fn seat_of(self, id: ActorId) -> Option<Seat> {
        let mut seats = Seat::all(self.field.seats).zip(&self.field.players);
        seats.find(|(_, player)| player.actor == id).map(|(seat, _)| seat)
    }

    /// The side that a seat plays for. In a [`Versus`](crate::Versus) mode, seats take turns.
    pub fn side_of(self, seat: Seat) -> Side {
        if self.is_versus() && seat.index() % 2 == 1 { Side::Foe } else { Side::Friend }
    }

    /// Whether a server has nobody in a seat, so that a bot may play it.
    pub fn is_vacant(self, seat: Seat) -> bool {
        self.field.players.get(seat.index()).is_some_and(|player| player.is_vacant)
    }

    #[cfg(feature = "view")]
    pub(crate) fn has_players(self) -> bool {
        !self.field.players.is_empty()
    }
}

impl WorldMut<'_> {
    /// Gives each seat a character: the hero to the first, and to each of the others one of the
    /// hero's kind, who stands beside it with the same gadgets.
    pub fn spawn_players(&mut self) {
        let Some(hero) = self.world().hero().cloned() else { return };
        let mut actors = vec![hero.id()];
        for seat in 1..self.field.seats {
            let aside = turned(Vec2::X, 90.0 * f32::from(seat - 1)) * SPACING;
            let Some(id) = self.spawn(hero.kind, &hero) else { return };
            self.shove(id, aside);
            if let Some(actor) = self.actor_mut(id) {
                (actor.facing, actor.belt) = (hero.facing, hero.belt.clone());
            }
            actors.push(id);
        }
        self.seat_players(actors);
    }

    /// Gives the seats these actors, in order. Any more than there are seats are passed over.
    pub fn seat_players(&mut self, actors: impl IntoIterator<Item = ActorId>) {
        let player = |actor| Player { actor, is_vacant: false, authority: None };
        self.field.players = actors.into_iter().take(self.field.seats.into()).map(player).collect();
    }

    pub(crate) fn receive_requests(&mut self, seat: Seat, requests: &[Request<ActorId>]) {
        let player = self.field.players.get_mut(seat.index());
        if let Some(authority) = player.and_then(|player| player.authority.as_mut()) {
            requests.iter().cloned().for_each(|request| authority.receive(request));
        }
    }
}

impl WorldMut<'_> {
    /// Gives each seat's character the perk of that seat's operator.
    pub(crate) fn give_perks(&mut self, operators: &[String]) {
        for (seat, operator) in Seat::all(self.field.seats).zip(operators) {
            self.world().player(seat).map(Actor::id).inspect(|id| self.give_perk(*id, operator));
        }
    }

    /// Gives all of a side the perk of the first operator who commands it.
    pub(crate) fn give_perks_to_sides(&mut self, operators: &[String]) {
        let sides =
            [Side::Friend, Side::Foe].into_iter().filter(|side| self.rules.is_played(*side));
        for (side, operator) in Vec::from_iter(sides.zip(operators)) {
            for id in Vec::from_iter(self.world().standing(side).map(Actor::id)) {
                self.give_perk(id, operator);
            }
        }
    }

    /// A pawn that has come from another chapter has its perk already.
    fn give_perk(&mut self, id: ActorId, operator: &str) {
        let perks = &self.rules.perks;
        let has_none = self.world().actor(id).is_some_and(|actor| perks.on(&actor.pawn).is_none());
        if let Some(perk) = perks.of(operator).filter(|_| has_none) {
            self.apply(id, perk);
        }
    }

    /// Gives the hero the pawn that has won the last chapter of a campaign.
    pub(crate) fn welcome(&mut self, setup: &Setup) -> Result<(), String> {
        let (rules, aid) = (self.rules, self.field.aid);
        let (id, seed) = (rules.level.hero, self.field.seed_for(rules.level.hero));
        let pawn = setup.arriving_pawn(&rules.gameplay, id, rules.cell);
        let Some(pawn) = pawn.map_err(|fault| fault.to_string())? else { return Ok(()) };
        let Some(hero) = self.actor_mut(id) else { return Ok(()) };
        let Some(kind) = rules.level.kinds().get(hero.kind) else { return Ok(()) };
        hero.pawn = rules.outfit(pawn, kind).map_err(|cause| cause.to_string())?.seeded(seed);
        hero.take_aid(&rules.gameplay, aid);
        self.apply(id, VETERAN);
        Ok(())
    }
}

impl World<'_> {
    /// The JSON of the hero's pawn, without what this mission gave it.
    pub(crate) fn departing_pawn(self) -> Option<String> {
        let (hero, gameplay) = (self.hero()?, &self.rules.gameplay);
        let mut pawn = hero.pawn.clone();
        let grants = self.rules.grants.iter().filter_map(|grant| hero.pawn.receipt_for(grant));
        grants.chain(hero.hold).for_each(|receipt| _ = pawn.revoke(gameplay, receipt));
        pawn.take_events().for_each(drop);
        serde_json::to_string(&pawn).ok()
    }
}
