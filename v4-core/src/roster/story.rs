//! An operator's Markdown file, and what is really in it.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::content::{ContentError, Document};

/// A backstory and an interview, under headings of those names.
#[derive(Clone, Debug)]
pub struct Story {
    document: Document,
    backstory: Range<usize>,
    interview: Range<usize>,
}

/// In lower case and without punctuation, so that a sentence is not made new by either.
pub(super) struct Sentence {
    pub words: Vec<String>,
    /// In the file.
    pub offset: usize,
}

impl Story {
    pub(super) fn of(document: Document) -> Story {
        let [backstory, interview] =
            ["backstory", "interview"].map(|it| section(document.text(), it));
        Story { document, backstory, interview }
    }

    /// The backstory as Markdown; empty if the file has no such heading.
    pub fn backstory(&self) -> &str {
        self.document.text()[self.backstory.clone()].trim()
    }

    /// The interview as Markdown; empty if the file has no such heading. Its questions are lines
    /// that start with `Q:`, and its answers with `A:`.
    pub fn interview(&self) -> &str {
        self.document.text()[self.interview.clone()].trim()
    }

    /// The length of the backstory, in words. Headings do not count, nor does a sentence that it
    /// has had before.
    pub fn words(&self) -> usize {
        let distinct = BTreeSet::from_iter(self.sentences().map(|it| it.words));
        distinct.iter().map(Vec::len).sum()
    }

    /// How many of the interview's questions have an answer.
    pub fn answers(&self) -> usize {
        let speakers = Vec::from_iter(self.interview().lines().filter_map(|line| {
            let (speaker, said) = line.split_once(':')?;
            words(said).next().map(|_| speaker.trim_matches(['*', '_', ' ']).to_lowercase())
        }));
        speakers.windows(2).filter(|pair| pair == &["q", "a"]).count()
    }

    /// Whether the backstory has these words, in any letter case.
    pub(super) fn mentions(&self, name: &str) -> bool {
        let stems = |text| {
            Vec::from_iter(
                str::split(text, |it: char| !it.is_alphanumeric())
                    .filter(|it| !it.is_empty())
                    .map(str::to_lowercase),
            )
        };
        let (all, name) = (stems(self.backstory()), stems(name));
        !name.is_empty() && all.windows(name.len()).any(|it| it == name)
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = Sentence> {
        let text = self.document.text();
        let blocks = self.backstory().split("\n\n").map(str::trim_start);
        // A heading ends at its line, whether or not a blank one follows.
        let prose = blocks.filter_map(|block| match heading(block.lines().next()?) {
            Some(_) => Some(block.split_once('\n')?.1),
            None => Some(block),
        });
        prose.flat_map(sentences).map(|sentence| Sentence {
            words: words(sentence).collect(),
            offset: sentence.trim_start().as_ptr().addr() - text.as_ptr().addr(),
        })
    }

    pub(super) fn error(&self, offset: usize, cause: String) -> ContentError {
        self.document.error_at_offset(offset, cause)
    }
}

/// One ends at the space after a stop, so that `02.40` is one word.
fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut has_stopped = false;
    text.split_inclusive(move |it: char| {
        let ends = has_stopped && it.is_whitespace();
        has_stopped = ".!?".contains(it) || (has_stopped && !ends && !it.is_alphanumeric());
        ends
    })
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split_whitespace().map(crate::content::loosely).filter(|it| !it.is_empty())
}

/// Its level and its title.
fn heading(line: &str) -> Option<(usize, &str)> {
    let title = line.trim_start().trim_start_matches('#');
    let level = line.trim_start().len() - title.len();
    (level > 0).then(|| (level, title.trim_matches(['#', ':', ' ', '\t', '\n'])))
}

/// From the heading of that title to the next that is as high.
fn section(text: &str, title: &str) -> Range<usize> {
    let start_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut headings = text.split_inclusive('\n').filter_map(|line| Some((line, heading(line)?)));
    let Some((line, (level, _))) = headings.find(|(_, it)| it.1.eq_ignore_ascii_case(title)) else {
        return 0..0;
    };
    let next = headings.find(|(_, it)| it.0 <= level);
    start_of(line) + line.len()..next.map_or(text.len(), |it| start_of(it.0))
}
