//! The schema of a file of experiences, with the kinds of action that a host takes.

use schemars::JsonSchema;
use v4_core::Tag;
use v4_core::schema::Format;
use v4_input::{InputBind, InputContext};
use v4_modes::Role;
use v4_present::{Layout, Widget};

use crate::Component;

/// The format of the files of experiences that a [`Host`](crate::Host) reads.
pub fn modes_format() -> Format {
    v4_modes::format::<Action>()
}

/// Something that is added to actors while its owner is active. It has `to`, and one kind.
#[derive(JsonSchema)]
#[schemars(rename_all = "kebab-case", extend("minProperties" = 2))]
#[expect(dead_code, reason = "only its schema is used")]
struct Action {
    /// The actors that it is for: `Player`, `Player.1` to `Player.10`, or `Hud`.
    to: Tag,
    /// The signal at which it is applied, in place of its kind's usual one.
    on: Option<Tag>,
    /// The machines on which it is applied.
    role: Option<Role>,
    /// Adds components.
    add_components: Option<Vec<Component>>,
    /// Grants the abilities of these names.
    grant_abilities: Option<Vec<String>>,
    /// Grants the effects of these names.
    grant_effects: Option<Vec<String>>,
    /// Grants the attributes of these stat blocks.
    grant_attributes: Option<Vec<String>>,
    /// Gives inputs their keys.
    add_input_contexts: Option<Vec<InputContext>>,
    /// Ties inputs to the game's controls.
    bind_input: Option<Vec<InputBind>>,
    /// Adds slots to the HUD.
    add_layouts: Option<Vec<Layout>>,
    /// Adds widgets to the HUD.
    add_widgets: Option<Vec<Widget>>,
}
