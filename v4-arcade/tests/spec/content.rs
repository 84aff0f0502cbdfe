//! Faults in the arcade's own files.

use v4_arcade::{Art, Rules};

use crate::range::edited;

#[test]
fn each_fault_names_its_file_and_place() {
    let edits = [
        ("tuning", r#""run_speed""#, r#""run_sped""#),
        ("tuning", "760", "-760"),
        ("tuning", r#""hold_height": 240"#, r#""hold_height": 24"#),
        ("weapons", r#""default": "machine-gun""#, r#""default": "machine-gum""#),
        ("weapons", r#""rate": 3, "#, ""),
        ("weapons", r#""effect": "PowerUp""#, r#""effect": "PowerUps""#),
        ("enemies", r#""sprite": "hornet""#, r#""sprite": "hornets""#),
        ("enemies", r#""enemy": "hydra-fanner""#, r#""enemy": "iron-hydra""#),
        ("enemies", r#""gravity": 1900"#, r#""gravity": 0"#),
        ("gameplay", r#""Revive""#, r#""Wake""#),
        ("art/sprites", r#""dust""#, r#""dirt""#),
        ("art/sprites", r#""size": [131, 230]"#, r#""size": [131, 231]"#),
    ];
    let errors = edits.map(|(file, from, to)| {
        let files = edited(&format!("arcade/{file}.json"), from, to);
        let findings = Rules::load(&files).and_then(|_| Art::load(&files)).unwrap_err();
        // Without line numbers, which any change to the content would move.
        findings.iter().map(|it| format!("{}: {}\n", it.file(), it.message())).collect::<String>()
    });
    insta::assert_snapshot!(errors.concat());
}
