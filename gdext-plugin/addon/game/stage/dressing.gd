extends "batches.gd"
## Grass, blossoms and pebbles, too low to be taken for obstacles.

const EvoLand := preload("land.gd")
const EvoPaints := preload("paints.gd")
const SHADER: Shader = preload("dressing.gdshader")

const SIDES: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
const BLOSSOMS: PackedColorArray = [Color("fffaf0"), Color("ffe070"), Color("ffb0d0")]

var _random: RandomNumberGenerator


func _init(land: EvoLand, paints: EvoPaints) -> void:
	_random = land.random
	var kits: Array[Array] = []
	for zone: Dictionary in land.zones:
		kits.append(_kit(zone.dressing, Color(zone.dressing_color), paints))
	for cell: Vector2i in land.cells:
		var kit: Array = kits[land.zone(cell)]
		if kit.is_empty():
			continue
		if land.zones[land.zone(cell)].dressing == "markings":
			_mark(cell, land, kit[0])
			continue
		var middle: Vector2 = Vector2(cell) + Vector2(0.5, 0.5)
		if _random.randf() < 0.16:
			_strew(kit, middle, 0.4)
		# Most of it grows where nobody treads.
		for side: Vector2i in SIDES:
			if land.kind(cell + side) != EvoLand.GROUND and _random.randf() < 0.42:
				_strew(kit, middle + Vector2(side) * 0.27, 0.14)
	show_all(false)


## Roads run through the middles of tiles.
func _mark(cell: Vector2i, land: EvoLand, dash: Mesh) -> void:
	var in_tile: Vector2i = cell % EvoLand.TILE
	var runs_east: bool = in_tile.y * 2 == EvoLand.TILE
	if runs_east == (in_tile.x * 2 == EvoLand.TILE) or (cell.x + cell.y) % 2 == 0:
		return
	for step: Vector2i in [Vector2i.ZERO, Vector2i.LEFT, Vector2i.UP, -Vector2i.ONE]:
		if land.kind(cell + step) != EvoLand.GROUND:
			return
	var turn: Basis = Basis(Vector3.UP, 0.0 if runs_east else TAU / 4.0)
	put(dash, Transform3D(turn, Vector3(cell.x, 0.015, cell.y)))


func _strew(kit: Array, near: Vector2, reach: float) -> void:
	var at: Vector2 = near + Vector2.from_angle(_random.randf() * TAU) * reach
	var turn: Basis = Basis(Vector3.UP, _random.randf() * TAU) * _random.randf_range(0.7, 1.25)
	put(kit[_random.randi() % kit.size()], Transform3D(turn, Vector3(at.x, 0.0, at.y)))


func _kit(kind: String, color: Color, paints: EvoPaints) -> Array[Mesh]:
	var kit: Array[Mesh] = []
	if kind == "bare":
		return kit
	var grows: bool = kind in ["grass", "meadow"]
	var material: Material = paints.material(SHADER, {&"sway": 0.16 if grows else 0.0})
	if kind == "markings":
		kit.append(_dash(color, material))
		return kit
	for variant: int in 2:
		var tool: SurfaceTool = SurfaceTool.new()
		tool.begin(Mesh.PRIMITIVE_TRIANGLES)
		tool.set_material(material)
		for index: int in 7 if grows else 3:
			var out: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, index * 2.4 + variant)
			if kind == "meadow" and variant == 1 and index < 3:
				_add_stone(tool, out * 0.15 + Vector3.UP * 0.2, 0.065, BLOSSOMS[index])
			elif grows:
				_add_blade(tool, out, color)
			else:
				var hue: float = color.h + (index + variant * 0.5) / 3.0
				var own: Color = Color.from_hsv(fposmod(hue, 1.0), color.s, color.v)
				var radius: float = 0.11 - 0.028 * index - 0.015 * variant
				_add_stone(tool, out * 0.15, radius, own if kind == "sprinkles" else color)
		kit.append(tool.commit())
	return kit


static func _dash(color: Color, material: Material) -> Mesh:
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_material(material)
	tool.set_color(color)
	tool.set_normal(Vector3.UP)
	var along: Vector3 = Vector3(0.5, 0.0, 0.0)
	var across: Vector3 = Vector3(0.0, 0.0, 0.07)
	tool.add_triangle_fan([-along - across, along - across, along + across, -along + across])
	return tool.commit()


func _add_blade(tool: SurfaceTool, out: Vector3, color: Color) -> void:
	var across: Vector3 = out.cross(Vector3.UP) * 0.05
	tool.set_normal(Vector3.UP)
	tool.set_color(color.darkened(0.2))
	tool.add_vertex(out * 0.05 - across)
	tool.add_vertex(out * 0.05 + across)
	tool.set_color(color.lerp(Color(1.0, 1.0, 0.75), 0.3))
	tool.add_vertex(
		out * _random.randf_range(0.1, 0.22) + Vector3.UP * _random.randf_range(0.2, 0.34)
	)


static func _add_stone(tool: SurfaceTool, foot: Vector3, radius: float, color: Color) -> void:
	const SIDE_COUNT: int = 6
	for side: int in SIDE_COUNT:
		tool.set_color(color.lightened(0.16))
		tool.set_normal(Vector3.UP)
		tool.add_vertex(foot + Vector3.UP * radius * 0.75)
		tool.set_color(color.darkened(0.08))
		for end: int in [side + 1, side]:
			var out: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, end * TAU / SIDE_COUNT)
			tool.set_normal((out + Vector3.UP * 0.5).normalized())
			tool.add_vertex(foot + out * radius)
