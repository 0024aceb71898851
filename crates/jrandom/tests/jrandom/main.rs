//! What Java has, and what jrandom adds to it.

mod beyond_java;
mod jvm;
