extends "entity.gd"
## Something to collect. It spins and bobs in its own light.

const SIZE: float = 0.9
## Its own colour may be that of the ground, so every prize has a ring of this one.
const GOLD: Color = Color(1.0, 0.76, 0.1)

var _halo: Node3D
var _motes: Node3D = Node3D.new()


func _adorn(shapes: EvoShapes, _rules: Array) -> void:
	_body.scale = Vector3.ONE * SIZE
	shapes.add_mark(self, GOLD, 0.55, {fill = 0.3, ring = 0.17})
	_halo = shapes.add_mark(self, Color(color, 0.7), 0.8, {glow = 1.0})
	_halo.rotation.x = 0.66
	add_child(_motes)
	for index: int in 3:
		var place: Vector3 = Vector3(0.5, 0.45 + 0.22 * index, 0).rotated(Vector3.UP, index * 2.1)
		shapes.add(_motes, shapes.box, shapes.flat(GOLD), place, Vector3.ONE * 0.08)


func _move(_delta: float, _velocity: Vector2, _player: Vector3) -> void:
	_body.position.y = 0.3 + sin(_time * 2.6) * 0.09
	_body.rotation.y = _time * 2.0
	_motes.rotation.y = -_time * 1.5
	_halo.position = Vector3(0.0, _body.position.y + 0.1, -0.35)
	_halo.scale = Vector3.ONE * (1.55 + sin(_time * 4.0) * 0.12)
