use std::ops::{Index, IndexMut};

use guarini_rules::Color;

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Both<T> {
    /// White's.
    pub white: T,
    /// Black's.
    pub black: T,
}

impl<T> Both<T> {
    /// What `value` gives for each player.
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        let [white, black] = Color::ALL.map(value);
        Self { white, black }
    }
}

impl<T> Index<Color> for Both<T> {
    type Output = T;

    fn index(&self, player: Color) -> &T {
        match player {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Color> for Both<T> {
    fn index_mut(&mut self, player: Color) -> &mut T {
        match player {
            Color::White => &mut self.white,
            Color::Black => &mut self.black,
        }
    }
}
