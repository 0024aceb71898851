//! Placements as lines of a list, and as pictures.

use std::fmt;
use std::sync::Arc;

use guarini_core::Color;
use guarini_diagram::{DrawError, Picture, Sheet};
use guarini_search::{Board, Square};
use serde::{Serialize, Serializer};

use crate::army::{Kind, Roster};
use crate::squares::names;
use crate::standing::Standing;
use crate::{Answer, Draw, Drawing, drawing};

/// What the placements of one list have in common.
#[derive(Debug)]
pub(crate) struct Scene {
    board: Board,
    kinds: Vec<Kind>,
}

impl Scene {
    pub(crate) fn new(roster: &Roster, board: &Board) -> Arc<Self> {
        let (board, kinds) = (board.clone(), roster.kinds.clone());
        Arc::new(Self { board, kinds })
    }

    /// The empty board.
    pub(crate) fn blank(&self) -> Result<Picture, DrawError> {
        Picture::of(&self.board)
    }

    /// Names the pieces of `placements`, with their numbers where all have the same.
    fn caption(&self, placements: &[Placement]) -> String {
        let company = |(index, kind): (usize, &Kind)| {
            let counts = placements
                .iter()
                .map(|placement| placement.groups[index].len());
            let count = counts.clone().max();
            let count = count.filter(|&most| counts.min() == Some(most));
            let noun = drawing::noun(&kind.piece);
            (count != Some(0)).then(|| drawing::company(count, kind.color, &noun))
        };
        let companies = self.kinds.iter().enumerate().filter_map(company);
        drawing::caption(&companies.collect::<Vec<_>>(), &self.board)
    }
}

/// One placement.
#[derive(Clone, Debug)]
pub struct Placement {
    scene: Arc<Scene>,
    /// The squares of each kind.
    groups: Vec<Vec<Square>>,
}

impl Placement {
    pub(crate) fn new(scene: &Arc<Scene>, groups: Vec<Vec<Square>>) -> Self {
        let scene = Arc::clone(scene);
        Self { scene, groups }
    }

    /// Each kind that it has, with the names of its squares.
    fn named_groups(&self) -> impl Iterator<Item = (&Kind, Vec<String>)> {
        let groups = self.scene.kinds.iter().zip(&self.groups);
        let groups = groups.filter(|(_, squares)| !squares.is_empty());
        groups.map(|(kind, squares)| (kind, names(&self.scene.board, squares)))
    }

    fn picture(&self) -> Result<Picture, DrawError> {
        let mut picture = self.scene.blank()?;
        for (kind, squares) in self.scene.kinds.iter().zip(&self.groups) {
            let figure = picture.figure_of(&kind.piece, kind.color.unwrap_or(Color::White));
            for &square in squares {
                picture.put(square.into(), figure);
            }
        }
        Ok(picture)
    }
}

impl Answer for Placement {}

/// The squares, each kind's after its name if there are several kinds; `-` for no pieces.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |(kind, squares): (&Kind, Vec<String>)| match self.scene.kinds.len() {
            1 => squares.join(" "),
            _ => format!("{kind} {}", squares.join(" ")),
        };
        let groups: Vec<_> = self.named_groups().map(describe).collect();
        let text = groups.join("; ");
        f.write_str(if text.is_empty() { "-" } else { &text })
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pieces = self.named_groups().flat_map(|(kind, squares)| {
            let stand = |square| Standing::new(kind.piece.to_string(), kind.color, square);
            squares.into_iter().map(stand)
        });
        serializer.collect_map([("placement", pieces.collect::<Vec<_>>())])
    }
}

impl Draw for Placement {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let caption = self.scene.caption(std::slice::from_ref(self));
        Ok(Drawing::Captioned(self.picture()?, caption))
    }
}

/// The first placements of a list, to be drawn side by side.
#[derive(Debug)]
pub struct Gallery {
    scene: Arc<Scene>,
    placements: Vec<Placement>,
    is_cut_short: bool,
}

impl Gallery {
    /// The most placements that it holds.
    pub(crate) const MOST: usize = 1000;

    pub(crate) fn new(scene: Arc<Scene>) -> Self {
        Self {
            scene,
            placements: Vec::new(),
            is_cut_short: false,
        }
    }

    /// Adds a placement, if there is room and the board can be drawn.
    pub(crate) fn push(&mut self, placement: &Placement) {
        self.is_cut_short = self.placements.len() == Self::MOST;
        if !self.is_cut_short && (!self.is_empty() || self.scene.blank().is_ok()) {
            self.placements.push(placement.clone());
        }
    }

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// Why the picture lacks placements, if it does.
    pub fn flaw(&self) -> Option<String> {
        let most = Self::MOST;
        let cut = || format!("only the first {most} placements are in the picture");
        match self.scene.blank() {
            Err(cause) => Some(cause.to_string()),
            Ok(_) if self.is_empty() => Some("there is no placement to draw".to_owned()),
            Ok(_) => self.is_cut_short.then(cut),
        }
    }
}

impl Draw for Gallery {
    fn draw(&self) -> Result<Drawing, DrawError> {
        if let [only] = &self.placements[..] {
            return only.draw();
        }
        let mut sheet = Sheet::default();
        for placement in &self.placements {
            sheet.push(placement.picture()?);
        }
        Ok(Drawing::Sheet(sheet, self.scene.caption(&self.placements)))
    }
}
