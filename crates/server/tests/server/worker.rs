//! The worker of the servers that the tests and the benchmark start. The command is its own.

fn main() -> std::io::Result<()> {
    guarini_server::work()
}
