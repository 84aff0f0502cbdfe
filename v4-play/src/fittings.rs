#[cfg(feature = "cheats")]
use v4_core::cheats::Cheats;
use v4_present::{Control, Controls, Layout, Viewer, Widget};

use crate::host::Host;

/// What the loaded mode has put around its game.
pub(crate) struct Fittings {
    #[cfg(feature = "cheats")]
    pub cheats: Cheats,
    /// The first seat's.
    pub controls: Controls,
    pub labels: Vec<(Control, String)>,
    pub widgets: Vec<Widget>,
    pub layouts: Vec<Layout>,
}

impl Fittings {
    pub(crate) fn of(host: &Host) -> Fittings {
        Fittings {
            #[cfg(feature = "cheats")]
            cheats: host.cheats(),
            controls: host.controls().swap_remove(0),
            labels: host.labels(),
            widgets: host.of_hud().cloned().collect(),
            layouts: host.of_hud().cloned().collect(),
        }
    }
}

/// Each label with its key. That of `Up` stands for the whole stick.
pub(crate) fn legend(labels: &[(Control, String)], viewer: Viewer<'_>) -> Vec<(String, String)> {
    let keys = |control| match control {
        Control::Up => [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|it| viewer.key(it))
            .concat(),
        _ => viewer.key(control),
    };
    labels
        .iter()
        .map(|(control, label)| {
            (keys(*control).to_uppercase(), viewer.words.name(label).to_uppercase())
        })
        .collect()
}
