//! The inspector's page, driven in headless Chromium. `cargo xtask ci --full` runs these.

use std::process::Command;

use serde_json::{Map, Value, json};
use v4_core::inspect::{Description, Entity, Handle, LogEntry, Panel, Row, Shape};
use v4_core::{Rng, StateHash, Tick};
use v4_inspect::{InspectError, Moment, Page, Source, Visit};

use crate::shell::Shell;

/// What a reader can do, for the scripts below.
const HANDS: &str = r##"
const all = selector => [...document.querySelectorAll(selector)];
const having = (selector, text) => all(selector).find(it => it.textContent.includes(text));
const textOf = selector => document.querySelector(selector).innerText;
const set = (id, value, kind) => { byId(id).value = value; byId(id).dispatchEvent(new Event(kind)); };
const tick = () => Number(byId("tick").value);
const row = name => all("#values .row").find(it => it.querySelector(".name").textContent.replace(/^[▸▾] /, "") === name);
const press = (within, text) => [...within.querySelectorAll("button")].find(it => it.textContent === text).click();
"##;

/// Runs a script in a page once that has opened, and returns what the script does.
fn drive(shell: &Shell, page: &str, script: &str) -> Value {
    let page = std::fs::read_to_string(shell.path(page)).expect("it was written");
    let driver = format!(
        "<script>{HANDS} inspector.then(app => {{ {script} }}).catch(error => `failed: ${{error.stack}}`)\
        .then(seen => document.body.append(element('pre', {{ id: 'seen' }}, encodeURIComponent(JSON.stringify(seen)))));</script>"
    );
    std::fs::write(shell.path("driven.html"), page + &driver).expect("the folder can be written");
    let mut browser = Command::new(std::env::var_os("BROWSER").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--disable-component-update", "--disable-sync", "--window-size=1500,900"]);
    browser.args(["--virtual-time-budget=600000", "--dump-dom"]);
    // Chromium will not start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|user| user.stdout == b"0\n");
    browser.args(is_root.then_some("--no-sandbox"));
    browser.arg(format!("--user-data-dir={}", shell.path("profile").display()));
    let dom = browser.arg(shell.path("driven.html")).output().expect("the browser starts").stdout;
    let dom = String::from_utf8_lossy(&dom);
    let seen = dom.rsplit_once("<pre id=\"seen\">").and_then(|(_, rest)| rest.split_once("</pre>"));
    let seen =
        Vec::from_iter(percent_encoding::percent_decode_str(seen.expect("the page opens").0));
    serde_json::from_slice(&seen).expect("JSON")
}

const MARKUP: &str = "</script><img src=x onerror=\"document.title='run'\"><b>é&amp;";

/// A game that is only its states, one for each tick. Every name in it is markup.
struct States(Vec<Value>);

struct State<'a>(&'a Value);

impl Source for States {
    fn title(&self) -> String {
        MARKUP.into()
    }

    fn setup(&self) -> String {
        "null".into()
    }

    fn last_tick(&self) -> Tick {
        Tick(self.0.len() as u64 - 1)
    }

    fn play(&mut self, visit: Visit<'_>) -> Result<(), InspectError> {
        _ = (0..).zip(&self.0).try_for_each(|(tick, state)| visit(Tick(tick), &State(state)));
        Ok(())
    }
}

impl Moment for State<'_> {
    fn state(&self) -> Result<Vec<u8>, serde_json::Error> {
        serde_json::to_vec(self.0)
    }

    fn hash(&self) -> StateHash {
        StateHash::of(self.0)
    }

    fn inputs(&self) -> String {
        "[]".into()
    }

    fn events(&self) -> Vec<LogEntry> {
        vec![LogEntry::new(MARKUP, MARKUP).about(Handle(1)).with_rows([Row::new(MARKUP, MARKUP)])]
    }

    fn describe(&self, description: &mut Description) {
        let mut entity = Entity::new(Handle(1), MARKUP).at([0.0; 3], 1.0);
        entity.panels.push(Panel::new(MARKUP, [Row::new(MARKUP, 1.0).why(MARKUP)]));
        entity.shapes.push(Shape::circle(MARKUP, [0.0; 3], 2.0));
        description.entities.push(entity);
    }

    fn describe_other(&self, _: &str, _: &mut Description) {}
}

fn random_value(rng: &mut Rng, depth: u32) -> Value {
    match rng.below(if depth == 0 { 8 } else { 12 }) {
        0 => Value::Null,
        1 => json!(rng.chance(0.5)),
        2 => json!(i64::from(rng.below(2000)) - 1000),
        3 => json!(u64::from(rng.next_u32()) << rng.below(33)),
        4 | 5 => serde_json::from_str(&rng.between(-1e4..1e4).to_string()).expect("a number"),
        6 => json!(f64::from(rng.next_u32()) / 7.0),
        7 => json!(
            ["", "née", "nè", "\u{feff}日本", "a"][rng.below(5) as usize]
                .repeat(rng.below(3) as usize)
        ),
        8 | 9 => (0..rng.below(5)).map(|_| random_value(rng, depth - 1)).collect(),
        _ => {
            let entries = (0..rng.below(5)).map(|_| {
                (
                    ["a", "b", "0", "1", "é"][rng.below(5) as usize].to_owned(),
                    random_value(rng, depth - 1),
                )
            });
            Value::Object(Map::from_iter(entries))
        }
    }
}

fn write(shell: &Shell, page: Result<Page, InspectError>) {
    std::fs::write(shell.path("page.html"), page.expect("it is small").to_html())
        .expect("it is written");
}

#[test]
#[ignore = "slow"]
fn the_page_has_every_value_of_every_tick_exactly() {
    let (shell, mut rng) = (Shell::new(), Rng::new(7));
    let states =
        Vec::from_iter((0..400).map(|tick| json!([tick * tick, random_value(&mut rng, 3)])));
    write(&shell, Page::of(&mut States(states.clone()), Tick(5)..));
    let script = r#"
        const [run] = app.runs, json = (node, tick) => {
          const value = run.at(node, tick), parts = () => run.presentIn(node, tick);
          if (value.kind === LIST) return `[${parts().map(part => json(part, tick))}]`;
          if (value.kind !== OBJECT) return show(value);
          return `{${parts().map(part => `${JSON.stringify(run.keys[part])}:${json(part, tick)}`)}}`;
        };
        return Array.from({ length: 395 }, (_, at) => json(run.find(["state"]), at + 5));"#;
    let texts: Vec<String> =
        serde_json::from_value(drive(&shell, "page.html", script)).expect("texts");
    for (text, state) in texts.iter().zip(&states[5..]) {
        assert_eq!(serde_json::from_str::<Value>(text).ok().as_ref(), Some(state));
    }
}

#[test]
#[ignore = "slow"]
fn a_reader_steps_plots_and_jumps_to_a_change_and_names_stay_text() {
    let (shell, state) = (Shell::new(), |tick: i32| json!({ "gold": tick / 70, MARKUP: [MARKUP] }));
    write(&shell, Page::of(&mut States((0..200).map(state).collect()), ..));
    let script = r##"
        const seen = [];
        all("#events .event")[3].click();
        press(document.body, "+1"); seen.push(tick());
        press(document.body, "+1 s"); seen.push(tick());
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true })); seen.push(tick());
        press(all("#values .row").at(-1), "plot");
        const markup = all("img, b").length;
        press(byId("tabs"), "State");
        for (const way of ["▶", "▶", "▶", "◀"]) { press(row("gold"), way); seen.push(tick()); }
        press(row("gold"), "plot");
        return [seen, all(".plot div").at(-1).innerText.trim(), markup + all("img, b").length, document.title];"##;
    let seen = drive(&shell, "page.html", script);
    assert_eq!(seen, json!([[4, 64, 63, 70, 140, 140, 70], "✕state.gold: 1", 0, MARKUP]));
}

#[test]
#[ignore = "slow"]
fn two_runs_open_at_their_first_difference_and_list_it() {
    let run = |slip: i32| {
        States(
            (0..900).map(|tick| json!({ "now": tick, "x": [0, (tick >= slip) as u8] })).collect(),
        )
    };
    let shell = Shell::new();
    write(&shell, Page::side_by_side(&mut run(1000), &mut run(640), ..));
    let script = r##"
        const rows = () => all("#values .row").map(it => [...it.querySelectorAll(".name, .value")].map(it => it.innerText));
        const seen = [tick(), app.first, rows()];
        press(document.body, "−1");
        return [...seen, rows(), all("#maps canvas").length];"##;
    let seen = drive(&shell, "page.html", script);
    assert_eq!(seen, json!([640, 340, [["state.x[1]", "A: 0", "B: 1"]], [], 2]));
}

#[test]
#[ignore = "slow"]
fn the_page_of_a_lost_mission_says_why_a_guard_raised_the_alarm_and_what_killed_the_player() {
    let shell = Shell::new();
    assert_eq!(
        shell.v4("run Tactical.Breach --input random --seed 3 --record lost.v4r").json["outcome"],
        "failed"
    );
    assert_eq!(shell.v4("inspect lost.v4r").status, Some(0));
    let script = r##"
        const find = words => { set("search", words, "input"); all("#events .event")[0].click(); return textOf("#event"); };
        const alarm = [find("raises the alarm"), row("Alertness").innerText, textOf("#values").includes("BEHAVIOR")];
        return [...alarm, find("Player 1 is killed"), row("Health").querySelector(".value").innerText];"##;
    let seen = drive(&shell, "lost.html", script);
    let has = |index: usize, words: &str| seen[index].as_str().is_some_and(|it| it.contains(words));
    assert!(
        has(0, "raises the alarm: it ")
            && has(0, "Player 1")
            && has(1, "Hostile")
            && seen[2] == true,
        "{seen}"
    );
    assert!(has(3, "Player 1 is killed by ") && has(3, "damage taken") && seen[4] == "0", "{seen}");
}

#[test]
#[ignore = "slow"]
fn a_game_that_does_not_fit_is_refused_with_the_ticks_that_do() {
    let text = |tick: u8| json!(char::from(b'a' + tick % 2).to_string().repeat(1 << 20));
    let refusal = Page::of(&mut States((0..140).map(text).collect()), ..).expect_err("140 MiB");
    assert!(refusal.to_string().ends_with("ticks 0 to 126; ask for a range of ticks"), "{refusal}");
}
