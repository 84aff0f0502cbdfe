//! What the field is played by, whatever the genre.

use std::sync::{Arc, LazyLock};

use v4_core::gadgets::Gadget;
use v4_core::{Cell, gadgets, takedowns};
use v4_gameplay::director::Tunings;
use v4_gameplay::{Definitions, Grant, Pawn, Refusal};

use v4_host::Loadout;

use crate::motion::Motion;
use crate::perks::Perks;
use crate::sentry_tree::SentryTree;
use crate::{ActorId, GenreTree, Kind, Level, Side, Versus};

/// A loadout has up to so many gadgets, whose pick costs come to no more than so many points.
const SLOTS: usize = 3;
const POINTS: u8 = 6;

#[derive(Clone)]
pub(crate) struct Rules {
    pub cell: Cell,
    pub harm: &'static str,
    /// The most seats that the mode has.
    pub players: u8,
    pub versus: Option<Versus>,
    pub perks: Perks,
    pub gameplay: Arc<Definitions>,
    pub tunings: Tunings,
    pub gadgets: gadgets::Library,
    pub takedowns: takedowns::Library,
    pub level: Level,
    pub sentry: Arc<SentryTree>,
    pub tree: Option<GenreTree>,
    /// Built when the first mission starts.
    pub motion: Arc<LazyLock<Motion>>,

    /// What the mode gives to friends.
    pub grants: Vec<Grant>,
    /// The ids of the mode's own gadgets.
    pub kit: Vec<String>,
}

impl Rules {
    pub(crate) fn is_versus(&self) -> bool {
        self.versus.is_some()
    }

    /// Whether players can be on a side, so that its actors get what the mode grants.
    pub(crate) fn is_played(&self, side: Side) -> bool {
        side == Side::Friend || self.is_versus()
    }

    pub(crate) fn pawn(&self, id: ActorId, kind: &Kind) -> Result<Pawn<ActorId>, Refusal> {
        self.outfit(Pawn::new(&self.gameplay, id, self.cell.name())?, kind)
    }

    /// Gives a pawn its kind's stats and verbs, and what the mode grants.
    pub(crate) fn outfit(
        &self,
        mut pawn: Pawn<ActorId>,
        kind: &Kind,
    ) -> Result<Pawn<ActorId>, Refusal> {
        let gameplay = &*self.gameplay;
        kind.stats.iter().try_for_each(|(name, value)| pawn.set_base(gameplay, name, *value))?;
        kind.verbs.iter().try_for_each(|verb| pawn.grant(gameplay, verb).map(drop))?;
        let mut grants = self.grants.iter().filter(|_| self.is_played(kind.side));
        grants.try_for_each(|grant| grant.give(gameplay, &mut pawn).map(drop))?;
        Ok(pawn)
    }

    /// Whether some gadget of the cell opens doors and panels.
    pub(crate) fn can_breach(&self) -> bool {
        let mut own = self.gadgets.gadgets().iter().filter(|it| it.domain.cell() == self.cell);
        own.any(|gadget| gadget.does.contains(&gadgets::Payload::Breach))
    }

    pub(crate) fn loadout(&self) -> Loadout {
        let own = self.gadgets.gadgets().iter().filter(|it| it.domain.cell() == self.cell);
        Loadout::new(own.map(|it| (it.id.to_string(), it.profile.pick_cost)), SLOTS, POINTS)
    }

    /// Those of `chosen` or, if there are none, the mode's own.
    pub(crate) fn gadgets_for(&self, chosen: &[String]) -> Result<Vec<&Gadget>, String> {
        let ids = if chosen.is_empty() { &self.kit } else { chosen };
        let gadgets = ids.iter().map(|id| self.gadgets.find(id)).collect::<Result<Vec<_>, _>>()?;
        match gadgets.iter().find(|it| it.domain.cell() != self.cell) {
            Some(alien) => Err(format!(
                "`{}` is a gadget of the {} cell, not of {}",
                alien.id,
                alien.domain.cell(),
                self.cell
            )),
            None => self.loadout().check(ids).map_err(|it| it.to_string()).map(|()| gadgets),
        }
    }
}
