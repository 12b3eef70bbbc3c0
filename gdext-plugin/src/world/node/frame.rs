//! The node's work in each frame.

use std::time::Instant;

use evoforge_world::Pose;
use godot::prelude::*;

use super::EvoWorld3D;
use crate::world::assets::Look;
use crate::world::budget::Budget;
use crate::world::guest::View;
use crate::world::interrupt;
use crate::world::plan::Ranges;
use crate::world::pose::to_pose;
use crate::world::rids::Place;
use crate::world::session::{Server, Session};

#[godot_api(secondary)]
impl EvoWorld3D {
    /// Figures for a profiler: the milliseconds that its last frame took on the clock (`frame_ms`)
    /// and of the processor (`frame_cpu_ms`); counts of `objects`, of those `drawn`, of `meshes` and
    /// of `colliders`; how much is still `growing`; and `bytes_received`.
    #[func]
    fn get_performance(&self) -> VarDictionary {
        let guest = self.guest();
        let stage = guest.and_then(|guest| guest.stage.as_ref());
        let host = self.session.as_ref().and_then(Session::host);
        let bodies = host.map_or(0, |host| host.simulation.body_count());
        vdict! {
            "frame_ms" => self.spent_last_frame.wall.as_secs_f64() * 1000.0,
            "frame_cpu_ms" => self.spent_last_frame.cpu.as_secs_f64() * 1000.0,
            "objects" => guest.map_or(0, |guest| guest.client.world().len()) as i64,
            "drawn" => stage.map_or(0, |stage| stage.scenery.drawn_count()) as i64,
            "meshes" => stage.map_or(0, |stage| stage.assets.mesh_count()) as i64,
            "colliders" => (bodies + stage.map_or(0, |it| it.scenery.collider_count())) as i64,
            "growing" => stage.map_or(0, |stage| stage.backlog()) as i64,
            "bytes_received" => guest.map_or(0, |guest| guest.client.bytes_received()) as i64,
        }
    }

    #[func(gd_self)]
    fn _run_frame(mut this: Gd<Self>) {
        let notices = {
            let mut node = this.bind_mut();
            node.run_frame();
            std::mem::take(&mut node.notices)
        };
        notices.emit(this.instance_id());
    }

    #[func]
    fn _run_physics_frame(&mut self) {
        let budget = Budget::resume(self.frame_milliseconds, self.spent);
        if let Some(place) = self.place()
            && let Some(Session { server: Server::Here(host), .. }) = &mut self.session
        {
            host.step_physics(&place, &budget);
            self.spent = budget.spent();
        }
    }
}

impl EvoWorld3D {
    /// Through the tree's signals, which go on during a pause, when a server must still answer.
    pub(super) fn follow_frames(&mut self, follows: bool) {
        let Some(mut tree) = self.base().get_tree_or_null() else { return };
        for (signal, method) in
            [("process_frame", "_run_frame"), ("physics_frame", "_run_physics_frame")]
        {
            let callable = self.base().callable(method);
            if follows {
                tree.connect(signal, &callable);
            } else {
                tree.disconnect(signal, &callable);
            }
        }
    }

    fn run_frame(&mut self) {
        // The tree calls everyone who was connected when the frame began.
        let Some(place) = self.place() else { return };
        if !std::mem::replace(&mut self.has_started, true) && self.auto_start {
            self.play_solo();
        }
        if self.quits_when_interrupted && interrupt::has_come() {
            self.leave();
            self.base().get_tree().quit();
        }
        let budget = Budget::resume(self.frame_milliseconds, std::mem::take(&mut self.spent));
        if let Err(reason) = self.run_session(place, &budget) {
            self.end_session(&reason);
        }
        self.spent_last_frame = budget.spent();
        self.session.iter().for_each(Session::wake_threads);
    }

    fn run_session(&mut self, place: Place, budget: &Budget) -> Result<(), String> {
        let (pose, inventory) = (self.player_pose(), self.get_inventory());
        let view = self.view(&pose);
        let Some(session) = &mut self.session else { return Ok(()) };
        session.set_stage(place, Look::of(self.style.as_ref()))?;
        session.exchange(pose, budget, &mut self.notices)?;
        if let Some((guest, inventory)) = session.guest.as_mut().zip(inventory) {
            guest.pocket.mirror(guest.client.inventory(), inventory, &mut self.notices);
        }
        session.show(&view, budget, &mut self.notices);
        Ok(())
    }

    fn view(&mut self, pose: &Pose) -> View {
        let earlier = self.latest_frame.replace(Instant::now());
        let metres = |distance: f32| if distance > 0.0 { distance.min(1e6) } else { 0.0 };
        View {
            position: pose.position,
            ranges: Ranges {
                detail: metres(self.detail_distance),
                view: metres(self.view_distance),
                collider: metres(self.collider_distance),
            },
            seconds: earlier.map_or(0.0, |earlier| earlier.elapsed().as_secs_f32()),
            is_visible: self.base().is_visible_in_tree(),
            turns_seeds: self.animate_seeds && !self.base().get_tree().is_paused(),
        }
    }

    pub(super) fn player_pose(&self) -> Pose {
        let camera = || Some(self.base().get_viewport()?.get_camera_3d()?.upcast());
        let node = self.get_player().or_else(camera).filter(|node| node.is_inside_tree());
        let transform = node.map_or(Transform3D::IDENTITY, |node| node.get_global_transform());
        let origin = if transform.origin.is_finite() { transform.origin } else { Vector3::ZERO };
        Pose { scale: 1.0, ..to_pose(transform).unwrap_or(Pose::at(origin.to_array())) }
    }

    pub(super) fn place(&self) -> Option<Place> {
        let world = self.base().is_inside_tree().then(|| self.base().get_world_3d())??;
        Some(Place {
            node: self.base().instance_id(),
            scenario: world.get_scenario(),
            space: world.get_space(),
            artefact_layer: self.collision_layer,
            seed_layer: self.seed_layer,
            ground_mask: self.ground_mask,
        })
    }
}
