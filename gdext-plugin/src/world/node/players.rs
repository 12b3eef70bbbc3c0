//! Questions about the players.

use godot::prelude::*;

use super::EvoWorld3D;
use crate::world::pose::to_transform;

#[godot_api(secondary)]
impl EvoWorld3D {
    /// The player's own id, which stays the same in one world. It is 0 outside a world.
    #[func]
    fn get_player_id(&self) -> i64 {
        self.guest().and_then(|guest| guest.client.player()).map_or(0, i64::from)
    }

    /// The ids of the other players who are here now.
    #[func]
    fn get_players(&self) -> PackedInt64Array {
        let players = self.guest().into_iter().flat_map(|guest| guest.client.players());
        players.map(|(id, _)| i64::from(id)).collect()
    }

    /// The name of any player who has been here. Show it as plain text.
    #[func]
    fn get_player_name_of(&self, player_id: i64) -> GString {
        let name = || self.guest()?.client.name_of(player_id.try_into().ok()?);
        name().unwrap_or_default().into()
    }

    /// Where another player's `player` node is, smoothed between the reports.
    #[func]
    fn get_player_pose(&self, player_id: i64) -> Transform3D {
        let pose = || self.guest()?.players.get(&player_id.try_into().ok()?);
        pose().map_or(Transform3D::IDENTITY, to_transform)
    }
}
