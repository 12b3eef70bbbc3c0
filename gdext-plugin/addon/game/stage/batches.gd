extends Node3D
## Many copies of a few meshes, in patches that are culled one by one.

## Cells along the side of a patch.
const PATCH: float = 20.0

## For each mesh and patch, the places of its copies.
var _waiting: Dictionary[Array, Array] = {}


func put(mesh: Mesh, place: Transform3D) -> void:
	var patch: Vector2i = (Vector2(place.origin.x, place.origin.z) / PATCH).floor()
	_waiting.get_or_add([mesh, patch], []).append(place)


## Puts a model of unit size at [param foot], as large as fits a width and a height.
func fit(mesh: Mesh, foot: Vector3, room: Vector2, turn: float) -> void:
	var size: Vector3 = mesh.get_aabb().size.maxf(0.01)
	var factor: float = minf(room.x / maxf(size.x, size.z), room.y / size.y)
	put(mesh, Transform3D(Basis(Vector3.UP, turn) * factor, foot))


## Shows all that was put since the last call.
func show_all(casts_shadows: bool) -> void:
	for key: Array in _waiting:
		var places: Array = _waiting[key]
		var copies: MultiMesh = MultiMesh.new()
		copies.transform_format = MultiMesh.TRANSFORM_3D
		copies.mesh = key[0]
		copies.instance_count = places.size()
		for index: int in places.size():
			copies.set_instance_transform(index, places[index])
		var patch: MultiMeshInstance3D = MultiMeshInstance3D.new()
		patch.multimesh = copies
		# The shaders move vertices a little.
		patch.extra_cull_margin = 0.5
		if not casts_shadows:
			patch.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(patch)
	_waiting.clear()
