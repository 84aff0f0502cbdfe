use v4_core::content::UnknownName;

/// Which gadgets can be taken along, and how many. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loadout {
    /// Each id, with its cost.
    offered: Vec<(String, u8)>,
    slots: usize,
    points: u8,
}

impl Loadout {
    /// Up to `slots` of those `offered`, whose costs come to no more than `points`.
    pub fn new(
        offered: impl IntoIterator<Item = (String, u8)>,
        slots: usize,
        points: u8,
    ) -> Loadout {
        let offered = Vec::from_iter(offered);
        Loadout { slots: slots.min(offered.len()), offered, points }
    }

    /// The ids of the gadgets on offer.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.offered.iter().map(|it| &*it.0)
    }

    /// How many gadgets can be taken.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// What the gadgets that are taken can cost in all.
    pub fn points(&self) -> u8 {
        self.points
    }

    /// Says why, if the gadgets with these ids cannot be taken together.
    pub fn check(&self, ids: &[String]) -> Result<(), InvalidLoadout> {
        let (mut spent, is) =
            (0, |one: &str, other: &str| one.trim().eq_ignore_ascii_case(other.trim()));
        for (at, id) in ids.iter().enumerate() {
            let offer = self.offered.iter().find(|it| is(&it.0, id));
            spent +=
                u32::from(offer.ok_or_else(|| UnknownName::new("gadget", id, self.offered()))?.1);
            if ids[..at].iter().any(|it| is(it, id)) {
                return Err(InvalidLoadout::Repeated(id.clone()));
            }
        }
        if ids.len() > self.slots {
            Err(InvalidLoadout::TooMany { taken: ids.len(), slots: self.slots })
        } else if spent > self.points.into() {
            Err(InvalidLoadout::TooCostly { spent, points: self.points })
        } else {
            Ok(())
        }
    }
}

/// Why some gadgets cannot be taken together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum InvalidLoadout {
    /// A gadget is not on offer.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A gadget is taken twice.
    #[error("`{0}` is in the loadout twice")]
    Repeated(String),
    /// There are more gadgets than slots.
    #[error("a loadout has up to {slots} gadgets, not {taken}")]
    TooMany { taken: usize, slots: usize },
    /// The gadgets cost too much.
    #[error("these gadgets cost {spent} points, and a loadout has {points}")]
    TooCostly { spent: u32, points: u8 },
}
