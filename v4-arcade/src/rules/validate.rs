//! The faults that show only once all the arcade's files are together.

use serde::de::DeserializeOwned;
use v4_core::Name;
use v4_core::content::{ContentError, Document, Files, Findings, Named, Table};

use super::{Aiming, COIN, EnemyKind, Rules, STAND_IN_ENEMY, Weapon};
use crate::{DT, hero, view};

pub(super) const ATLAS: &str = "arcade/art/sprites.json";
/// Each part is an enemy, and a boss that filled the screen with them could not be played.
const MOST_PARTS: usize = 32;

pub(super) struct Sources {
    pub tuning: Document,
    pub weapons: Document,
    pub enemies: Document,
    pub gameplay: Document,
}

pub(super) fn read<T: DeserializeOwned>(
    files: &Files,
    path: &str,
) -> Result<(T, Document), ContentError> {
    let document = files.document(path)?;
    Ok((document.read()?, document))
}

/// The check of one file.
struct Check<'a> {
    file: &'a Document,
    found: &'a mut Findings,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, path: &str, cause: &str) {
        if !holds {
            self.found.push(self.file.error(path, cause));
        }
    }

    fn names<'n, T: Named + 'n>(
        &mut self,
        table: &Table<T>,
        path: &str,
        names: impl IntoIterator<Item = &'n Name<T>>,
    ) {
        for name in names {
            self.found
                .take(table.find(name.as_str()).map_err(|cause| self.file.error(path, cause)));
        }
    }

    /// The game itself uses these.
    fn needs<T: Named>(&mut self, table: &Table<T>, path: &str, names: &[&str]) {
        for name in names {
            self.require(
                table.get(*name).is_some(),
                path,
                &format!("the game needs the {} `{name}`", T::KIND),
            );
        }
    }
}

pub(super) fn all(rules: &Rules, default_weapon: &Name<Weapon>, sources: &Sources) -> Findings {
    let mut found = Findings::default();
    movement(rules, &mut Check { file: &sources.tuning, found: &mut found });
    armory(rules, default_weapon, &mut Check { file: &sources.weapons, found: &mut found });
    let check = &mut Check { file: &sources.enemies, found: &mut found };
    check.needs(&rules.enemies, "enemies", &[STAND_IN_ENEMY]);
    for (name, bullet) in rules.bullets.iter() {
        check.names(rules.atlas.sprites(), &format!("bullets.{name}.sprite"), [&bullet.sprite]);
    }
    for (name, kind) in rules.enemies.iter() {
        enemy(rules, &format!("enemies.{name}"), kind, check);
    }
    Check { file: &sources.gameplay, found: &mut found }.needs(
        rules.gameplay.effects(),
        "effects",
        &hero::EFFECTS,
    );
    for name in view::needed_sprites().filter(|name| rules.sprite(&**name).is_none()) {
        found.push(ContentError::new(ATLAS, format!("the game needs the sprite `{name}`")));
    }
    found
}

fn movement(rules: &Rules, check: &mut Check<'_>) {
    let movement = &rules.tuning.movement;
    check.require(
        movement.size().min_element() >= 8,
        "movement.size",
        "each side must be at least 8",
    );
    let first_tick = movement.jump_speed.0 * DT;
    check.require(first_tick > 0.0, "movement.jump_speed", "it must be above zero");
    check.require(
        movement.tap_height.0 > first_tick,
        "movement.tap_height",
        "it must be more than a jump rises in one tick",
    );
    check.require(
        movement.hold_height.0 >= movement.tap_height.0,
        "movement.hold_height",
        "it cannot be less than `tap_height`",
    );
}

fn armory(rules: &Rules, default: &Name<Weapon>, check: &mut Check<'_>) {
    let (sprites, effects) = (rules.atlas.sprites(), rules.gameplay.effects());
    check.names(&rules.weapons, "default", [default]);
    check.needs(&rules.pickups, "pickups", &[COIN]);
    check.require(rules.powered_up_rate > 0.0, "powered_up_rate", "it must be above zero");
    for (name, weapon) in rules.weapons.iter() {
        let path = format!("weapons.{name}");
        check.names(sprites, &format!("{path}.sprite"), &weapon.sprite);
        check.names(effects, &format!("{path}.shield"), &weapon.shield);
        let is_whole = weapon.can_fire() && weapon.speed.0 > 0.0 && weapon.sprite.is_some();
        let cause = "a gun needs a `rate`, `projectiles`, `damage`, `speed` and `sprite`";
        check.require(is_whole || weapon.shield.is_some(), &path, cause);
    }
    for (name, pickup) in rules.pickups.iter() {
        check.names(sprites, &format!("pickups.{name}.sprite"), [&pickup.sprite]);
        check.names(&rules.weapons, &format!("pickups.{name}.weapon"), &pickup.weapon);
        check.names(effects, &format!("pickups.{name}.effect"), &pickup.effect);
    }
}

fn enemy(rules: &Rules, path: &str, kind: &EnemyKind, check: &mut Check<'_>) {
    let look = &kind.look;
    let others = [
        &look.aiming_up,
        &look.aiming_down,
        &look.attacking,
        &look.guarded,
        &look.barrel,
        &look.hull,
        &look.neck,
    ];
    let sprites = others.into_iter().flatten().chain([&look.sprite]);
    check.names(rules.atlas.sprites(), &format!("{path}.look"), sprites);
    let has_size = kind.body.facing(1).size().min_element() > 0;
    check.require(
        has_size,
        &format!("{path}.body"),
        "it is left, bottom, right and top, and must have a size",
    );
    check.require(
        kind.parts.len() <= MOST_PARTS,
        &format!("{path}.parts"),
        "there can be at most 32",
    );
    for (at, part) in kind.parts.iter().enumerate() {
        let path = format!("{path}.parts[{at}].enemy");
        check.names(&rules.enemies, &path, [&part.enemy]);
        let is_simple = rules
            .enemies
            .get(&part.enemy)
            .is_none_or(|it| it.parts.is_empty() && it.boss.is_none());
        check.require(is_simple, &path, "a part cannot be a boss, or have parts of its own");
    }
    for phase in 0..=kind.phases.len() {
        let list = phase
            .checked_sub(1)
            .map_or(format!("{path}.attacks"), |at| format!("{path}.phases[{at}].attacks"));
        for (at, attack) in kind.attacks_in(phase).iter().enumerate() {
            check.names(&rules.bullets, &format!("{list}[{at}].bullet"), [&attack.bullet]);
            let falls = !matches!(attack.aim, Aiming::Lob { gravity } if gravity.0 < 1.0);
            check.require(
                falls && attack.speed.0 >= 1.0,
                &format!("{list}[{at}]"),
                "its speed, and a lob's gravity, must be at least 1",
            );
        }
    }
}
