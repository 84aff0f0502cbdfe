use std::rc::Rc;

use roxmltree::{Error, Node, ParsingOptions};
use v4_core::content::ContentError;

use crate::Result;
use crate::element::{Element, Place, Source};

/// Groups of layers are the only thing that nests, and no real map has this many levels.
const MAX_DEPTH: usize = 64;

const MAX_NODES: u32 = 1_000_000;

pub(crate) fn read(source: &Rc<Source>) -> Result<Element> {
    let (document, whole) = (&source.document, source.document.text());
    // Blank lines before the declaration are not XML, but editors and scripts leave them.
    let text = whole.trim_start();
    let skipped = &whole[..whole.len() - text.len()];
    if let Some(offset) = too_deep(text) {
        let cause = format!("nested deeper than the limit of {MAX_DEPTH} levels");
        return Err(document.error_at_offset(skipped.len() + offset, cause));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    match roxmltree::Document::parse_with_options(text, options) {
        Ok(tree) => Ok(convert(tree.root_element(), source, skipped.len())),
        Err(Error::NodesLimitReached) => Err(ContentError::new(
            document.name(),
            format!("over the limit of {MAX_NODES} XML nodes"),
        )),
        Err(error)
            if matches!(error, Error::UnclosedRootNode | Error::NoRootNode)
                || !text.trim_end().ends_with('>') =>
        {
            Err(document.error_at_offset(whole.len(), "the file is cut off"))
        }
        Err(error) => {
            let (at, cause) = (error.pos(), format!("this is not valid XML: {error}"));
            let cause = cause.replace(&format!(" at {at}"), "");
            Err(ContentError::new(document.name(), cause)
                .at(at.row + skipped.matches('\n').count() as u32, at.col))
        }
    }
}

/// Where the nesting passes the limit. The parser recurses, so this must be known before it runs.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, _) in text.match_indices('<') {
        let tag = text[offset + 1..].split('<').next().unwrap_or_default();
        match tag.chars().next() {
            Some('/') => depth = depth.saturating_sub(1),
            Some('?' | '!') => {}
            _ if tag.trim_end().ends_with("/>") => {}
            _ => depth += 1,
        }
        if depth > MAX_DEPTH {
            return Some(offset);
        }
    }
    None
}

fn convert(node: Node<'_, '_>, source: &Rc<Source>, skipped: usize) -> Element {
    let name = node.tag_name().name().to_ascii_lowercase();
    Element {
        attributes: node.attributes().map(|it| (it.name().into(), it.value().into())).collect(),
        children: node
            .children()
            .filter(Node::is_element)
            .map(|it| convert(it, source, skipped))
            .collect(),
        text: node.children().filter(Node::is_text).filter_map(|it| it.text()).collect(),
        ..Element::new(&name, source, Place::Offset(skipped + node.range().start))
    }
}
