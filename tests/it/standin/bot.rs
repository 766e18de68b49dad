//! The bot's process.

use rustix::process::{Pid, Signal, kill_process};
use std::{
    fs,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// Killed when dropped, as in a crash.
pub struct Bot {
    child: Child,
    output: NamedTempFile,
}

impl Bot {
    pub(super) fn spawn(command: &mut Command) -> Self {
        let output = NamedTempFile::new().unwrap();
        let child = command
            .stdin(Stdio::null())
            .stdout(output.as_file().try_clone().unwrap())
            .stderr(output.as_file().try_clone().unwrap())
            .spawn()
            .unwrap();
        Self { child, output }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// All that it has printed, on either stream.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.output.path()).unwrap()).into_owned()
    }

    /// Waits until it has printed this.
    pub fn await_log(&self, part: &str) {
        let deadline = Instant::now() + super::world::PATIENCE;
        while !self.log().contains(part) {
            assert!(Instant::now() < deadline, "{part:?} was not logged");
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        kill_process(self.pid(), Signal::TERM).unwrap();
    }

    /// Waits for it to end by itself.
    pub fn wait(&mut self) -> ExitStatus {
        let deadline = Instant::now() + super::world::PATIENCE;
        while self.is_running() {
            assert!(Instant::now() < deadline, "still running:\n{}", self.log());
            thread::sleep(Duration::from_millis(5));
        }
        self.child.wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        if thread::panicking() {
            eprintln!("the bot's log:\n{}", self.log());
        }
    }
}
