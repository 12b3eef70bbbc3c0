@tool
extends RefCounted
## How the thing in hand is held, and so where it would be put: in the air, or flush on a surface.

const EvoHull := preload("hull.gd")
const EvoSight := preload("sight.gd")
## The cosine of 20 degrees. Within that, a turn or a surface lines up with a neighbour's axes.
const ALIGNED: float = 0.94
## The share of its size by which a shape may slide to meet a neighbour that is not flat.
const SLIDE: float = 0.35
## Keeps a placement inside the world's reach, which the server measures from an older pose.
const SAFE_REACH: float = 0.95
## The placement until the first update.
const NOWHERE: Transform3D = Transform3D(Basis(), Vector3.INF)

var hull: EvoHull = EvoHull.new()
var turn: Basis
var size: float = 1.0
var distance: float = 5.0
var placement: Transform3D
var is_snapped: bool = false

## The corners of the boxes of whatever is glued to it, in its own space.
var _glued: PackedVector3Array
var _probe: ConvexPolygonShape3D = ConvexPolygonShape3D.new()


## Starts upright. The size and the distance stay, since a builder wants many alike.
func reset() -> void:
	hull = EvoHull.new()
	turn = Basis.IDENTITY
	placement = NOWHERE
	_glued.clear()


## Holds an artefact as it stands: `alone`, or with all that is glued to it.
func take(world: EvoWorld3D, id: int, alone: bool) -> void:
	placement = world.get_object_transform(id)
	turn = placement.basis.orthonormalized()
	size = placement.basis.get_scale().x
	for other: int in [] if alone else Array(world.get_object_info(id).group.slice(1)):
		var corners: PackedVector3Array = range(8).map(world.get_object_bounds(other).get_endpoint)
		var relative: Transform3D = placement.affine_inverse() * world.get_object_transform(other)
		_glued.append_array(relative * corners)


func update(sight: EvoSight, snaps: bool) -> void:
	var basis: Basis = turn * size
	var middle: Vector3 = sight.ahead(distance)
	# Whoever points at a place means that place, however near they hold things.
	var farthest: float = sight.world.get_reach() if sight.is_pointing else distance + size
	var hit: Dictionary = sight.surface(sight.ahead(farthest)) if snaps else {}
	is_snapped = not hit.is_empty()
	if is_snapped:
		var neighbour: int = sight.world.get_object_of(hit.rid)
		if neighbour:
			var axes: Basis = sight.world.get_object_transform(neighbour).basis.orthonormalized()
			basis = _lined_up(turn, axes) * size
			middle = _against(sight, hit.position, _nearest(hit.normal, axes), hull.outline(basis))
		else:
			var around: Transform3D = Transform3D(basis).translated_local(-hull.bounds.get_center())
			middle = _resting(hit.position, hit.normal, hull.outline(basis) + around * _glued)
	var offset: Vector3 = middle - basis * hull.bounds.get_center() - sight.home()
	var reach: float = SAFE_REACH * sight.world.get_reach()
	is_snapped = is_snapped and offset.length() <= reach
	placement = Transform3D(basis, sight.home() + offset.limit_length(reach))


## Where the middle of an outline is when it touches a plane.
func _resting(point: Vector3, normal: Vector3, outline: PackedVector3Array) -> Vector3:
	var depth: float = 0.0
	for corner: Vector3 in outline:
		depth = maxf(depth, -corner.dot(normal))
	return point + normal * depth


## The same for an artefact: out of the ground first, and then along the normal until they touch.
func _against(
	sight: EvoSight, point: Vector3, normal: Vector3, outline: PackedVector3Array
) -> Vector3:
	var middle: Vector3 = _resting(point, normal, outline)
	var passed: Array[RID] = sight.own_bodies.duplicate()
	var ground: Dictionary = sight.ground(middle, middle + Vector3.DOWN * size)
	if ground:
		middle.y = maxf(middle.y, _resting(ground.position, Vector3.UP, outline).y)
		passed.append(ground.rid)
	if _probe.points != outline:
		_probe.points = outline
	var query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	query.shape = _probe
	query.transform.origin = middle + normal * SLIDE * size
	query.motion = -normal * 2.0 * SLIDE * size
	query.collision_mask = sight.world.collision_layer
	query.exclude = passed
	var share: float = sight.space.cast_motion(query)[1]
	return query.transform.origin + query.motion * share if share < 1.0 else middle


func _lined_up(basis: Basis, axes: Basis) -> Basis:
	var right: Vector3 = _nearest(basis.x, axes)
	var up: Vector3 = _nearest(basis.y, axes)
	var is_near: bool = _is_axis(right, axes) and _is_axis(up, axes)
	return Basis(right, up, right.cross(up)) if is_near else basis


func _is_axis(direction: Vector3, axes: Basis) -> bool:
	var local: Vector3 = (direction * axes).abs()
	return local[local.max_axis_index()] > ALIGNED


## The axis that a direction nearly follows, or else the direction itself.
func _nearest(direction: Vector3, axes: Basis) -> Vector3:
	for axis: Vector3 in [axes.x, axes.y, axes.z]:
		if absf(direction.dot(axis)) > ALIGNED:
			return axis * signf(direction.dot(axis))
	return direction
