//! Odd questions under a small `--max-memory`, and the memory that Linux says the process took.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use jrandom::Random;

use crate::support::{command, guarini};

const LIMIT_MIB: u64 = 16;

/// For the program itself, its stacks and its buffers.
const SPARE_MIB: u64 = 28;

/// A question is stopped after so many hundredths of a second on a processor.
const MOST_TICKS: u64 = 25;

/// Fields of `/proc/PID/stat`, counted from the one after the program's name.
#[cfg(feature = "serve")]
pub(crate) const STATE: usize = 0;
#[cfg(feature = "serve")]
pub(crate) const PARENT: usize = 1;
const TIMES: [usize; 2] = [11, 12];

pub(crate) fn stat(process: u32, field: usize) -> Option<String> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    fields.nth(field).map(str::to_owned)
}

pub(crate) fn processor_ticks(process: u32) -> u64 {
    let ticks = |field| stat(process, field)?.parse::<u64>().ok();
    TIMES.into_iter().filter_map(ticks).sum()
}

fn peak_kib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let mut lines = status.lines();
    let peak = lines.find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim_end_matches("kB").trim().parse().ok()
}

/// What is wrong with the way that the command takes `question`, if anything is.
fn fault(question: &str, most_ticks: u64) -> Option<String> {
    let mut child = command(&["--threads", "2"])
        .args(question.split_whitespace())
        .arg(format!("--max-memory={LIMIT_MIB}M"))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut peak, mut is_stopped) = (0, false);
    let status = loop {
        peak = peak_kib(child.id()).map_or(peak, |kib| kib >> 10);
        if peak > 16 * LIMIT_MIB || processor_ticks(child.id()) > most_ticks {
            is_stopped = child.kill().is_ok();
        }
        match child.try_wait().unwrap() {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(3)),
        }
    };
    let has_crashed = !is_stopped && !matches!(status.code(), Some(0..=2));
    (has_crashed || peak > LIMIT_MIB + SPARE_MIB)
        .then(|| format!("{peak} MiB, {status}: {question:.400}"))
}

/// Makes up questions.
struct Asker(Random);

impl Asker {
    /// One of the choices between bars.
    fn pick(&mut self, choices: &'static str) -> &'static str {
        let choices: Vec<_> = choices.split('|').collect();
        choices[self.0.next_int_below(choices.len() as i32) as usize]
    }

    /// From 1 to `most`, with each length in digits as likely as any other.
    fn number(&mut self, most: u64) -> u64 {
        (most as f64 + 1.0).powf(self.0.next_double()) as u64
    }

    fn gait(&mut self) -> String {
        match self.pick("name|name|leaper|rider") {
            "name" => self
                .pick("king|queen|rook|bishop|knight|nightrider|wazir|camel")
                .into(),
            gait => format!("{gait}:{},{}", self.number(9) - 1, self.number(300)),
        }
    }

    fn piece(&mut self) -> String {
        let parts = self.number(30) * (self.number(3) / 2) + 1;
        let gaits: Vec<_> = (0..parts).map(|_| self.gait()).collect();
        gaits.join("+")
    }

    fn army(&mut self) -> String {
        let kinds = self.number(64);
        let mut company = |_| format!("{} {}", self.number(4), self.gait());
        (0..kinds).map(&mut company).collect::<Vec<_>>().join(" ")
    }

    fn size(&mut self) -> String {
        let size = match self.pick("square|square|oblong|huge") {
            "square" => (self.number(200) + 3).to_string(),
            "oblong" => format!("{}x{}", self.number(40), self.number(20_000)),
            _ => format!("{}x{}", self.number(5000), self.number(1 << 30)),
        };
        format!(
            "--size {size} {}",
            self.pick("||--wrap cylinder|--wrap torus")
        )
    }

    /// A board in FEN, with a `mark` at the start of each row.
    fn board(&mut self, longest: u64, mark: &str) -> String {
        let side = self.number(longest) + 1;
        vec![format!("{mark}{side}"); side as usize + 1].join("/")
    }

    fn question(&mut self, index: usize) -> String {
        let (piece, size) = (self.piece(), self.size());
        let how_many = match self.pick("number|number|any|n|0..30") {
            "number" => self.number(2000).to_string(),
            word => word.to_owned(),
        };
        let manner = self.pick("|||--list|--distinct");
        match index % 14 {
            0 | 1 => format!("place {how_many} {piece} {size} {manner}"),
            2 => format!("place {} {size} {manner}", self.army()),
            3 => format!("place max {piece} {size} {}", self.pick("|--no-count")),
            4 => format!(
                "dominate {how_many} {piece} {size} {}",
                self.pick("|--total|--list")
            ),
            5 => format!(
                "dominate min {piece} {size} {}",
                self.pick("|--no-count|--independent")
            ),
            6 => format!(
                "tour --piece {piece} {size} {}",
                self.pick("|--open|--count")
            ),
            7 => format!("tour {size} {}", self.pick("|--open|--count|--json")),
            8 => format!(
                "formula {} {piece} {}",
                self.number(12),
                self.pick("||--wrap torus")
            ),
            9 => format!("formula {how_many} {piece} --size {}xn", self.number(30)),
            10 => format!(
                "{} {piece} {}",
                self.pick("safe|moves"),
                self.board(9000, "X")
            ),
            11 => format!(
                "draw {} --piece {piece} --attacks --wrap torus",
                self.board(300, "U")
            ),
            12 => format!(
                "exchange {} {}",
                self.board(20, "WB"),
                self.pick("|--count|--plays")
            ),
            _ => match self.pick("perft|position|pgn|identify") {
                "perft" => format!("perft {}", self.number(9)),
                "position" => format!("position --budget {}", self.number(1 << 20)),
                "pgn" => format!(
                    "pgn tests/json_and_exit_codes/files/flag-fall.pgn --audit --budget {}",
                    self.number(1 << 20)
                ),
                _ => format!("identify {}", self.number(1 << 50)),
            },
        }
    }
}

fn hold_to_the_limit(seed: i64, questions: usize) {
    let mut asker = Asker(Random::new(seed));
    let faults: Vec<_> = (0..questions)
        .filter_map(|index| fault(&asker.question(index), MOST_TICKS))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn random_questions_keep_to_the_limit() {
    hold_to_the_limit(1, 140);
}

#[test]
#[ignore = "takes a minute or two"]
fn many_random_questions_keep_to_the_limit() {
    hold_to_the_limit(2, 1400);
}

fn army_of(kinds: usize) -> String {
    let companies: Vec<_> = (1..=kinds).map(|far| format!("1 rider:1,{far}")).collect();
    companies.join(" ")
}

#[test]
fn planning_and_drawing_keep_to_the_limit() {
    let riders: Vec<_> = (1..=32).map(|far| format!("rider:1,{far}")).collect();
    let (riders, torus) = (riders.join("+"), vec!["U255"; 256].join("/"));
    for question in [
        format!(
            "place {} --size 200",
            army_of(64).replace("rider", "leaper")
        ),
        format!(
            "place {} --size 50x4000",
            army_of(64).replace("rider", "leaper")
        ),
        "place 4 leaper:4,21 --size 106 --wrap torus --distinct".to_owned(),
        "tour --size 7x5218 --wrap torus --count".to_owned(),
        "place 9 leaper:999,1000 --size 4000".to_owned(),
        format!("draw {torus} --piece {riders} --attacks --wrap torus"),
    ] {
        assert_eq!(fault(&question, 100), None);
    }
}

#[test]
fn an_army_has_at_most_64_kinds() {
    let place = |kinds| guarini(&["place", &army_of(kinds), "--size", "2"]);
    assert_eq!(place(64).answer(), "0");
    assert!(place(65).refusal().contains("at most 64 kinds"));
}
