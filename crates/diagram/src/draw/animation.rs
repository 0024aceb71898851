//! Moves as an SVG that plays by itself.
//!
//! Time is counted in beats: a pause, one beat for each hop, and a pause. Every piece and caption
//! has one SMIL animation as long as the whole loop, so they cannot drift apart. A viewer that does
//! not animate shows the starting position.

use super::canvas::{Canvas, corner, extent};
use super::picture::{DrawError, Picture, key_line};
use crate::Notation;

const SECONDS_PER_BEAT: f64 = 0.9;
/// The beats of rest before the first move, and again after the last.
const PAUSE: usize = 2;
/// The part of its beat for which a piece is in motion.
const GLIDE: f64 = 0.7;

/// A picture and the moves that follow it.
///
/// ```
/// # use guarini_core::Color;
/// # use guarini_diagram::{Animation, Figure, Picture, Shape};
/// let mut start = Picture::new(3, 3)?;
/// start.put((0, 0), Figure::new(Shape::Knight, Color::White));
/// let mut animation = Animation::new(start);
/// animation.step([(0, 0), (2, 1)])?;
/// assert!(animation.to_svg().contains("1 of 1: a3-b1"));
/// # Ok::<(), guarini_diagram::DrawError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    start: Picture,
    end: Picture,
    goal: Option<Picture>,
    steps: Vec<Vec<(usize, usize)>>,
}

impl Animation {
    /// An animation that starts from `start` and has no moves yet.
    pub fn new(start: Picture) -> Self {
        Self {
            end: start.clone(),
            start,
            goal: None,
            steps: Vec::new(),
        }
    }

    /// Sets a still picture beside the moving one, so that a printed copy shows the goal too.
    pub fn goal(&mut self, goal: Picture) -> &mut Self {
        self.goal = Some(goal);
        self
    }

    /// Adds a move: the piece on the first square hops to each of the others in turn.
    ///
    /// # Errors
    ///
    /// If there is no such piece, or it has nowhere to go, or it would land on another piece, in a
    /// hole or off the board. The animation is then unchanged.
    pub fn step(
        &mut self,
        squares: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<(), DrawError> {
        let step: Vec<_> = squares.into_iter().collect();
        let &[from, .., to] = step.as_slice() else {
            return Err(DrawError::ImpossibleStep);
        };
        let board = &mut self.end;
        let is_free = |square| {
            square == from || (board.cell(square).figure.is_none() && !board.cell(square).hole)
        };
        if !step
            .iter()
            .all(|&square| board.contains(square) && is_free(square))
        {
            return Err(DrawError::ImpossibleStep);
        }
        let figure = board
            .cell_mut(from)
            .figure
            .take()
            .ok_or(DrawError::ImpossibleStep)?;
        board.put(to, figure);
        self.steps.push(step);
        Ok(())
    }

    /// An SVG document that plays the moves in a loop, naming each under the board. It has no
    /// script, so it also plays in an `<img>`.
    pub fn to_svg(&self) -> String {
        let captions = self.captions();
        // The widest caption decides the layout.
        let mut stage = self.start.clone();
        for (_, caption) in &captions {
            if caption.chars().count() > stage.caption.chars().count() {
                stage.caption.clone_from(caption);
            }
        }

        let mut canvas = Canvas::default();
        canvas.board(&stage);
        for square in stage.squares() {
            if let Some(figure) = stage.cell(square).figure {
                canvas.push("<g>");
                canvas.figure(figure, corner(&stage, square));
                canvas.push(&(self.journey(&stage, square) + "</g>"));
            }
        }
        canvas.arrows(&stage);
        for (index, (beat, caption)) in captions.iter().enumerate() {
            let until = captions
                .get(index + 1)
                .map_or(self.beats(), |&(beat, _)| beat);
            let frames = [(0.0, "0"), (*beat as f64, "1"), (until as f64, "0")];
            canvas.push(&format!(r#"<g opacity="{}">"#, u8::from(index == 0)));
            canvas.caption(&stage, caption);
            let timing = self.timing(&frames[usize::from(index == 0)..]);
            canvas.push(&format!(
                r#"<animate attributeName="opacity" calcMode="discrete" {timing}/></g>"#
            ));
        }
        let moves: String = captions[1..]
            .iter()
            .map(|(_, caption)| format!("{caption}\n"))
            .collect();
        let (mut width, mut height) = extent(&stage);
        let mut description = format!("{}{moves}", self.start);
        if let Some(goal) = &self.goal {
            canvas.picture_at(goal, (width, 0));
            width += extent(goal).0;
            height = height.max(extent(goal).1);
            description += &goal.to_string();
        }
        let key = key_line(self.goal.iter().chain([&self.start]));
        let extent = canvas.footer((width, height), key);
        canvas.finish(extent, &self.start.caption, &description)
    }

    fn beats(&self) -> usize {
        2 * PAUSE + self.steps.iter().map(|step| step.len() - 1).sum::<usize>()
    }

    /// Each caption, with the beat on which it appears.
    fn captions(&self) -> Vec<(usize, String)> {
        let mut captions = vec![(0, self.start.caption.clone())];
        let notation = Notation::new(self.start.rows, self.start.columns);
        let mut beat = PAUSE;
        for (index, step) in self.steps.iter().enumerate() {
            let names: Vec<_> = step.iter().map(|&square| notation.name(square)).collect();
            captions.push((
                beat,
                format!("{} of {}: {}", index + 1, self.steps.len(), names.join("-")),
            ));
            beat += step.len() - 1;
        }
        captions
    }

    /// The element that moves the piece which starts on `home`.
    fn journey(&self, stage: &Picture, home: (usize, usize)) -> String {
        let offset = |square| {
            let ((x, y), (left, top)) = (corner(stage, square), corner(stage, home));
            let (across, down) = (x as isize - left as isize, y as isize - top as isize);
            format!("{across} {down}")
        };
        let mut square = home;
        let mut frames = vec![(0.0, offset(home))];
        for (beat, hop) in (PAUSE..).zip(self.steps.iter().flat_map(|step| step.windows(2))) {
            if hop[0] == square {
                frames.extend([
                    (beat as f64, offset(hop[0])),
                    (beat as f64 + GLIDE, offset(hop[1])),
                ]);
                square = hop[1];
            }
        }
        frames.push((self.beats() as f64, offset(square)));
        format!(
            r#"<animateTransform attributeName="transform" type="translate" {}/>"#,
            self.timing(&frames)
        )
    }

    /// The attributes that give an animated value its `frames`, each a beat and a value.
    fn timing(&self, frames: &[(f64, impl AsRef<str>)]) -> String {
        let beats = self.beats() as f64;
        let times: Vec<_> = frames
            .iter()
            .map(|(beat, _)| format!("{:.6}", beat / beats))
            .collect();
        let values: Vec<_> = frames.iter().map(|(_, value)| value.as_ref()).collect();
        format!(
            r#"dur="{:.1}s" repeatCount="indefinite" keyTimes="{}" values="{}""#,
            beats * SECONDS_PER_BEAT,
            times.join(";"),
            values.join(";")
        )
    }
}
