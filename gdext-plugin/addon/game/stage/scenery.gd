extends "batches.gd"
## The models on the cells that scenery blocks.

const EvoFiles := preload("files.gd")
const EvoLand := preload("land.gd")
const Model := preload("model.gd")
const EvoPaints := preload("paints.gd")

const BLOCK: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)]
## The width and the height that a model may take up, on a block and on one cell.
const LARGE: Vector2 = Vector2(2.15, 3.0)
const SMALL: Vector2 = Vector2(1.05, 1.55)


func _init(land: EvoLand, files: EvoFiles, paints: EvoPaints) -> void:
	var free: Dictionary[Vector2i, bool] = {}
	for cell: Vector2i in land.cells:
		if land.kind(cell) == EvoLand.SCENERY:
			free[cell] = true
			land.darken(cell)
	for cell: Vector2i in free.keys():
		if cell not in free:
			continue
		var is_block: bool = BLOCK.all(func(step: Vector2i) -> bool: return cell + step in free)
		if is_block:
			for step: Vector2i in BLOCK:
				free.erase(cell + step)
		var zone: Dictionary = land.zones[land.zone(cell)]
		var model: Mesh = files.mesh(zone.scenery if is_block else zone.small_scenery)
		var middle: Vector2 = Vector2(cell) + Vector2.ONE * (1.0 if is_block else 0.5)
		var room: Vector2 = (LARGE if is_block else SMALL) * land.random.randf_range(0.86, 1.0)
		var turn: float = land.random.randf_range(-0.6, 0.6)
		for surface: int in model.get_surface_count():
			var material: StandardMaterial3D = model.surface_get_material(surface)
			if material.has_meta(Model.GLOW):
				land.add_light(middle, 1.6 + room.x * 0.8, material.get_meta(Model.GLOW))
			# Buildings are square, and would stick out of their cells.
			if material.albedo_texture:
				turn = clampf(turn, -0.14, 0.14)
		fit(paints.painted(model), Vector3(middle.x, -0.01, middle.y), room, turn)
	show_all(true)
