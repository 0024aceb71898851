//! From PGN or a FEN to a tree.

use guarini_answers::{Error, Location, Result};
use guarini_game::pgn::{Annotation, Comment, Line, Nag, Reader, Record};
use guarini_rules::Position;
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use super::{Node, check_size};
use crate::read_fen;

/// What to analyse: a game, a position, or with neither the starting position.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pgn: Option<String>,
    /// Which game of the PGN, counted from 1.
    game: Option<u64>,
    /// Whether a game with a bad move is read too. The rest of that move's line becomes a comment.
    #[serde(default)]
    up_to_fault: bool,
    fen: Option<String>,
}

/// A game with its variations.
#[derive(Debug, Serialize)]
pub struct Tree {
    /// How many games the source holds.
    games: u64,
    tags: Vec<(String, String)>,
    result: &'static str,
    nodes: Vec<Node>,
    warnings: Vec<String>,
}

/// The tree of a source.
pub fn read(source: &Source) -> Result<Tree> {
    let (record, games, warnings) = match (&source.pgn, &source.fen) {
        (Some(_), Some(_)) => return Err(Error::new("give a game or a position, and not both")),
        (Some(pgn), None) => choose(pgn, source).map_err(|error| error.in_field("pgn"))?,
        (None, Some(fen)) => {
            read_fen(fen).map(|(start, warnings)| (Record::new(start), 1, warnings))?
        }
        (None, None) => (Record::new(Position::start()), 1, Vec::new()),
    };
    let tags = record.tags().iter();
    let mut tree = Tree {
        games,
        tags: tags
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect(),
        result: record.result().as_str(),
        nodes: vec![Node::new(record.start())],
        warnings,
    };
    tree.annotate(0, record.main_line().preface(), 0, *record.start())?;
    tree.grow(record.main_line(), 0, *record.start())?;
    Ok(tree)
}

/// The game that `source` asks for, how many there are, and the warnings about it.
fn choose(pgn: &str, source: &Source) -> Result<(Record, u64, Vec<String>)> {
    let number = source.game.unwrap_or(1);
    let (mut chosen, mut games) = (None, 0);
    for game in Reader::new(pgn.as_bytes()) {
        games += 1;
        if games == number {
            chosen = Some(game.map_err(Error::new)?);
        }
    }
    let game = chosen.ok_or_else(|| match games {
        0 => Error::new("the text holds no game"),
        _ => Error::new(format!(
            "there is no game {number}: the text holds {}",
            counted(games, "game")
        )),
    })?;
    let report = game.check();
    check_size(report.plies())?;
    let record = if source.up_to_fault {
        game.record_broken()
    } else {
        game.record()
    };
    let record = record.map_err(|fault| {
        let place = fault.site().place();
        Error::found_wrong(fault).at(Location {
            source: "PGN".to_owned(),
            line: place.line() as usize,
            column: place.column() as usize,
            text: None,
        })
    })?;
    let faults = report.faults().iter().map(ToString::to_string);
    let warnings = report.warnings().iter().map(ToString::to_string);
    Ok((record, games, faults.chain(warnings).collect()))
}

impl Tree {
    /// Adds the moves of `line` under `parent`, which stands in `position`.
    fn grow(&mut self, line: &Line, mut parent: usize, mut position: Position) -> Result<()> {
        for ply in line.plies() {
            let (index, before) = (self.nodes.len(), position);
            check_size(index)?;
            self.nodes.push(Node {
                parent: Some(parent),
                ..Node::after(&mut position, ply.played())?
            });
            self.annotate(index, ply.annotations(), parent, before)?;
            parent = index;
        }
        Ok(())
    }

    /// Gives the node at `index` its notes. Their variations branch from `parent`, in `position`.
    fn annotate(
        &mut self,
        index: usize,
        notes: &[Annotation],
        parent: usize,
        position: Position,
    ) -> Result<()> {
        for note in notes {
            match note {
                Annotation::Nag(nag) => self.nodes[index].add_nag(*nag),
                Annotation::Comment(comment) => self.nodes[index].add_comment(comment),
                Annotation::Variation(line) if line.plies().is_empty() => {
                    self.annotate(index, line.preface(), parent, position)?;
                }
                Annotation::Variation(line) => {
                    let first = self.nodes.len();
                    self.grow(line, parent, position)?;
                    let comments: Vec<_> = line.comments().map(Comment::as_str).collect();
                    self.nodes[first].before = comments.join(" ");
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Node {
    fn add_comment(&mut self, comment: &Comment) {
        let mut pieces = comment.as_str().split("[%");
        let opening = pieces.next().into_iter();
        let prose =
            opening.chain(pieces.map(|rest| rest.split_once(']').map_or(rest, |(_, after)| after)));
        append(&mut self.comment, comment.as_str());
        prose.for_each(|words| append(&mut self.remark, words.trim()));
    }

    fn add_nag(&mut self, nag: Nag) {
        const SIGNS: [&str; 20] = [
            "", "!", "?", "!!", "??", "!?", "?!", "□", "", "", "=", "", "", "∞", "⩲", "⩱", "±",
            "∓", "+−", "−+",
        ];
        self.nags.push(nag.number());
        match SIGNS.get(usize::from(nag.number())) {
            None | Some(&"") => append(&mut self.glyphs, &nag.to_string()),
            Some(sign) => append(&mut self.glyphs, sign),
        }
    }
}

fn append(text: &mut String, more: &str) {
    text.extend((!text.is_empty() && !more.is_empty()).then_some(' '));
    text.push_str(more);
}
