extends "entity.gd"
## Something to collect. It spins and bobs in its own light.

const SIZE: float = 0.9

var _halo: Node3D
var _motes: Node3D = Node3D.new()


func _adorn(shapes: EvoShapes, _rules: Array) -> void:
	_body.scale = Vector3.ONE * SIZE
	var light: Color = color.lightened(0.35)
	shapes.add_mark(self, Color(light, 0.85), 0.5, {glow = 0.7, ring = 0.1})
	_halo = shapes.add_mark(self, Color(color, 0.7), 0.8, {glow = 1.0})
	_halo.rotation.x = 0.66
	add_child(_motes)
	for index: int in 3:
		var place: Vector3 = Vector3(0.5, 0.45 + 0.22 * index, 0).rotated(Vector3.UP, index * 2.1)
		shapes.add(_motes, shapes.box, shapes.flat(color.lightened(0.8)), place, Vector3.ONE * 0.06)


func _move(_delta: float, _velocity: Vector2, _player: Vector3) -> void:
	_body.position.y = 0.3 + sin(_time * 2.6) * 0.09
	_body.rotation.y = _time * 2.0
	_motes.rotation.y = -_time * 1.5
	_halo.position = Vector3(0.0, _body.position.y + 0.1, -0.35)
	_halo.scale = Vector3.ONE * (1.55 + sin(_time * 4.0) * 0.12)
