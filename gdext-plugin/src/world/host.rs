//! The server's part on the main thread: its connections, the ground and the rigid bodies.

use std::collections::VecDeque;

use evoforge_world::{Id, Mode, Packet, Peer};
use godot::prelude::*;

use super::budget::Budget;
use super::link::{Door, Visit};
use super::rays;
use super::rids::Place;
use super::server_thread::{Answer, Order, ServerThread};
use super::simulation::Simulation;
use crate::report;

/// The host's own player. Visits through the door count from 1.
const LOCAL: Peer = 0;
/// A landscape made of CSG shapes has no collider in its first frames.
const FRAMES_BEFORE_GROUND: u32 = 2;
/// However late the frame is, so that the queue cannot outgrow a small budget.
const LEAST_SENT: usize = 48;

pub struct Host {
    pub door: Option<Door>,
    pub thread: ServerThread,
    pub simulation: Simulation,
    /// Known once the world is open.
    pub mode: Option<Mode>,
    /// No packet stands for hanging up.
    outbox: VecDeque<(Peer, Option<Packet>)>,
    airborne: VecDeque<(Id, [f32; 3])>,
    physics_frames: u32,
}

impl Host {
    pub fn new(thread: ServerThread, door: Option<Door>, has_player: bool) -> Self {
        if has_player {
            thread.order(Order::Visit(Visit::Began(LOCAL)));
        }
        Self {
            door,
            thread,
            simulation: Simulation::default(),
            mode: None,
            outbox: VecDeque::new(),
            airborne: VecDeque::new(),
            physics_frames: 0,
        }
    }

    pub fn send_from_player(&self, packet: Packet) {
        self.thread.order(Order::Visit(Visit::Sent(LOCAL, packet.bytes)));
    }

    pub fn is_settled(&self) -> bool {
        self.airborne.is_empty() && self.simulation.is_settled()
    }

    /// Fails with the reason why the server has stopped.
    pub fn poll(
        &mut self,
        budget: &Budget,
        mut to_player: impl FnMut(Vec<u8>),
    ) -> Result<(), String> {
        if let Some(door) = &mut self.door {
            door.poll().into_iter().for_each(|visit| self.thread.order(Order::Visit(visit)));
            if !door.wire.is_alive() {
                return Err("The game's multiplayer peer was closed.".into());
            }
        }
        while let Some(answer) = self.thread.answer() {
            match answer {
                Answer::Opened(mode) => self.mode = Some(mode),
                Answer::Roster { members, taken } => self.simulation.set_roster(members, &taken),
                Answer::Complaint(complaint) => report::fail(complaint),
                Answer::Stopped(reason) => {
                    report::fail(&reason);
                    return Err(reason);
                }
                Answer::Output(output) => {
                    for (peer, packet) in output.packets {
                        match peer {
                            LOCAL => to_player(packet.bytes),
                            _ => self.outbox.push_back((peer, Some(packet))),
                        }
                    }
                    self.outbox.extend(output.dropped.into_iter().map(|peer| (peer, None)));
                    self.airborne.extend(output.to_ground);
                }
            }
        }
        self.send(budget);
        Ok(())
    }

    fn send(&mut self, budget: &Budget) {
        let Some(door) = &mut self.door else { return self.outbox.clear() };
        let mut sent = 0;
        while (sent < LEAST_SENT || budget.has_time())
            && let Some((peer, packet)) = self.outbox.pop_front()
        {
            match packet {
                Some(packet) => door.send(peer, &packet),
                None => door.dismiss(peer),
            }
            sent += 1;
        }
    }

    pub fn step_physics(&mut self, place: &Place, budget: &Budget) {
        self.physics_frames = self.physics_frames.saturating_add(1);
        if self.physics_frames <= FRAMES_BEFORE_GROUND {
            return;
        }
        while let Some((id, point)) = self.airborne.pop_front() {
            if let Some(ground) = rays::ground(place, Vector3::from_array(point)) {
                self.thread.order(Order::Ground(id, ground.to_array()));
            }
            if !budget.has_time() {
                break;
            }
        }
        self.simulation.step(budget, |order| self.thread.order(order));
    }
}
