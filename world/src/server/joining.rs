//! Connections, accounts and names.

use std::collections::HashSet;

use super::Server;
use super::download::Download;
use super::session::Session;
use crate::identity::{Challenge, Identity, unguessable};
use crate::protocol::{PROTOCOL, ToClient, ToServer, decode, mismatch, other_protocol};
use crate::store::Account;
use crate::{Peer, PlayerId, Pose, limits, text};

pub(super) const MALFORMED: &str = "The server got a message that it could not read.";
const NAMES_PER_MESSAGE: usize = 128;

/// A connection that has yet to say who it is.
pub(super) struct Stranger {
    challenge: Challenge,
    since: f64,
}

impl Server {
    /// Greets a new connection.
    pub fn connect(&mut self, peer: Peer, now: f64) {
        self.disconnect(peer, now);
        if self.failure.is_some() {
            return;
        }
        if self.strangers.len() >= limits::STRANGERS {
            return self.drop_peer(peer, "The server is busy; try again soon.".into());
        }
        let challenge = match unguessable() {
            Ok(nonce) => Challenge { world: self.contents.header.world, nonce },
            Err(error) => return self.drop_peer(peer, format!("On the server, {error}.")),
        };
        self.strangers.insert(peer, Stranger { challenge, since: self.now });
        let greeting = ToClient::Challenge { protocol: PROTOCOL, challenge };
        self.output.packets.push((peer, greeting.packet()));
    }

    /// Forgets a connection. What its player carried goes back to where it was taken from.
    pub fn disconnect(&mut self, peer: Peer, now: f64) {
        self.advance(now);
        self.end_session(peer);
        // The transport may give its number to somebody else.
        self.output.packets.retain(|(to, _)| *to != peer);
        self.output.dropped.retain(|&dropped| dropped != peer);
    }

    pub(super) fn drop_peer(&mut self, peer: Peer, reason: String) {
        self.end_session(peer);
        self.output.packets.push((peer, ToClient::Closed(reason).packet()));
        self.output.dropped.push(peer);
    }

    pub(super) fn drop_silent_strangers(&mut self) {
        let deadline = self.now - limits::HELLO_SECONDS;
        let silent: Vec<_> = self.strangers.extract_if(.., |_, it| it.since < deadline).collect();
        for (peer, _) in silent {
            self.drop_peer(peer, "The client took too long to answer the server.".into());
        }
    }

    fn end_session(&mut self, peer: Peer) {
        self.strangers.remove(&peer);
        let Some(player) = self.player_of(peer) else { return };
        self.put_back(player);
        self.sessions.remove(&player);
        self.tell_all(&ToClient::Offline(player));
        self.unsaved.header = true;
    }

    /// Takes a stranger's first message.
    pub(super) fn admit(&mut self, peer: Peer, bytes: &[u8]) -> Result<(), String> {
        if let Some(theirs) = other_protocol(bytes) {
            return Err(mismatch(PROTOCOL, theirs));
        }
        let (Some(stranger), Some(ToServer::Hello { proof, name, pose, .. })) =
            (self.strangers.remove(&peer), decode(bytes))
        else {
            return Err(MALFORMED.into());
        };
        let identity = stranger.challenge.identify(&proof).ok_or("The player's proof is wrong.")?;
        let pose =
            pose.checked().map_err(|cause| format!("The player cannot start there. {cause}"))?;
        let name = text::tidy_name(&name).ok_or_else(|| {
            format!(
                "A name has 1 to {} letters, digits, spaces and -_.' signs.",
                limits::NAME_CHARS
            )
        })?;

        let known = self.contents.accounts.iter().find(|(_, account)| account.identity == identity);
        let known = known.map(|(&player, _)| player);
        // Its player may be back before the transport has noticed that the old connection is dead.
        if let Some(old) = known.and_then(|player| self.sessions.get(&player)) {
            self.drop_peer(old.peer, "This player has joined from somewhere else.".into());
        }
        if self.sessions.len() >= self.settings.most_players {
            return Err(format!("The server is full: it takes {}.", self.settings.most_players));
        }
        let player = known.map_or_else(|| self.open_account(identity), Ok)?;
        self.name(player, &name);
        self.welcome(peer, player, pose);
        Ok(())
    }

    fn open_account(&mut self, identity: Identity) -> Result<PlayerId, String> {
        if self.contents.accounts.len() >= limits::ACCOUNTS {
            let mut accounts = self.contents.accounts.iter();
            let idle =
                accounts.find(|(id, it)| !it.has_had_seeds && !self.sessions.contains_key(id));
            let (&idle, _) = idle.ok_or("This world has no room for another new player.")?;
            self.contents.accounts.remove(&idle);
            self.unsaved.accounts.insert(idle);
            self.tell_all(&ToClient::Forgotten(idle));
        }
        let header = &mut self.contents.header;
        header.last_player += 1;
        header.statistics.players += 1;
        let (name, likeness, inventory) = Default::default();
        let account = Account { identity, name, likeness, inventory, has_had_seeds: false };
        self.contents.accounts.insert(header.last_player, account);
        Ok(header.last_player)
    }

    /// Gives the name, with a number if it looks like another player's, online or not.
    fn name(&mut self, player: PlayerId, wanted: &str) {
        let others = self.contents.accounts.iter().filter(|&(&other, _)| other != player);
        let taken: HashSet<_> = others.map(|(_, it)| &it.likeness).collect();
        let (name, likeness) = (1..)
            .map(|number| if number == 1 { wanted.into() } else { text::numbered(wanted, number) })
            .map(|name| (name.clone(), text::likeness(&name)))
            .find(|(_, likeness)| !taken.contains(likeness))
            .expect("numbers outlast accounts");
        self.tell_all(&ToClient::Names(vec![(player, name.clone())]));
        let account = self.edit_account(player);
        (account.name, account.likeness) = (name, likeness);
    }

    fn welcome(&mut self, peer: Peer, player: PlayerId, pose: Pose) {
        let statistics = &mut self.contents.header.statistics;
        statistics.visits += 1;
        if self.sessions.is_empty() {
            statistics.sessions += 1;
            self.crowd = 0;
        }
        if self.sessions.len() == self.crowd {
            statistics.session_players += 1;
            self.crowd += 1;
        }

        let accounts = self.contents.accounts.iter();
        let names: Vec<_> = accounts.map(|(&id, account)| (id, account.name.clone())).collect();
        let mut messages: Vec<_> =
            names.chunks(NAMES_PER_MESSAGE).map(|names| ToClient::Names(names.into())).collect();
        let (mode, objects) = (self.mode(), self.world().len() as u32);
        messages.push(ToClient::Welcome { player, mode, objects });
        messages.extend(self.inventory(player).iter().cloned().map(ToClient::Gained));
        messages.extend(self.player_poses().into_iter().map(|(id, at)| ToClient::Online(id, at)));
        self.output.packets.extend(messages.iter().map(|message| (peer, message.packet())));

        self.tell_all(&ToClient::Online(player, pose));
        let session = Session::new(peer, pose, Download::default(), &self.settings, self.now);
        self.sessions.insert(player, session);
    }
}
