use crate::{Image, Mesh, Voxels};

/// What the cache can keep.
pub(crate) trait Content: Clone + Send + Sync + 'static {
    /// The bytes that a copy allocates.
    fn heap_bytes(&self) -> usize;
}

fn bytes<T>(items: &[T]) -> usize {
    size_of_val(items)
}

impl Content for Mesh {
    fn heap_bytes(&self) -> usize {
        let Self { positions, normals, colors, uvs, indices, parts } = self;
        let vertices = bytes(positions) + bytes(normals) + bytes(colors) + bytes(uvs);
        let textures: usize = parts.iter().map(|part| part.texture.heap_bytes()).sum();
        vertices + bytes(indices) + bytes(parts) + textures
    }
}

impl Content for Image {
    fn heap_bytes(&self) -> usize {
        let points: usize = self.outlines.iter().map(|outline| bytes(&outline.points)).sum();
        bytes(self.pixels()) + bytes(&self.outlines) + points
    }
}

impl Content for Voxels {
    fn heap_bytes(&self) -> usize {
        bytes(&self.cells)
    }
}

impl<T: Content> Content for Option<T> {
    fn heap_bytes(&self) -> usize {
        self.as_ref().map_or(0, T::heap_bytes)
    }
}
