//! `cargo xtask verify --java`: jrandom against a live JVM.

#[path = "../../crates/jrandom/tests/jrandom/jvm/replay.rs"]
mod replay;

use std::time::{SystemTime, UNIX_EPOCH};

use crate::{Result, Verdict, java, process};

const DRAWS: &str = "1000000";

pub(crate) fn run() -> Result<Verdict> {
    if !java::has_jdk() {
        return Err("--java needs JDK 17 or later on the PATH".into());
    }
    // The golden vectors cover fixed seeds, so each run tries a new one and prints it.
    let seed = SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos() as i64;
    let draw = |options: &[&str]| {
        let mut java = process::command("java");
        java.arg("crates/jrandom/java/Draws.java").args(options);
        process::read(java.args([DRAWS, &seed.to_string()]))
    };
    let (ordinary, corners) = (draw(&[])?, draw(&["--corners"])?);
    let ziggurats = draw(&["--ziggurats"])?;
    let jdk = ordinary.lines().find_map(|line| line.strip_prefix("# "));
    let jdk = jdk.ok_or("Draws.java printed nothing")?;
    println!("\njrandom against {jdk}, from seed {seed}");

    let rows: Vec<_> = replay::rows(&ordinary)
        .chain(replay::rows(&corners))
        .chain(replay::rows(&ziggurats))
        .collect();
    let mut equal = 0;
    for &row in &rows {
        let ours = replay::replay(row);
        if ours == row {
            equal += 1;
        } else {
            println!("FAIL: Java     {row}\n      jrandom  {ours}");
        }
    }
    println!(
        "{equal} of {} calls agree on {DRAWS} draws each",
        rows.len()
    );
    if replay::rows(&corners).next().is_none() {
        println!("The two corners that JDK 17 gets wrong need JDK 25, and were not compared");
    }
    if replay::rows(&ziggurats).next().is_none() {
        println!("The two ziggurat methods need JDK 17 to 21, and were not compared");
    }
    let all_agree = equal > 0 && equal == rows.len();
    Ok(if all_agree {
        Verdict::Pass
    } else {
        Verdict::Fail
    })
}
