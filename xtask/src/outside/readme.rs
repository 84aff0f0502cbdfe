//! A README's Rust as programs, made as rustdoc makes them.

#[derive(Debug, PartialEq)]
pub(super) struct Snippet {
    pub program: String,
    pub can_run: bool,
}

pub(super) fn snippets(readme: &str) -> Vec<Snippet> {
    let snippet = |block: &str| {
        let (kind, code) = block.split_once('\n').filter(|(kind, _)| kind.starts_with("rust"))?;
        let code =
            Vec::from_iter(code.lines().map(|it| it.strip_prefix("# ").unwrap_or(it))).join("\n");
        let program = if code.contains("fn main(") {
            code
        } else if code.ends_with("(())") {
            format!("fn main() -> Result<(), impl std::fmt::Debug> {{\n{code}\n}}")
        } else {
            format!("fn main() {{\n{code}\n}}")
        };
        Some(Snippet {
            program: format!("#![allow(unused)]\n{program}"),
            can_run: !kind.contains("no_run"),
        })
    };
    readme.split("```").skip(1).step_by(2).filter_map(snippet).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rust_is_taken_and_its_hidden_lines_are_shown() {
        let readme = "rust\n```sh\nls\n```\nrust\n```rust\nf()?;\n# Ok::<(), E>(())\n```\n```rust,no_run\nfn main() {}\n```";
        let programs = [
            ("fn main() -> Result<(), impl std::fmt::Debug> {\nf()?;\nOk::<(), E>(())\n}", true),
            ("fn main() {}", false),
        ];
        let expected = programs.map(|(text, can_run)| Snippet {
            program: format!("#![allow(unused)]\n{text}"),
            can_run,
        });
        assert_eq!(snippets(readme), expected);
    }
}
