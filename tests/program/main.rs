//! The binary as users run it.

#![allow(clippy::unwrap_used)]

mod coach;
mod commands;
mod config;
mod game_files;
mod games;
mod gomocup;
mod library;
mod memory;
mod online;
mod openings;
mod plain;
mod plain_by_ear;
mod repertoire;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod unix;
