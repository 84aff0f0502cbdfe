//! The cells' missions, from start to end.

use crate::shell::Shell;

const MISSIONS: [&str; 12] = [
    "Tactical.Breach --stage 1",
    "Tactical.Breach --stage 2",
    "Tactical.Versus",
    "Stealth.Contract --stage 1",
    "Stealth.Contract --stage 2",
    "ActionRPG.Duel --stage 1",
    "ActionRPG.Duel --stage 2",
    "Tactics.Patrol --stage 1",
    "Tactics.Patrol --stage 2",
    "RTS.Skirmish --stage 1",
    "RTS.Skirmish --stage 2",
    "RTS.Versus",
];
const THREE_MINUTES: u64 = 3 * 60 * 60;

#[test]
fn the_first_second_of_each_passes_the_sync_test() {
    for mission in MISSIONS {
        let ran = Shell::new().v4(&format!("run {mission} --ticks 60 --sync-test"));
        assert!(ran.status == Some(0) && ran.stderr.is_empty(), "{ran:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_bot_wins_each_and_idle_and_random_input_do_not() {
    let shell = Shell::new();
    for mission in MISSIONS {
        let won = shell.v4(&format!("run {mission} --record won.v4r"));
        let is_long =
            mission.contains("Versus") || won.json["ticks"].as_u64() >= Some(THREE_MINUTES);
        assert!(won.json["outcome"] == "cleared" && is_long, "{mission}: {won:?}");
        assert_eq!(shell.v4("replay won.v4r").status, Some(0), "{mission}");
        for input in ["idle", "random"] {
            assert_ne!(
                shell.v4(&format!("run {mission} --input {input}")).json["outcome"],
                "cleared",
                "{mission}, {input}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_villa_can_also_be_won_by_poison_and_by_the_shadows() {
    for route in ["poison", "shadows"] {
        let ran = Shell::new().v4(&format!("run Stealth.Contract --stage 2 --route {route}"));
        assert_eq!(ran.json["outcome"], "cleared", "{route}: {ran:?}");
    }
}
