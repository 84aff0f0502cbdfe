//! Fluent files, the fallback chain and the pseudo-locale.

use v4_core::content::Document;
use v4_core::text::{Catalogue, Locale, Translate};

fn catalogue(files: &[(&str, &str)]) -> Catalogue {
    let mut catalogue = Catalogue::default();
    for (locale, text) in files {
        let file = Document::new(format!("{locale}.ftl"), text);
        catalogue.add(locale.parse().expect("a locale"), &file).expect("valid");
    }
    catalogue
}

fn locale(name: &str) -> Locale {
    name.parse().expect("a locale")
}

#[test]
fn a_message_comes_from_the_region_then_the_language_then_english() {
    let all = catalogue(&[
        ("en", "a = en\nb = en\nc = en"),
        ("pt", "a = pt\nb = pt"),
        ("pt-BR", "a = br"),
    ]);
    let said = |name| ["a", "b", "c", "d"].map(|id| all.localizer(&locale(name)).say(id));
    assert_eq!(said("pt_br.UTF-8"), ["br", "pt", "en", "d"]);
    assert_eq!(said("pt-PT"), ["pt", "pt", "en", "d"]);
    assert_eq!(said("ja"), ["en", "en", "en", "d"]);
    assert_eq!(all.missing(&locale("pt-BR")), ["c"]);
}

#[test]
fn each_language_has_its_own_plurals() {
    let all = catalogue(&[("pl", "n = { $n ->\n [one] one\n [few] few\n *[many] many\n }")]);
    let said =
        [1, 2, 5, 12, 22].map(|n| all.localizer(&locale("pl")).with("n", &[("n", n.into())]));
    assert_eq!(said, ["one", "few", "many", "many", "few"]);
}

#[test]
fn a_translation_with_a_misspelt_argument_gives_way() {
    let all = catalogue(&[("en", "hi = Hi { $who }"), ("pt", "hi = Oi { $woh }")]);
    assert_eq!(
        all.localizer(&locale("pt")).with("hi", &[("who", "{ Rook }".into())]),
        "Hi { Rook }"
    );
}

#[test]
fn the_pseudo_locale_marks_messages_and_not_their_arguments() {
    let words = catalogue(&[("en", "hi = Name { $who }")]).localizer(&Locale::pseudo());
    assert_eq!(words.with("hi", &[("who", "Vega".into())]), "[Ñááméé Vega]");
}

#[test]
fn a_title_from_content_is_translated_by_its_words() {
    let words = catalogue(&[("pt", "name-iron-hydra = Hidra")]).localizer(&locale("pt"));
    assert_eq!([words.name("Iron  HYDRA!"), words.name("Moth")], ["Hidra", "Moth"]);
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let words = catalogue(&[("en", "\u{feff}a =\r\n    one\r\n    two\r\n\r\nb = three\r\n")])
        .localizer(&locale("en"));
    assert_eq!([words.say("a"), words.say("b")], ["one\ntwo", "three"]);
}

#[test]
fn a_file_with_a_fault_names_the_line_and_adds_nothing() {
    let deep = format!("b = ok\nc = {}", "{".repeat(100_000));
    for (text, cause) in [
        ("b = ok\nc { x", "Expected a token"),
        ("b = ok\na = again", "defined twice"),
        (&deep, "nest too deep"),
    ] {
        let mut all = catalogue(&[("en", "a = first")]);
        let error =
            all.add(Locale::english(), &Document::new("more.ftl", text)).unwrap_err().to_string();
        assert!(error.starts_with("more.ftl:2:") && error.contains(cause), "{error}");
        assert_eq!(all.localizer(&Locale::english()).find("b", &[]), None);
    }
}

#[test]
fn a_bracket_in_plain_text_neither_hides_nesting_nor_counts_against_other_messages() {
    let add =
        |text: &str| Catalogue::default().add(Locale::english(), &Document::new("en.ftl", text));
    assert_eq!(add(&String::from_iter((0..300).map(|at| format!("sad-{at} = :(\n")))), Ok(()));
    let nested = format!("a = {}", "{ $x ->\n *[other] ) ".repeat(100_000));
    assert!(add(&nested).unwrap_err().to_string().contains("could nest too deep"));
}
