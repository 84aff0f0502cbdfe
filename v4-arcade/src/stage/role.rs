//! What a class or a layer's name says that something is for.

use crate::terrain::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Decoration,
    Foreground,
    Terrain(Material),
    Ice,
    Conveyor,
    Wind,
    Spring,
    LowGravity,
    Mover,
    Coin,
    Pickup,
    Enemy,
    Start,
    Exit,
    Arena,
    Route,
    Spawner,
}

/// The first role with a phrase among a label's words wins, so `Background Walls` is decoration
/// and `Moving Platforms` are not solid.
const PHRASES: &[(Role, &[&str])] = &[
    (Role::Foreground, &["foreground"]),
    (
        Role::Decoration,
        &["background", "backdrop", "bg", "deco", "decor", "decoration", "scenery", "parallax"],
    ),
    (Role::Mover, &["moving platform", "mover", "lift", "elevator"]),
    (Role::Conveyor, &["conveyor"]),
    (Role::Wind, &["wind", "updraft"]),
    (Role::Spring, &["spring"]),
    (Role::LowGravity, &["low gravity"]),
    (Role::Terrain(Material::OneWay), &["one way", "jump through", "semi solid", "ledge"]),
    (Role::Terrain(Material::Ladder), &["ladder", "climbable"]),
    (
        Role::Terrain(Material::Hazard),
        &[
            "hazard",
            "dont touch",
            "death",
            "deadly",
            "kill",
            "danger",
            "spike",
            "lava",
            "trap",
            "bomb",
        ],
    ),
    (Role::Ice, &["ice", "slippery"]),
    (
        Role::Terrain(Material::Solid),
        &[
            "solid",
            "ground",
            "platform",
            "terrain",
            "wall",
            "floor",
            "collision",
            "collider",
            "bound",
            "block",
        ],
    ),
    (Role::Coin, &["coin", "gem", "collectible"]),
    (Role::Pickup, &["pickup"]),
    (Role::Spawner, &["spawner"]),
    (Role::Enemy, &["enemy"]),
    (Role::Start, &["start", "player", "hero", "spawn"]),
    (Role::Exit, &["exit", "goal", "finish"]),
    (Role::Arena, &["arena"]),
    (Role::Route, &["route"]),
];

impl Role {
    /// The role of the first label that has one.
    pub(super) fn of<'a>(labels: impl IntoIterator<Item = &'a String>) -> Option<Role> {
        labels.into_iter().find_map(|label| {
            let words = words(label);
            let has = |phrase: &&str| {
                let joined = phrase.replace(' ', "");
                words.contains(&joined) || words.windows(2).any(|pair| pair.concat() == joined)
            };
            PHRASES.iter().find(|(_, phrases)| phrases.iter().any(has)).map(|(role, _)| *role)
        })
    }
}

/// A label's words, in lower case and the singular. A capital after a small letter starts one.
fn words(label: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in label.chars().filter(|letter| !matches!(letter, '\'' | '’')) {
        if !letter.is_alphabetic() || (letter.is_uppercase() && last.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        last = letter;
    }
    spaced.split_whitespace().map(singular).collect()
}

pub(super) fn singular(word: &str) -> String {
    match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => word.strip_suffix('s').unwrap_or(word).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_match_in_any_case_number_and_spacing() {
        let cases = [
            (
                &["Platforms", "GROUND", "solid_tiles", "Walls 2"][..],
                Some(Role::Terrain(Material::Solid)),
            ),
            (
                &["One-Way Platforms", "oneway", "OneWayPlatform", "ledges"],
                Some(Role::Terrain(Material::OneWay)),
            ),
            (
                &["Don't Touch", "Player Death Zones", "SPIKES"],
                Some(Role::Terrain(Material::Hazard)),
            ),
            (&["Background", "back ground", "Background Walls"], Some(Role::Decoration)),
            (&["Moving Platforms", "moving-platform"], Some(Role::Mover)),
            (&["Enemies", "enemy"], Some(Role::Enemy)),
            (&["Tile Layer 1", "underground", "castle"], None),
        ];
        for (labels, role) in cases {
            for label in labels {
                assert_eq!(Role::of([&label.to_string()]), role, "{label}");
            }
        }
    }
}
