//! `BossGauntletSpec`: the twelve bosses, the weekly chain and the leaderboard.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tempfile::TempDir;
use v4_core::Seat;
use v4_core::content::Files;
use v4_core::{Outcome, PlayerInput, Recording, Simulation, StateHash, Ticks, sync_test};
use v4_host::{Carried, Playable, Setup, StageChoice};
use v4_input::Pad;
use v4_mode_boss_gauntlet::{Board, Chain, Gauntlet, ID, Lineup, check, default_files};

type Run = Recording<Setup, Pad>;

static LINEUP: LazyLock<Lineup> =
    LazyLock::new(|| Lineup::load(&default_files()).expect("built in"));
/// Four clears of week 0 with no death, the fastest first.
static CLEARS: LazyLock<[Run; 4]> = LazyLock::new(|| {
    let runs = (0..16).map(|seed| play(&LINEUP, weekly(|it| it.seed = seed), 0));
    let mut clean = runs.filter(|(end, _)| end.deaths() == 0).map(|(_, run)| run);
    let mut clears = [(); 4].map(|()| clean.next().expect("the bot seldom dies"));
    clears.sort_by_key(|run| run.summary().ticks);
    clears
});

fn weekly(change: impl FnOnce(&mut Setup)) -> Setup {
    let mut setup = Setup::new(ID);
    setup.week = Some(0);
    change(&mut setup);
    setup
}

fn chain(setup: &Setup) -> Chain {
    LINEUP.standard(setup).expect("built in")
}

/// The bot plays for up to ten minutes, once it has stood still through so many `deaths`.
fn play(lineup: &Lineup, setup: Setup, deaths: u32) -> (Gauntlet, Run) {
    let chain = lineup.standard(&setup).expect("a stage of the mode");
    let mut game = Gauntlet::start(&chain, &setup).expect("a valid setup");
    let (mut bot, players) = (game.bot(&chain, None).expect("no route is named"), setup.players);
    let mut run = Recording::of(&game, &chain, setup);
    while game.outcome() == Outcome::Running && game.time() < Ticks(36_000) {
        let pad = |seat| {
            if game.deaths() < deaths { Pad::IDLE } else { game.bot_input(&chain, &mut bot, seat) }
        };
        let inputs: Vec<_> = Seat::all(players).map(pad).map(PlayerInput::Present).collect();
        game.step(&chain, &inputs);
        run.push(&inputs, StateHash::of(&game), game.outcome());
    }
    (game, run)
}

fn edited(path: &str, from: &str, to: &str) -> Files {
    let file = default_files().document(path).expect("built in");
    assert!(file.text().contains(from), "{path} has no {from}");
    default_files().with(path, file.text().replace(from, to).into_bytes())
}

fn with_setup(run: &Run, change: impl FnOnce(&mut Setup)) -> Run {
    let mut run = run.clone();
    change(run.setup_mut());
    run
}

/// `run` played again, with these inputs in place of each tick's. It goes on for `extra` ticks.
fn replayed(run: &Run, extra: usize, change: impl Fn(&mut Vec<PlayerInput<Pad>>)) -> Run {
    let chain = chain(run.setup());
    let mut game: Gauntlet = run.start(&chain).expect("it was made here");
    let mut copy = Recording::of(&game, &chain, run.setup().clone());
    for inputs in run.inputs().chain(run.inputs().take(extra)) {
        let mut inputs = inputs.to_vec();
        change(&mut inputs);
        game.step(&chain, &inputs);
        copy.push(&inputs, StateHash::of(&game), game.outcome());
    }
    copy
}

fn board() -> (TempDir, Board) {
    let folder = TempDir::new().expect("a temporary folder");
    let board = Board::new(&folder, 0).expect("a plain name");
    (folder, board)
}

#[test]
fn twelve_bosses_run_from_iron_hydra_to_void_emperor_who_is_final_at_tier_7() {
    let bosses = LINEUP.bosses();
    assert_eq!(BTreeSet::from_iter(bosses.iter().map(|it| it.title())).len(), 12);
    assert_eq!(
        (bosses[0].title(), bosses[11].title(), bosses[11].tier()),
        ("Iron Hydra", "Void Emperor", 7)
    );
    assert!(bosses.iter().map(|it| it.is_final()).eq((1..=12).map(|number| number == 12)));
    assert_eq!(check(&default_files()), Ok(()));
}

#[test]
fn a_week_takes_every_other_boss_from_its_own_and_wraps() {
    let place = |title| LINEUP.bosses().iter().position(|it| it.title() == title).unwrap();
    let week = |week| Vec::from_iter(LINEUP.chain(week).map(|it| place(it.title())));
    assert_eq!(
        [week(0), week(7), week(12), week(u32::MAX)],
        [[0, 2, 4, 6, 8], [7, 9, 11, 1, 3], [0, 2, 4, 6, 8], [3, 5, 7, 9, 11]]
    );
}

#[test]
fn the_validator_finds_a_lineup_that_is_wrong() {
    let cases = [
        (
            r#"    { "title": "Iron Hydra", "tier": 1, "arena": "arenas/iron-hydra.tmx" },"#,
            "",
            "there must be 12, and there are 11",
        ),
        (r#""final": true, "#, "", "must be final"),
        (r#""tier": 6"#, r#""tier": 8"#, "of the highest tier"),
        ("arenas/magma-toad", "arenas/iron-hydra", "has no arena with the boss `Magma Toad`"),
    ];
    for (from, to, cause) in cases {
        let error = check(&edited("gauntlet/lineup.json", from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_bot_beats_every_boss_and_none_falls_to_a_player_who_only_stands() {
    for boss in LINEUP.bosses() {
        let setup = weekly(|it| it.stage = StageChoice::Name(boss.title().into()));
        let (end, _) = play(&LINEUP, setup.clone(), 0);
        assert!(end.outcome() == Outcome::Cleared && end.time() > Ticks(600), "{}", boss.title());
        assert_eq!(play(&LINEUP, setup, u32::MAX).0.outcome(), Outcome::Failed, "{}", boss.title());
    }
}

#[test]
fn a_run_has_no_director_and_passes_the_sync_test() {
    let setup = weekly(|it| (it.week, it.players, it.difficulty) = (Some(3), 2, 7));
    let ((end, run), chain) = (play(&LINEUP, setup.clone(), 0), chain(&setup));
    assert_eq!((end.outcome(), end.tally(&chain).difficulty), (Outcome::Cleared, None));
    let plain =
        Gauntlet::start(&chain, &weekly(|it| (it.week, it.players) = (Some(3), 2))).unwrap();
    assert_eq!(sync_test(plain, &chain, run.inputs(), 1).unwrap(), end);
}

#[test]
fn the_board_keeps_each_accounts_best_in_order_of_time_and_by_week() {
    let ((folder, board), [fast, _, slow, slower]) = (board(), &*CLEARS);
    let ranks = [("ANA", slow), ("BO", fast), ("bo", slower)]
        .map(|(who, run)| board.submit(who, run).unwrap().rank);
    let top = Board::new(&folder, 0).unwrap().top().unwrap().standings;
    assert_eq!(ranks, [1, 1, 1]);
    let rows: Vec<_> = top.iter().map(|it| (&*it.account, u64::from(it.time.0))).collect();
    assert_eq!(rows, [("BO", fast.summary().ticks.0), ("ANA", slow.summary().ticks.0)]);
    assert!(
        Board::audit(&top[0]).is_ok()
            && Board::new(&folder, 12).unwrap().top().unwrap().standings.is_empty()
    );

    let mut forged = top[1].clone();
    forged.time = Ticks(1);
    assert_eq!(Board::audit(&forged).unwrap_err().tag(), "board-unverified");
}

#[test]
fn the_board_refuses_all_but_a_verified_clear_with_no_death() {
    let ((folder, board), good) = (board(), &CLEARS[0]);
    let claimed = |setup: &Setup, ticks: usize| {
        let mut run = Recording::new(good.provenance().clone(), setup.clone(), good.summary().hash);
        good.inputs()
            .take(ticks)
            .for_each(|inputs| run.push(inputs, good.summary().hash, Outcome::Cleared));
        run
    };
    let strong =
        Lineup::load(&edited("arcade/weapons.json", r#""damage": 1,"#, r#""damage": 50,"#))
            .unwrap();
    let padded = format!("Weekly Chain{}", "-".repeat(1 << 20));
    let cases = [
        (play(&LINEUP, weekly(|_| {}), 1).1, "board-deaths"),
        (play(&LINEUP, weekly(|_| {}), u32::MAX).1, "board-not-a-clear"),
        (claimed(good.setup(), 0), "board-not-a-clear"),
        (claimed(good.setup(), 100), "board-unverified"),
        (play(&strong, weekly(|_| {}), 0).1, "board-unverified"),
        (claimed(&weekly(|it| it.week = Some(12)), 9), "board-other-game"),
        (claimed(&weekly(|it| it.stage = StageChoice::Number(2)), 9), "board-other-game"),
        (claimed(&weekly(|it| it.carried = vec![Carried::default()]), 9), "board-other-game"),
        (with_setup(good, |it| it.gadgets = vec!["junk".into()]), "board-other-game"),
        (with_setup(good, |it| it.operators = vec!["x".repeat(30 << 20)]), "board-invalid-setup"),
        (with_setup(good, |it| it.operators = vec!["rook".into(); 5]), "board-invalid-setup"),
        (with_setup(good, |it| it.operators = vec!["\u{1b}[2J".into()]), "board-invalid-setup"),
        (
            with_setup(good, |it| it.stage = StageChoice::Name(padded.clone())),
            "board-invalid-setup",
        ),
    ];
    for (run, tag) in cases {
        assert_eq!(board.submit("ANA", &run).unwrap_err().tag(), tag);
    }
    assert_eq!(board.submit("../x", good).unwrap_err().tag(), "board-bad-account");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn writers_at_once_all_get_on_and_a_cut_off_file_loses_only_the_last() {
    let (folder, board) = &board();
    std::thread::scope(|scope| {
        for (who, run) in ["A", "B", "C", "D"].into_iter().zip(&*CLEARS) {
            scope.spawn(move || board.submit(who, run).unwrap());
        }
    });
    assert_eq!(board.top().unwrap().standings.len(), 4);
    let file =
        std::fs::File::options().write(true).open(folder.path().join("gauntlet-week-0.save"));
    file.unwrap().set_len(1000).unwrap();
    let read = || board.top().map(|it| (it.standings.len(), it.damage.is_some())).unwrap();
    assert_eq!(read(), (3, true));
    std::fs::write(folder.path().join("gauntlet-week-0.backup"), "").unwrap();
    assert_eq!(read(), (0, true));
    board.submit("EVE", &CLEARS[0]).unwrap();
    assert!(read() == (1, false) && folder.path().join("gauntlet-week-0.damaged").exists());
}

#[test]
fn a_run_is_refused_under_a_second_account_however_it_is_dressed() {
    let ((folder, board), run) = (board(), &CLEARS[0]);
    board.submit("ANA", run).unwrap();
    let saved = || std::fs::read(folder.path().join("gauntlet-week-0.save")).unwrap();
    let before = saved();
    let copies = [
        with_setup(run, |it| it.operators = vec!["rook".into()]),
        replayed(run, 30, |_| {}),
        replayed(run, 0, |inputs| inputs.push(PlayerInput::Dropped)),
    ];
    for copy in &copies {
        let refusal = board.submit("BO", copy).unwrap_err();
        assert_eq!(refusal.to_string(), "this run has been entered by `ANA`");
    }
    assert!(saved() == before && !folder.path().join("gauntlet-week-0.backup").exists());
    assert_eq!(board.submit("ana", run).unwrap().rank, 1);
}

#[test]
fn an_entry_holds_its_run_and_no_padding() {
    let ((_folder, board), run) = (board(), &CLEARS[0]);
    let crowded = replayed(run, 0, |inputs| inputs.resize(5, PlayerInput::Dropped));
    assert_eq!(board.submit("ANA", &crowded).unwrap_err().tag(), "board-unverified");
    let entered = board.submit("ANA", &replayed(run, 500, |_| {})).unwrap();
    assert!(entered.replay == run.to_bytes().unwrap());
}

#[test]
fn a_week_takes_no_run_before_it_begins() {
    // The chains repeat every twelve weeks, so this one's is week 0's.
    let week = (v4_host::this_week() / 12 + 2) * 12;
    let (folder, run) =
        (TempDir::new().unwrap(), with_setup(&CLEARS[0], |it| it.week = Some(week)));
    let refusal = Board::new(&folder, week).unwrap().submit("ANA", &run).unwrap_err();
    assert_eq!(refusal.tag(), "board-future-week");
    let past = with_setup(&run, |it| it.week = Some(week - 24));
    assert!(Board::new(&folder, week - 24).unwrap().submit("ANA", &past).is_ok());
}

#[test]
fn a_saved_run_comes_back_unchanged_and_plays_on_or_is_refused_after_edits() {
    let (run, own) = (&CLEARS[0], chain(CLEARS[0].setup()));
    let mut game = Gauntlet::start(&own, run.setup()).expect("a valid setup");
    let mut halfway = game.clone();
    for (tick, inputs) in run.inputs().enumerate() {
        game.step(&own, inputs.as_ref());
        assert_eq!(game.clone().restore(&own).as_ref(), Ok(&game));
        if tick as u64 == run.summary().ticks.0 / 2 {
            halfway = game.clone();
        }
    }
    let report = v4_core::save::edit_test(&halfway, 1, 400, |game| {
        let (mut game, mut rng) = (game.restore(&own)?, v4_core::Rng::new(1));
        for _ in 0..40 {
            game.step(&own, &[PlayerInput::Present(game.random_input(&own, &mut rng))]);
        }
        game.tally(&own);
        Ok(())
    });
    assert!(report.expect("none panics").refused > 50);

    let refusal = |setup| halfway.clone().restore(&chain(&setup)).expect_err("another chain");
    assert!(refusal(weekly(|setup| setup.week = Some(1))).field().starts_with("battle.stage."));
    assert_eq!(refusal(weekly(|setup| setup.stage = StageChoice::Number(2))).field(), "rounds");
}
