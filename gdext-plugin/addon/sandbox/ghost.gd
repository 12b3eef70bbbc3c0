@tool
extends MeshInstance3D
## Shows what is about to be planted.

const SHADER: Shader = preload("ghost.gdshader")

var _material: ShaderMaterial = ShaderMaterial.new()


func _init() -> void:
	top_level = true
	visible = false
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_material.shader = SHADER
	material_override = _material


func show_mesh(shown: Mesh, color: Color) -> void:
	_material.set_shader_parameter(&"rim", color)
	if shown != mesh:
		mesh = shown


## The placement moves once a physics step, which would judder on a faster screen.
func glide_to(placement: Transform3D, delta: float) -> void:
	transform = transform.interpolate_with(placement, 1.0 - exp(-30.0 * delta) if visible else 1.0)
	visible = true
