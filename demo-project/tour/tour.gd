class_name Tour
extends Node
## A scripted visit to one scene. It acts as a player would, through input events alone.

const PATIENCE_MSEC: int = 30_000

var folder: String
var has_failed: bool = false

var _pointer: Vector2


## Each scene's tour overrides this.
func play() -> void:
	await get_tree().process_frame
	expect(false, "a tour must override play()")


## Opens a scene afresh. The seed makes every tour show the same things.
func open(path: String, random_seed: int) -> Node:
	seed(random_seed)
	get_tree().change_scene_to_file(path)
	await _frames(3)
	return get_tree().current_scene


func expect(holds: bool, claim: String) -> void:
	if not holds:
		has_failed = true
		push_error("The tour expected that " + claim)


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


## Waits for work that takes as long as the machine needs.
func until(holds: Callable, claim: String) -> void:
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while not holds.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	expect(holds.call(), claim)


## Positions are in the viewport's coordinates, as controls and cameras give them.
func move_to(point: Vector2, held: int = 0) -> void:
	var event: InputEventMouseMotion = InputEventMouseMotion.new()
	var target: Vector2 = get_viewport().get_final_transform() * point
	event.relative = target - _pointer
	event.button_mask = held as MouseButtonMask
	_pointer = target
	# Between events, Godot looks for what is hovered under the real pointer.
	Input.warp_mouse(_pointer)
	await _send(event)


func click(point: Vector2, button: MouseButton = MOUSE_BUTTON_LEFT) -> void:
	await move_to(point)
	await _set_button(button, true)
	await _set_button(button, false)


func press(button: Control) -> void:
	await click(button.get_global_rect().get_center())


## Clicks a slider, a share of the way along it.
func slide(slider: HSlider, share: float) -> void:
	var track: Rect2 = slider.get_global_rect().grow(-7.0)
	await click(track.position + track.size * Vector2(clampf(share, 0.0, 1.0), 0.5))


func drag(from: Vector2, to: Vector2, button: MouseButton = MOUSE_BUTTON_MIDDLE) -> void:
	await move_to(from)
	await _set_button(button, true)
	await move_to(to, 1 << (button - 1))
	await _set_button(button, false)


func tap(key: Key) -> void:
	for pressed: bool in [true, false]:
		set_key(key, pressed)
		await _frames(1)


func set_key(key: Key, pressed: bool, letter: int = 0) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.unicode = letter
	event.pressed = pressed
	Input.parse_input_event(event)


func type(text: String) -> void:
	for index: int in text.length():
		for pressed: bool in [true, false]:
			set_key(text.to_upper().unicode_at(index) as Key, pressed, text.unicode_at(index))
	await _frames(2)


## Positive steps scroll up.
func scroll(steps: int) -> void:
	var wheel: MouseButton = MOUSE_BUTTON_WHEEL_UP if steps > 0 else MOUSE_BUTTON_WHEEL_DOWN
	for step: int in absi(steps):
		await _set_button(wheel, true)
		await _set_button(wheel, false)


func screenshot(title: String) -> void:
	var was_drawing: bool = RenderingServer.render_loop_enabled
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = was_drawing
	DirAccess.make_dir_recursive_absolute(folder)
	var path: String = folder.path_join(title + ".png")
	expect(get_viewport().get_texture().get_image().save_png(path) == OK, path + " can be written")


func _set_button(button: MouseButton, pressed: bool) -> void:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = pressed
	await _send(event)


func _send(event: InputEventMouse) -> void:
	event.position = _pointer
	event.global_position = _pointer
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	# Objects in 3D hear of an event in the next physics step.
	await get_tree().physics_frame
	await _frames(1)


func _frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame
