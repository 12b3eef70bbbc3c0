@tool
extends StaticBody3D
## Woods, boulders, grass and daisies, each drawn in one call. Trunks and boulders are solid.

const BARK: Color = Color(0.42, 0.3, 0.23)
const TREE_LINE: float = 19.0

@export var terrain: Terrain

var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _woods: FastNoiseLite = FastNoiseLite.new()


func _ready() -> void:
	_random.seed = 4
	_woods.frequency = 0.035
	var pines: Array[Transform3D] = _scatter(2300, 33.0, 108.0, -0.08, Vector2(0.7, 1.5))
	var oaks: Array[Transform3D] = _scatter(70, 28.0, 62.0, -0.3, Vector2(0.8, 1.3))
	var boulders: Array[Transform3D] = _scatter(90, 27.0, 75.0, -1.0, Vector2(0.4, 1.7))
	var trunk: CylinderShape3D = CylinderShape3D.new()
	trunk.radius = 0.25
	trunk.height = 8.0
	_make_solid(trunk, pines + oaks)
	var ball: SphereShape3D = SphereShape3D.new()
	ball.radius = 0.85
	_make_solid(ball, boulders)
	if DisplayServer.get_name() == "headless":
		return
	_draw(_pine(), pines, [Color(0.17, 0.4, 0.33), Color(0.3, 0.53, 0.33)])
	_draw(_crown(), oaks, [Color(0.45, 0.66, 0.3), Color(0.6, 0.7, 0.3), Color(0.95, 0.6, 0.25)])
	_draw(_joined([[_cone(0.16, 0.3, 3.0), Vector3.UP * 1.2]]), oaks, [BARK])
	_draw(_joined([[_cone(0.14, 0.2, 1.6), Vector3.UP * 0.5]]), pines, [BARK])
	_draw(_joined([[_ball(1.0, 6), Vector3.ZERO]]), boulders, [Color(0.56, 0.56, 0.6)])
	var grass: Array[Color] = [Color(0.42, 0.62, 0.3), Color(0.62, 0.74, 0.36)]
	_draw(_tuft(), _scatter(7000, 0.0, 36.0, -0.25, Vector2(0.6, 1.3)), grass, false)
	var daisy: Mesh = _joined([[_cone(0.035, 0.0, 0.03), Vector3.UP * 0.1]])
	var petals: Array[Color] = [Color.WHITE, Color(1.0, 0.97, 0.85), Color(1.0, 0.85, 0.3)]
	_draw(daisy, _scatter(4000, 0.0, 34.0, 0.1, Vector2(0.7, 1.3)), petals, false)


## Places in a ring, on dry and gentle ground, wherever the woods' noise is above `sparseness`.
func _scatter(
	tries: int, inner: float, outer: float, sparseness: float, sizes: Vector2
) -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	for attempt: int in tries:
		var distance: float = lerpf(inner, outer, pow(_random.randf(), 0.7))
		var place: Vector2 = Vector2.from_angle(_random.randf() * TAU) * distance
		var ground: Vector3 = terrain.ground_at(place)
		var is_fertile: bool = ground.y > Terrain.WATER_LEVEL + 0.6 and ground.y < TREE_LINE
		if not is_fertile or _woods.get_noise_2dv(place) < sparseness:
			continue
		if distance < Terrain.MEADOW_RADIUS or terrain.normal_at(place).y > 0.68:
			var turn: Basis = Basis(Vector3.UP, _random.randf() * TAU)
			places.append(Transform3D(turn * _random.randf_range(sizes.x, sizes.y), ground))
	return places


func _make_solid(shape: Shape3D, places: Array[Transform3D]) -> void:
	for place: Transform3D in places:
		var holder: int = create_shape_owner(self)
		shape_owner_set_transform(holder, place)
		shape_owner_add_shape(holder, shape)


func _draw(
	mesh: Mesh, places: Array[Transform3D], colors: Array[Color], has_shadow: bool = true
) -> void:
	var crowd: MultiMesh = MultiMesh.new()
	crowd.transform_format = MultiMesh.TRANSFORM_3D
	crowd.use_colors = true
	crowd.mesh = mesh
	crowd.instance_count = places.size()
	for index: int in places.size():
		var along: float = _random.randf() * (colors.size() - 1)
		crowd.set_instance_transform(index, places[index])
		crowd.set_instance_color(
			index, colors[floori(along)].lerp(colors[ceili(along)], fmod(along, 1))
		)
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
	material.metallic_specular = 0.0
	var instance: MultiMeshInstance3D = MultiMeshInstance3D.new()
	instance.multimesh = crowd
	instance.material_override = material
	if not has_shadow:
		instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)


func _pine() -> Mesh:
	var tiers: Array[Array] = []
	for tier: int in 3:
		tiers.append(
			[_cone(0.0, 1.6 - 0.4 * tier, 2.6 - 0.3 * tier), Vector3.UP * (2.3 + 1.2 * tier)]
		)
	return _joined(tiers)


func _crown() -> Mesh:
	return _joined(
		[
			[_ball(1.7, 7), Vector3(0.0, 3.9, 0.0)],
			[_ball(1.2, 6), Vector3(1.2, 3.1, 0.4)],
			[_ball(1.1, 6), Vector3(-1.1, 3.2, -0.5)],
		]
	)


## Blades that face both ways and are lit as the ground is.
func _tuft() -> Mesh:
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_normal(Vector3.UP)
	for blade: int in 4:
		var tip: Vector3 = Vector3(0.0, 0.13 + 0.03 * blade, 0.11)
		var corners: Array[Vector3] = [Vector3(-0.02, 0, 0.03), tip, Vector3(0.02, 0, 0.03)]
		for corner: int in [0, 1, 2, 2, 1, 0]:
			tool.set_color(Color.WHITE if corner == 1 else Color(0.82, 0.88, 0.85))
			tool.add_vertex(corners[corner].rotated(Vector3.UP, blade * 1.9))
	return tool.commit()


func _cone(top: float, bottom: float, height: float) -> Mesh:
	var cone: CylinderMesh = CylinderMesh.new()
	cone.top_radius = top
	cone.bottom_radius = bottom
	cone.height = height
	cone.radial_segments = 6
	cone.rings = 0
	return cone


func _ball(radius: float, sides: int) -> Mesh:
	var ball: SphereMesh = SphereMesh.new()
	ball.radius = radius
	ball.height = 1.7 * radius
	ball.radial_segments = sides
	ball.rings = 3
	return ball


## One faceted mesh, from pairs of a mesh and its offset.
func _joined(pieces: Array[Array]) -> Mesh:
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_smooth_group(-1)
	tool.set_color(Color.WHITE)
	for piece: Array in pieces:
		for corner: Vector3 in piece[0].get_faces():
			tool.add_vertex(corner + piece[1])
	tool.generate_normals()
	return tool.commit()
