extends Node3D
## The sky, the sun, the fog and the weather.

const EvoPaints := preload("paints.gd")
const SKY: Shader = preload("sky.gdshader")
const WEATHER: Shader = preload("weather.gdshader")

## For each weather: its count, size, velocity, flutter, and the shape that its shader draws.
const FLECKS: Dictionary[String, Array] = {
	"snow": [700, 0.11, Vector3(0.4, -1.2, 0.1), 0.35, 0],
	"rain": [700, 0.4, Vector3(0.0, -11.0, 0.0), 0.0, 4],
	"embers": [300, 0.1, Vector3(0.4, 0.9, 0.0), 0.4, 1],
	"leaves": [150, 0.17, Vector3(0.8, -0.6, 0.2), 0.6, 2],
	"bubbles": [200, 0.2, Vector3(0.0, 0.9, 0.0), 0.2, 3],
	"fireflies": [170, 0.17, Vector3(0.1, 0.08, 0.0), 0.8, 1],
	"dust": [220, 0.06, Vector3(2.6, 0.05, 0.5), 0.3, 0],
	"sparkles": [170, 0.11, Vector3(0.0, 0.15, 0.0), 0.15, 1],
}


func _init(atmosphere: Dictionary, paints: EvoPaints) -> void:
	var world: WorldEnvironment = WorldEnvironment.new()
	world.environment = _environment(atmosphere)
	add_child(world)
	add_child(_sun(atmosphere))
	if atmosphere.weather in FLECKS:
		add_child(_weather(FLECKS[atmosphere.weather], atmosphere.weather_color, paints))


static func _environment(atmosphere: Dictionary) -> Environment:
	var sky: ShaderMaterial = ShaderMaterial.new()
	sky.shader = SKY
	sky.set_shader_parameter(&"zenith", Color(atmosphere.zenith))
	sky.set_shader_parameter(&"horizon", Color(atmosphere.horizon))
	var environment: Environment = Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = sky
	environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Color(atmosphere.shade)
	environment.ambient_light_energy = lerpf(0.5, 0.58, atmosphere.daylight)
	environment.fog_enabled = true
	environment.fog_mode = Environment.FOG_MODE_DEPTH
	environment.fog_light_color = Color(atmosphere.horizon)
	environment.fog_density = 1.0
	environment.fog_sky_affect = 0.0
	environment.fog_depth_begin = 10.0
	environment.fog_depth_end = lerpf(300.0, 110.0, atmosphere.fog)
	return environment


static func _sun(atmosphere: Dictionary) -> DirectionalLight3D:
	var sun: DirectionalLight3D = DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-atmosphere.sun_height, -52.0, 0.0)
	sun.light_color = Color(atmosphere.sun)
	# That renderer adds a light with shadows after encoding it as sRGB, where a little goes far.
	var is_added_late: bool = RenderingServer.get_current_rendering_method() == "gl_compatibility"
	var noon: float = 0.115 if is_added_late else 0.62
	var slant: float = maxf(sin(deg_to_rad(atmosphere.sun_height)), 0.5)
	sun.light_energy = noon * lerpf(0.35, 1.0, atmosphere.daylight) / slant
	sun.shadow_enabled = true
	sun.shadow_blur = 1.5
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	sun.directional_shadow_max_distance = 42.0
	return sun


## Its shader moves every fleck, so it costs nothing on the CPU.
static func _weather(fleck: Array, color: String, paints: EvoPaints) -> MultiMeshInstance3D:
	var own: Dictionary[StringName, Variant] = {
		&"size": fleck[1],
		&"velocity": fleck[2],
		&"flutter": fleck[3],
		&"shape": fleck[4],
		&"tint": EvoPaints.rgb(color),
	}
	var quad: QuadMesh = QuadMesh.new()
	quad.material = paints.material(WEATHER, own)
	var flecks: MultiMesh = MultiMesh.new()
	flecks.transform_format = MultiMesh.TRANSFORM_3D
	flecks.mesh = quad
	flecks.instance_count = fleck[0]
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	random.seed = 1
	for index: int in flecks.instance_count:
		var share: Vector3 = Vector3(random.randf(), random.randf(), random.randf())
		flecks.set_instance_transform(index, Transform3D(Basis.IDENTITY, share))
	var weather: MultiMeshInstance3D = MultiMeshInstance3D.new()
	weather.multimesh = flecks
	weather.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	weather.custom_aabb = AABB(Vector3.ONE * -500.0, Vector3.ONE * 1000.0)
	return weather
