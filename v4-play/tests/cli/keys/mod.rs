//! Every key that the game's content accepts has an effect, and the letter case of a name has none.
//!
//! The surveys play hundreds of games, so they are ignored here and run by `cargo xtask ci --full`.

mod games;
mod letter_case;
mod survey;

use serde_json::{Value, json};
use v4_field::view::plugin;
use v4_host::{Content, PilotKind, Plugin};

use self::games::Scenario;
use self::survey::{Format, Survey, Verdict};

const WHOLE_GAME: usize = 20_000;
const A_WHILE: usize = 3_000;

#[track_caller]
fn assert_all_matter(format: Format<'_>) {
    let verdicts = Survey::of(format);
    let is_wrong = |verdict| matches!(verdict, Verdict::DoesNothing | Verdict::NeedsASample);
    // Attacks, motions and looks are read and used by the same code wherever they stand.
    let plain = |key: &str| key.replace("phases.*.", "").replace("last_gasp", "attacks.*") + ".";
    let shows_elsewhere = |key: &str| {
        let mut shown = verdicts.iter().filter(|(_, it)| **it == Verdict::ChangesTheGame);
        verdicts[key] == Verdict::NeedsASample
            && shown.any(|(other, _)| plain(other).starts_with(&plain(key)))
    };
    let wrong = verdicts.iter().filter(|(key, it)| is_wrong(**it) && !shows_elsewhere(key));
    let wrong = Vec::from_iter(wrong);
    println!("{} keys", verdicts.len());
    assert!(wrong.is_empty() && verdicts.len() > 1, "{wrong:?}");
}

/// The scenarios are seen as a map. `storeys`, `models`, `gunplay_spec` and `keys` in `v4-tests` show these.
const OF_THREE_DIMENSIONS: [&str; 14] = [
    "rows",
    "kinds.foe.senses.floor_muffling",
    "sky",
    "storeys",
    "model",
    "tiles.*.up",
    "tiles.*.lamp",
    "tiles.*.roofed",
    "tiles.*.paint",
    "kinds.friend.look.figure",
    "kinds.foe.look.figure",
    "kinds.foe.gun.head",
    "kinds.foe.gun.legs",
    "kinds.friend.gun.legs",
];

/// `verb` is one of the cell's.
fn level(plugin: Plugin, mode: &str, verb: &str, checked: &[&str], tested_elsewhere: &[&str]) {
    let scenarios = &[
        Scenario::new(mode, 1, PilotKind::Bot, WHOLE_GAME),
        Scenario::new(mode, 1, PilotKind::Random, A_WHILE).undressed(),
    ];
    let has_file = &|path: &str| path.ends_with("/level.json");
    let files = Content::new(&[plugin]).built_in;
    let level = files.embedded_paths().find(|path| has_file(path)).expect("a level");
    let level: Value =
        serde_json::from_slice(&files.bytes(level).expect("built in")).expect("JSON");
    let samples = json!({
        "time_limit": 5, "speed": 2, "radius": 0.2, "stats": { "Health": 7 }, "verbs": [verb],
        "senses": { "detection": 1 }, "accepts": ["Outfit"], "enforcer": true, "hat": "#ff00ff",
        "holds": "rifle", "gun": { "damage": 50, "range": 30, "every": 0.2 }, "reserve": true,
        "refuge": level["cast"][0]["stops"][0]["at"], "hair": "#ff00ff", "skin": "#ff00ff",
        "hearing": 0, "muffling": 1, "seconds": 4, "task": "Dozing", "seated": true, "sweeps": 40,
        "light": 0.1, "marks": ["nothing"], "side": "friend", "vertical_degrees": 0, "notice": 1, "counter": 9,
    });
    let tested_elsewhere = &[tested_elsewhere, &OF_THREE_DIMENSIONS].concat();
    let format =
        Format { plugins: &[plugin], has_file, scenarios, samples, checked, tested_elsewhere };
    assert_all_matter(format);
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_stealth_level_matters() {
    let elsewhere = [
        "cast.*.refuge",
        "cast.*.stops.*.seated",
        "kinds.foe.gun.damage",
        "kinds.foe.gun.every",
        "kinds.foe.gun.range",
        "tuning.accuracy",
        "tuning.reaction",
    ];
    let (plugin, checked) =
        (plugin::<v4_stealth::Stealth>(), ["kinds.friend.side", "tuning.target"]);
    level(plugin, "Stealth.Contract", "Stealth.Sneak", &checked, &elsewhere);
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_tactical_level_matters() {
    level(
        plugin::<v4_tactical::Tactical>(),
        "Tactical.Breach",
        "Tactical.Fire",
        &["kinds.friend.side", "tuning.grenade"],
        &["tuning.melee_damage", "tuning.rounds", "tuning.charge", "kinds.friend.gun.head"],
    );
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_tactics_level_matters() {
    level(
        plugin::<v4_tactics::Tactics>(),
        "Tactics.Patrol",
        "Tactics.Move",
        &["kinds.foe.side"],
        &["cast.*.stops.*.seated"],
    );
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_duels_level_matters() {
    let checked = ["cast.*.kind", "kinds.foe.side", "kinds.friend.side"];
    let plugin = plugin::<v4_arpg::ActionRpg>();
    // The built-in blows have clips, and the bot never ends a combo. `duel_spec` shows these.
    let elsewhere = [
        "tuning.block",
        "tuning.light.reach",
        "tuning.light.arc",
        "tuning.heavy.reach",
        "tuning.heavy.arc",
        "tuning.combo.*.reach",
        "tuning.combo.*.arc",
        "tuning.ender.reach",
        "tuning.ender.arc",
        "tuning.ender.clip",
        "tuning.ender.damage",
        "tuning.ender.posture",
    ];
    level(plugin, "ActionRPG.Duel", "ActionRPG.Light", &checked, &elsewhere);
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_skirmishs_level_matters() {
    level(
        plugin::<v4_rts::Rts>(),
        "RTS.Skirmish",
        "RTS.Move",
        &["tuning.menu"],
        &["tuning.roles.*.name", "tuning.roles.*.shape", "tuning.upgrades.*.name", "tuning.rival"],
    );
}

/// Two bots on the first stage, a player who only stands, and then every stage and every boss.
fn arcade_games() -> Vec<Scenario> {
    let stage = |number, pilot| Scenario::new("Arcade.Contra", number, pilot, WHOLE_GAME);
    let mut games = vec![
        stage(1, PilotKind::Bot).with(|setup| setup.players = 2),
        stage(1, PilotKind::Idle),
        Scenario::new("Arcade.Contra", 1, PilotKind::Random, A_WHILE),
    ];
    games.extend((2..=8).map(|number| stage(number, PilotKind::Bot)));
    let boss = |number| Scenario::new("Arcade.BossGauntlet", number, PilotKind::Bot, WHOLE_GAME);
    games.extend((2..=13).map(boss));
    games
}

fn arcade(
    has_file: &dyn Fn(&str) -> bool,
    samples: Value,
    checked: &[&str],
    tested_elsewhere: &[&str],
) {
    let plugins = &[v4_mode_contra::plugin(), v4_mode_boss_gauntlet::plugin()];
    let format = Format {
        plugins,
        has_file,
        scenarios: &arcade_games(),
        samples,
        checked,
        tested_elsewhere,
    };
    assert_all_matter(format);
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_arcades_tuning_matters() {
    arcade(
        &|path| path == "arcade/tuning.json",
        json!({}),
        &[],
        &["camera.max_span", "camera.offset", "movement.ladder_speed"],
    );
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_weapons_matters() {
    arcade(&|path| path == "arcade/weapons.json", json!({}), &[], &["weapons.*.letter"]);
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_enemies_matters() {
    let is_a_pack = |path: &str| {
        path.starts_with("arcade/packs/") && path.ends_with(".json") && !is_an_atlas(path)
    };
    arcade(
        &|path| path == "arcade/enemies.json" || is_a_pack(path),
        json!({ "length": 100, "enemies.*.look.moving": "pickup-m", "enemies.*.last_gasp.volleys": 3 }),
        &["art", "enemies.*.last_gasp.bullet"],
        &[],
    );
}

fn is_an_atlas(path: &str) -> bool {
    path.ends_with("sprites.json")
}

#[test]
#[ignore = "slow"]
fn each_key_of_an_atlas_matters() {
    arcade(&is_an_atlas, json!({}), &[], &[]);
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_dyes_matters() {
    arcade(&|path| path == "arcade/art/dyes.json", json!({}), &[], &[]);
}

#[test]
#[ignore = "slow"]
fn each_key_of_a_bank_of_sounds_matters() {
    arcade(&|path| path == "arcade/sounds.json", json!({}), &[], &[]);
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_lists_of_packs_stages_and_bosses_matters() {
    for file in ["arcade/packs.json", "contra/campaign.json", "gauntlet/lineup.json"] {
        arcade(
            &|path| path == file,
            json!({}),
            &["packs", "stages.*.routes", "bosses.*.tier", "bosses.*.final"],
            &["camera.max_span", "camera.offset"],
        );
    }
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_top_down_hud_matters() {
    let plugins = &[plugin::<v4_arpg::ActionRpg>()];
    let scenarios = &[Scenario::new("ActionRPG.Duel", 1, PilotKind::Idle, 1)];
    let has_file = &|path: &str| path == "field/view.json";
    let (samples, checked, tested_elsewhere) = (json!({}), &[], &[]);
    assert_all_matter(Format { plugins, has_file, scenarios, samples, checked, tested_elsewhere });
}

#[test]
#[ignore = "slow"]
fn each_key_of_the_chapters_matters() {
    let plugins = &[
        v4_campaign::plugin(),
        v4_mode_contra::plugin(),
        plugin::<v4_stealth::Stealth>(),
        plugin::<v4_tactical::Tactical>(),
        plugin::<v4_tactics::Tactics>(),
        plugin::<v4_arpg::ActionRpg>(),
        plugin::<v4_rts::Rts>(),
    ];
    let scenarios = &[1, 6].map(|at| Scenario::new("Campaign.ShadowWar", at, PilotKind::Idle, 1));
    let has_file = &|path: &str| path == "campaign/chapters.json";
    let (samples, checked, tested_elsewhere) = (json!({}), &[], &[]);
    assert_all_matter(Format { plugins, has_file, scenarios, samples, checked, tested_elsewhere });
}
