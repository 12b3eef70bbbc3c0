extends RefCounted
## A level's cells, and the maps of them that the shaders read.

enum { EMPTY, GROUND, SCENERY }

## Cells along the side of a tile, which is the unit of zoning.
const TILE: int = 10
## The ground's shader blends this many zones. Further ones repeat them.
const ZONES: int = 3
## The maps reach this many cells beyond the level.
const MARGIN: int = 12

var size: Vector2i
var zones: Array
## Seeded by the level, so that it always looks the same.
var random: RandomNumberGenerator = RandomNumberGenerator.new()
## Those that are not empty.
var cells: Array[Vector2i] = []

var _tiles: Array
var _span: Vector2i
var _kinds: PackedByteArray = []
var _distances: PackedFloat32Array = []
## Light in the colours, and occlusion in alpha.
var _shade: Image


func _init(level: Dictionary, all_zones: Array) -> void:
	var rows: Array = level.grid
	size = Vector2i(rows[0].size(), rows.size())
	zones = all_zones.slice(0, ZONES)
	_tiles = level.zones
	_span = size + Vector2i.ONE * MARGIN * 2
	_kinds.resize(_span.x * _span.y)
	_distances.resize(_kinds.size())
	_distances.fill(MARGIN)
	for row: int in size.y:
		var kinds: PackedByteArray = rows[row]
		for column: int in size.x:
			if kinds[column] != EMPTY:
				var index: int = _index(Vector2i(column, row))
				_kinds[index] = kinds[column]
				_distances[index] = 0.0
				cells.append(Vector2i(column, row))
	random.seed = hash(_kinds)
	_spread_distances(_span.x + 1, _kinds.size() - 1, 1)
	_spread_distances(_kinds.size() - _span.x - 2, 0, -1)
	_shade = Image.create_empty(_span.x, _span.y, false, Image.FORMAT_RGBA8)


## This and the next take cells up to [constant MARGIN] beyond the level.
func kind(cell: Vector2i) -> int:
	return _kinds[_index(cell)]


## In cells, from the nearest that is not empty.
func distance(cell: Vector2i) -> float:
	return _distances[_index(cell)]


func zone(cell: Vector2i) -> int:
	var tile: Vector2i = Vector2(cell.clamp(Vector2i.ZERO, size - Vector2i.ONE)) / TILE
	return int(_tiles[tile.y][tile.x]) % ZONES


## Gives the sea a shore around a point.
func add_islet(middle: Vector2i, radius: float) -> void:
	for down: int in range(-5, 6):
		for right: int in range(-5, 6):
			var index: int = _index(middle + Vector2i(right, down))
			var away: float = Vector2(right, down).length() - radius + 0.5
			_distances[index] = clampf(away, 0.0, _distances[index])


func darken(cell: Vector2i) -> void:
	var pixel: Vector2i = cell + Vector2i.ONE * MARGIN
	_shade.set_pixelv(pixel, Color(_shade.get_pixelv(pixel), 1.0))


func add_light(middle: Vector2, reach: float, color: Color) -> void:
	for row: int in range(floori(middle.y - reach), ceili(middle.y + reach)):
		for column: int in range(floori(middle.x - reach), ceili(middle.x + reach)):
			var away: float = middle.distance_to(Vector2(column + 0.5, row + 0.5))
			var light: Color = Color(color * smoothstep(reach, 0.0, away), 0.0)
			var pixel: Vector2i = Vector2i(column + MARGIN, row + MARGIN)
			_shade.set_pixelv(pixel, (_shade.get_pixelv(pixel) + light).clamp())


## By the names of their uniforms.
func maps() -> Dictionary[StringName, Variant]:
	var bytes: PackedByteArray = _distances.to_byte_array()
	var shore: Image = Image.create_from_data(_span.x, _span.y, false, Image.FORMAT_RF, bytes)
	# Not every device can filter full floats.
	shore.convert(Image.FORMAT_RH)
	var tiles: Vector2i = Vector2i(_tiles[0].size(), _tiles.size())
	var zoning: Image = Image.create_empty(tiles.x, tiles.y, false, Image.FORMAT_RGB8)
	for row: int in tiles.y:
		for column: int in tiles.x:
			var which: int = zone(Vector2i(column, row) * TILE)
			zoning.set_pixel(column, row, [Color.RED, Color.GREEN, Color.BLUE][which])
	return {
		&"shore_map": ImageTexture.create_from_image(shore),
		&"shade_map": ImageTexture.create_from_image(_shade),
		&"zone_map": ImageTexture.create_from_image(zoning),
		&"map_area": Vector4(-MARGIN, -MARGIN, _span.x, _span.y),
		&"zone_area": Vector2(tiles * TILE),
	}


func _index(cell: Vector2i) -> int:
	return (cell.y + MARGIN) * _span.x + cell.x + MARGIN


## One sweep of a chamfer transform. Rows wrap, which the margin makes harmless.
func _spread_distances(from: int, to: int, step: int) -> void:
	var row: int = _span.x * step
	for index: int in range(from, to, step):
		var beside: float = minf(_distances[index - step], _distances[index - row])
		var aslant: float = minf(_distances[index - row - 1], _distances[index - row + 1])
		_distances[index] = minf(_distances[index], minf(beside + 1.0, aslant + 1.4))
