@tool
extends Container
## Square tiles, as large as its room allows.

const Look := preload("look.gd")
const LEAST_SIDE: int = 56

var _least_height: float


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and get_child_count() > 0:
		_arrange()


func _get_minimum_size() -> Vector2:
	return Vector2(Look.pixels(LEAST_SIDE) * 2, _least_height)


func _arrange() -> void:
	var gap: int = Look.pixels(4)
	var count: int = get_child_count()
	var room: Vector2 = Vector2(size.x, get_parent_control().size.y) + Vector2.ONE * gap
	var pitch: float = Look.pixels(LEAST_SIDE)
	var columns: int = maxi(int(room.x / pitch), 1)
	for tried: int in range(1, count + 1):
		var fitting: float = floorf(minf(room.x / tried, room.y / ceilf(count / float(tried))))
		if fitting > pitch:
			pitch = fitting
			columns = tried
	var corner: Vector2 = Vector2(floorf((room.x - columns * pitch) / 2.0), 0.0)
	for index: int in count:
		var cell: Vector2 = Vector2(index % columns, floorf(index / float(columns)))
		fit_child_in_rect(
			get_child(index), Rect2(corner + cell * pitch, Vector2.ONE * (pitch - gap))
		)
	_least_height = ceilf(count / float(columns)) * pitch - gap
	update_minimum_size()
