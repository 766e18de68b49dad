//! A build without the `monitor` feature counts nothing, and says so to a host who asks for metrics.

use serenity::all::ShardManager;
use std::{net::SocketAddr, sync::Arc, time::Duration};

pub fn count_interaction(_outcome: &'static str, _took: Duration) {}

pub fn count_failed_request() {}

pub fn count_undelivered() {}

pub enum Monitor {}

impl Monitor {
    pub async fn bind(address: SocketAddr) -> anyhow::Result<Self> {
        anyhow::bail!(
            "cannot serve metrics at {address}: this program was built without the `monitor` \
             feature. Install it again with its default features, or leave out `metrics`"
        )
    }

    pub async fn serve(self, _shards: Arc<ShardManager>, _wanted: u32) {
        match self {}
    }
}
