//! The header and the C# bindings are those of the Rust. With `UPDATE=1`, these tests write them.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn expect_file(path: &str, text: &str) {
    let path = root().join(path);
    if std::env::var_os("UPDATE").is_some() {
        fs::write(&path, text).expect("it can be written");
    }
    let committed = fs::read_to_string(&path).unwrap_or_default();
    assert!(committed.lines().eq(text.lines()), "run UPDATE=1 cargo test, for {}", path.display());
}

#[test]
fn the_header_is_up_to_date() {
    let config = cbindgen::Config::from_file(root().join("cbindgen.toml")).expect("it is valid");
    let builder = cbindgen::Builder::new().with_config(config).with_src(root().join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().expect("it can be parsed").write(&mut header);
    expect_file("include/v4.h", &String::from_utf8_lossy(&header));
}

#[test]
fn the_csharp_bindings_are_up_to_date() {
    let entries = fs::read_dir(root().join("src")).expect("it is there").flatten();
    let mut sources: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    sources.sort();
    let made = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Native.g.cs");
    sources
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("V4")
        .csharp_class_name("Native")
        .csharp_class_accessibility("public")
        .csharp_dll_name("v4")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("V4_"))
        .csharp_type_rename(|name| name.strip_prefix("V4").unwrap_or(&name).into())
        .generate_csharp_file(&made)
        .expect("it can be parsed");
    expect_file("csharp/Native.g.cs", &fs::read_to_string(made).expect("it was written"));
}
