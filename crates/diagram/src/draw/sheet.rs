use super::canvas::{Canvas, extent};
use super::picture::{Picture, key_line};
use super::text::{self, GAP, TextStyle};
use crate::notation::printable;

/// Several pictures, set out in rows. Collect it from an iterator of them.
///
/// ```
/// # use guarini_diagram::{Mark, Picture, Sheet, TextStyle};
/// let empty = Picture::new(1, 2)?;
/// let sheet: Sheet = (0..2).map(|column| empty.clone().mark((0, column), Mark::Dot).clone()).collect();
/// assert_eq!(sheet.to_text(TextStyle::default(), 80), "\
/// 1  *  .   1  .  *
///    a  b      a  b
/// ");
/// # Ok::<(), guarini_diagram::DrawError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pictures: Vec<Picture>,
    caption: Option<String>,
}

impl Sheet {
    /// Adds a picture after the others.
    pub fn push(&mut self, picture: Picture) {
        self.pictures.push(picture);
    }

    /// Writes one line under all the pictures. Control characters are spelled out.
    pub fn caption(&mut self, caption: impl AsRef<str>) -> &mut Self {
        self.caption = Some(printable(caption.as_ref()));
        self
    }

    /// The pictures as text, with as many side by side as fit in `width` characters.
    pub fn to_text(&self, style: TextStyle, width: usize) -> String {
        let block = |picture| text::lines(picture, style);
        let blocks: Vec<_> = self.pictures.iter().map(block).collect();
        let across = (width.saturating_add(GAP) / text::pitch(&blocks)).max(1);
        let bands = text::in_bands(&blocks, across).into_iter();
        let footer = [self.caption.clone(), key_line(&self.pictures)];
        let lines = (bands.map(|line| line.text)).chain(footer.into_iter().flatten());
        lines.map(|line| line + "\n").collect()
    }

    /// The pictures as one SVG document, about as wide as it is high.
    pub fn to_svg(&self) -> String {
        let extents = || self.pictures.iter().map(extent);
        let width = extents().map(|(width, _)| width).max().unwrap_or(1);
        let height = extents().map(|(_, height)| height).max().unwrap_or(1);
        let count = self.pictures.len().max(1);
        let across = (1..count)
            .find(|across| across * across * width >= count * height)
            .unwrap_or(count);

        let mut canvas = Canvas::default();
        for (index, picture) in self.pictures.iter().enumerate() {
            let x = index % across * width + (width - extent(picture).0) / 2;
            canvas.picture_at(picture, (x, index / across * height));
        }
        let extent = (across * width, count.div_ceil(across) * height);
        let extent = canvas.footer(extent, self.caption.clone());
        let extent = canvas.footer(extent, key_line(&self.pictures));
        canvas.finish(
            extent,
            self.caption.as_deref().unwrap_or("Chess diagrams"),
            &self.to_text(TextStyle::default(), 0),
        )
    }
}

impl FromIterator<Picture> for Sheet {
    fn from_iter<I: IntoIterator<Item = Picture>>(pictures: I) -> Self {
        Self {
            pictures: pictures.into_iter().collect(),
            caption: None,
        }
    }
}
