extends "res://support/case.gd"

const EYES := Vector3(0, 1.6, 0)

var world: EvoWorld3D
var placer: EvoPlacer3D
var camera: Camera3D
var ground: StaticBody3D


func test_the_placer_picks_up_plants_and_crosses_with_its_default_controls():
	var actions := InputMap.get_actions()
	await _start(0)
	await _aim_at(_nearest_seed())
	check("Pick up" in _hints(), "it offers to pick up a seed: %s" % [_hints()])
	await _click(MOUSE_BUTTON_LEFT)
	await _until(func(): return placer.selected == 0, "a click picks up a seed")
	var reasons := []
	placer.refused.connect(reasons.append)
	await _tap(KEY_C)
	check(reasons and "two seeds" in reasons[0], "one seed cannot be crossed")
	await _gather(2)
	var seeds := world.get_inventory().get_genomes()
	await _click(MOUSE_BUTTON_WHEEL_DOWN)
	same(placer.selected, 0, "the selection after scrolling past the end")

	await _look(Vector3(0, 0, -3))
	await _click(MOUSE_BUTTON_RIGHT)
	await _click(MOUSE_BUTTON_LEFT)
	await _until(func(): return _artefacts().size() == 1, "a seed is planted")
	same(world.get_object_genome(_artefacts()[0]).id, seeds[0].id, "the planted genome")
	await _look(Vector3(3, 0, 0))
	await _tap(KEY_C)
	await _click(MOUSE_BUTTON_WHEEL_UP)
	same([placer.first_parent, placer.selected], [0, 1], "the parents, which scrolling keeps apart")
	var shown := placer.get_genome_in_hand()
	var child := world.get_object_genome(await _plant())
	same(child.fingerprint, shown.fingerprint, "the child that the ghost showed")
	check(seeds[1].id in child.parents and seeds[2].id in child.parents, "the two are crossed")
	same(InputMap.get_actions(), actions, "the input map")


func test_the_placer_rotates_100_degrees_a_second_about_each_axis():
	await _start(1)
	await _look(EYES + Vector3.FORWARD)
	for row in [[KEY_Q, Vector3.UP], [KEY_DOWN, Vector3.RIGHT], [KEY_RIGHT, Vector3.FORWARD]]:
		placer.take_out()
		await physics_frames()
		_set_key(row[0], true)
		await physics_frames(roundi(0.3 * Engine.physics_ticks_per_second))
		_set_key(row[0], false)
		await physics_frames()
		var expected := Basis(row[1], deg_to_rad(30))
		check(placer.placement.basis.is_equal_approx(expected), "30 degrees about %s" % row[1])
		placer.cancel()


func test_the_placer_snaps_flush_to_the_ground_and_to_an_artefact():
	await _start(3)
	await _look(Vector3(0, 0, -3))
	await _take_out()
	placer.turn(Vector3(1, 0, 1), 50)
	placer.resize(1.5)
	var tilted := await _plant()
	var lowest: float = Array(_corners(tilted)).map(func(it): return it.y).min()
	check(absf(lowest) < 0.08, "a tilted artefact rests on the ground, not at %f" % lowest)

	await _look(Vector3(3, 0, 0))
	await _take_out()
	placer.turn(Vector3.UP, 12)
	var first := await _plant()
	await _until(func(): return world.pick(EYES, _middle(first)), "it is solid")
	await _look(_middle(first))
	await _take_out()
	var second := await _plant()
	var turn := world.get_object_transform(second).basis
	check(turn.is_equal_approx(world.get_object_transform(first).basis), "the two line up")
	var gap := _gap(_corners(first), _corners(second))
	check(gap < 0.1, "they touch, and are not %f apart" % gap)
	check(_middle(first).distance_to(_middle(second)) > 0.5, "neither is inside the other")


func test_the_placer_without_snapping_holds_things_at_a_distance_within_limits():
	await _start(1)
	placer.snaps = false
	await _look(Vector3(0, 0, -3))
	await _take_out()
	check(placer.placement.origin.y < -0.5, "it goes through the ground")
	await _look(EYES + Vector3.FORWARD)
	var before := placer.placement.origin
	placer.push(-2)
	await physics_frames()
	check(placer.placement.origin.is_equal_approx(before + Vector3.BACK * 2), "it comes nearer")
	check(not placer.resize(NAN) and not placer.turn(Vector3.ZERO, 5), "nonsense is ignored")
	placer.push(1e6)
	placer.resize(1e6)
	var size := world.get_object_transform(await _plant()).basis.get_scale().x
	check(
		is_equal_approx(size, world.get_scale_range().y), "the server takes the farthest, largest"
	)


func test_the_placer_carries_puts_back_protects_and_deletes():
	await _start(2)
	await _look(Vector3(0, 0, -3))
	await _take_out()
	var id := await _plant()
	var home := world.get_object_transform(id).origin
	for finish in [placer.cancel, placer.place]:
		await _aim_at(id)
		check(placer.pick_up() and placer.state == EvoPlacer3D.State.CARRYING, "it is carried")
		await _look(Vector3(3, 0, 0))
		check(_middle(id).x > 2, "it follows the aim")
		var goal: Vector3 = home if finish == placer.cancel else placer.placement.origin
		finish.call()
		await _until(func(): return not world.get_object_info(id).carrier, "it is let go")
		await _until(
			func(): return world.get_object_transform(id).origin.distance_to(goal) < 0.01,
			"it stays"
		)
	await _aim_at(id)
	await _tap(KEY_P)
	await _until(func(): return "Stop protecting" in _hints(), "it is protected")
	await _tap(KEY_X)
	await _until(func(): return not world.has_object(id), "it is deleted")
	await _take_out()
	await _tap(KEY_X)
	await _until(func(): return world.get_inventory().size() == 0, "the seed in hand is deleted")
	check(not placer.take_out() and not placer.place(), "nothing is left to plant")


func test_the_placer_carries_a_glued_pair_and_pulls_one_off():
	await _start(2, EvoWorld3D.MODE_GLUED)
	await _look(Vector3(0, 0, -3))
	await _take_out()
	var first := await _plant()
	await _until(func(): return world.pick(EYES, _middle(first)), "it is solid")
	await _look(_middle(first))
	await _take_out()
	var second := await _plant()
	for row in [[placer.pick_up, Vector3(3, 0, 0), 2], [_tap.bind(KEY_Z), Vector3(-3, 0, 0), 1]]:
		await _aim_at(second)
		check("Pull it off" in _hints(), "what has snapped is glued")
		await row[0].call()
		await _look(row[1])
		placer.place()
		await _until(func(): return not world.get_object_info(second).carrier, "it is let go")
		check(_middle(second).distance_to(row[1]) < 1, "it is put where the player aims")
		check(_middle(first).x > 1.5, "the other comes along, unless this one is pulled off")
		same(world.get_object_info(second).group.size(), row[2], "the size of its group")


func test_the_placer_keeps_a_glued_tower_out_of_the_ground():
	await _start(0, EvoWorld3D.MODE_GLUED)
	var foot := Transform3D(Basis(), Vector3(0, 0, -3))
	var above := foot.translated(Vector3.UP * artefact().get_traits().height)
	world.add_artefacts([artefact(), artefact()], [foot, above])
	await _until(func(): return _artefacts().size() == 2, "the tower stands")
	await _aim_at(_artefacts()[1])
	placer.pick_up()
	await _look(Vector3(3, 0, 0))
	var moved := world.get_object_transform(_artefacts()[0]).origin
	check(moved.distance_to(Vector3(3, 0, 0)) < 0.1, "its foot is on the ground, not at %s" % moved)


func test_the_placer_can_aim_at_the_pointer():
	await _start(0)
	var view: SubViewport = add(SubViewport.new())
	placer.camera = add(Camera3D.new(), null, view)
	var id := _nearest_seed()
	placer.camera.look_at_from_position(_middle(id) + Vector3(1, 2, 2), _middle(id) + Vector3.RIGHT)
	var motion := InputEventMouseMotion.new()
	motion.position = placer.camera.unproject_position(_middle(id))
	view.notify_mouse_entered()
	view.push_input(motion)
	await physics_frames()
	same(placer.aimed_object, 0, "what is in the middle of the view")
	placer.aims_at_pointer = true
	await _until(func(): return placer.aimed_object == id, "the seed under the pointer is aimed at")
	placer.pick_up()
	await _until(func(): return placer.selected == 0, "it is picked up")
	await _take_out()
	world.player = camera
	var far := Vector3(0, 0, -9)
	placer.camera.look_at_from_position(EYES, far + Vector3.RIGHT)
	motion.position = placer.camera.unproject_position(far)
	view.push_input(motion)
	await physics_frames()
	check(placer.placement.origin.distance_to(far) < 0.1, "it snaps to a far place within reach")


func test_the_placer_lets_go_of_an_artefact_that_is_deleted_in_hand():
	await _start(1)
	await _look(Vector3(0, 0, -3))
	await _take_out()
	var id := await _plant()
	await _aim_at(id)
	placer.pick_up()
	await _until(func(): return world.get_object_info(id).carrier, "it is carried")
	placer.delete()
	await _until(func(): return placer.state == EvoPlacer3D.State.EMPTY_HANDED, "it is deleted")
	check(not world.has_object(id), "it is gone")


func test_the_placer_follows_a_games_own_input_map():
	await _start(1)
	var event := InputEventKey.new()
	event.keycode = KEY_J
	InputMap.add_action(&"wield")
	InputMap.action_add_event(&"wield", event)
	placer.action_hold = &"wield"
	placer.action_delete = &""
	await _look(EYES + Vector3(0, 1, -1))
	await _click(MOUSE_BUTTON_RIGHT)
	same(placer.state, EvoPlacer3D.State.EMPTY_HANDED, "the state after the default button")
	same(placer.get_hints()[0].keys, "J", "the hint's key")
	await _tap(KEY_J)
	await _tap(KEY_X)
	same(placer.state, EvoPlacer3D.State.PLANTING, "the state, with deleting turned off")

	var box: LineEdit = add(LineEdit.new())
	box.grab_focus()
	await _tap(KEY_Q)
	same(placer.placement.basis, Basis(), "the rotation after typing a Q")
	box.free()
	placer.reads_input = false
	await _tap(KEY_J)
	same(placer.state, EvoPlacer3D.State.PLANTING, "the state while it reads no input")
	InputMap.action_erase_events(&"wield")
	InputMap.action_add_event(&"wield", InputEventJoypadButton.new())
	same(placer.get_hints()[1].keys, "Joypad Button 0", "the hint for a joypad")
	InputMap.erase_action(&"wield")


func test_the_placer_outlives_its_world():
	await _start(1)
	await _take_out()
	world.free()
	await physics_frames()
	same(placer.state, EvoPlacer3D.State.EMPTY_HANDED, "the state")
	for action in ["pick_up", "take_out", "begin_cross", "place", "delete", "protect", "give"]:
		check(not placer.call(action), action + " does not apply")
	same(placer.get_hints(), [], "the hints")


func test_windowed_the_placer_saves_a_screenshot_without_the_hud():
	await _start(0)
	var hud: ColorRect = add(ColorRect.new())
	hud.color = Color.MAGENTA
	hud.size = Vector2(50, 50)
	placer.screenshot_folder = scratch("")
	await RenderingServer.frame_post_draw
	same(get_viewport().get_texture().get_image().get_pixel(9, 9), Color.MAGENTA, "the screen")
	check(placer.take_screenshot(), "it takes one")
	var image := Image.load_from_file(await placer.screenshot_saved)
	check(image.get_pixel(9, 9) != Color.MAGENTA, "the HUD is not in it")


func _start(seeds: int, mode := EvoWorld3D.MODE_FREE) -> void:
	ground = add(StaticBody3D.new())
	var slab: CollisionShape3D = add(CollisionShape3D.new(), null, ground)
	slab.shape = BoxShape3D.new()
	slab.shape.size = Vector3(200, 2, 200)
	slab.position.y = -1
	# The game's own body is in the way of every ray, on the ground's layer.
	var body: CharacterBody3D = add(CharacterBody3D.new())
	var skin: CollisionShape3D = add(CollisionShape3D.new(), null, body)
	skin.shape = SphereShape3D.new()
	camera = add(Camera3D.new(), null, body)
	skin.position = EYES + Vector3.FORWARD
	camera.position = EYES
	world = EvoWorld3D.new()
	world.world_file = ""
	world.world_seed = 1
	world.mode = mode
	add(world)
	placer = EvoPlacer3D.new()
	placer.world = world
	add(placer)
	await _until(world.is_playable, "the world opens")
	await _gather(seeds)


func _gather(count: int) -> void:
	for index in count:
		var size := world.get_inventory().size()
		await _aim_at(_nearest_seed())
		placer.pick_up()
		await _until(func(): return world.get_inventory().size() > size, "a seed is picked up")
	camera.position = EYES


func _take_out() -> void:
	check(placer.take_out(), "a seed is taken out")
	var genome := world.get_inventory().get_genome(placer.selected)
	await _until(func(): return world.get_genome_mesh(genome), "its ghost grows")
	await physics_frames(8)


func _plant() -> int:
	await physics_frames()
	var before := _artefacts()
	check(placer.place(), "it is placed")
	await _until(func(): return _artefacts().size() > before.size(), "the server plants it")
	var id: int = _artefacts().filter(func(it): return it not in before)[0]
	await _until(func(): return world.get_object_mesh(id), "it grows")
	return id


## Looks down on it from nearby, so that nothing is in the way.
func _aim_at(id: int) -> void:
	camera.position = _middle(id) + Vector3(0, 1.5, 1.5)
	await _until(func(): return world.get_object_mesh(id), "it grows")
	camera.look_at(_middle(id))
	await _until(func(): return placer.aimed_object == id, "it is aimed at")
	# The server must have heard of the new pose.
	await physics_frames(8)


func _look(point: Vector3) -> void:
	camera.look_at_from_position(EYES, point)
	await physics_frames(8)


func _until(holds: Callable, claim: String) -> void:
	var deadline := Time.get_ticks_msec() + 10_000
	while not holds.call() and Time.get_ticks_msec() < deadline:
		await get_tree().physics_frame
	check(holds.call(), claim)


func _click(button: MouseButton) -> void:
	for pressed in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = button
		event.pressed = pressed
		Input.parse_input_event(event)
	Input.flush_buffered_events()
	await physics_frames()


func _tap(key: Key) -> void:
	for pressed in [true, false]:
		_set_key(key, pressed)
		await physics_frames()


func _set_key(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _hints() -> Array:
	return Array(placer.get_hints()).map(func(it): return it.text)


func _nearest_seed() -> int:
	return Array(world.get_objects_near(Vector3.ZERO, 100)).filter(world.is_seed)[0]


func _artefacts() -> Array:
	return Array(world.get_objects()).filter(func(id): return not world.is_seed(id))


func _middle(id: int) -> Vector3:
	return world.get_object_transform(id) * world.get_object_bounds(id).get_center()


func _corners(id: int) -> PackedVector3Array:
	var arrays := world.get_object_genome(id).to_mesh().surface_get_arrays(0)
	return world.get_object_transform(id) * arrays[Mesh.ARRAY_VERTEX]


func _gap(one: PackedVector3Array, other: PackedVector3Array) -> float:
	var least := INF
	for first in range(0, one.size(), 3):
		for second in range(0, other.size(), 3):
			least = minf(least, one[first].distance_to(other[second]))
	return least
