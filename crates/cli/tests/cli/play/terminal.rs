//! The screen, in a real terminal that tmux provides.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::send_signal;
use crate::support::{has_tool, stockfish};

/// Runs the command, and then says whether the terminal's modes are as they were. `pendin` is no
/// mode: macOS sets it on any return to line editing.
const SCRIPT: &str = r#"modes() { stty -a | sed 's/-*pendin//'; }
before=$(modes)
sh -c 'echo $$ > pid; exec "$@"' sh "$@"
[ "$before" = "$(modes)" ] && echo restored
cat"#;

/// An 80×24 window on a tmux server of its own.
struct Window(TempDir);

impl Window {
    fn open(arguments: &[&str]) -> Option<Self> {
        let window = has_tool(&["tmux", "-V"]).then(|| Self(tempfile::tempdir().unwrap()))?;
        let session = [
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "env",
            "NO_COLOR=1",
        ];
        let play = [
            "sh",
            "-c",
            SCRIPT,
            "sh",
            env!("CARGO_BIN_EXE_guarini"),
            "play",
        ];
        window.tmux(&[&session[..], &play, arguments].concat());
        window.expect("Saving to game-");
        Some(window)
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.current_dir(self.0.path())
            .args(["-S", "socket", "-f", "/dev/null"]);
        String::from_utf8(tmux.args(arguments).output().unwrap().stdout).unwrap()
    }

    fn press(&self, keys: &str) -> &Self {
        self.tmux(
            &["send-keys"]
                .into_iter()
                .chain(keys.split(' '))
                .collect::<Vec<_>>(),
        );
        self
    }

    /// Presses the left button on one cell and lets go on another. Cells count from 1.
    fn drag(&self, from: (u8, u8), to: (u8, u8)) -> &Self {
        let report = format!("\x1b[<0;{};{}M\x1b[<0;{};{}m", from.0, from.1, to.0, to.1);
        self.tmux(&["send-keys", "-l", &report]);
        self
    }

    fn click(&self, cell: (u8, u8)) -> &Self {
        self.drag(cell, cell)
    }

    #[track_caller]
    fn expect(&self, text: &str) -> &Self {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        for _ in 0..1500 {
            if screen().contains(text) {
                return self;
            }
            thread::sleep(Duration::from_millis(20));
        }
        panic!("{text:?} is not on the screen:\n{}", screen());
    }

    #[track_caller]
    fn expect_restored(&self) {
        self.expect("The game is saved in game-").expect("restored");
        let modes = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}";
        assert_eq!(self.tmux(&["display-message", "-p", modes]), "0 0 1 1\n");
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

/// The cell of a square, with White at the bottom.
fn cell(square: &str) -> (u8, u8) {
    let [file, rank] = square.as_bytes() else {
        panic!("{square}")
    };
    (6 + 5 * (file - b'a'), 3 + 2 * (b'8' - rank))
}

#[test]
fn a_game_is_played_with_keys_and_the_mouse() {
    let fen = "4k3/1P5p/8/8/8/8/6p1/4K2R w K - 0 1";
    let Some(window) = Window::open(&["--fen", fen, "--clock", "90", "--white", "Vera"]) else {
        return;
    };
    window.expect(" 1:30:00").expect("White (Vera)");
    window.click(cell("b7")).expect("<P>").expect("(.)");
    window
        .click(cell("b8"))
        .expect("Promote to:")
        .click((28, 23));
    window.expect("1. b8=R+").expect("[R]").expect("!k!");
    // A second click puts a piece back, but a drag from it still moves it.
    window.click(cell("h7")).expect("<p>");
    window.click(cell("h7")).expect(" p\n");
    window.click(cell("e8")).expect("<k>");
    window.drag(cell("e8"), cell("e7")).expect("1... Ke7");
    window
        .press("Kd2 Enter g1 Enter")
        .expect("Promote to:")
        .press("n")
        .expect("2... g1=N");
    window
        .press("Tab")
        .expect("h    g    f")
        .click(cell("a8"))
        .expect("<R>");
    window.press("Left").expect("An earlier position");
    window
        .press("undo Enter")
        .expect("moves are final")
        .press("Escape");
    window.tmux(&["resize-window", "-x", "40", "-y", "16"]);
    window.expect("h  g  f").expect("| Tab flips\n");
    window.tmux(&["resize-window", "-x", "80", "-y", "24"]);
    window.expect("h    g    f");
    window.press("C-c").expect_restored();
}

#[test]
fn a_small_window_keeps_every_promotion_and_the_clocks() {
    let fen = "4k3/1P5p/8/8/8/8/8/4K3 w - - 0 1";
    let Some(window) = Window::open(&["--fen", fen, "--clock", "90"]) else {
        return;
    };
    window.tmux(&["resize-window", "-x", "28", "-y", "16"]);
    window.expect("a  b  c").press("b8 Enter");
    window.expect("[Q] [R] [B] [N]").click((26, 15));
    window.expect("1. b8=N");
    window.tmux(&["resize-window", "-x", "28", "-y", "10"]);
    window.expect("the board.").expect("White").expect(" 1:2");
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for signal in ["-TERM", "-HUP", "-QUIT"] {
        let Some(window) = Window::open(&[]) else {
            return;
        };
        let id = fs::read_to_string(window.0.path().join("pid")).unwrap();
        send_signal(signal, id.trim());
        window.expect_restored();
    }
}

#[test]
fn resigning_asks_who_and_whether() {
    let Some(window) = Window::open(&[]) else {
        return;
    };
    window.press("e4 Enter resign Enter").expect("Who resigns?");
    window.press("w Enter").expect("White resigns?");
    window
        .press("e5 Enter")
        .expect("Nothing was done.")
        .expect("Black to move.");
    window
        .press("resign Enter white Enter y Enter")
        .expect("Black wins by resignation");
}

#[test]
fn draw_offers_and_accepts() {
    let Some(window) = Window::open(&[]) else {
        return;
    };
    window
        .press("e4 Enter e5 Enter d4 Enter draw Enter")
        .expect("Who offers a draw?");
    window.press("w Enter").expect("White offers a draw.");
    window.press("draw Enter").expect("Drawn by agreement");
}

#[test]
fn the_clock_waits_for_the_players() {
    let Some(window) = Window::open(&["--clock", "0+0.2"]) else {
        return;
    };
    thread::sleep(Duration::from_millis(500));
    window.expect("Enter starts play.").expect("0:00.2  White");
    window.press("Enter").expect("Black wins on time");
}

#[test]
fn a_move_typed_while_looking_back_is_not_played() {
    let Some(window) = Window::open(&[]) else {
        return;
    };
    window
        .press("e4 Enter e5 Enter Left Left d4 Enter")
        .expect("d4 was not played");
    window
        .press("Down")
        .expect("White to move.")
        .press("d4 Enter")
        .expect("2. d4");
}

#[test]
fn help_starts_at_its_top_and_scrolls() {
    let Some(window) = Window::open(&[]) else {
        return;
    };
    window.tmux(&["resize-window", "-x", "60", "-y", "16"]);
    window
        .expect("a  b  c")
        .press("help Enter")
        .expect("make a move");
    window.press("NPage NPage NPage").expect("Ctrl-C leaves");
}

#[test]
fn the_engine_answers_and_resign_is_the_players_own() {
    let open = |engine| Window::open(&["--engine", engine, "--level", "1"]);
    let Some(window) = stockfish().and_then(open) else {
        return;
    };
    window.press("e4 Enter").expect("Black plays 1...");
    window.press("resign Enter").expect("White resigns?");
}
