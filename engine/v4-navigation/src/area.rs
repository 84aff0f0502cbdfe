//! Kinds of ground, and what each costs an agent.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::agent_size::InvalidSetting;

const AREAS: usize = 32;
const COSTS: RangeInclusive<f32> = 0.01..=1000.0;

/// One of 32 kinds of ground or link, such as water, a road or a ladder. The game decides what each
/// number means: `const WATER: Area = Area::new(1).unwrap();`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Area(u8);

impl Area {
    /// Area 0, which everything is unless it is marked.
    pub const GROUND: Area = Area(0);

    /// The area with this number; `None` if that is over 31.
    pub const fn new(number: u8) -> Option<Area> {
        if (number as usize) < AREAS { Some(Area(number)) } else { None }
    }

    /// The area's number, from 0 to 31.
    pub const fn number(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn bit(self) -> u32 {
        1 << self.0
    }
}

impl TryFrom<u8> for Area {
    type Error = String;

    fn try_from(number: u8) -> Result<Area, String> {
        Area::new(number).ok_or_else(|| format!("an area is from 0 to 31, not {number}"))
    }
}

impl From<Area> for u8 {
    fn from(area: Area) -> u8 {
        area.0
    }
}

/// What a metre of each [`Area`] costs one agent, and which areas it keeps out of. By default
/// every area costs 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenFilter", into = "WrittenFilter")]
pub struct Filter {
    /// Infinite for an area that is excluded.
    costs: [f32; AREAS],
    least_cost: f32,
    /// A bit for each area that is excluded, or that does not cost what the ground does.
    unlike_ground: u32,
    excluded: u32,
}

impl Default for Filter {
    fn default() -> Filter {
        Filter::EVERYWHERE
    }
}

impl Filter {
    pub(crate) const EVERYWHERE: Filter =
        Filter { costs: [1.0; AREAS], least_cost: 1.0, unlike_ground: 0, excluded: 0 };

    /// Makes a metre in `area` count as `cost` metres, from 0.01 to 1,000. Searches are quickest
    /// when the commonest area is the cheapest.
    pub fn with_cost(self, area: Area, cost: f32) -> Result<Filter, InvalidSetting> {
        InvalidSetting::check("cost of an area", cost, COSTS)?;
        Ok(self.with(area, cost))
    }

    /// Keeps the agent out of `area`, and off links of that area.
    #[must_use]
    pub fn without(self, area: Area) -> Filter {
        self.with(area, f32::INFINITY)
    }

    /// What a metre in `area` costs; `None` if the agent keeps out of it.
    pub fn cost(&self, area: Area) -> Option<f32> {
        self.allows(area).then(|| self.cost_of(area))
    }

    pub(crate) fn with(self, area: Area, cost: f32) -> Filter {
        let mut costs = self.costs;
        costs[usize::from(area.0)] = cost;
        let bits = |is_set: &dyn Fn(f32) -> bool| {
            (0..AREAS).filter(|at| is_set(costs[*at])).map(|at| 1 << at).sum::<u32>()
        };
        let excluded = bits(&f32::is_infinite);
        let unlike_ground = excluded | bits(&|cost| cost != costs[0]);
        Filter {
            costs,
            least_cost: costs.into_iter().fold(f32::MAX, f32::min),
            unlike_ground,
            excluded,
        }
    }

    /// Infinite if the area is excluded.
    #[inline]
    pub(crate) fn cost_of(&self, area: Area) -> f32 {
        self.costs[usize::from(area.0) % AREAS]
    }

    /// Whether an agent may enter an area at all.
    #[inline]
    pub fn allows(&self, area: Area) -> bool {
        self.excluded & area.bit() == 0
    }

    #[inline]
    pub(crate) fn least_cost(&self) -> f32 {
        self.least_cost
    }

    #[inline]
    pub(crate) fn unlike_ground(&self) -> u32 {
        self.unlike_ground
    }

    /// Whether every area that it allows costs what the ground does.
    #[inline]
    pub(crate) fn has_one_cost(&self) -> bool {
        self.unlike_ground == self.excluded()
    }

    #[inline]
    pub(crate) fn excluded(&self) -> u32 {
        self.excluded
    }
}

/// The areas that do not cost 1, with no cost for one that is excluded.
#[derive(Serialize, Deserialize)]
struct WrittenFilter(Vec<(Area, Option<f32>)>);

impl From<Filter> for WrittenFilter {
    fn from(filter: Filter) -> WrittenFilter {
        let costs = (0..AREAS as u8).map(|number| (Area(number), filter.cost(Area(number))));
        WrittenFilter(costs.filter(|(_, cost)| *cost != Some(1.0)).collect())
    }
}

impl TryFrom<WrittenFilter> for Filter {
    type Error = InvalidSetting;

    fn try_from(written: WrittenFilter) -> Result<Filter, InvalidSetting> {
        written.0.into_iter().try_fold(Filter::default(), |filter, (area, cost)| match cost {
            Some(cost) => filter.with_cost(area, cost),
            None => Ok(filter.without(area)),
        })
    }
}

/// What a triangle or a volume of a level is to a mesh that is baked from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Walkable where there is room and it is not too steep, as this area.
    Area(Area),
    /// Never walked on, as lava or a roof.
    Unwalkable,
}

impl Default for Ground {
    fn default() -> Ground {
        Ground::Area(Area::GROUND)
    }
}

impl From<Area> for Ground {
    fn from(area: Area) -> Ground {
        Ground::Area(area)
    }
}
