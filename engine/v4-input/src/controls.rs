//! From a key to a pad: a context gives the key a meaning, and a bind gives the meaning a control.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::Name;

use crate::{Button, KeyboardKey, Pad};

/// The part of a [`Pad`] that a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the stick's four ways, and the buttons of the same names")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Primary,
    Secondary,
    Modifier,
    Action1,
    Action2,
    Action3,
    Action4,
    Action5,
    Action6,
    Action7,
    Action8,
    Action9,
    Slot1,
    Slot2,
    Slot3,
    Slot4,
    /// The host keeps the game as it is now. No pad has this.
    QuickSave,
    /// The host goes back to the game that it has kept. No pad has this.
    QuickLoad,
}

/// A player's keys, by the input that they stand for. In a file:
/// `{ "priority": 0, "keys": { "Jump": ["Space", "Z"] } }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[doc(alias = "InputMappingContext")]
pub struct InputContext {
    /// A key means nothing here if a context of higher priority has it too.
    #[serde(default)]
    priority: i32,
    /// The keys of each input, by its name.
    keys: BTreeMap<Name<InputBind>, Vec<KeyboardKey>>,
}

/// What an input does in a mode. In a file:
/// `{ "input": "Jump", "control": "secondary", "label": "jump" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct InputBind {
    /// Its name in the [`InputContext`]s.
    pub input: Name<InputBind>,
    /// The part of the pad that the input works.
    pub control: Control,
    /// A word or two for menus.
    pub label: Option<String>,
}

/// What each of one player's keys works.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls(Vec<(KeyboardKey, Control)>);

impl Controls {
    /// Joins a player's contexts and binds. A key that no bind answers to works nothing.
    pub fn new<'a>(
        contexts: impl IntoIterator<Item = &'a InputContext>,
        binds: impl IntoIterator<Item = &'a InputBind>,
    ) -> Controls {
        let (contexts, mut controls) = (Vec::from_iter(contexts), Vec::new());
        let is_taken = |key: &KeyboardKey, priority| {
            let above = contexts.iter().filter(|other| other.priority > priority);
            above.flat_map(|other| other.keys.values().flatten()).any(|taken| taken == key)
        };
        for bind in binds {
            for context in &contexts {
                let keys = context.keys.get(&bind.input).into_iter().flatten();
                let free = keys.filter(|key| !is_taken(key, context.priority));
                let new = Vec::from_iter(
                    free.map(|key| (*key, bind.control)).filter(|it| !controls.contains(it)),
                );
                controls.extend(new);
            }
        }
        Controls(controls)
    }

    /// The pad that these keys give while they are held.
    pub fn pad(&self, held: impl IntoIterator<Item = KeyboardKey>) -> Pad {
        let worked = |key| self.iter().filter(move |it| it.0 == key).map(|it| it.1);
        held.into_iter().flat_map(worked).collect()
    }

    /// Each key with its control.
    pub fn iter(&self) -> impl Iterator<Item = (KeyboardKey, Control)> {
        self.0.iter().copied()
    }
}

impl FromIterator<(KeyboardKey, Control)> for Controls {
    fn from_iter<I: IntoIterator<Item = (KeyboardKey, Control)>>(keys: I) -> Controls {
        Controls(keys.into_iter().collect())
    }
}

impl InputBind {
    /// A bind of the named input to a control, with no label.
    pub fn new(input: &str, control: Control) -> InputBind {
        InputBind { input: input.into(), control, label: None }
    }
}

impl InputContext {
    /// A context of inputs, each with a key. A key means nothing here if a context of higher priority has it too.
    pub fn new<'a>(priority: i32, keys: impl IntoIterator<Item = (&'a str, KeyboardKey)>) -> Self {
        let mut context = InputContext { priority, keys: BTreeMap::new() };
        for (input, key) in keys {
            context.keys.entry(input.into()).or_default().push(key);
        }
        context
    }

    /// The inputs that it has keys for.
    pub fn inputs(&self) -> impl Iterator<Item = &Name<InputBind>> {
        self.keys.keys()
    }
}

/// The pad with these controls held. Opposite ways cancel.
impl FromIterator<Control> for Pad {
    fn from_iter<I: IntoIterator<Item = Control>>(held: I) -> Pad {
        let (mut pad, mut high, mut low) = (Pad::IDLE, Vec2::ZERO, Vec2::ZERO);
        for control in held {
            match control {
                Control::Up => high.y = 1.0,
                Control::Down => low.y = 1.0,
                Control::Left => low.x = 1.0,
                Control::Right => high.x = 1.0,
                Control::Primary => pad = pad.with(Button::Primary),
                Control::Secondary => pad = pad.with(Button::Secondary),
                Control::Modifier => pad = pad.with(Button::Modifier),
                Control::Action1 => pad = pad.with(Button::Action1),
                Control::Action2 => pad = pad.with(Button::Action2),
                Control::Action3 => pad = pad.with(Button::Action3),
                Control::Action4 => pad = pad.with(Button::Action4),
                Control::Action5 => pad = pad.with(Button::Action5),
                Control::Action6 => pad = pad.with(Button::Action6),
                Control::Action7 => pad = pad.with(Button::Action7),
                Control::Action8 => pad = pad.with(Button::Action8),
                Control::Action9 => pad = pad.with(Button::Action9),
                Control::Slot1 => pad = pad.with(Button::Slot1),
                Control::Slot2 => pad = pad.with(Button::Slot2),
                Control::Slot3 => pad = pad.with(Button::Slot3),
                Control::Slot4 => pad = pad.with(Button::Slot4),
                Control::QuickSave | Control::QuickLoad => {}
            }
        }
        pad.with_stick(high - low)
    }
}
