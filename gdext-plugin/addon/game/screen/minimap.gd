extends Control
## The level from above, with the player, the exit and the entities that are left.

const EvoEntity := preload("../cast/entity.gd")
const EvoPortal := preload("../cast/portal.gd")
const EvoWidgets := preload("widgets.gd")

const SIDE: float = 170.0
const PADDING: float = 10.0
## For open space, ground and scenery.
const GROUNDS: Array[Color] = [Color.TRANSPARENT, Color(1, 1, 1, 0.42), Color(1, 1, 1, 0.16)]
const DANGER: Color = Color(1.0, 0.25, 0.25)

var _frame: StyleBox = EvoWidgets.box(Color(EvoWidgets.INK, 0.72))
var _ground: ImageTexture
var _colors: Array[Color] = []
var _exit: Vector2
var _pixels_per_cell: float
var _play: EvoPlay


func begin(level: Dictionary) -> void:
	var cells: Vector2i = Vector2i(level.grid[0].size(), level.grid.size())
	var image: Image = Image.create_empty(cells.x, cells.y, false, Image.FORMAT_RGBA8)
	for row: int in cells.y:
		for column: int in cells.x:
			image.set_pixel(column, row, GROUNDS[level.grid[row][column]])
	_ground = ImageTexture.create_from_image(image)
	_exit = Vector2(level.exit[0] + 0.5, level.exit[1] + 0.5)
	_pixels_per_cell = minf(SIDE / maxi(cells.x, cells.y), 4.0)
	_colors.clear()
	for type: int in 2:
		var is_danger: bool = EvoEntity.is_danger(type, level.entity_types[type].rules)
		_colors.append(DANGER if is_danger else EvoWidgets.GOLD)
	texture_filter = TEXTURE_FILTER_NEAREST
	custom_minimum_size = _place(cells) + Vector2.ONE * PADDING


func show_frame(play: EvoPlay) -> void:
	_play = play
	queue_redraw()


func _draw() -> void:
	if not _play:
		return
	draw_style_box(_frame, Rect2(Vector2.ZERO, size))
	draw_texture_rect(_ground, Rect2(_place(Vector2.ZERO), size - Vector2.ONE * PADDING * 2), false)
	var types: PackedInt32Array = _play.get_entity_types()
	var positions: PackedVector2Array = _play.get_entity_positions()
	for index: int in types.size():
		if types[index] >= 0:
			_dot(positions[index], 2.0, _colors[types[index]])
	var exit: Color = EvoPortal.LOCKED if _play.get_keys_needed() > 0 else EvoPortal.OPEN
	var pulse: float = sin(Time.get_ticks_msec() * 0.006)
	draw_circle(_place(_exit), 5.0 + pulse, exit, false, 2.0, true)
	_dot(_play.get_player_position(), 4.5, Color.WHITE)
	_dot(_play.get_player_position(), 3.0, Color.DODGER_BLUE)


func _dot(point: Vector2, radius: float, color: Color) -> void:
	draw_circle(_place(point), radius, color, true, -1.0, true)


func _place(point: Vector2) -> Vector2:
	return point * _pixels_per_cell + Vector2.ONE * PADDING
