@tool
class_name Terrain
extends StaticBody3D
## A valley with a meadow at the origin, a lake, and mountains all round. It is the same everywhere,
## so no server has to send it.

const CELL: float = 2.0
const POINTS: int = 141
const MEADOW_RADIUS: float = 26.0
const LAKE: Vector2 = Vector2(14.0, -50.0)
const WATER_LEVEL: float = -1.5

@export var material: Material

var _hills: FastNoiseLite = FastNoiseLite.new()
var _ridges: FastNoiseLite = FastNoiseLite.new()
var _heights: PackedFloat32Array


func _init() -> void:
	_hills.seed = 3
	_hills.frequency = 0.018
	_hills.fractal_octaves = 2
	_ridges.seed = 8
	_ridges.frequency = 0.011
	_ridges.fractal_type = FastNoiseLite.FRACTAL_RIDGED
	_ridges.fractal_octaves = 4
	for index: int in POINTS * POINTS:
		_heights.append(_shape(_place_of(index)))


func _ready() -> void:
	var shape: HeightMapShape3D = HeightMapShape3D.new()
	shape.map_width = POINTS
	shape.map_depth = POINTS
	# A height map's cells are 1 m wide, and a collider must be scaled evenly.
	shape.map_data = Array(_heights).map(func(height: float) -> float: return height / CELL)
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = shape
	collider.scale = Vector3.ONE * CELL
	add_child(collider)
	if DisplayServer.get_name() != "headless":
		var surface: MeshInstance3D = MeshInstance3D.new()
		surface.mesh = _mesh()
		surface.material_override = material
		surface.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(surface)


## The point of the ground above or below a place.
func ground_at(place: Vector2) -> Vector3:
	var grid: Vector2 = (place / CELL + Vector2.ONE * (POINTS - 1) / 2.0).clampf(0, POINTS - 1.001)
	var first: int = int(grid.y) * POINTS + int(grid.x)
	var near: float = lerpf(_heights[first], _heights[first + 1], fmod(grid.x, 1.0))
	var far: float = lerpf(
		_heights[first + POINTS], _heights[first + POINTS + 1], fmod(grid.x, 1.0)
	)
	return Vector3(place.x, lerpf(near, far, fmod(grid.y, 1.0)), place.y)


func normal_at(place: Vector2) -> Vector3:
	var across: float = ground_at(place - Vector2.RIGHT).y - ground_at(place + Vector2.RIGHT).y
	var along: float = ground_at(place - Vector2.DOWN).y - ground_at(place + Vector2.DOWN).y
	return Vector3(across, 2.0, along).normalized()


func _shape(place: Vector2) -> float:
	var distance: float = place.length()
	var roll: float = _hills.get_noise_2dv(place)
	var hills: float = smoothstep(MEADOW_RADIUS * 0.7, 60.0, distance)
	var height: float = 0.6 * roll + hills * (4.0 + 6.0 * roll)
	var ridge: float = 0.5 + 0.5 * _ridges.get_noise_2dv(place)
	height += smoothstep(62.0, 128.0, distance) * (8.0 + 46.0 * ridge * ridge)
	var shore: float = ((place - LAKE) * Vector2(0.62, 1.0)).length() + 5.0 * roll
	return lerpf(WATER_LEVEL - 1.0, height, smoothstep(11.0, 32.0, shore))


func _place_of(index: int) -> Vector2:
	var grid: Vector2 = Vector2(index % POINTS, floorf(float(index) / POINTS))
	return (grid - Vector2.ONE * (POINTS - 1) / 2.0) * CELL


func _mesh() -> ArrayMesh:
	var vertices: PackedVector3Array = []
	var normals: PackedVector3Array = []
	var indices: PackedInt32Array = []
	for index: int in _heights.size():
		var place: Vector2 = _place_of(index)
		var below: int = index + POINTS
		vertices.append(Vector3(place.x, _heights[index], place.y))
		var across: float = _heights[index - 1] - _heights[(index + 1) % _heights.size()]
		var along: float = _heights[index - POINTS] - _heights[below % _heights.size()]
		normals.append(Vector3(across, 2.0 * CELL, along).normalized())
		if (index + 1) % POINTS != 0 and below < _heights.size():
			indices.append_array([index, index + 1, below, index + 1, below + 1, below])
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
