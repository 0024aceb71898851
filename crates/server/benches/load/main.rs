//! Many games at a move a second over loopback: on the `server`, on a bare `relay`, or on the
//! server while its pool of questions is `saturated`.
//!
//! `cargo bench -p guarini-server --bench load -- HOST GAMES SECONDS` prints a figure a line. The
//! host runs in a process of its own, whose time and memory are read from Linux's `/proc`.

mod askers;
mod host;
mod players;
mod relay;

use std::env;

use self::host::Host;
use self::players::Run;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if let [role, name, folder] = &arguments[..]
        && role == "host"
    {
        return host::run(name, folder.as_ref());
    }
    let (name, games, seconds): (&str, usize, usize) = match &arguments[..] {
        [] => ("server", 5000, 20),
        [name, games, seconds] => (name, games.parse()?, seconds.parse()?),
        _ => return Err("give a host, the games and the seconds".into()),
    };
    if !(1..=9000).contains(&games) || !(1..=300).contains(&seconds) {
        return Err("give 1 to 9,000 games, and 1 to 300 seconds".into());
    }
    rlimit::increase_nofile_limit(2 * games as u64 + 256)?;
    if !["server", "relay", "saturated"].contains(&name) {
        return Err("the hosts are server, relay and saturated".into());
    }
    let host = Host::start(name)?;
    let play = || players::play(&host, games, seconds);
    if name != "saturated" {
        return report(play()?, &host);
    }
    let (run, questions) = askers::during(host.address, play)?;
    println!("questions {questions}");
    report(run, &host)
}

fn report(mut run: Run, host: &Host) -> Result<()> {
    run.delays.sort();
    let moves = run.delays.len();
    let delay = |percent: usize| run.delays[moves * percent / 100].as_secs_f64();
    let cpu_seconds = run.cpu_seconds / moves as f64;
    println!("moves {moves}");
    println!("median-seconds {}", delay(50));
    println!("p99-seconds {}", delay(99));
    println!("cpu-seconds-a-move {cpu_seconds}");
    println!("peak-bytes {}", host.peak_bytes()?);
    Ok(())
}
