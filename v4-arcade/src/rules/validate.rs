//! The faults that show only once all the arcade's files are together.

use v4_core::Name;
use v4_core::content::{ContentError, Document, Findings, Named, Table};

use super::packs::{self, Pack};
use super::{
    Aiming, Attack, BulletKind, COIN, EFFECTS, EnemyKind, Motion, Opening, Rules, STAND_IN_ENEMY,
    Weapon,
};
use crate::DT;

/// Each part is an enemy, and a boss that filled the screen with them could not be played.
const MAX_PARTS: usize = 32;
const MAX_POINTS: usize = 256;
const MAX_BURSTS: usize = 3;

pub(super) struct Sources {
    pub tuning: Document,
    pub weapons: Document,
    pub packs: Vec<(Pack, Document)>,
    pub gameplay: Document,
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
    weapons(rules, default_weapon, &mut Check { file: &sources.weapons, found: &mut found });
    if rules.enemies.get(STAND_IN_ENEMY).is_none() {
        found.push(ContentError::new(
            packs::INDEX,
            format!("the game needs the enemy `{STAND_IN_ENEMY}`"),
        ));
    }
    for (pack, file) in &sources.packs {
        let check = &mut Check { file, found: &mut found };
        pack.bullets
            .iter()
            .for_each(|(name, it)| bullet(rules, &format!("bullets.{name}"), it, check));
        pack.enemies
            .iter()
            .for_each(|(name, it)| enemy(rules, &format!("enemies.{name}"), it, check));
    }
    Check { file: &sources.gameplay, found: &mut found }.needs(
        rules.gameplay.effects(),
        "effects",
        &EFFECTS,
    );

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

fn weapons(rules: &Rules, default: &Name<Weapon>, check: &mut Check<'_>) {
    let effects = rules.gameplay.effects();
    check.names(&rules.weapons, "default", [default]);
    check.needs(&rules.pickups, "pickups", &[COIN]);
    check.require(rules.powered_up_rate > 0.0, "powered_up_rate", "it must be above zero");
    for (name, weapon) in rules.weapons.iter() {
        let path = format!("weapons.{name}");

        check.names(effects, &format!("{path}.shield"), &weapon.shield);
        let is_whole = weapon.can_fire() && weapon.speed.0 > 0.0 && weapon.sprite.is_some();
        let cause = "a gun needs a `rate`, `projectiles`, `damage`, `speed` and `sprite`";
        check.require(is_whole || weapon.shield.is_some(), &path, cause);
    }
    for (name, pickup) in rules.pickups.iter() {
        check.names(&rules.weapons, &format!("pickups.{name}.weapon"), &pickup.weapon);
        check.names(effects, &format!("pickups.{name}.effect"), &pickup.effect);
        let is_shown = pickup.sprite.is_some() || pickup.weapon.is_some();
        check.require(
            is_shown,
            &format!("pickups.{name}"),
            "with no `weapon`, it needs a `sprite`",
        );
    }
}

fn enemy(rules: &Rules, path: &str, kind: &EnemyKind, check: &mut Check<'_>) {
    check.names(&rules.enemies, &format!("{path}.leaves"), &kind.leaves);
    let mut left = kind.leaves.iter().filter_map(|name| rules.enemies.get(name));
    check.require(
        left.all(|it| it.boss.is_none()),
        &format!("{path}.leaves"),
        "a boss cannot be left",
    );
    let can_be_beaten = kind.boss.is_none() || kind.nature.holds_an_arena();
    check.require(can_be_beaten, &format!("{path}.nature"), "a boss must be a foe or a door");
    let has_size = kind.body.facing(1).size().min_element() > 0;
    check.require(
        has_size,
        &format!("{path}.body"),
        "it is left, bottom, right and top, and must have a size",
    );
    check.require(
        kind.parts.len() <= MAX_PARTS,
        &format!("{path}.parts"),
        &format!("there can be at most {MAX_PARTS}"),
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
    motion(&format!("{path}.motion"), &kind.motion, check);
    attacks(rules, path, &kind.attacks, check);
    kind.last_gasp.iter().for_each(|it| attack(rules, &format!("{path}.last_gasp"), it, check));
    for (at, phase) in kind.phases.iter().enumerate() {
        let path = format!("{path}.phases[{at}]");
        phase.attacks.iter().for_each(|list| attacks(rules, &path, list, check));
        phase.motion.iter().for_each(|it| motion(&format!("{path}.motion"), it, check));
    }
    let can_open =
        kind.opens != Opening::Attacking || !kind.attacks_in(kind.phases.len()).is_empty();
    check.require(can_open, &format!("{path}.opens"), "with no attack, it would never open");
}

fn motion(path: &str, motion: &Motion, check: &mut Check<'_>) {
    if let Motion::Path { points, .. } | Motion::Blink { points, .. } = motion {
        check.require(
            (1..=MAX_POINTS).contains(&points.len()),
            path,
            &format!("it needs 1 to {MAX_POINTS} points"),
        );
    }
}

fn attacks(rules: &Rules, path: &str, list: &[Attack], check: &mut Check<'_>) {
    for (at, each) in list.iter().enumerate() {
        attack(rules, &format!("{path}.attacks[{at}]"), each, check);
    }
}

fn attack(rules: &Rules, path: &str, attack: &Attack, check: &mut Check<'_>) {
    check.names(&rules.bullets, &format!("{path}.bullet"), &attack.bullet);
    check.names(&rules.enemies, &format!("{path}.summons"), &attack.summons);
    let kinds = [attack.bullet.is_some(), attack.summons.is_some(), attack.beam.is_some()];
    let has_one = kinds.into_iter().filter(|has| *has).count() == 1;
    check.require(has_one, path, "it needs just one of `bullet`, `summons` and `beam`");
    let is_a_minion = attack.summons.as_ref().is_none_or(|name| !rules.is_boss(name.key()));
    check.require(is_a_minion, &format!("{path}.summons"), "a boss cannot be summoned");
    let falls = !matches!(attack.aim, Aiming::Lob { gravity } if gravity.0 < 1.0);
    let flies = attack.bullet.is_none() || attack.speed.0 >= 1.0;
    check.require(falls && flies, path, "its speed, and a lob's gravity, must be at least 1");
}

fn bullet(rules: &Rules, path: &str, kind: &BulletKind, check: &mut Check<'_>) {
    let path = format!("{path}.bursts.into");
    check.names(&rules.bullets, &path, kind.bursts.iter().map(|burst| &burst.into));
    let line = std::iter::successors(Some(kind), |it| rules.bullets.get(&it.bursts.as_ref()?.into));
    check.require(
        line.take(MAX_BURSTS + 2).count() <= MAX_BURSTS + 1,
        &path,
        &format!("bursts can follow one another {MAX_BURSTS} times at most"),
    );
}
