extends "batches.gd"
## The sea or the void, with what is strewn over it, and the islets that bear landmarks.

const Files := preload("files.gd")
const Island := preload("island.gd")
const Land := preload("land.gd")
const Paints := preload("paints.gd")
const SHADER: Shader = preload("below.gdshader")

const SEA_LEVEL: float = -1.3
const VOID_LEVEL: float = -4.6
const ISLET_RADIUS: float = 1.45
## Cells between landmarks, at the least.
const ISLET_GAP: float = 15.0
## Cells along the side of a square that gets one thing at most.
const PLOT: int = 4
## As far beyond the level as the maps have room for an islet.
const REACH: int = 6


func _init(land: Land, island: Island, atmosphere: Dictionary, files: Files, paints: Paints) -> void:
	var is_sea: bool = atmosphere.below in ["water", "lava"]
	_add_plane(land, SEA_LEVEL if is_sea else VOID_LEVEL, paints)
	var landmark: Mesh = paints.painted(files.mesh(atmosphere.landmark))
	var offshore: Mesh = paints.painted(files.mesh(atmosphere.offshore))
	var random: RandomNumberGenerator = land.random
	var islets: Array[Vector2i] = []
	var plots: Array[Vector2i] = _plots(land)
	for cell: Vector2i in plots:
		var is_near: Callable = func(islet: Vector2i) -> bool:
			return islet.distance_to(cell) < ISLET_GAP
		# To the north of land, a landmark is seen and hides nothing.
		var is_north: bool = land.distance(cell + Vector2i(0, 4)) < 1.5
		if is_north and land.distance(cell) > 3.5 and not islets.any(is_near):
			islets.append(cell)
			var top: Vector3 = Vector3(cell.x + 0.5, -0.7 if is_sea else -1.1, cell.y + 0.5)
			island.put_islet(top, ISLET_RADIUS)
			land.add_islet(cell, ISLET_RADIUS)
			fit(landmark, top, Vector2(2.3, 4.2), random.randf_range(-0.4, 0.4))
	for cell: Vector2i in plots:
		if land.distance(cell) > 1.9 and random.randf() < (0.36 if is_sea else 0.42):
			var width: float = random.randf_range(0.8, 1.0 + minf(land.distance(cell), 5.0) * 0.3)
			var height: float = SEA_LEVEL - 0.04 if is_sea else random.randf_range(-4.4, -3.2)
			var foot: Vector3 = Vector3(cell.x + 0.5, height, cell.y + 0.5)
			var room: Vector2 = Vector2(width, 1.5) if is_sea else Vector2(width * 1.3, 2.6)
			fit(offshore, foot, room, random.randf() * TAU)
	island.show_all(true)
	show_all(is_sea)


## A cell in each plot.
static func _plots(land: Land) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for row: int in range(-REACH, land.size.y + REACH - PLOT, PLOT):
		for column: int in range(-REACH, land.size.x + REACH - PLOT, PLOT):
			var step: Vector2i = Vector2i(land.random.randi() % 3, land.random.randi() % 3)
			cells.append(Vector2i(column, row) + step)
	return cells


func _add_plane(land: Land, height: float, paints: Paints) -> void:
	var plane: PlaneMesh = PlaneMesh.new()
	plane.size = Vector2.ONE * 900.0
	plane.subdivide_width = 8
	plane.subdivide_depth = 8
	plane.material = paints.material(SHADER)
	var shown: MeshInstance3D = MeshInstance3D.new()
	shown.mesh = plane
	shown.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	shown.position = Vector3(land.size.x / 2.0, height, land.size.y / 2.0)
	add_child(shown)
