#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| firefight::internals::fuzz::fort(bytes));
