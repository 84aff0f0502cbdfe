use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_field::{ActorId, Kind, Point};

use crate::Upgrade;

/// What a commander can tell units to do. Any in a group that are not that commander's own are passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Does what the place calls for: attacks a foe, gathers at a seam, helps at a building site, or else marches there.
    /// A building sends what it trains there.
    Order(Group, Point),
    /// Marches to a point, fighting whatever it meets.
    Assault(Group, Point),
    /// Pays for a building of the level's `menu`, and sends four of the group's workers to raise it.
    Build(Group, Key<Kind>, Point),
    /// Has the group's buildings train a kind that they offer, over and over, or with `None` nothing.
    Train(Group, Option<Key<Kind>>),
    /// Pays for the next level of an upgrade, at the first of the group's buildings that can take it on.
    Research(Group, Key<Upgrade>),
}

/// A set of units. It is a bit for each id in use, so that an order to hundreds fits in a packet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// Each block of 64 ids that has a member, by its number and in that order.
    blocks: Vec<(u32, u64)>,
}

impl Group {
    /// Whether a unit is in the group.
    pub fn contains(&self, unit: ActorId) -> bool {
        let place = self.blocks.binary_search_by_key(&(unit.number() / u64::BITS), |block| block.0);
        place.is_ok_and(|place| self.blocks[place].1 >> (unit.number() % u64::BITS) & 1 == 1)
    }
}

impl Extend<ActorId> for Group {
    fn extend<I: IntoIterator<Item = ActorId>>(&mut self, units: I) {
        for unit in units {
            let (block, bit) = (unit.number() / u64::BITS, 1 << (unit.number() % u64::BITS));
            match self.blocks.binary_search_by_key(&block, |block| block.0) {
                Ok(place) => self.blocks[place].1 |= bit,
                Err(place) => self.blocks.insert(place, (block, bit)),
            }
        }
    }
}

impl FromIterator<ActorId> for Group {
    fn from_iter<I: IntoIterator<Item = ActorId>>(units: I) -> Group {
        let mut group = Group::default();
        group.extend(units);
        group
    }
}
