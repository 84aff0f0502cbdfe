//! The names of the figure's looks.

use std::str::FromStr;

use v4_core::content::{UnknownName, loosely};

/// What the built-in figure wears and carries. Pass one to [`model`](super::model).
///
/// ```
/// use v4_animation::figure::Outfit;
///
/// assert_eq!("waiter".parse(), Ok(Outfit::Waiter));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outfit {
    /// Dark fatigues, an armoured vest and a helmet with goggles. It has a `Rifle` mesh.
    Operator,
    /// A blue uniform and a peaked cap. It has a `Pistol` mesh.
    Guard,
    /// A red evening dress and long gloves.
    Guest,
    /// A waistcoat, a bow tie and an apron.
    Waiter,
    /// A tunic, a sash, shoulder plates and tall boots. It has a `Sword` mesh.
    Duelist,
    /// Olive drab, a brimmed helmet and a pack. It has a `Rifle` mesh.
    Soldier,
    /// A dinner jacket over a white shirt, and a tie.
    Suit,
}

impl Outfit {
    /// Every outfit.
    pub const ALL: &[Outfit] = &[
        Outfit::Operator,
        Outfit::Guard,
        Outfit::Guest,
        Outfit::Waiter,
        Outfit::Duelist,
        Outfit::Soldier,
        Outfit::Suit,
    ];

    /// The outfit's name, such as `Operator`.
    pub fn name(self) -> &'static str {
        match self {
            Outfit::Operator => "Operator",
            Outfit::Guard => "Guard",
            Outfit::Guest => "Guest",
            Outfit::Waiter => "Waiter",
            Outfit::Duelist => "Duelist",
            Outfit::Soldier => "Soldier",
            Outfit::Suit => "Suit",
        }
    }
}

/// Reads an outfit's name in any letter case. The error suggests the nearest name.
impl FromStr for Outfit {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Outfit, UnknownName> {
        let mut all = Outfit::ALL.iter().copied();
        let names = all.clone().map(Outfit::name);
        all.find(|outfit| loosely(outfit.name()) == loosely(name))
            .ok_or_else(|| UnknownName::new("outfit", name, names))
    }
}
