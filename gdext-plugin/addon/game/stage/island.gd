extends "batches.gd"
## The ground and its cliffs. A piece lies on each corner of the grid, between the middles of four
## cells, so four shapes make any coast, and all of its bends are round.

const EvoFiles := preload("files.gd")
const EvoLand := preload("land.gd")
const EvoPaints := preload("paints.gd")
const CLIFF: Shader = preload("cliff.gdshader")
const GROUND: Shader = preload("ground.gdshader")

## Each a quarter turn on from the last, as steps from the cell to the south-east of a corner.
const AROUND: Array[Vector2i] = [Vector2i(-1, -1), Vector2i(-1, 0), Vector2i(0, 0), Vector2i(0, -1)]
## Profiles, as the distance out from the edge of a cell and the height.
const LIP: PackedVector2Array = [
	Vector2(0.04, 0.0), Vector2(0.14, -0.03), Vector2(0.2, -0.12), Vector2(0.18, -0.27)
]
const STANDING: PackedVector2Array = [
	Vector2(0.18, -0.27),
	Vector2(0.06, -0.34),
	Vector2(0.12, -0.8),
	Vector2(0.2, -1.25),
	Vector2(0.34, -1.9),
]
const FLOATING: PackedVector2Array = [
	Vector2(0.18, -0.27),
	Vector2(0.08, -0.34),
	Vector2(0.12, -0.9),
	Vector2(0.02, -1.6),
	Vector2(-0.14, -2.4),
	Vector2(-0.48, -3.3),
]
const BEND_STEPS: int = 4

var _wall_profile: PackedVector2Array
var _floors: ShaderMaterial
var _walls: ShaderMaterial
var _cape: Mesh


func _init(land: EvoLand, atmosphere: Dictionary, files: EvoFiles, paints: EvoPaints) -> void:
	_wall_profile = STANDING if atmosphere.below in ["water", "lava"] else FLOATING
	_mix_paints(land.zones, files, paints)
	var near: Vector2 = Vector2(-0.5, -0.5)
	var far: Vector2 = Vector2(0.5, 0.5)
	var left: Vector2 = Vector2(-0.5, 0.5)
	var right: Vector2 = Vector2(0.5, -0.5)
	_cape = _piece([near], _bend(near, 1.0))
	var straight: Array[Vector4] = [
		Vector4(0, -0.5, 1, 0), Vector4(0, 0, 1, 0), Vector4(0, 0.5, 1, 0)
	]
	var shore: Mesh = _piece([near, left], straight)
	var bay: Mesh = _piece([near, left, right], _bend(far, -1.0))
	var inland: Mesh = _piece([near, right, far, left], [])
	for row: int in land.size.y + 1:
		for column: int in land.size.x + 1:
			var corner: Vector2i = Vector2i(column, row)
			if land.distance(corner) < 1.5:
				_lay(corner, land, [inland, bay, shore])
	show_all(true)


## A round islet, to be shown by the next [method show_all].
func put_islet(top: Vector3, radius: float) -> void:
	var stretch: Vector3 = Vector3(radius / 0.7, 1.0, radius / 0.7)
	for quarter: int in 4:
		var turn: Basis = Basis(Vector3.UP, quarter * TAU / 4.0).scaled(stretch)
		put(_cape, Transform3D(turn, top + turn * Vector3(0.5, 0.0, 0.5)))


func _mix_paints(zones: Array, files: EvoFiles, paints: EvoPaints) -> void:
	var floors: Dictionary[StringName, Variant] = {}
	var walls: Dictionary[StringName, Variant] = {}
	var spans: Vector3 = Vector3.ONE
	var glows: Vector3 = Vector3.ZERO
	for index: int in EvoLand.ZONES:
		var zone: Dictionary = zones[index % zones.size()]
		floors[StringName("picture_%d" % index)] = files.texture(zone.floor)
		walls[StringName("picture_%d" % index)] = files.texture(zone.wall)
		spans[index] = zone.floor_span
		glows[index] = zone.floor_glow
	floors[&"spans"] = spans
	floors[&"glows"] = glows
	_floors = paints.material(GROUND, floors)
	_walls = paints.material(CLIFF, walls)


## [param shapes] are for four, three and two cells of land.
func _lay(corner: Vector2i, land: EvoLand, shapes: Array[Mesh]) -> void:
	var filled: int = 0
	for quarter: int in 4:
		filled |= int(land.kind(corner + AROUND[quarter]) != EvoLand.EMPTY) << quarter
	var middle: Vector3 = Vector3(corner.x, 0.0, corner.y)
	if filled == 0b1111:
		put(shapes[0], Transform3D(Basis.IDENTITY, middle))
		return
	for quarter: int in 4:
		var turned: int = (filled >> quarter | filled << (4 - quarter)) & 0b1111
		var shape: Mesh = null
		match turned:
			0b1011:
				shape = shapes[1]
			0b0011:
				shape = shapes[2]
			0b0001, 0b0101:
				shape = _cape
		if shape:
			put(shape, Transform3D(Basis(Vector3.UP, quarter * TAU / 4.0), middle))


## A quarter circle around the middle of a cell: each point, and the way out to sea from it.
static func _bend(middle: Vector2, outwards: float) -> Array[Vector4]:
	var coast: Array[Vector4] = []
	for step: int in BEND_STEPS + 1:
		var share: float = float(step) / BEND_STEPS
		var out: Vector2 = Vector2.from_angle(
			(share if outwards > 0.0 else 1.0 - share) * TAU / 4.0
		)
		var point: Vector2 = middle + out * outwards * 0.5
		coast.append(Vector4(point.x, point.y, out.x, out.y))
	return coast


## The top is a fan from the first of [param inner], over the third, the coast and the second.
func _piece(inner: Array[Vector2], coast: Array[Vector4]) -> Mesh:
	var outline: Array[Vector3] = []
	for point: Vector2 in inner:
		outline.append(Vector3(point.x, 0.0, point.y))
	if not coast.is_empty():
		var last: Array[Vector3] = outline.slice(1, 2)
		outline = outline.slice(0, 1) + outline.slice(2)
		for point: Vector4 in coast:
			outline.append(_on_profile(point, LIP[0]))
		outline += last
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_normal(Vector3.UP)
	tool.set_uv(Vector2.ZERO)
	tool.add_triangle_fan(outline)
	_sweep(tool, coast, LIP)
	tool.set_material(_floors)
	tool.index()
	var mesh: ArrayMesh = tool.commit()
	if not coast.is_empty():
		tool.begin(Mesh.PRIMITIVE_TRIANGLES)
		_sweep(tool, coast, _wall_profile)
		tool.set_material(_walls)
		tool.index()
		tool.commit(mesh)
	return mesh


## The second number of each UV is the depth below the ground.
static func _sweep(tool: SurfaceTool, coast: Array[Vector4], profile: PackedVector2Array) -> void:
	const QUAD: Array[Vector2i] = [
		Vector2i(0, 0),
		Vector2i(0, 1),
		Vector2i(1, 1),
		Vector2i(0, 0),
		Vector2i(1, 1),
		Vector2i(1, 0)
	]
	for along: int in coast.size() - 1:
		for down: int in profile.size() - 1:
			for corner: Vector2i in QUAD:
				var point: Vector4 = coast[along + corner.x]
				var step: Vector2 = profile[down + corner.y]
				var out: Vector3 = Vector3(point.z, 0.0, point.w)
				tool.set_normal(Vector3.UP.slerp(out, minf(sqrt(-step.y / 0.27), 1.0)))
				tool.set_uv(Vector2(0.0, -step.y))
				tool.add_vertex(_on_profile(point, step))


static func _on_profile(point: Vector4, step: Vector2) -> Vector3:
	return Vector3(point.x + point.z * step.x, step.y, point.y + point.w * step.x)
