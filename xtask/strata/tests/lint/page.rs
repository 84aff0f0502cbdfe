//! `graph --format html`.

use std::process::Command;

use insta::assert_snapshot;

use crate::scratch::{Scratch, TWO_LEVELS};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--";

/// What a reader does, run after the page's own script. Each step notes what is then on the screen.
const READER: &str = r##"<script>
const lines = [];
const names = (query) => [...document.querySelectorAll(query)].map((it) => it.textContent).sort().join(", ");
const note = (step, query) => lines.push(`${step}: ${names(query)}`);
const press = (element, type) => element.dispatchEvent(new MouseEvent(type, { bubbles: true }));
const node = (name) => [...document.querySelectorAll(".node")].find((it) => it.textContent === name);
const type = (text) => {
  document.getElementById("search").value = text;
  document.getElementById("search").dispatchEvent(new Event("input"));
};
note("drawn", ".node");
note("red", ".edge.violation");
note("hidden", ".edge[style*=none]");
document.getElementById("implied").click();
note("hidden with implied edges on", ".edge[style*=none]");
type("LO");
note("found by LO", ".node.match");
type("");
press(node("high"), "click");
note("high uses", ".node.uses:not(.selected)");
note("high is used by", ".node.user:not(.selected)");
note("its figures", "#panel > p:first-of-type");
press(node("tool"), "dblclick");
note(`focus ${location.hash}`, ".node");
document.getElementById("all").click();
document.querySelector("summary").click();
note("a finding lights", ".node:not(.dim)");
note("and says", "details[open] li");
lines.push(`images: ${document.images.length}`);
document.body.replaceChildren(Object.assign(document.createElement("pre"), { id: "seen", textContent: lines.join("\n") }));
</script>"##;

fn page() -> (Scratch, String) {
    let more = format!(
        "[crates.app]\ndepends-on = ['high', 'low']\n[crates.tool]\ndepends-on = ['low']\n[[forbid]]\nfrom = 'tool'\nto = 'low'\nreason = '{HOSTILE}'"
    );
    let scratch = Scratch::new(
        &["low", "high: low", "app: high low", "tool: low"],
        &format!("{TWO_LEVELS}{more}"),
    );
    let (status, page) = scratch.strata("graph --format html");
    assert_eq!(status, 0, "{page}");
    (scratch, page)
}

#[test]
fn the_page_needs_nothing_else_and_text_stays_text() {
    let (_, page) = page();
    for sign in ["://", " src=\"", "href=", "@import", "<img", "<!--"] {
        assert!(!page.contains(sign), "{sign}");
    }
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
#[ignore = "needs Chromium: the one on the path, or the one that BROWSER names"]
fn a_reader_can_search_focus_and_see_violations_in_a_browser() {
    let (scratch, page) = page();
    scratch.write("page.html", page + READER);
    let mut browser = Command::new(std::env::var_os("BROWSER").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--disable-component-update", "--disable-sync", "--dump-dom"]);
    // Chromium will not start as root with its sandbox on.
    let user = Command::new("id").arg("-u").output();
    browser.args(user.is_ok_and(|user| user.stdout == b"0\n").then_some("--no-sandbox"));
    browser.arg(format!("--user-data-dir={}", scratch.path("profile").display()));
    let output = browser.arg(scratch.path("page.html")).output().expect("the browser starts");
    let dom = String::from_utf8_lossy(&output.stdout);
    let seen = dom.split_once("<pre id=\"seen\">").and_then(|(_, rest)| rest.split_once("</pre>"));
    assert_snapshot!(seen.expect("the scripts run to their end").0);
}
