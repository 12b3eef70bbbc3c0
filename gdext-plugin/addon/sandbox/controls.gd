@tool
extends RefCounted
## Reads the placer's controls: the game's action where it has one, or else a default key.

const BUTTONS: Dictionary[StringName, MouseButton] = {
	&"use": MOUSE_BUTTON_LEFT,
	&"hold": MOUSE_BUTTON_RIGHT,
	&"previous": MOUSE_BUTTON_WHEEL_UP,
	&"next": MOUSE_BUTTON_WHEEL_DOWN,
}
## Places on the keyboard, so that they stay clear of WASD in any layout.
const KEYS: Dictionary[StringName, Key] = {
	&"pull": KEY_Z,
	&"cross": KEY_C,
	&"delete": KEY_X,
	&"protect": KEY_P,
	&"give": KEY_G,
	&"snap": KEY_V,
	&"screenshot": KEY_F2,
	&"turn_left": KEY_Q,
	&"turn_right": KEY_E,
	&"tilt_forward": KEY_UP,
	&"tilt_back": KEY_DOWN,
	&"roll_left": KEY_LEFT,
	&"roll_right": KEY_RIGHT,
	&"shrink": KEY_1,
	&"enlarge": KEY_2,
	&"nearer": KEY_F,
	&"farther": KEY_R,
}
const BUTTON_NAMES: Dictionary[MouseButton, String] = {
	MOUSE_BUTTON_LEFT: "Click",
	MOUSE_BUTTON_RIGHT: "Right-click",
	MOUSE_BUTTON_WHEEL_UP: "Scroll",
	MOUSE_BUTTON_WHEEL_DOWN: "Scroll",
}
## Other displays log an error when asked about the keyboard's layout.
const KNOW_LAYOUTS: Array[String] = ["X11", "Wayland", "Windows", "macOS"]

var _placer: Node


func _init(placer: Node) -> void:
	_placer = placer


func is_pressed_by(event: InputEvent, control: StringName) -> bool:
	var action: StringName = _action(control)
	if action.is_empty() or not event.is_pressed() or event.is_echo():
		return false
	if InputMap.has_action(action):
		# A stick or a trigger sends many events for one push.
		var is_repeat: bool = (
			event is InputEventJoypadMotion and not Input.is_action_just_pressed(action)
		)
		return event.is_action_pressed(action) and not is_repeat
	if event is InputEventMouseButton:
		return event.button_index == BUTTONS.get(control)
	return event is InputEventKey and event.physical_keycode == KEYS.get(control)


## From -1 to 1, for two controls that act while they are down.
func axis(negative: StringName, positive: StringName) -> float:
	var focused: Control = _placer.get_viewport().gui_get_focus_owner()
	if focused is LineEdit or focused is TextEdit:
		return 0.0
	return _strength(positive) - _strength(negative)


## What to call a control's key or button. It is empty for one that is turned off.
func label(control: StringName) -> String:
	var action: StringName = _action(control)
	if action.is_empty():
		return ""
	if not InputMap.has_action(action):
		return BUTTON_NAMES[BUTTONS[control]] if control in BUTTONS else _key_name(KEYS[control])
	for event: InputEvent in InputMap.action_get_events(action):
		if event is InputEventKey and event.keycode == KEY_NONE and event.physical_keycode:
			return _key_name(event.physical_keycode)
		if event is InputEventMouseButton and event.button_index in BUTTON_NAMES:
			return BUTTON_NAMES[event.button_index]
		# Godot adds in brackets what every make of joypad calls the button.
		return event.as_text().get_slice(" (", 0)
	return ""


func _action(control: StringName) -> StringName:
	return _placer.get("action_" + control)


func _strength(control: StringName) -> float:
	var action: StringName = _action(control)
	if InputMap.has_action(action):
		return Input.get_action_strength(action)
	return float(not action.is_empty() and Input.is_physical_key_pressed(KEYS[control]))


func _key_name(place: Key) -> String:
	var is_digit: bool = place >= KEY_0 and place <= KEY_9
	if DisplayServer.get_name() in KNOW_LAYOUTS and not is_digit:
		place = DisplayServer.keyboard_get_keycode_from_physical(place)
	return OS.get_keycode_string(place)
