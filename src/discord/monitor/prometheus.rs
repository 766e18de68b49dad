//! Counting for Prometheus, and serving `/metrics` and `/health`.

use anyhow::Context;
use axum::{Router, http::StatusCode, routing::get};
use metrics::{
    Unit, counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram,
};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use serenity::all::{ConnectionStage, ShardManager};
use std::{net::SocketAddr, sync::Arc, time::Duration};
use tokio::net::TcpListener;

const INTERACTIONS: &str = "firefight_interactions_total";
const REPLY_TIME: &str = "firefight_reply_seconds";
const FAILED_REQUESTS: &str = "firefight_discord_errors_total";
const UNDELIVERED: &str = "firefight_undelivered_replies_total";
const SHARDS: &str = "firefight_shards_connected";

/// Up to Discord's deadline for a first response.
const REPLY_TIME_BUCKETS: &[f64] = &[0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

pub fn count_interaction(outcome: &'static str, took: Duration) {
    counter!(INTERACTIONS, "outcome" => outcome).increment(1);
    histogram!(REPLY_TIME).record(took);
}

pub fn count_failed_request() {
    counter!(FAILED_REQUESTS).increment(1);
}

pub fn count_undelivered() {
    counter!(UNDELIVERED).increment(1);
}

pub struct Monitor {
    listener: TcpListener,
    metrics: PrometheusHandle,
}

impl Monitor {
    /// Until this has been called, counting costs nothing and is not kept.
    pub async fn bind(address: SocketAddr) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("cannot serve metrics at {address}"))?;
        let metrics = PrometheusBuilder::new()
            .set_buckets(REPLY_TIME_BUCKETS)?
            .install_recorder()?;
        describe_counter!(
            INTERACTIONS,
            "Commands, presses and forms, by how they ended"
        );
        describe_histogram!(
            REPLY_TIME,
            Unit::Seconds,
            "From an interaction to its sent reply"
        );
        describe_counter!(
            FAILED_REQUESTS,
            "Requests to Discord that failed, retries included"
        );
        describe_counter!(UNDELIVERED, "Replies that Discord did not take");
        describe_gauge!(SHARDS, "Gateway connections that are up");
        counter!(FAILED_REQUESTS).absolute(0);
        counter!(UNDELIVERED).absolute(0);
        tracing::info!(address = %listener.local_addr()?, "serving /metrics and /health");
        Ok(Self { listener, metrics })
    }

    pub async fn serve(self, shards: Arc<ShardManager>, wanted: u32) {
        let Self { listener, metrics } = self;
        let report = {
            let (shards, metrics) = (shards.clone(), metrics.clone());
            move || async move {
                gauge!(SHARDS).set(connected(&shards).await);
                metrics.render()
            }
        };
        let health = move || async move {
            let up = connected(&shards).await;
            let status = if up == wanted {
                StatusCode::OK
            } else {
                StatusCode::SERVICE_UNAVAILABLE
            };
            (status, format!("{up} of {wanted} shards connected\n"))
        };
        let routes = Router::new()
            .route("/metrics", get(report))
            .route("/health", get(health));
        // Samples pile up until they are folded into their buckets.
        let upkeep = async {
            loop {
                tokio::time::sleep(Duration::from_secs(5)).await;
                metrics.run_upkeep();
            }
        };
        tokio::select! {
            Err(error) = axum::serve(listener, routes) => tracing::error!(%error, "metrics stopped"),
            () = upkeep => {}
        }
    }
}

async fn connected(shards: &ShardManager) -> u32 {
    let runners = shards.runners.lock().await;
    runners
        .values()
        .map(|runner| u32::from(runner.stage == ConnectionStage::Connected))
        .sum()
}
