//! The figures that Prometheus scrapes.

use std::net::SocketAddr;
use std::sync::atomic::Ordering;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tiny_http::{Header, Response};
use v4_host::BoxError;
use v4_netcode::Stats;

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Counters that differ in one label.
type Labelled = Family<[(&'static str, &'static str); 1], Counter>;

pub(crate) struct Metrics {
    pub players: Gauge,
    pub games: Counter,
    pub ticks: Counter,
    pub tick_seconds: Histogram,
    pub refusals: Labelled,
    bytes: Labelled,
    packets: Labelled,
    dropped: Labelled,
}

impl Metrics {
    pub(crate) fn new() -> Metrics {
        let (players, games, ticks, refusals, bytes, packets, dropped) = Default::default();
        // From 65 µs to two frames.
        let tick_seconds = Histogram::new(exponential_buckets(1.0 / 60.0 / 256.0, 2.0, 10));
        Metrics { players, games, ticks, tick_seconds, refusals, bytes, packets, dropped }
    }

    pub(crate) fn set_traffic(&self, stats: Stats) {
        let counts = [
            (&self.bytes, "direction", "sent", stats.bytes_sent),
            (&self.bytes, "direction", "received", stats.bytes_received),
            (&self.packets, "direction", "sent", stats.packets_sent),
            (&self.packets, "direction", "received", stats.packets_received),
            (&self.dropped, "reason", "foreign", stats.foreign),
            (&self.dropped, "reason", "malformed", stats.malformed),
            (&self.dropped, "reason", "oversized", stats.oversized),
            (&self.dropped, "reason", "stale", stats.stale),
        ];
        for (family, label, value, count) in counts {
            family.get_or_create(&[(label, value)]).inner().store(count, Ordering::Relaxed);
        }
    }

    fn registry(&self) -> Registry {
        let mut all = Registry::with_prefix("v4");
        all.register("players", "Players in the game that is running", self.players.clone());
        all.register("games", "Games that have started", self.games.clone());
        all.register("ticks", "Ticks that have been played", self.ticks.clone());
        all.register("tick_seconds", "Time to play and send a tick", self.tick_seconds.clone());
        all.register("refusals", "Requests to join that were turned away", self.refusals.clone());
        all.register("bytes", "Bytes of datagrams, without IP and UDP headers", self.bytes.clone());
        all.register("packets", "Datagrams", self.packets.clone());
        all.register("dropped", "Messages that were thrown away", self.dropped.clone());
        all
    }

    /// Answers scrapes on a thread of its own. Returns the address, with the port that it was given.
    pub(crate) fn serve(&self, address: SocketAddr) -> Result<String, BoxError> {
        let server = tiny_http::Server::http(address)
            .map_err(|cause| format!("cannot serve metrics on {address}: {cause}"))?;
        let (bound, registry) = (server.server_addr().to_string(), self.registry());
        let header = Header::from_bytes("Content-Type", CONTENT_TYPE).expect("both are ASCII");
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let mut text = String::new();
                let is_found = request.url() == "/metrics" && encode(&mut text, &registry).is_ok();
                let response = Response::from_string(text).with_header(header.clone());
                // A scraper that has hung up needs no answer.
                _ = request.respond(response.with_status_code(if is_found { 200 } else { 404 }));
            }
        });
        Ok(bound)
    }
}
