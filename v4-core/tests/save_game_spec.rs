//! `SaveGameSpec`: a save is the old one or the new one, and is never misread.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::TempDir;
use v4_core::save::{Payload, Slot, Value};
use v4_core::{Cell, Rng};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct First {
    coins: u32,
}

impl Payload for First {
    const SCHEMA: u32 = 1;
}

/// Schema 2 renamed the coins, and schema 3 counts them in hundredths.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Third {
    cents: u64,
}

impl Payload for Third {
    const SCHEMA: u32 = 3;

    fn migrate(from: u32, old: Value) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        match from {
            1 => Ok(json!({ "gold": old["coins"] })),
            _ => Ok(json!({ "cents": old["gold"].as_u64().ok_or("no gold")? * 100 })),
        }
    }
}

/// With each count written in turn.
fn slot_after(counts: &[u32]) -> (TempDir, Slot) {
    let folder = TempDir::new().expect("a temporary folder");
    let slot = Slot::new(&folder, "Quick").expect("a plain name");
    counts.iter().for_each(|&coins| slot.write(Cell::STEALTH, &First { coins }).expect("writable"));
    (folder, slot)
}

#[test]
fn a_snapshot_holds_the_schema_the_slot_the_cell_and_the_payload() {
    assert!(slot_after(&[]).1.load::<First>().unwrap().is_none());
    let (_folder, slot) = slot_after(&[7]);
    let saved = slot.load::<First>().unwrap().unwrap();
    assert_eq!((saved.schema, &*saved.slot, saved.cell), (1, "quick", Cell::STEALTH));
    assert!(saved.payload.coins == 7 && saved.damage.is_none());
}

#[test]
fn a_file_of_format_1_opens() {
    let (_folder, slot) = slot_after(&[]);
    fs::write(slot.path(), include_bytes!("fixtures/format-1.save")).unwrap();
    assert_eq!(slot.load::<First>().unwrap().unwrap().payload, First { coins: 7 });
}

#[test]
fn a_save_cut_at_any_length_or_with_any_bit_flipped_falls_back_and_says_so() {
    let (_folder, slot) = slot_after(&[1, 2]);
    let whole = fs::read(slot.path()).unwrap();
    let flipped = (0..whole.len() * 8).map(|bit| {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    for bytes in (0..whole.len()).map(|length| whole[..length].to_vec()).chain(flipped) {
        fs::write(slot.path(), bytes).unwrap();
        let saved = slot.load::<First>().unwrap().unwrap();
        assert_eq!((saved.payload.coins, saved.damage.unwrap().tag()), (1, "save-damaged"));
    }
}

#[test]
fn writing_over_a_damaged_save_keeps_it_and_the_good_copy() {
    let (folder, slot) = slot_after(&[1, 2]);
    fs::write(slot.path(), "scrambled").unwrap();
    slot.write(Cell::NONE, &First { coins: 3 }).unwrap();
    assert_eq!(fs::read(folder.path().join("quick.damaged")).unwrap(), b"scrambled");
    fs::remove_file(slot.path()).unwrap();
    assert_eq!(slot.load::<First>().unwrap().unwrap().payload.coins, 1);
}

#[test]
fn with_no_good_copy_it_is_an_error_and_not_an_empty_slot() {
    let (_folder, slot) = slot_after(&[1]);
    fs::write(slot.path(), "").unwrap();
    assert_eq!(slot.load::<First>().unwrap_err().tag(), "save-damaged");
    assert!(slot.update(Cell::NONE, |_: &mut First| ()).is_err());
}

#[test]
fn an_older_save_migrates_through_each_schema() {
    let (_folder, slot) = slot_after(&[7]);
    let saved = slot.load::<Third>().unwrap().unwrap();
    assert_eq!((saved.schema, saved.payload), (1, Third { cents: 700 }));
}

#[test]
fn a_newer_save_is_refused_and_left_untouched() {
    let (_folder, slot) = slot_after(&[1]);
    slot.write(Cell::NONE, &Third { cents: 5 }).unwrap();
    let before = fs::read(slot.path()).unwrap();
    assert_eq!(slot.load::<First>().unwrap_err().tag(), "save-newer");
    assert_eq!(slot.write(Cell::NONE, &First { coins: 2 }).unwrap_err().tag(), "save-newer");
    assert_eq!(fs::read(slot.path()).unwrap(), before);
}

#[test]
fn a_payload_that_could_not_be_read_back_is_not_written() {
    #[derive(Serialize, Deserialize)]
    struct Speed(f32);
    impl Payload for Speed {
        const SCHEMA: u32 = 1;
    }
    let (_folder, slot) = slot_after(&[]);
    assert_eq!(slot.write(Cell::NONE, &Speed(f32::NAN)).unwrap_err().tag(), "save-mismatched");
    assert!(!slot.path().exists());
}

#[test]
fn a_name_cannot_leave_the_folder() {
    let long = "x".repeat(65);
    for name in ["", "..", "../up", "a/b", "a\\b", "/root", "C:", "a.b", "nul", "COM1", "é", &long]
    {
        assert_eq!(Slot::new("saves", name).unwrap_err().tag(), "save-bad-name", "{name}");
    }
}

#[test]
fn writers_at_once_lose_no_update() {
    let (_folder, slot) = slot_after(&[]);
    let add =
        || (0..25).for_each(|_| slot.update(Cell::NONE, |it: &mut First| it.coins += 1).unwrap());
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(add)));
    assert_eq!(slot.load::<First>().unwrap().unwrap().payload.coins, 100);
}

/// The test runs itself as the writer, which counts up for ever and says when each write is done.
#[test]
fn a_writer_killed_at_any_moment_leaves_the_old_save_or_the_new() {
    const FOLDER: &str = "V4_TEST_WRITER_FOLDER";
    const KILLS: u32 = 1000;
    let count = |it: &mut First| {
        it.coins += 1;
        it.coins
    };
    if let Some(folder) = std::env::var_os(FOLDER) {
        let slot = Slot::new(folder, "quick").unwrap();
        loop {
            eprintln!("{}", slot.update(Cell::NONE, count).unwrap());
        }
    }
    let ((folder, slot), mut rng) = (slot_after(&[0]), Rng::new(7));
    for _ in 0..KILLS {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["a_writer_killed_at_any_moment", "--nocapture"]).env(FOLDER, folder.path());
        let mut writer = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut written = BufReader::new(writer.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first: u32 = written.next().unwrap().parse().unwrap();
        std::thread::sleep(Duration::from_micros(rng.below(3000).into()));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let last = written.filter_map(|line| line.parse().ok()).fold(first, u32::max);
        let saved = slot.load::<First>().unwrap().unwrap();
        assert!(saved.damage.is_none() && (last..=last + 1).contains(&saved.payload.coins));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_save_as_it_was_and_no_draft() {
    let folder = TempDir::new().unwrap();
    let (slot, draft) = (Slot::new(&folder, "main").unwrap(), folder.path().join("main.draft"));
    slot.write(Cell::ARCADE, &First { coins: 1 }).unwrap();
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let error = slot.write(Cell::ARCADE, &First { coins: 2 }).unwrap_err();
    assert!(error.to_string().contains("No space left"), "{error}");
    assert!(draft.symlink_metadata().is_err());
    assert_eq!(slot.load::<First>().unwrap().unwrap().payload, First { coins: 1 });
}
