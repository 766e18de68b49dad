//! For the benchmarks.
