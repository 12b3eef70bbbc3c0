extends "batches.gd"
## The sea or the void, with what is strewn over it, and the islets that bear landmarks.

const EvoFiles := preload("files.gd")
const EvoIsland := preload("island.gd")
const EvoLand := preload("land.gd")
const EvoPaints := preload("paints.gd")
const SHADER: Shader = preload("below.gdshader")

const SEA_LEVEL: float = -1.3
const VOID_LEVEL: float = -4.6
## Cells between landmarks, at the least.
const LANDMARK_GAP: float = 17.0
## Cells along the side of a square that gets one thing at most.
const PLOT: int = 3
## As far beyond the level as the maps have room for an islet.
const REACH: int = 6

var _land: EvoLand
var _island: EvoIsland
var _is_sea: bool


func _init(
	land: EvoLand, island: EvoIsland, atmosphere: Dictionary, files: EvoFiles, paints: EvoPaints
) -> void:
	_land = land
	_island = island
	_is_sea = atmosphere.below in ["water", "lava"]
	_add_plane(land, SEA_LEVEL if _is_sea else VOID_LEVEL, paints)
	var plots: Array[Vector2i] = _plots(land)
	# Islets count as land from here on, but only the island is to have neighbours.
	var coastal: Array[Vector2i] = plots.filter(
		func(cell: Vector2i) -> bool: return land.distance(cell) > 1.5 and land.distance(cell) < 4.2
	)
	_add_landmarks(coastal, paints.painted(files.mesh(atmosphere.landmark)))
	for cell: Vector2i in coastal:
		var zone: Dictionary = land.zones[land.zone(cell)]
		var roll: float = land.random.randf()
		if land.distance(cell) > 2.3 and roll < 0.3:
			_add_islet(cell, 1.1, paints.painted(files.mesh(zone.scenery)), Vector2(1.9, 2.6))
		elif land.distance(cell) > 1.7 and roll > 0.72 and not _is_built(zone):
			_add_islet(
				cell, 0.62, paints.painted(files.mesh(zone.small_scenery)), Vector2(1.0, 1.4)
			)
	island.show_all(true)
	show_all(true)
	var offshore: Mesh = paints.painted(files.mesh(atmosphere.offshore))
	for cell: Vector2i in plots:
		if land.distance(cell) > 1.3 and land.random.randf() < 0.9 / (1.0 + land.distance(cell)):
			_strew(cell, offshore)
	show_all(_is_sea)


## What belongs on a pavement would look lost on a rock.
static func _is_built(zone: Dictionary) -> bool:
	return zone.dressing in ["bare", "markings"]


func _add_landmarks(cells: Array[Vector2i], landmark: Mesh) -> void:
	var taken: Array[Vector2i] = []
	for cell: Vector2i in cells:
		var is_near: Callable = func(other: Vector2i) -> bool:
			return other.distance_to(cell) < LANDMARK_GAP
		# To the north of land, a landmark is seen and hides nothing.
		var is_north: bool = _land.distance(cell + Vector2i(0, 3)) < 1.5
		if is_north and _land.distance(cell) > 2.7 and not taken.any(is_near):
			taken.append(cell)
			_add_islet(cell, 1.45, landmark, Vector2(2.4, 4.2))


## It is lower than the island, and its model fills it, so that it tempts nobody.
func _add_islet(cell: Vector2i, radius: float, model: Mesh, room: Vector2) -> void:
	var height: float = -0.62 if _is_sea else -1.0
	var top: Vector3 = Vector3(cell.x + 0.5, height - _land.random.randf() * 0.2, cell.y + 0.5)
	_island.put_islet(top, radius)
	_land.add_islet(cell, radius)
	fit(model, top, room, _land.random.randf_range(-0.4, 0.4))


func _strew(cell: Vector2i, model: Mesh) -> void:
	var random: RandomNumberGenerator = _land.random
	var width: float = random.randf_range(0.7, 0.8 + minf(_land.distance(cell), 5.0) * 0.3)
	var height: float = SEA_LEVEL - 0.04 if _is_sea else random.randf_range(-4.2, -3.0)
	var room: Vector2 = Vector2(width, 1.3) if _is_sea else Vector2(width * 1.5, 2.6)
	fit(model, Vector3(cell.x + 0.5, height, cell.y + 0.5), room, random.randf() * TAU)


## A cell in each plot.
static func _plots(land: EvoLand) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for row: int in range(-REACH, land.size.y + REACH - PLOT, PLOT):
		for column: int in range(-REACH, land.size.x + REACH - PLOT, PLOT):
			var step: Vector2i = Vector2i(land.random.randi() % PLOT, land.random.randi() % PLOT)
			cells.append(Vector2i(column, row) + step)
	return cells


func _add_plane(land: EvoLand, height: float, paints: EvoPaints) -> void:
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
