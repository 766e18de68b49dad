//! Tests of the real program, in one binary because each would take long to link.

mod console;
mod docs;
mod downtime;
mod files;
mod help;
mod odds;
mod pictures;
mod play;
mod serve;
mod standin;
mod street;
mod table;
