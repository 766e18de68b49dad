//! How characters recover, improve and deal with people between fights.

mod hospital;
mod ip;
mod verify;
