extends "entity.gd"
## Something to avoid. It glares at the player, and one that kills stands in a toothed red ring.

const SIZE: float = 1.25
const DEADLY: Color = Color(1.0, 0.1, 0.1)
const TIMID: Color = Color(0.3, 0.75, 1.0)

var _face: Node3D = Node3D.new()
var _pupils: Array[Node3D] = []
var _brows: Array[Node3D] = []
var _ring: MeshInstance3D
## The ring's look while it kills, and while the player can defeat it.
var _ring_looks: Array[Material] = []


func _adorn(shapes: EvoShapes, rules: Array) -> void:
	shapes.add_mark(self, Color(0, 0, 0, 0.5), 0.6, {glow = 1.0})
	_model.material_overlay = shapes.rim(color)
	if "kill" in rules:
		var style: Dictionary = {fill = 0.3, ring = 0.12, teeth = 12.0}
		_ring = shapes.add_mark(self, DEADLY, 0.9, style)
		_ring.position.y += 0.01
		_ring_looks = [_ring.material_override, shapes.mark(TIMID, {fill = 0.2, ring = 0.1})]
	# The face stays turned to the camera, in front of whatever shape the model has.
	var bounds: AABB = _model.transform * _model.get_aabb()
	var reach: float = maxf(bounds.size.x, bounds.size.z) / 2.0
	_body.add_child(_face)
	_face.position = Vector3(0.0, bounds.end.y * 0.6 + 0.1, reach * 0.7 + 0.04)
	_face.scale = Vector3.ONE * 0.82
	_face.rotation.x = -0.7
	var ink: Material = shapes.flat(EvoShapes.INK)
	for side: float in [-1.0, 1.0]:
		var middle: Vector3 = Vector3(side * 0.16, 0.0, 0.0)
		var eye: Node3D = shapes.add(_face, shapes.ball, ink, middle, Vector3(0.34, 0.34, 0.16))
		var white: Material = shapes.flat(Color(1.0, 0.97, 0.8))
		shapes.add(eye, shapes.ball, white, Vector3.BACK * 0.25, Vector3.ONE * 0.8)
		var pupil: Material = shapes.flat(DEADLY.darkened(0.3)) if _ring else ink
		_pupils.append(shapes.add(eye, shapes.ball, pupil, Vector3.ZERO, Vector3.ONE * 0.38))
		var brow: Vector3 = middle + Vector3(0.0, 0.13, 0.12)
		_brows.append(shapes.add(_face, shapes.box, ink, brow, Vector3(0.35, 0.08, 0.06)))


func _move(delta: float, velocity: Vector2, player: Vector3) -> void:
	var easing: float = 1.0 - exp(-10.0 * delta)
	var is_walking: bool = velocity.length() > 0.05
	var hop: float = absf(sin(_time * 9.0)) if is_walking else 0.3 + sin(_time * 3.0) * 0.3
	var stretch: float = 0.93 + hop * 0.14
	_body.scale = Vector3(1.0 / stretch, stretch, 1.0 / stretch) * SIZE
	_body.position.y = lerpf(_body.position.y, hop * 0.2 * float(is_walking), easing * 1.5)
	var heading: Vector2 = velocity.limit_length(2.0)
	var lean: Vector3 = Vector3(heading.y * 0.08, heading.x * 0.17, heading.x * -0.08)
	_body.rotation = _body.rotation.lerp(lean, easing)
	var gaze: Vector3 = (player - position).normalized() * 0.17
	var is_timid: bool = is_harmless and _ring != null
	for index: int in 2:
		_pupils[index].position = Vector3(gaze.x, -gaze.z - 0.04, 0.55)
		_brows[index].rotation.z = (index * 2 - 1) * (-0.3 if is_timid else 0.42)
	if _ring:
		_ring.material_override = _ring_looks[int(is_timid)]
