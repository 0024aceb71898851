//! From a tree to PGN. The tree is set down as rough movetext, which the PGN reader tidies.

use guarini_answers::{Error, Result};
use guarini_game::pgn::{Comment, MAX_TAGS, MAX_VARIATION_DEPTH, Reader};
use guarini_rules::Position;
use serde::Deserialize;

use super::{advance, check_size};
use crate::command::read_move;
use crate::{Pgn, read_fen};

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
    let (start, _) = read_fen(&draft.fen)?;
    let result = draft.result.as_deref().unwrap_or("*");
    if !["1-0", "0-1", "1/2-1/2", "*"].contains(&result) {
        return Err(Error::new("a result is 1-0, 0-1, 1/2-1/2 or *").in_field("result"));
    }
    if draft.tags.len() > MAX_TAGS {
        return Err(
            Error::limit(format!("the game passes the limit of {MAX_TAGS} tags")).in_field("tags"),
        );
    }
    let movetext = Movetext::of(&draft.nodes, start).map_err(|error| error.in_field("nodes"))?;
    let rough = format!("[FEN \"{start}\"]\n\n{movetext}{result}");
    let game = Reader::new(rough.as_bytes()).next();
    let game = game.ok_or_else(|| Error::new("the tree holds no game"))?;
    let mut record = game.map_err(Error::new)?.record().map_err(Error::new)?;
    record.tags_mut().remove("FEN");
    for (name, value) in &draft.tags {
        record.tags_mut().set(name, value);
    }
    let pgn = record.to_string();
    Ok(Pgn { pgn })
}

struct Movetext<'a> {
    nodes: &'a [DraftNode],
    children: Vec<Vec<usize>>,
    text: String,
}

impl<'a> Movetext<'a> {
    fn of(nodes: &'a [DraftNode], start: Position) -> Result<String> {
        let root = nodes
            .first()
            .filter(|root| root.parent.is_none() && root.uci.is_none());
        let root = root
            .ok_or_else(|| Error::new("the first node must be the root, with no parent or move"))?;
        check_size(nodes.len() - 1)?;
        let mut children = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate().skip(1) {
            let parent = node.parent.filter(|&parent| parent < index);
            let parent = parent
                .ok_or_else(|| Error::new(format!("node {index} must come after its parent")))?;
            children[parent].push(index);
        }
        let text = String::new();
        let mut movetext = Self {
            nodes,
            children,
            text,
        };
        movetext.comment(&root.comment);
        movetext.line(0, start, 0)?;
        Ok(movetext.text)
    }

    /// Writes all that follows `parent`, which stands in `position`.
    fn line(&mut self, mut parent: usize, mut position: Position, depth: usize) -> Result<()> {
        if depth > MAX_VARIATION_DEPTH {
            return Err(Error::limit(format!(
                "variations pass the limit of {MAX_VARIATION_DEPTH} deep"
            )));
        }
        while let Some((&main, others)) = std::mem::take(&mut self.children[parent]).split_first() {
            let next = self.ply(main, position)?;
            for &other in others {
                self.text.push('(');
                let branch = self.ply(other, position)?;
                self.line(other, branch, depth + 1)?;
                self.text.push_str(") ");
            }
            (parent, position) = (main, next);
        }
        Ok(())
    }

    /// Writes one node, and gives its position.
    fn ply(&mut self, index: usize, mut position: Position) -> Result<Position> {
        let node = &self.nodes[index];
        let made = match node.uci.as_deref().unwrap_or_default() {
            "--" => None,
            text => Some(
                read_move(text, &position)
                    .map_err(|why| Error::found_wrong(format!("node {index}: {why}")))?,
            ),
        };
        self.comment(&node.before);
        self.text += &(advance(&mut position, made)?.label + " ");
        self.text
            .extend(node.nags.iter().map(|nag| format!("${nag} ")));
        self.comment(&node.comment);
        Ok(position)
    }

    fn comment(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.text += &format!("{{{}}} ", Comment::new(text).as_str());
        }
    }
}
