extends Camera3D
## Follows the player from the south, or circles slowly behind a title. Its lengths are in cells.

const PITCH: float = deg_to_rad(52.0)
const DISTANCE: float = 13.0
const ORBIT_PITCH: float = deg_to_rad(24.0)
## It looks over the player, which leaves the sky to the title.
const ORBIT_LIFT: float = deg_to_rad(8.0)
const ORBIT_DISTANCE: float = 13.0
const ORBIT_RADIANS_PER_SECOND: float = 0.09

var _cell: float
var _focus: Vector3
var _yaw: float = 0.0
## 1 in orbit and 0 in play.
var _orbit: float = 1.0
var _tremor: float = 0.0


func _init(metres_per_cell: float) -> void:
	_cell = metres_per_cell
	fov = 45.0
	near = 0.5 * _cell
	far = 500.0 * _cell
	current = true
	# It is placed anew for each frame.
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func jump_to(point: Vector3) -> void:
	_focus = point


func shake(strength: float) -> void:
	_tremor = maxf(_tremor, strength)


func track(delta: float, point: Vector3, is_orbiting: bool) -> void:
	var easing: float = 1.0 - exp(-6.0 * delta)
	_focus = _focus.lerp(point, easing)
	_orbit = lerpf(_orbit, float(is_orbiting), easing * 0.8)
	if is_orbiting:
		_yaw += ORBIT_RADIANS_PER_SECOND * delta
	else:
		_yaw = lerp_angle(_yaw, 0.0, easing)
	_tremor = move_toward(_tremor, 0.0, delta * 2.5)
	basis = Basis.from_euler(Vector3(-lerpf(PITCH, ORBIT_PITCH, _orbit), _yaw, 0.0))
	var jolt: Vector3 = Vector3(sin(_tremor * 47.0), sin(_tremor * 61.0), 0.0) * _tremor * 0.14
	var away: Vector3 = Vector3.BACK * lerpf(DISTANCE, ORBIT_DISTANCE, _orbit)
	position = (_focus + Vector3.UP * 0.5 + basis * (away + jolt)) * _cell
	rotation.x += ORBIT_LIFT * _orbit
