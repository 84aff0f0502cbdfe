//! A run with cheats: what they do, its replay, and the board.

use crate::shell::Shell;

#[test]
fn a_cheat_marks_the_run_and_replays_and_no_board_takes_it() {
    let shell = Shell::new();
    let run = "run Arcade.BossGauntlet --week 3 --record run.v4r";
    let played = shell.v4(&format!("{run} --cheat god")).json;
    assert!(
        played["outcome"] == "cleared" && played["deaths"] == 0 && played["cheated"] == true,
        "{played}"
    );
    let replayed = shell.v4("replay run.v4r").json;
    assert!(
        replayed["passes"] == true
            && replayed["hash"] == played["hash"]
            && replayed["cheated"] == true
    );
    let entry = shell.v4("board --submit run.v4r --account ANA");
    assert!(entry.status == Some(1) && entry.json.to_string().contains("cheat"), "{entry:?}");
    shell.v4(&format!("{run} --cheat gdo")).assert_refused("did you mean `god`?");
}
