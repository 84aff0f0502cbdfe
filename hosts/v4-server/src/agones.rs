//! The server's life in an Agones fleet, through the REST interface of the SDK server beside it.
//!
//! The calls are made on a thread of their own, so a slow answer never holds up a tick.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use v4_host::BoxError;

const INTERVAL: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(2);
const SHUTDOWN_TRIES: u32 = 3;

#[derive(Default)]
struct Shared {
    /// The game's loop sets it, and each report of health clears it.
    has_run: AtomicBool,
    has_players: AtomicBool,
    is_allocated: AtomicBool,
}

pub(crate) struct Agones {
    shared: Arc<Shared>,
    /// Dropping it ends the thread.
    running: Sender<()>,
    thread: JoinHandle<()>,
}

impl Agones {
    /// Reports this server as ready, and then as healthy for as long as [`beat`](Self::beat) is called.
    pub(crate) fn start(port: u16) -> Agones {
        let (shared, (running, stop)) = (Arc::<Shared>::default(), channel());
        let agent = ureq::Agent::config_builder().timeout_global(Some(TIMEOUT)).proxy(None).build();
        let sdk = Sdk { agent: agent.into(), port, is_ready: false, shared: shared.clone() };
        Agones { shared, running, thread: std::thread::spawn(move || sdk.run(&stop)) }
    }

    pub(crate) fn beat(&self) {
        self.shared.has_run.store(true, Ordering::Relaxed);
    }

    /// A player has come. If no allocator sent it, the server allocates itself, so that it is not scaled away.
    pub(crate) fn claim(&self) {
        self.shared.has_players.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_allocated(&self) -> bool {
        self.shared.is_allocated.load(Ordering::Relaxed)
    }

    /// Tells Agones that this server is finished, and waits for its answer.
    pub(crate) fn shut_down(self) {
        drop(self.running);
        _ = self.thread.join();
    }
}

struct Sdk {
    agent: ureq::Agent,
    port: u16,
    is_ready: bool,
    shared: Arc<Shared>,
}

impl Sdk {
    fn run(mut self, stop: &Receiver<()>) {
        let mut was_failing = false;
        loop {
            let result = self.report();
            if let (Err(error), false) = (&result, was_failing) {
                tracing::warn!(%error, "Agones does not answer; trying again");
            }
            was_failing = result.is_err();
            if stop.recv_timeout(INTERVAL) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
        if !(0..SHUTDOWN_TRIES).any(|_| self.post("shutdown").is_ok()) {
            tracing::warn!("Agones was not told of the shutdown");
        }
    }

    fn report(&mut self) -> Result<(), BoxError> {
        if !self.is_ready {
            self.post("ready")?;
            self.is_ready = true;
            tracing::info!("ready");
        }
        if self.shared.has_run.swap(false, Ordering::Relaxed) {
            self.post("health")?;
        }
        if self.shared.is_allocated.load(Ordering::Relaxed) {
            return Ok(());
        }
        let text = self.agent.get(self.url("gameserver")).call()?.body_mut().read_to_string()?;
        match serde_json::from_str::<serde_json::Value>(&text)?["status"]["state"].as_str() {
            Some("Allocated") => {
                self.shared.is_allocated.store(true, Ordering::Relaxed);
                tracing::info!("allocated");
            }
            Some("Ready") if self.shared.has_players.load(Ordering::Relaxed) => {
                self.post("allocate")?
            }
            _ => {}
        }
        Ok(())
    }

    fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }

    fn post(&self, path: &str) -> Result<(), ureq::Error> {
        self.agent.post(self.url(path)).content_type("application/json").send("{}").map(drop)
    }
}
