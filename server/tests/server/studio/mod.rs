//! The studio's routes. "Install and play" is tested with the command, which can be given a home.

mod benches;
mod downloads;
mod page;
mod rooms;

use evoforge::Image;
use serde_json::{Value, json};

use crate::harness::Server;
use crate::http::{Client, Reply};

pub fn visitor(server: &Server, number: usize) -> Client {
    server.with("studio-visitor", &format!("{number:032}"))
}

pub fn open_bench(visitor: &Client, species: &str) -> Reply {
    visitor.send("PUT", &format!("/api/studio/benches/{species}"), &[], &[])
}

pub fn upload(visitor: &Client, bytes: &[u8]) -> Reply {
    visitor.send("PUT", "/api/studio/photo", &[("content-type", "image/png")], bytes)
}

pub fn photo(width: u32, height: u32) -> Image {
    let pixel = |at: u32| [(at % width * 5) as u8, (at / width * 7) as u8, 90, 255];
    let bytes: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    Image::from_rgba(width, height, &bytes).unwrap()
}

pub fn open_room(visitor: &Client, name: &str, quorum: i64) -> Reply {
    visitor.post("/api/studio/rooms", json!({"name": name, "species": "sword", "quorum": quorum}))
}

/// One field of each specimen on a bench or in a room.
pub fn each<'a>(shown: &'a Value, field: &str) -> Vec<&'a str> {
    let places = shown["places"].as_array().unwrap();
    places.iter().map(|place| place["specimen"][field].as_str().unwrap()).collect()
}
