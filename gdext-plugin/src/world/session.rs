//! One stay in a world, from connecting to leaving.

use std::time::Instant;

use evoforge_world::{Id, Mode, Pose};
use godot::prelude::*;

use super::assets::Look;
use super::budget::Budget;
use super::guest::{Guest, View};
use super::host::Host;
use super::link::Line;
use super::notices::Notices;
use super::rids::Place;
use super::stage::Stage;

pub struct Session {
    /// Absent on a dedicated server.
    pub guest: Option<Guest>,
    pub server: Server,
    start: Instant,
}

pub enum Server {
    Here(Box<Host>),
    Elsewhere(Line),
}

impl Session {
    pub fn new(guest: Option<Guest>, server: Server) -> Self {
        Self { guest, server, start: Instant::now() }
    }

    pub fn host(&self) -> Option<&Host> {
        if let Server::Here(host) = &self.server { Some(host) } else { None }
    }

    pub fn mode(&self) -> Option<Mode> {
        match &self.server {
            Server::Here(host) => host.mode,
            Server::Elsewhere(_) => {
                let client = &self.guest.as_ref()?.client;
                client.player().map(|_| client.mode())
            }
        }
    }

    pub fn object_of(&self, collider: Rid) -> Option<Id> {
        let shown = || self.guest.as_ref()?.stage.as_ref()?.scenery.object_of(collider);
        shown().or_else(|| self.host()?.simulation.object_of(collider))
    }

    /// Takes everything out of Godot's world. The next frame puts it back.
    pub fn clear_stage(&mut self) {
        if let Some(guest) = &mut self.guest {
            guest.stage = None;
        }
        if let Server::Here(host) = &mut self.server {
            host.simulation.set_place(None);
        }
    }

    pub fn set_stage(&mut self, place: Place, look: Look) -> Result<(), String> {
        if let Server::Here(host) = &mut self.server {
            host.simulation.set_place(Some(place));
        }
        let is_right = |stage: &Stage| stage.scenery.place == place && stage.assets.look == look;
        if let Some(guest) =
            self.guest.as_mut().filter(|it| !it.stage.as_ref().is_some_and(is_right))
        {
            guest.stage = Some(Stage::new(place, look).map_err(|error| error.to_string())?);
        }
        Ok(())
    }

    /// One frame's exchange with the other side. Fails with the reason why the session is over.
    pub fn exchange(
        &mut self,
        pose: Pose,
        budget: &Budget,
        notices: &mut Notices,
    ) -> Result<(), String> {
        let now = self.start.elapsed().as_secs_f64();
        let receive =
            |bytes| self.guest.iter_mut().next().map_or((), |it| it.inbox.push_back(bytes));
        let polled = match &mut self.server {
            Server::Here(host) => {
                let was_open = host.mode.is_some();
                let polled = host.poll(budget, receive);
                if !was_open && host.mode.is_some() {
                    notices.add("opened", &[]);
                }
                polled
            }
            Server::Elsewhere(line) => line.poll(now, receive).map_or(Ok(()), |it| Err(it.into())),
        };
        if let Some(guest) = &mut self.guest {
            guest.client.set_pose(pose);
            // The server's last words give a better reason than the dead line does.
            guest.receive(polled.is_ok().then_some(budget), notices)?;
        }
        polled?;
        self.send();
        Ok(())
    }

    pub fn send(&mut self) {
        let now = self.start.elapsed().as_secs_f64();
        let Some(guest) = &mut self.guest else { return };
        match &mut self.server {
            Server::Here(host) => {
                guest.client.outgoing(now).into_iter().for_each(|it| host.send_from_player(it));
            }
            Server::Elsewhere(line) if line.is_open() => {
                guest.client.outgoing(now).iter().for_each(|packet| line.send(packet));
            }
            Server::Elsewhere(_) => {}
        }
    }

    pub fn show(&mut self, view: &View, budget: &Budget, notices: &mut Notices) {
        let has_bodies = self.host().is_some_and(|host| host.mode == Some(Mode::Rigid));
        let is_host_settled = self.host().is_none_or(Host::is_settled);
        let Some(guest) = &mut self.guest else { return };
        guest.show(view, has_bodies, self.start.elapsed().as_secs_f64(), budget);
        if !guest.is_playable && guest.has_shown_surroundings() && is_host_settled {
            guest.is_playable = true;
            notices.add("playable", &[]);
        }
    }

    pub fn wake_threads(&self) {
        if let Some(host) = self.host() {
            host.thread.wake_if_needed();
        }
        if let Some(stage) = self.guest.as_ref().and_then(|guest| guest.stage.as_ref()) {
            stage.wake_growers();
        }
    }
}
