extends RefCounted
## Makes a stage's materials, and keeps the uniforms that they share.

const Model := preload("model.gd")
const SCENERY: Shader = preload("scenery.gdshader")

static var _noise: Texture2D

var _shared: Dictionary[StringName, Variant] = {}
var _materials: Array[ShaderMaterial] = []
var _painted: Dictionary[Mesh, Mesh] = {}


func _init(atmosphere: Dictionary) -> void:
	if _noise == null:
		_noise = _make_noise()
	_shared = {
		&"noise_map": _noise,
		&"daylight": atmosphere.daylight,
		&"is_underwater": atmosphere.weather == "bubbles",
		&"below": ["water", "lava", "mist", "clouds", "stars"].find(atmosphere.below),
		&"deep": rgb(atmosphere.deep),
		&"shallow": rgb(atmosphere.shallow),
	}


## A vector, since some renderers would convert a [Color] and others not.
static func rgb(html: String) -> Vector3:
	var color: Color = Color.from_string(html, Color.GRAY)
	return Vector3(color.r, color.g, color.b)


func material(shader: Shader, own: Dictionary[StringName, Variant] = {}) -> ShaderMaterial:
	var made: ShaderMaterial = ShaderMaterial.new()
	made.shader = shader
	var uniforms: Dictionary[StringName, Variant] = _shared.merged(own, true)
	for uniform: StringName in uniforms:
		made.set_shader_parameter(uniform, uniforms[uniform])
	_materials.append(made)
	return made


## A copy of a model, in the scenery's shader.
func painted(model: Mesh) -> Mesh:
	if model not in _painted:
		var copy: Mesh = model.duplicate()
		for surface: int in copy.get_surface_count():
			var plain: StandardMaterial3D = model.surface_get_material(surface)
			var own: Dictionary[StringName, Variant] = {
				&"picture": plain.albedo_texture,
				&"tint": rgb(plain.albedo_color.to_html()),
				&"glow": float(plain.has_meta(Model.GLOW)),
			}
			copy.surface_set_material(surface, material(SCENERY, own))
		_painted[model] = copy
	return _painted[model]


func share(uniform: StringName, value: Variant) -> void:
	_shared[uniform] = value
	for made: ShaderMaterial in _materials:
		made.set_shader_parameter(uniform, value)


func show_maps(maps: Dictionary[StringName, Variant]) -> void:
	for uniform: StringName in maps:
		share(uniform, maps[uniform])


static func _make_noise() -> Texture2D:
	var source: FastNoiseLite = FastNoiseLite.new()
	source.frequency = 0.018
	source.fractal_octaves = 2
	var image: Image = source.get_seamless_image(192, 192, false, false, 0.3)
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
