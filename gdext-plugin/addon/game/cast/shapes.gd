extends RefCounted
## The few meshes and materials that the cast is made of, each made once.

const MARK: Shader = preload("mark.gdshader")
const RIM: Shader = preload("rim.gdshader")
const INK: Color = Color(0.07, 0.06, 0.12)

## Each fills a unit cube around its origin.
var ball: SphereMesh = SphereMesh.new()
var box: BoxMesh = BoxMesh.new()
var hoop: TorusMesh = TorusMesh.new()
var sheet: PlaneMesh = PlaneMesh.new()

var _materials: Dictionary[Array, Material] = {}


func _init() -> void:
	ball.radial_segments = 20
	ball.rings = 10
	hoop.outer_radius = 0.5
	hoop.inner_radius = 0.37
	hoop.rings = 28
	hoop.ring_segments = 8
	sheet.size = Vector2.ONE


func add(parent: Node3D, mesh: Mesh, look: Material, at: Vector3, size: Vector3) -> MeshInstance3D:
	var part: MeshInstance3D = MeshInstance3D.new()
	part.mesh = mesh
	part.material_override = look
	part.position = at
	part.scale = size
	if look is ShaderMaterial or look and look.shading_mode == look.SHADING_MODE_UNSHADED:
		part.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	parent.add_child(part)
	return part


## Lies on the ground. See mark.gdshader for what [param style] can hold.
func add_mark(parent: Node3D, color: Color, radius: float, style: Dictionary) -> MeshInstance3D:
	return add(parent, sheet, mark(color, style), Vector3.UP * 0.05, Vector3.ONE * radius * 2.0)


func mark(color: Color, style: Dictionary) -> ShaderMaterial:
	return _shaded(MARK, color, style)


func rim(color: Color) -> ShaderMaterial:
	return _shaded(RIM, color, {})


## Lit, and a little luminous so that it shows at night.
func paint(color: Color, is_outlined: bool = false) -> StandardMaterial3D:
	var key: Array = ["paint", color, is_outlined]
	if key not in _materials:
		var material: StandardMaterial3D = StandardMaterial3D.new()
		material.albedo_color = color.darkened(0.12)
		material.roughness = 0.55
		material.emission_enabled = true
		material.emission = color.darkened(0.55)
		if is_outlined:
			var outline: StandardMaterial3D = flat(INK).duplicate()
			outline.cull_mode = BaseMaterial3D.CULL_FRONT
			outline.grow = true
			outline.grow_amount = 0.045
			material.next_pass = outline
		_materials[key] = material
	return _materials[key]


## Unlit, and clear as far as the colour is.
func flat(color: Color) -> StandardMaterial3D:
	var key: Array = ["flat", color]
	if key not in _materials:
		var material: StandardMaterial3D = StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.albedo_color = color
		material.disable_fog = true
		if color.a < 1.0:
			material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		_materials[key] = material
	return _materials[key]


func _shaded(shader: Shader, color: Color, style: Dictionary) -> ShaderMaterial:
	var key: Array = [shader, color, style]
	if key not in _materials:
		var material: ShaderMaterial = ShaderMaterial.new()
		material.shader = shader
		material.set_shader_parameter(&"color", color)
		for parameter: String in style:
			material.set_shader_parameter(parameter, style[parameter])
		_materials[key] = material
	return _materials[key]
