//! Whether there is room for what a command adds: in its campaign, and within the host's quotas.

use super::{fault::Fault, run::Run};
use crate::{
    commands::Caller,
    store::{Snapshot, Writer},
    view::{Refusal, t},
};

/// The JSON of a campaign's present state.
pub const CAMPAIGN_BYTES: i64 = 12 << 20;
/// How far play may go past that, so that a full campaign can finish its fight.
const GRACE: i64 = 1 << 20;
/// The most that a step of play adds, such as the start of a large fight.
const STEP: i64 = 32 << 10;

/// In MiB of all that is stored. 0 is no limit.
#[derive(Debug, Clone, Copy, Default)]
pub struct Quotas {
    pub user: u32,
    pub server: u32,
}

/// What a command adds to a campaign.
#[derive(Clone, Copy)]
pub struct Growth {
    bytes: i64,
    /// It is small, and makes no new character, item or campaign.
    is_play: bool,
}

impl Growth {
    pub fn of(run: &Run, base: &Snapshot) -> Self {
        let (bytes, before, after) = (
            run.finished.difference.growth(),
            &base.campaign,
            &run.campaign,
        );
        let is_play = bytes <= STEP
            && base.id.is_some()
            && after.characters.len() <= before.characters.len()
            && after.catalog.len() <= before.catalog.len();
        Self { bytes, is_play }
    }

    fn fits(self, held: i64, limit: i64) -> bool {
        self.bytes < 0 || held + self.bytes <= limit
    }

    /// A campaign from before there was a limit may be far over it, and goes on being played.
    fn fits_campaign(self, held: i64, is_empty: bool) -> bool {
        let most = CAMPAIGN_BYTES + GRACE;
        // The export of a campaign that has used its grace has to import again.
        let limit = if self.is_play || is_empty {
            most
        } else {
            CAMPAIGN_BYTES
        };
        self.bytes == 0 || self.fits(held, limit) || self.is_play && held > most
    }

    pub fn check_campaign(self, base: &Snapshot) -> Result<(), Refusal> {
        match self.fits_campaign(base.bytes, base.campaign.is_empty()) {
            true => Ok(()),
            false => Err(t!("campaign-full", most = CAMPAIGN_BYTES >> 20).into()),
        }
    }

    /// Play goes on past a quota, within the limits of its campaign.
    pub async fn check_quotas(
        self,
        Quotas { user, server }: Quotas,
        caller: &Caller,
        writer: &mut Writer<'_>,
    ) -> Result<Result<(), Refusal>, Fault> {
        if self.is_play {
            return Ok(Ok(()));
        }
        let bytes = |mebibytes: u32| i64::from(mebibytes) << 20;
        if user > 0 && !self.fits(writer.stored_by(&caller.user).await?, bytes(user)) {
            return Ok(Err(t!("quota-user", most = user).into()));
        }
        if let Some(id) = caller.server.as_ref().filter(|_| server > 0)
            && !self.fits(writer.stored_on(id).await?, bytes(server))
        {
            return Ok(Err(t!("quota-server", most = server).into()));
        }
        Ok(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_a_limit_only_play_and_shrinking_go_on() {
        const LIMIT: i64 = CAMPAIGN_BYTES;
        let fits = |held, bytes| {
            [false, true].map(|is_play| Growth { bytes, is_play }.fits_campaign(held, held == 0))
        };
        assert_eq!(fits(LIMIT - 10, 10), [true, true]);
        assert_eq!(fits(LIMIT - 10, 11), [false, true]);
        assert_eq!(fits(LIMIT + GRACE, 1), [false, false]);
        assert_eq!(fits(2 * LIMIT, 1), [false, true]);
        assert_eq!(fits(2 * LIMIT, -1), [true, true]);
        assert_eq!(fits(0, LIMIT + GRACE), [true, true]);
    }
}
