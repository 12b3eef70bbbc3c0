extends Node
## The keys and gamepads, read directly so that a project needs no input map.

signal pause_pressed
signal retry_pressed

const HELP: String = "Move: arrows, WASD or gamepad      Pause: Esc or Start      Retry: R"
const KEYS: Dictionary[Key, Vector2] = {
	KEY_LEFT: Vector2.LEFT,
	KEY_RIGHT: Vector2.RIGHT,
	KEY_UP: Vector2.UP,
	KEY_DOWN: Vector2.DOWN,
	KEY_A: Vector2.LEFT,
	KEY_D: Vector2.RIGHT,
	KEY_W: Vector2.UP,
	KEY_S: Vector2.DOWN,
}
const BUTTONS: Dictionary[JoyButton, Vector2] = {
	JOY_BUTTON_DPAD_LEFT: Vector2.LEFT,
	JOY_BUTTON_DPAD_RIGHT: Vector2.RIGHT,
	JOY_BUTTON_DPAD_UP: Vector2.UP,
	JOY_BUTTON_DPAD_DOWN: Vector2.DOWN,
}
const DEAD_ZONE: float = 0.25

var is_listening: bool = false

## Every gamepad that has been heard from.
var _gamepads: Dictionary[int, bool] = {}


func _input(event: InputEvent) -> void:
	if event is InputEventJoypadButton or event is InputEventJoypadMotion:
		_gamepads[event.device] = true


func _unhandled_input(event: InputEvent) -> void:
	if not is_listening or not event.is_pressed() or event.is_echo():
		return
	var key: Key = event.keycode if event is InputEventKey else KEY_NONE
	var is_start: bool = event is InputEventJoypadButton and event.button_index == JOY_BUTTON_START
	if is_start or key in [KEY_ESCAPE, KEY_P]:
		pause_pressed.emit()
	elif key == KEY_R:
		retry_pressed.emit()
	else:
		return
	get_viewport().set_input_as_handled()


## Where the player wants to walk. Each part is from -1 to 1.
func get_direction() -> Vector2:
	var direction: Vector2 = Vector2.ZERO
	var focus: Control = get_viewport().gui_get_focus_owner()
	if not (focus is LineEdit or focus is TextEdit):
		for key: Key in KEYS:
			direction += KEYS[key] * float(Input.is_physical_key_pressed(key))
	for device: int in _gamepads:
		for button: JoyButton in BUTTONS:
			direction += BUTTONS[button] * float(Input.is_joy_button_pressed(device, button))
		var stick: Vector2 = Vector2(
			Input.get_joy_axis(device, JOY_AXIS_LEFT_X), Input.get_joy_axis(device, JOY_AXIS_LEFT_Y)
		)
		direction += stick.normalized() * smoothstep(DEAD_ZONE, 0.9, stick.length())
	return direction.clampf(-1.0, 1.0)
