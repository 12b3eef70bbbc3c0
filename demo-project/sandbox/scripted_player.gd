extends Tour
## What a player does in the sandbox, with nothing but keys and the mouse.
##
## Keys go down and up between two physics steps, so the frame rate does not change where it stops.

## Where to look on an object, whose middle may be a hole.
const PARTS: Array[Vector3] = [
	Vector3.ZERO, Vector3(0.0, 0.2, 0.0), Vector3(0.25, 0.0, 0.0), Vector3(0.0, -0.2, 0.0)
]

var sandbox: Sandbox
var world: EvoWorld3D
var placer: EvoPlacer3D
var walker: Walker


func look_at_point(point: Vector3) -> void:
	await until(_is_still, "the view comes to rest")
	_turn_towards(point)
	await settle()


## Lets the placer see what has just happened.
func settle() -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame
	await get_tree().process_frame


## Walks to within `gap` of a point. Returns false if the way stays blocked.
func walk_to(point: Vector3, gap: float = 0.25, runs: bool = true) -> bool:
	await get_tree().physics_frame
	_hold_key(KEY_W, true)
	var least: float = INF
	var stalled: int = 0
	while least >= gap and stalled < Engine.physics_ticks_per_second:
		var way: Vector3 = (point - walker.position).slide(Vector3.UP)
		stalled = 0 if way.length() < least - 0.005 else stalled + 1
		least = minf(least, way.length())
		if least >= gap:
			_hold_key(KEY_SHIFT, runs and way.length() > gap + 1.0)
			_turn_towards(walker.camera.global_position + way)
			await get_tree().physics_frame
	_hold_key(KEY_W, false)
	_hold_key(KEY_SHIFT, false)
	await until(func() -> bool: return walker.velocity.length() < 0.05, "the walker stops")
	return least < gap


func hold_key_until(key: Key, holds: Callable, claim: String) -> void:
	await get_tree().physics_frame
	_hold_key(key, true)
	for step: int in 5 * Engine.physics_ticks_per_second:
		if holds.call():
			break
		await get_tree().physics_frame
	_hold_key(key, false)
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


## Aims at an object. If something hides it, the player looks at it from another side.
func aim_at(id: int) -> void:
	if walker.position.distance_to(middle_of(id)) > 6.0:
		await walk_to(middle_of(id), 3.5)
	for side: int in 6:
		await until(_has_all_grown, "an object grows")
		for part: Vector3 in PARTS:
			await look_at_point(middle_of(id) + world.get_object_transform(id).basis * part)
			if placer.aimed_object == id:
				return
		var away: Vector3 = (walker.position - middle_of(id)).slide(Vector3.UP).normalized()
		await walk_to(middle_of(id) + 2.0 * away.rotated(Vector3.UP, TAU / 6.0))
	expect(false, "the object in the middle of the view is aimed at")


func gather(id: int) -> void:
	var count: int = world.get_inventory().size()
	await aim_at(id)
	await use()
	await until(func() -> bool: return world.get_inventory().size() > count, "a seed is picked up")
	expect(not world.has_object(id), "it is the seed that was aimed at")
	await settle()


## Turns the wheel to a seed of the inventory.
func choose(genome: EvoGenome) -> void:
	var ids: Array = world.get_inventory().get_genomes().map(
		func(other: EvoGenome) -> String: return other.id
	)
	await settle()
	await scroll(placer.selected - ids.find(genome.id))
	expect(placer.selected == ids.find(genome.id), "the wheel chooses a seed")


## Until a ghost has grown and been measured, the placer takes it for a cube.
func see_ghost() -> void:
	await settle()
	await until(
		func() -> bool: return world.get_genome_mesh(placer.get_genome_in_hand()) != null,
		"the ghost grows"
	)
	for step: int in 8:
		await get_tree().physics_frame


## Plants what is in hand, and returns the artefact's id once it has grown.
func plant() -> int:
	var planted: Array[int] = []
	await see_ghost()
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


func _is_still() -> bool:
	return walker.camera.position.distance_to(Walker.EYES) < 0.002


## Godot would keep the event until the next frame, which may be several physics steps away.
func _hold_key(key: Key, pressed: bool) -> void:
	if Input.is_physical_key_pressed(key) != pressed:
		set_key(key, pressed)
		Input.flush_buffered_events()


func _turn_towards(point: Vector3) -> void:
	var wanted: Vector3 = Basis.looking_at(point - walker.camera.global_position).get_euler()
	var turn: Vector3 = wanted - walker.camera.rotation
	var event: InputEventMouseMotion = InputEventMouseMotion.new()
	event.screen_relative = -Vector2(wrapf(turn.y, -PI, PI), turn.x) / Walker.RADIANS_PER_PIXEL
	event.position = Vector2(get_window().size) / 2.0
	Input.parse_input_event(event)
	Input.flush_buffered_events()
