extends Node3D
## What prizes and creatures share: a model, auras for the rules that act from nearby, and ice.

const EvoShapes := preload("shapes.gd")

const ICE: Color = Color(0.62, 0.88, 1.0)
## In cells, as the rules have it.
const AURA_RADIUS: float = 2.5
## Each aura's colour, and how fast its ripples run outwards.
const AURAS: Dictionary[String, Array] = {
	"slow": [Color(0.25, 0.55, 1.0, 0.8), 0.15],
	"pull": [Color(0.72, 0.3, 1.0, 0.8), -1.2],
	"push": [Color(0.15, 0.9, 0.8, 0.8), 1.2],
	"steal": [Color(1.0, 0.35, 0.7, 0.8), -0.5],
}

var color: Color
var can_freeze: bool = false
var is_frozen: bool = false
## The player's shield is up.
var is_harmless: bool = false

var _body: Node3D = Node3D.new()
var _model: MeshInstance3D
var _auras: Node3D = Node3D.new()
var _ice: Node3D
var _time: float


static func is_danger(type: int, rules: Array) -> bool:
	return "kill" in rules or (type == 1 and "score" not in rules)


## [param index] keeps it out of step with the others.
func dress(shapes: EvoShapes, mesh: Mesh, tint: Color, rules: Array, index: int) -> void:
	color = tint
	_time = index * 1.7
	add_child(_body)
	add_child(_auras)
	var paint: Material = null if mesh else shapes.paint(color)
	var middle: Vector3 = Vector3.ZERO if mesh else Vector3.UP * 0.5
	_model = shapes.add(_body, mesh if mesh else shapes.ball, paint, middle, Vector3.ONE)
	for rule: String in AURAS:
		if rule in rules:
			var style: Dictionary = {fill = 0.13, ring = 0.025, flow = AURAS[rule][1]}
			shapes.add_mark(_auras, AURAS[rule][0], AURA_RADIUS, style)
	var ice: Material = shapes.flat(Color(ICE, 0.55))
	_ice = shapes.add(self, shapes.box, ice, Vector3.UP * 0.7, Vector3(1.3, 1.4, 1.3))
	_ice.rotation.y = 0.5
	_adorn(shapes, rules)


## [param velocity] is in cells a second.
func animate(delta: float, velocity: Vector2, player: Vector3) -> void:
	_ice.visible = is_frozen
	_auras.visible = not is_frozen
	var seconds: float = 0.0 if is_frozen else delta
	_time += seconds
	_move(seconds, velocity, player)


func _adorn(_shapes: EvoShapes, _rules: Array) -> void:
	pass


func _move(_delta: float, _velocity: Vector2, _player: Vector3) -> void:
	pass
