//! Ways in for the benchmarks and the fuzzers. None of this is a stable interface.

pub mod bench;
pub mod fuzz;
