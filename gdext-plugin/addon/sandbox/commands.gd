@tool
extends RefCounted
## What each of a placer's controls does.

const EvoControls := preload("controls.gd")
const DOUBLINGS_A_SECOND: float = 1.0
const METRES_A_SECOND: float = 4.0


## For the controls that act once. Returns whether the event did anything.
static func obey(placer: EvoPlacer3D, controls: EvoControls, event: InputEvent) -> bool:
	var is_empty_handed: bool = placer.state == EvoPlacer3D.State.EMPTY_HANDED
	var is_crossing: bool = placer.state == EvoPlacer3D.State.CROSSING
	var actions: Dictionary[StringName, Callable] = {
		&"use": placer.pick_up if is_empty_handed else placer.place,
		&"hold": placer.take_out if is_empty_handed else placer.cancel,
		&"pull": placer.pick_up.bind(true),
		&"previous": placer.scroll.bind(-1),
		&"next": placer.scroll.bind(1),
		&"cross": placer.cancel if is_crossing else placer.begin_cross,
		&"delete": placer.delete,
		&"protect": placer.protect,
		&"give": placer.give,
		&"snap": _toggle_snapping.bind(placer),
		&"screenshot": placer.take_screenshot,
	}
	for control: StringName in actions:
		if controls.is_pressed_by(event, control) and actions[control].call():
			return true
	return false


## For those that act while they are down. `right` is the camera's.
static func steer(placer: EvoPlacer3D, controls: EvoControls, right: Vector3, delta: float) -> void:
	var degrees: float = placer.rotation_speed * delta
	placer.turn(Vector3.UP, degrees * controls.axis(&"turn_right", &"turn_left"))
	placer.turn(right, degrees * controls.axis(&"tilt_forward", &"tilt_back"))
	placer.turn(right.cross(Vector3.UP), degrees * controls.axis(&"roll_right", &"roll_left"))
	placer.resize(2.0 ** (DOUBLINGS_A_SECOND * delta * controls.axis(&"shrink", &"enlarge")))
	placer.push(METRES_A_SECOND * delta * controls.axis(&"nearer", &"farther"))


static func _toggle_snapping(placer: EvoPlacer3D) -> bool:
	if placer.state == EvoPlacer3D.State.EMPTY_HANDED:
		return false
	placer.snaps = not placer.snaps
	return true
