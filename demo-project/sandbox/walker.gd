class_name Walker
extends CharacterBody3D
## A first-person body that walks, runs, jumps and climbs steps, while the pointer is captured.

const WALK_SPEED: float = 4.0
const RUN_SPEED: float = 8.0
const JUMP_SPEED: float = 6.5
const GRAVITY: float = 18.0
const EYES: Vector3 = Vector3(0.0, 1.65, 0.0)
const STEP_HEIGHT: float = 0.65
## Far enough for the round foot to land on a step, and not on its edge.
const STEP_DEPTH: float = 0.3
const RADIANS_PER_PIXEL: float = 0.0025
## The mountains go on a little further than this.
const FURTHEST: float = 125.0

## How far the eyes trail the body after a step, which would otherwise jolt the view.
var _lag: Vector3
var _last_position: Vector3

@onready var camera: Camera3D = $Camera


func _ready() -> void:
	_last_position = position


func _process(delta: float) -> void:
	_lag *= exp(-12.0 * delta)
	var behind: float = 1.0 - Engine.get_physics_interpolation_fraction()
	camera.position = EYES + _lag + (_last_position - position) * behind


func _physics_process(delta: float) -> void:
	var wish: Vector3 = Vector3(_axis(&"left", &"right"), 0.0, _axis(&"forward", &"back"))
	wish = wish.limit_length().rotated(Vector3.UP, camera.rotation.y)
	wish *= RUN_SPEED if _is_down(&"run") else WALK_SPEED
	var grip: float = 1.0 - exp(-(16.0 if is_on_floor() else 5.0) * delta)
	velocity = velocity.lerp(Vector3(wish.x, velocity.y, wish.z), grip)
	if not is_on_floor():
		velocity.y -= GRAVITY * delta
	elif _is_down(&"jump"):
		velocity.y = JUMP_SPEED
	if is_on_wall() and wish and (is_on_floor() or absf(get_real_velocity().y) < 0.5):
		_step_up(wish.normalized() * STEP_DEPTH)
	_last_position = position
	move_and_slide()
	var place: Vector2 = Vector2(position.x, position.z).limit_length(FURTHEST)
	position = Vector3(place.x, position.y, place.y)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn: Vector2 = -event.screen_relative * RADIANS_PER_PIXEL
		camera.rotation.y = wrapf(camera.rotation.y + turn.x, -PI, PI)
		camera.rotation.x = clampf(camera.rotation.x + turn.y, -1.5, 1.5)


## Tries going up, over and down again.
func _step_up(stride: Vector3) -> void:
	var start: Vector3 = position
	move_and_collide(Vector3.UP * STEP_HEIGHT)
	var is_blocked: bool = move_and_collide(stride) != null
	var landing: KinematicCollision3D = move_and_collide(Vector3.DOWN * STEP_HEIGHT)
	if is_blocked or not landing or landing.get_angle() > floor_max_angle:
		position = start
	_lag += start - position


func _axis(negative: StringName, positive: StringName) -> float:
	return float(_is_down(positive)) - float(_is_down(negative))


func _is_down(action: StringName) -> bool:
	var is_typing: bool = get_viewport().gui_get_focus_owner() is LineEdit
	return not is_typing and Input.is_action_pressed("walker_" + action)
