extends Node3D
## Draws a level: the island, what stands on it and lies around it, the light and the weather.
## It belongs at the world's origin.

const Air := preload("air.gd")
const Dressing := preload("dressing.gd")
const EvoFiles := preload("files.gd")
const EvoIsland := preload("island.gd")
const EvoLand := preload("land.gd")
const EvoPaints := preload("paints.gd")
const Scenery := preload("scenery.gd")
const Surroundings := preload("surroundings.gd")

## Metres to a cell. The stage's other scripts and its shaders count in cells.
const CELL: float = 1.0

var _paints: EvoPaints


## [param plan] is a game's [code]game.json[/code], and [param level] counts from 0.
func build(plan: Dictionary, level: int, files: EvoFiles) -> void:
	for child: Node in get_children():
		child.free()
	var atmosphere: Dictionary = plan.atmosphere
	var land: EvoLand = EvoLand.new(plan.levels[level], plan.zones)
	_paints = EvoPaints.new(atmosphere)
	var island: EvoIsland = EvoIsland.new(land, atmosphere, files, _paints)
	add_child(island)
	add_child(Scenery.new(land, files, _paints))
	add_child(Dressing.new(land, _paints))
	add_child(Surroundings.new(land, island, atmosphere, files, _paints))
	add_child(Air.new(atmosphere, _paints))
	_paints.show_maps(land.maps())
	var start: Array = plan.levels[level].start
	follow(Vector3(start[0] + 0.5, 0.0, start[1] + 0.5))


## Tells the stage where the player is. The weather stays around that point, and scenery that
## would hide it is cut away.
func follow(point: Vector3) -> void:
	if _paints:
		_paints.share(&"focus", point)
