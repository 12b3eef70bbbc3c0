class_name Avatar
extends Node3D
## Another player: a small floating robot in a colour of its own, with the name overhead.

const DARK: Color = Color(0.1, 0.14, 0.16)
const SHELL: Color = Color(0.84, 0.83, 0.8)

var tag: Label3D = Label3D.new()

var _head: Node3D = Node3D.new()
var _body: Node3D = Node3D.new()


func _init(player_name: String) -> void:
	var color: Color = color_of(player_name)
	add_child(_head)
	add_child(_body)
	_add_blob(_head, Vector3(0.58, 0.48, 0.5), Vector3.ZERO, SHELL)
	_add_blob(_head, Vector3(0.47, 0.31, 0.3), Vector3(0.0, 0.0, -0.125), DARK)
	_add_blob(_head, Vector3(0.025, 0.24, 0.025), Vector3(0.0, 0.28, 0.0), DARK)
	_add_blob(_head, Vector3.ONE * 0.09, Vector3(0.0, 0.4, 0.0), color)
	_add_blob(_body, Vector3(0.6, 0.95, 0.52), Vector3(0.0, -0.74, 0.0), color)
	_add_blob(_body, Vector3(0.36, 0.48, 0.24), Vector3(0.0, -0.7, -0.16), SHELL)
	for side: float in [-1.0, 1.0]:
		var eye: Vector3 = Vector3(0.09 * side, 0.01, -0.255)
		_add_blob(_head, Vector3(0.065, 0.11, 0.04), eye, Color.AQUA).emission_enabled = true
		_add_blob(_head, Vector3(0.1, 0.2, 0.2), Vector3(0.28 * side, 0.0, 0.0), color)
		_add_blob(_body, Vector3(0.14, 0.44, 0.18), Vector3(0.39 * side, -0.68, -0.04), SHELL)
	tag.text = player_name
	tag.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	tag.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	tag.fixed_size = true
	tag.pixel_size = 0.0008
	tag.font_size = 48
	tag.outline_size = 14
	tag.outline_modulate = DARK
	tag.vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	tag.position.y = 0.5
	add_child(tag)


static func color_of(player_name: String) -> Color:
	return Color.from_hsv(player_name.md5_buffer()[0] / 256.0, 0.58, 0.98)


## A pose is that of the player's eyes.
func take_pose(pose: Transform3D) -> void:
	var angles: Vector3 = pose.basis.get_euler()
	position = pose.origin
	rotation.y = angles.y
	_head.rotation.x = clampf(angles.x, -0.7, 0.7)
	_body.position.y = 0.02 * sin(Time.get_ticks_msec() / 400.0)


func _add_blob(parent: Node3D, size: Vector3, place: Vector3, color: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = color
	material.emission = color
	material.roughness = 0.5
	var ball: SphereMesh = SphereMesh.new()
	ball.radial_segments = 24
	ball.rings = 12
	ball.material = material
	var blob: MeshInstance3D = MeshInstance3D.new()
	blob.mesh = ball
	blob.scale = size
	blob.position = place
	parent.add_child(blob)
	return material
