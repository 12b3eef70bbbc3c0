@tool
extends RefCounted
## The outermost points of a mesh, found over a few frames so that none of them stalls.

const AXES: Array[Vector3] = [
	Vector3(1, 0, 0),
	Vector3(0, 1, 0),
	Vector3(0, 0, 1),
	Vector3(1, 1, 1),
	Vector3(1, 1, -1),
	Vector3(1, -1, 1),
	Vector3(1, -1, -1),
	Vector3(1, 1, 0),
	Vector3(1, -1, 0),
	Vector3(1, 0, 1),
	Vector3(1, 0, -1),
	Vector3(0, 1, 1),
	Vector3(0, 1, -1),
]
const AXES_A_FRAME: int = 3

## Null until the mesh has grown. An artefact is then taken for a cube.
var mesh: Mesh
var bounds: AABB = AABB(Vector3(-0.5, 0.0, -0.5), Vector3.ONE)

var _vertices: PackedVector3Array
var _points: PackedVector3Array


## Does one frame's share of the work.
func refine(latest: Mesh) -> void:
	if latest and latest != mesh:
		mesh = latest
		bounds = mesh.get_aabb()
		_vertices.clear()
		_points.clear()
		for surface: int in mesh.get_surface_count():
			_vertices.append_array(mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX])
	if _vertices.is_empty():
		return
	var done: int = _points.size() >> 1
	for axis: Vector3 in AXES.slice(done, done + AXES_A_FRAME):
		# Vectors sort by x, and the engine's sort is far faster than a script's loop.
		var turn: Basis = Basis(Quaternion(axis.normalized(), Vector3.RIGHT))
		var sorted: PackedVector3Array = Transform3D(turn) * _vertices
		sorted.sort()
		_points.append_array([sorted[0] * turn, sorted[-1] * turn])


## The points around the middle of the bounds, turned and scaled.
func outline(basis: Basis) -> PackedVector3Array:
	var points: PackedVector3Array = _points
	if points.size() < 2 * AXES.size():
		points = PackedVector3Array(range(8).map(bounds.get_endpoint))
	return Transform3D(basis).translated_local(-bounds.get_center()) * points
