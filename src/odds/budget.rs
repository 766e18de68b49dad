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
    /// The same for all the tables of one stage of a shot, which has some for each number of hits.
    pub const OUTCOMES_TOGETHER: usize = 4 * Self::OUTCOMES;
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
        (outcomes <= Self::OUTCOMES).then_some(()).ok_or(OverBudget)
    }

    /// Refuses tables that add up to more than [`Budget::OUTCOMES_TOGETHER`].
    pub fn hold_together(outcomes: usize) -> Result<(), OverBudget> {
        (outcomes <= Self::OUTCOMES_TOGETHER)
            .then_some(())
            .ok_or(OverBudget)
    }
}
