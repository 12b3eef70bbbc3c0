extends Node3D
## The exit: a ring under a beam. While keys are needed it is dark, and wears a padlock.

const BEAM: Shader = preload("beam.gdshader")
const EvoShapes := preload("shapes.gd")
const EvoSparks := preload("sparks.gd")

const OPEN: Color = Color(0.2, 0.95, 0.5)
const LOCKED: Color = Color(1.0, 0.7, 0.2)
const BEAM_HEIGHT: float = 7.0

var _sparks: EvoSparks
var _when_open: Node3D = Node3D.new()
var _when_locked: Node3D = Node3D.new()
var _padlock: Node3D = Node3D.new()
var _time: float = 0.0


func _init(shapes: EvoShapes, sparks: EvoSparks) -> void:
	_sparks = sparks
	var stone: Material = shapes.paint(Color(0.88, 0.87, 0.93), true)
	_stand(shapes.add(self, shapes.hoop, stone, Vector3.ZERO, Vector3.ONE * 1.9))
	var dark: Dictionary = {fill = 0.85}
	_stand(shapes.add_mark(_when_locked, EvoShapes.INK.lightened(0.1), 0.75, dark))
	_stand(shapes.add_mark(_when_open, OPEN.darkened(0.15), 0.75, {fill = 1.0, arms = 3.0}))
	shapes.add_mark(_when_open, OPEN, 1.3, {glow = 0.8, ring = 0.05, flow = -0.6})
	shapes.add_mark(_when_locked, Color(LOCKED, 0.8), 1.3, {ring = 0.05})
	_add_beam(shapes, _when_open, Color(OPEN, 0.85))
	_add_beam(shapes, _when_locked, Color(LOCKED, 0.3))
	var brass: Material = shapes.paint(LOCKED)
	shapes.add(_padlock, shapes.box, brass, Vector3.DOWN * 0.1, Vector3(0.62, 0.48, 0.2))
	var shackle: Vector3 = Vector3(0.48, 0.7, 0.6)
	shapes.add(_padlock, shapes.hoop, stone, Vector3.UP * 0.17, shackle).rotation.x = PI / 2.0
	var keyhole: Vector3 = Vector3(0.0, -0.1, 0.1)
	shapes.add(
		_padlock, shapes.ball, shapes.flat(EvoShapes.INK), keyhole, Vector3(0.12, 0.22, 0.05)
	)
	_padlock.position = Vector3(0.0, 0.98, 0.0)
	_when_locked.add_child(_padlock)
	add_child(_when_open)
	add_child(_when_locked)


func animate(delta: float, keys_needed: int) -> void:
	_when_open.visible = keys_needed == 0
	_when_locked.visible = keys_needed > 0
	_padlock.rotation = Vector3(-0.5, 0.0, sin(_time * 2.0) * 0.12)
	if keys_needed == 0 and floori((_time + delta) * 8.0) > floori(_time * 8.0):
		var start: Vector3 = position + _sparks.scatter() * Vector3(1.0, 0.0, 1.0)
		_sparks.add(start, Vector3.UP * 1.8, OPEN.lightened(0.5), 0.12, 1.4, 0.0)
	_time += delta


## Leans a flat part back, to face the camera.
func _stand(part: Node3D) -> void:
	part.position = Vector3(0.0, 0.85, -0.2)
	part.rotation.x = PI / 2.0 - 0.4


func _add_beam(shapes: EvoShapes, parent: Node3D, color: Color) -> void:
	var tube: CylinderMesh = CylinderMesh.new()
	tube.height = 1.0
	tube.radial_segments = 24
	tube.rings = 0
	tube.cap_top = false
	tube.cap_bottom = false
	var light: ShaderMaterial = ShaderMaterial.new()
	light.shader = BEAM
	light.set_shader_parameter(&"color", color)
	light.render_priority = -1
	var middle: Vector3 = Vector3(0.0, BEAM_HEIGHT / 2.0, -0.2)
	shapes.add(parent, tube, light, middle, Vector3(1.6, BEAM_HEIGHT, 1.6))
