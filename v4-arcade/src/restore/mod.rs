//! The way back in for a battle that was saved, or sent by a server.

mod battle;
mod body;
mod enemy;
mod hero;
