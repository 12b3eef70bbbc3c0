//! `fast-surface-nets`, in its fastest form: with the size known when it is compiled, and with its
//! buffers kept from one mesh to the next.

use fast_surface_nets::ndshape::ConstShape3u32;
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};

pub struct SurfaceNets<const SIDE: u32> {
    /// Negative inside.
    distances: Vec<f32>,
    buffer: SurfaceNetsBuffer,
}

impl<const SIDE: u32> SurfaceNets<SIDE> {
    /// For a cube of `values` that are positive inside.
    pub fn new(values: &[f32]) -> Self {
        let distances = values.iter().map(|value| -value).collect();
        Self { distances, buffer: SurfaceNetsBuffer::default() }
    }

    /// Positions, indices, and normals that are not of length 1.
    pub fn mesh(&mut self) -> &SurfaceNetsBuffer {
        let shape = ConstShape3u32::<SIDE, SIDE, SIDE>;
        surface_nets(&self.distances, &shape, [0; 3], [SIDE - 1; 3], &mut self.buffer);
        &self.buffer
    }
}
