//! For the fuzzers.
