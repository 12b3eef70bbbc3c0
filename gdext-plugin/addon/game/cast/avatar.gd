extends Node3D
## The player: a round fellow in a hood, with a sprout on top, who waddles and leans.

const EvoShapes := preload("shapes.gd")
const EvoSparks := preload("sparks.gd")

const COAT: Color = Color(0.13, 0.6, 1.0)
const FACE: Color = Color(1.0, 0.92, 0.8)
const SCARF: Color = Color(1.0, 0.78, 0.15)
const BOOTS: Color = Color(1.0, 0.45, 0.2)
const LEAF: Color = Color(0.45, 0.9, 0.3)
const SHIELD: Color = Color(0.4, 0.9, 1.0)
const SIZE: float = 1.2
## Cells a second.
const WALK: float = 4.2

var shield_ticks: int = 0
var is_hasty: bool = false

var _sparks: EvoSparks
## Turns and carries the body and the boots.
var _figure: Node3D = Node3D.new()
var _body: Node3D = Node3D.new()
var _sprout: Node3D = Node3D.new()
var _boots: Array[Node3D] = []
var _eyes: Array[Node3D] = []
var _bubble: Node3D
var _time: float = 0.0
var _stride: float = 0.0
var _pace: float = 0.0
var _idle_seconds: float = 0.0
var _has_left: bool = false


func _init(shapes: EvoShapes, sparks: EvoSparks) -> void:
	_sparks = sparks
	_figure.scale = Vector3.ONE * SIZE
	add_child(_figure)
	_figure.add_child(_body)
	_body.add_child(_sprout)
	_sprout.position.y = 0.8
	var part: Callable = func(parent: Node3D, look: Material, at: Vector3, size: Vector3) -> Node3D:
		return shapes.add(parent, shapes.ball, look, at, size)
	var coat: Material = shapes.paint(COAT, true)
	part.call(_body, coat, Vector3(0, 0.26, 0), Vector3(0.42, 0.4, 0.38))
	part.call(_body, coat, Vector3(0, 0.58, 0), Vector3(0.58, 0.52, 0.54))
	part.call(_body, shapes.paint(FACE), Vector3(0, 0.605, 0.095), Vector3(0.46, 0.4, 0.41))
	part.call(_body, shapes.paint(BOOTS, true), Vector3(0, 0.3, -0.22), Vector3(0.3, 0.3, 0.2))
	shapes.add(_body, shapes.hoop, shapes.paint(SCARF), Vector3(0, 0.36, 0), Vector3(0.54, 1, 0.52))
	part.call(_sprout, shapes.paint(LEAF), Vector3(0, 0.07, 0), Vector3(0.04, 0.2, 0.04))
	for side: float in [-1.0, 1.0]:
		var eye: Vector3 = Vector3(side * 0.09, 0.66, 0.268)
		_eyes.append(part.call(_body, shapes.flat(EvoShapes.INK), eye, Vector3(0.065, 0.11, 0.05)))
		var cheek: Vector3 = Vector3(side * 0.155, 0.58, 0.235)
		part.call(_body, shapes.paint(Color.SALMON), cheek, Vector3(0.08, 0.055, 0.04))
		part.call(_body, shapes.paint(FACE), Vector3(side * 0.25, 0.24, 0.03), Vector3.ONE * 0.13)
		var boot: Vector3 = Vector3(side * 0.12, 0.05, 0)
		_boots.append(
			part.call(_figure, shapes.paint(BOOTS, true), boot, Vector3(0.17, 0.13, 0.25))
		)
		var leaf: Vector3 = Vector3(side * 0.11, 0.19, 0)
		var blade: Node3D = part.call(_sprout, shapes.paint(LEAF), leaf, Vector3(0.24, 0.05, 0.14))
		blade.rotation.z = side * 0.5
	shapes.add_mark(self, Color(0, 0, 0, 0.5), 0.55, {glow = 1.0})
	_bubble = part.call(self, shapes.flat(Color(SHIELD, 0.3)), Vector3.UP * 0.6, Vector3.ONE * 1.45)
	shapes.add_mark(_bubble, SHIELD, 0.52, {ring = 0.09}).rotation.x = 0.66


## [param velocity] is in cells a second.
func animate(delta: float, velocity: Vector2) -> void:
	_time += delta
	# It flickers through its last second.
	_bubble.visible = shield_ticks > 0 and (shield_ticks > 30 or shield_ticks % 6 < 3)
	if _has_left:
		return
	var easing: float = 1.0 - exp(-14.0 * delta)
	var pace: float = minf(velocity.length() / WALK, 1.5)
	var lurch: float = pace - _pace
	_pace = lerpf(_pace, pace, easing)
	_idle_seconds = 0.0 if pace > 0.05 else _idle_seconds + delta
	if pace > 0.05:
		_figure.rotation.y = lerp_angle(_figure.rotation.y, atan2(velocity.x, velocity.y), easing)
	elif _idle_seconds > 1.2:
		_figure.rotation.y = lerp_angle(_figure.rotation.y, 0.0, easing * 0.4)
	var step: int = floori(_stride / PI)
	_stride += delta * 17.0 * _pace
	if floori(_stride / PI) != step and pace > 0.3:
		_raise_dust(velocity)
	var hop: float = absf(sin(_stride)) * _pace
	var stretch: float = 1.0 + (hop - 0.6 * _pace) * 0.2 + sin(_time * 3.0) * 0.025 + lurch * 0.15
	_body.position.y = hop * 0.09
	_body.scale = Vector3(1.0 / sqrt(stretch), stretch, 1.0 / sqrt(stretch))
	_body.rotation = Vector3(_pace * 0.36 - 0.16 + lurch * 0.2, 0.0, sin(_stride) * 0.12 * _pace)
	_sprout.rotation = Vector3(-_pace * 0.6 - lurch * 0.6, 0.0, sin(_time * 2.3) * 0.2)
	for index: int in 2:
		var swing: float = _stride + PI * index
		_boots[index].position.z = 0.03 + sin(swing) * 0.17 * _pace
		_boots[index].position.y = 0.05 + maxf(cos(swing), 0.0) * 0.1 * _pace
		_eyes[index].scale.y = 0.02 if fmod(_time, 3.4) > 3.27 else 0.11


func fall() -> void:
	var tween: Tween = _leave()
	tween.tween_property(_figure, "position:y", 1.1, 0.25).set_ease(Tween.EASE_OUT)
	tween.tween_property(_figure, "rotation", Vector3(-PI / 2.0, 0.0, TAU + 0.5), 0.5)
	tween.tween_property(_figure, "position:y", 0.25, 0.3).set_delay(0.25).set_ease(Tween.EASE_IN)
	for eye: Node3D in _eyes:
		eye.scale = Vector3(0.1, 0.025, 0.05)


func rise() -> void:
	var tween: Tween = _leave().set_ease(Tween.EASE_IN)
	tween.tween_property(_figure, "position:y", 4.0, 1.2)
	tween.tween_property(_figure, "rotation:y", TAU * 3.0, 1.2)
	tween.tween_property(_figure, "scale", Vector3(0.02, 1.6, 0.02), 1.2)
	tween.chain().tween_callback(hide)


func _leave() -> Tween:
	_has_left = true
	return create_tween().set_parallel().set_trans(Tween.TRANS_QUAD)


func _raise_dust(velocity: Vector2) -> void:
	var back: Vector3 = -Vector3(velocity.x, 0.0, velocity.y).normalized()
	var color: Color = SCARF if is_hasty else Color(0.93, 0.9, 0.85)
	for puff: int in 4 if is_hasty else 2:
		var drift: Vector3 = back * 0.6 + _sparks.scatter() * 0.5 + Vector3.UP * 0.5
		_sparks.add(position + back * 0.2 + Vector3.UP * 0.08, drift, color, 0.2, 0.45, 0.0)
