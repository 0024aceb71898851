//! From a tree to PGN.

use guarini_answers::{Error, Result};
use guarini_game::pgn::{Comment, GameResult, MAX_TAGS, MAX_VARIATION_DEPTH, Nag, Record};
use serde::Deserialize;

use super::check_size;
use crate::command::read_move;
use crate::reply::Pgn;
use crate::request::read_fen;

/// A tree as a page holds it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    fen: String,
    #[serde(default)]
    tags: Vec<(String, String)>,
    result: Option<String>,
    nodes: Vec<DraftNode>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DraftNode {
    parent: Option<usize>,
    uci: Option<String>,
    before: String,
    comment: String,
    nags: Vec<u8>,
}

/// The tree as PGN.
pub fn write(draft: &Draft) -> Result<Pgn> {
    let mut record = Record::new(read_fen(&draft.fen)?.0);
    record.set_result(match draft.result.as_deref() {
        Some("1-0") => GameResult::WhiteWins,
        Some("0-1") => GameResult::BlackWins,
        Some("1/2-1/2") => GameResult::Draw,
        Some("*") | None => GameResult::Unknown,
        _ => return Err(Error::new("a result is 1-0, 0-1, 1/2-1/2 or *").in_field("result")),
    });
    if draft.tags.len() > MAX_TAGS {
        let cause = format!("the game passes the limit of {MAX_TAGS} tags");
        return Err(Error::limit(cause).in_field("tags"));
    }
    for (name, value) in &draft.tags {
        record.tags_mut().set(name, value);
    }
    add_moves(&mut record, &draft.nodes).map_err(|error| error.in_field("nodes"))?;
    let pgn = record.to_string();
    Ok(Pgn { pgn })
}

fn add_moves(record: &mut Record, nodes: &[DraftNode]) -> Result<()> {
    let is_root = |node: &&DraftNode| node.parent.is_none() && node.uci.is_none();
    let no_root = || Error::new("the first node must be the root, with no parent or move");
    let root = nodes.first().filter(is_root).ok_or_else(no_root)?;
    check_size(nodes.len() - 1)?;
    let mut children = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate().skip(1) {
        let too_early = || Error::new(format!("node {index} must come after its parent"));
        let parent = node.parent.filter(|&parent| parent < index);
        children[parent.ok_or_else(too_early)?].push(index);
    }
    if let Some(opening) = comment(&root.comment) {
        record.push_comment(opening);
    }
    let tree = Branches { nodes, children };
    tree.extend(record, &tree.children[0], 0)
}

struct Branches<'a> {
    nodes: &'a [DraftNode],
    children: Vec<Vec<usize>>,
}

impl Branches<'_> {
    /// Adds the first of `choices` to `line` with all that follows it, and the rest as variations.
    fn extend<'a>(
        &'a self,
        line: &mut Record,
        mut choices: &'a [usize],
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_VARIATION_DEPTH {
            let cause = format!("variations pass the limit of {MAX_VARIATION_DEPTH} deep");
            return Err(Error::limit(cause));
        }
        while let Some((&main, others)) = choices.split_first() {
            let node = &self.nodes[main];
            let illegal = |why| Error::found_wrong(format!("node {main}: {why}"));
            let made = match node.uci.as_deref().unwrap_or_default() {
                "--" => None,
                text => Some(read_move(text, line.end()).map_err(illegal)?),
            };
            let mut variations = Vec::new();
            for &other in others {
                let mut variation = Record::new(*line.end());
                self.extend(&mut variation, &[other], depth + 1)?;
                variations.push(variation);
            }
            if let Some(before) = comment(&node.before) {
                line.push_comment(before);
            }
            let nags = node.nags.iter().copied().map(Nag::new);
            let played = line.push_annotated(made, nags, comment(&node.comment), variations);
            played.map_err(Error::found_wrong)?;
            choices = &self.children[main];
        }
        Ok(())
    }
}

fn comment(text: &str) -> Option<Comment> {
    (!text.trim().is_empty()).then(|| Comment::new(text))
}
