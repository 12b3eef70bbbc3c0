extends MultiMeshInstance3D
## Dust, bursts and floating numbers. All the specks are one draw call.

const EvoShapes := preload("shapes.gd")

const MOST: int = 256

var _specks: Array[EvoSpeck] = []
## Its own, so that a game's global generator stays as it is.
var _random: RandomNumberGenerator = RandomNumberGenerator.new()


class EvoSpeck:
	var place: Vector3
	var velocity: Vector3
	var color: Color
	var size: float
	var seconds: float
	var gravity: float
	var age: float = 0.0


func _init(shapes: EvoShapes) -> void:
	var speck: SphereMesh = SphereMesh.new()
	speck.radial_segments = 8
	speck.rings = 3
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	multimesh.mesh = speck
	multimesh.instance_count = MOST
	multimesh.visible_instance_count = 0
	material_override = shapes.flat(Color.WHITE).duplicate()
	material_override.vertex_color_use_as_albedo = true
	material_override.vertex_color_is_srgb = true
	cast_shadow = SHADOW_CASTING_SETTING_OFF


## A random direction, level or upwards.
func scatter() -> Vector3:
	var slope: float = _random.randf_range(0.1, 1.3)
	return Vector3(cos(slope), sin(slope), 0.0).rotated(Vector3.UP, _random.randf() * TAU)


func add(
	place: Vector3, velocity: Vector3, color: Color, size: float, seconds: float, gravity: float
) -> void:
	if _specks.size() == MOST:
		return
	var speck: EvoSpeck = EvoSpeck.new()
	speck.place = place
	speck.velocity = velocity
	speck.color = color
	speck.size = size
	speck.seconds = seconds
	speck.gravity = gravity
	_specks.append(speck)


func burst(place: Vector3, color: Color, count: int, pace: float) -> void:
	for index: int in count:
		var velocity: Vector3 = scatter() * pace * _random.randf_range(0.5, 1.2)
		var tint: Color = Color.WHITE if index % 4 == 0 else color
		add(place, velocity, tint, _random.randf_range(0.12, 0.24), 0.7, 8.0)


## A ring that runs out to five cells, which is the reach of a blast.
func shockwave(place: Vector3, color: Color) -> void:
	for index: int in 64:
		add(place, Vector3.RIGHT.rotated(Vector3.UP, index * TAU / 64) * 10.0, color, 0.4, 0.5, 0.0)


func say(text: String, place: Vector3) -> void:
	var label: Label3D = Label3D.new()
	label.text = text
	label.position = place
	label.font_size = 56
	label.outline_size = 18
	label.pixel_size = 0.009
	label.modulate = Color(1.0, 0.92, 0.5)
	label.outline_modulate = EvoShapes.INK
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.no_depth_test = true
	add_child(label)
	var tween: Tween = label.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(label, "position:y", place.y + 1.1, 0.8)
	tween.tween_callback(label.queue_free)


func animate(delta: float) -> void:
	var count: int = 0
	for speck: EvoSpeck in _specks:
		speck.age += delta
		if speck.age >= speck.seconds:
			continue
		speck.velocity.y -= speck.gravity * delta
		speck.place += speck.velocity * delta
		var size: float = speck.size * (1.0 - pow(speck.age / speck.seconds, 2.0))
		var shape: Basis = Basis.from_scale(Vector3.ONE * size)
		multimesh.set_instance_transform(count, Transform3D(shape, speck.place))
		multimesh.set_instance_color(count, speck.color)
		_specks[count] = speck
		count += 1
	_specks.resize(count)
	multimesh.visible_instance_count = count
