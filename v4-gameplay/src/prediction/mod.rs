//! A client acts at once, the server has the last word, and the client ends up equal to it.
//!
//! The client replaces its pawn with each [`Update`], and plays its unanswered [`Request`]s again on
//! top. So all that a pawn does to itself is predicted: costs, cooldowns, periodic effects and
//! removals. Hits on other pawns are left to the server. Send both kinds of message any way you like:
//! they may be late, lost, repeated or out of order.
//!
//! ```
//! use v4_gameplay::prediction::{Authority, Predictor};
//! use v4_gameplay::{Definitions, Pawn};
//!
//! let defs = Definitions::from_json("dash.json", r#"{ "version": 1,
//!   "stat_blocks": { "Runner": { "attributes": { "Stamina": { "base": 100, "min": 0 } } } },
//!   "abilities": { "Dash": { "cost": { "Stamina": 40 }, "cooldown": 1 } } }"#)?;
//! let mut on_server = Pawn::new(&defs, 7, "Runner")?;
//! on_server.grant(&defs, "Dash")?;
//! let (mut server, mut client) = (Authority::new(), Predictor::new(on_server.clone()));
//!
//! let request = client.activate(&defs, "Dash", [])?;
//! assert_eq!(client.pawn().get("Stamina"), Some(60.0)); // at once
//!
//! server.receive(request);
//! server.step(&defs, &mut on_server, |_request| false); // your own checks say no
//! client.reconcile(&defs, server.update(&on_server));
//! assert_eq!(client.pawn().get("Stamina"), Some(100.0));
//! assert_eq!(client.pawn(), &on_server);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The server holds a request until the tick on which the client made it. Keep the client's clock
//! ahead of the server's by the time that a message takes, and a prediction that is allowed is exact
//! (see [`Predictor::lead`]).
//! A request that comes late is carried out then, and the client is corrected.
//!
//! A server that plays its clients' inputs can send each request with the input that caused it, and
//! activate abilities with [`Authority::activate`]. `v4-field` does that.

mod authority;
mod messages;
mod predictor;
mod restore;

pub use self::authority::Authority;
pub use self::messages::{MAX_PENDING, Request, Update};
pub use self::predictor::Predictor;
pub use crate::prediction_key::PredictionKey;
