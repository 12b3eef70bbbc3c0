extends Tour
## What a player does in the sandbox, with nothing but keys and the mouse.

var sandbox: Sandbox
var world: EvoWorld3D
var placer: EvoPlacer3D
var walker: Walker


func look_at_point(point: Vector3) -> void:
	_turn_towards(point)
	await settle()


## Lets the placer see what has just happened.
func settle() -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame
	await get_tree().process_frame


## Walks to within `gap` of a point, or gives up if the way is blocked for long.
func walk_to(point: Vector3, gap: float = 0.25, runs: bool = true) -> void:
	set_key(KEY_W, true)
	set_key(KEY_SHIFT, runs)
	for step: int in 5 * Engine.physics_ticks_per_second:
		var way: Vector3 = (point - walker.position).slide(Vector3.UP)
		if way.length() < gap:
			break
		_turn_towards(walker.camera.global_position + way)
		await get_tree().physics_frame
	set_key(KEY_W, false)
	set_key(KEY_SHIFT, false)
	await until(func() -> bool: return walker.velocity.length() < 0.05, "the walker stops")


func hold_key_until(key: Key, holds: Callable, claim: String) -> void:
	set_key(key, true)
	for step: int in 5 * Engine.physics_ticks_per_second:
		Input.flush_buffered_events()
		await get_tree().physics_frame
		if holds.call():
			break
	set_key(key, false)
	Input.flush_buffered_events()
	expect(holds.call(), claim)
	await settle()


func use(button: MouseButton = MOUSE_BUTTON_LEFT) -> void:
	await click(get_viewport().get_visible_rect().get_center(), button)
	await settle()


func middle_of(id: int) -> Vector3:
	return world.get_object_transform(id) * world.get_object_bounds(id).get_center()


## The lying seeds within a radius, nearest first.
func seeds_near(point: Vector3, radius: float) -> Array:
	return Array(world.get_objects_near(point, radius)).filter(world.is_seed)


## Whether nothing hides an object from where the walker stands.
func can_see(id: int) -> bool:
	return world.pick(walker.camera.global_position, middle_of(id)).get("id") == id


## Aims at the first of these that turns out not to be hidden, and returns its id.
func aim_at(ids: Array) -> int:
	for id: int in ids:
		if walker.position.distance_to(middle_of(id)) > 6.0:
			await walk_to(middle_of(id), 3.5)
		await until(func() -> bool: return world.get_object_mesh(id) != null, "an object grows")
		await look_at_point(middle_of(id))
		if placer.aimed_object == id:
			return id
	expect(false, "the object in the middle of the view is aimed at")
	return 0


func gather(ids: Array) -> EvoGenome:
	var count: int = world.get_inventory().size()
	await aim_at(ids)
	await use()
	await until(func() -> bool: return world.get_inventory().size() > count, "a seed is picked up")
	await settle()
	return world.get_inventory().get_genome(count)


## Plants what is in hand, and returns the artefact's id once it has grown.
func plant() -> int:
	var planted: Array[int] = []
	world.planted.connect(func(id: int, _by: int) -> void: planted.append(id), CONNECT_ONE_SHOT)
	await use()
	await until(func() -> bool: return planted and world.get_object_mesh(planted[0]), "it grows")
	return planted[0] if planted else 0


## A screenshot with nothing still growing.
func photograph(title: String) -> void:
	await settle()
	await until(_has_all_grown, "everything in view grows")
	await wait(0.15)
	await screenshot(title)


func _has_all_grown() -> bool:
	return world.get_performance().growing == 0 and sandbox.hud.hotbar.has_all_pictures()


func _turn_towards(point: Vector3) -> void:
	var wanted: Vector3 = Basis.looking_at(point - walker.camera.global_position).get_euler()
	var turn: Vector3 = wanted - walker.camera.rotation
	var event: InputEventMouseMotion = InputEventMouseMotion.new()
	event.screen_relative = -Vector2(wrapf(turn.y, -PI, PI), turn.x) / Walker.RADIANS_PER_PIXEL
	event.position = Vector2(get_window().size) / 2.0
	Input.parse_input_event(event)
	Input.flush_buffered_events()
