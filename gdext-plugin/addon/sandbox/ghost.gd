@tool
extends Node3D
## Shows what is about to be planted: one seed's artefact, or two parents circling each other.

const SHADER: Shader = preload("ghost.gdshader")
const PARENT_SIZE: float = 0.55
const TURNS_A_SECOND: float = 0.15

var _material: ShaderMaterial = ShaderMaterial.new()
var _shapes: Array[MeshInstance3D] = [MeshInstance3D.new(), MeshInstance3D.new()]
var _angle: float = 0.0


func _init() -> void:
	top_level = true
	visible = false
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_material.shader = SHADER
	for shape: MeshInstance3D in _shapes:
		shape.material_override = _material
		add_child(shape)


func show_meshes(meshes: Array[Mesh], color: Color) -> void:
	_material.set_shader_parameter(&"rim", color)
	for index: int in _shapes.size():
		var mesh: Mesh = meshes[index] if index < meshes.size() else null
		if _shapes[index].mesh != mesh:
			_shapes[index].mesh = mesh
		_shapes[index].transform = Transform3D.IDENTITY
		if mesh and meshes.size() == 2:
			var side: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, _angle + index * PI)
			_shapes[index].position = (
				side * 0.65 * PARENT_SIZE * mesh.get_aabb().get_longest_axis_size()
			)
			_shapes[index].scale = Vector3.ONE * PARENT_SIZE


## The placement moves once a physics step, which would judder on a faster screen.
func glide_to(placement: Transform3D, delta: float) -> void:
	_angle += TAU * TURNS_A_SECOND * delta
	transform = transform.interpolate_with(placement, 1.0 - exp(-30.0 * delta) if visible else 1.0)
	visible = true
