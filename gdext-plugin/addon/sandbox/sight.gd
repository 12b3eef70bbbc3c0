@tool
extends RefCounted
## One look along the line of sight, past the player's own body.

## A player is taken for an upright capsule, whether the pose is of their feet or their eyes.
const PLAYER_RADIUS: float = 0.6
const PLAYER_REACH: Vector3 = Vector3(0.0, 1.2, 0.0)
const MOST_LAYERS: int = 8

var world: EvoWorld3D
var space: PhysicsDirectSpaceState3D
var from: Vector3
var direction: Vector3
var is_pointing: bool
var own_bodies: Array[RID] = []


func _init(seen: EvoWorld3D, camera: Camera3D, at_pointer: bool) -> void:
	world = seen
	space = world.get_world_3d().direct_space_state
	from = camera.global_position
	direction = -camera.global_basis.z.normalized()
	is_pointing = at_pointer
	if at_pointer:
		var pointer: Vector2 = camera.get_viewport().get_mouse_position()
		from = camera.project_ray_origin(pointer)
		direction = camera.project_ray_normal(pointer)
	for node: Node in [camera, world.player]:
		while node:
			if node is CollisionObject3D:
				own_bodies.append(node.get_rid())
			node = node.get_parent()


## The player's position, which a third-person camera is well behind.
func home() -> Vector3:
	return world.player.global_position if world.player else from


## The point of the line that lies this far beyond the player.
func ahead(metres: float) -> Vector3:
	return from + direction * (maxf((home() - from).dot(direction), 0.0) + metres)


## The first artefact or ground on the way to a point, as `intersect_ray()` gives it.
func surface(to: Vector3) -> Dictionary:
	return _ray(from, to, own_bodies)


## The first of the game's own ground between two points, through any artefacts.
func ground(start: Vector3, end: Vector3) -> Dictionary:
	var passed: Array[RID] = own_bodies.duplicate()
	for layer: int in MOST_LAYERS:
		var hit: Dictionary = _ray(start, end, passed)
		if hit.is_empty() or world.get_object_of(hit.rid) == 0:
			return hit
		passed.append(hit.rid)
	return {}


## The ids of the object and of the player aimed at. At least one is 0.
func target() -> PackedInt64Array:
	var end: Vector3 = ahead(world.get_reach())
	end = ground(from, end).get("position", end)
	var picked: Dictionary = world.pick(from, end)
	var found: PackedInt64Array = [picked.get("id", 0), 0]
	end = picked.get("position", end)
	for player: int in world.get_players():
		var place: Vector3 = world.get_player_pose(player).origin
		var closest: PackedVector3Array = Geometry3D.get_closest_points_between_segments(
			from, end, place - PLAYER_REACH, place + PLAYER_REACH
		)
		var is_ahead: bool = (place - from).dot(direction) > PLAYER_RADIUS
		var is_hidden: bool = closest[0].is_equal_approx(end)
		if is_ahead and not is_hidden and closest[0].distance_to(closest[1]) < PLAYER_RADIUS:
			found = [0, player]
			end = closest[0]
	return found


func _ray(start: Vector3, end: Vector3, passed: Array[RID]) -> Dictionary:
	var mask: int = world.ground_mask | world.collision_layer
	return space.intersect_ray(PhysicsRayQueryParameters3D.create(start, end, mask, passed))
