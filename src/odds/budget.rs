//! The limit on exact work. It counts steps and not time, so an answer is the same on any machine.

/// The work ran past its [`Budget`]; the caller simulates instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

/// Steps left for one answer. A step is one multiply-and-add over a dense table.
#[derive(Debug)]
pub struct Budget(usize);

impl Budget {
    pub const STEPS: usize = 500_000_000;
    /// The widest table, which bounds memory as the steps bound time.
    pub const OUTCOMES: usize = 65_536;
    /// What one entry in a map, or one logarithm, costs.
    pub const LOOKUP: usize = 100;
    /// What one pass through the game's rules costs.
    pub const RESOLVE: usize = 2_000;

    pub fn new() -> Self {
        Self(Self::STEPS)
    }

    /// Pays for `count` things of `steps` each, before they are done.
    pub fn spend(&mut self, count: usize, steps: usize) -> Result<(), OverBudget> {
        self.0 = self
            .0
            .checked_sub(count.saturating_mul(steps))
            .ok_or(OverBudget)?;
        Ok(())
    }

    /// Refuses a table of more than [`Budget::OUTCOMES`].
    pub fn hold(outcomes: usize) -> Result<(), OverBudget> {
        if outcomes <= Self::OUTCOMES {
            Ok(())
        } else {
            Err(OverBudget)
        }
    }
}
