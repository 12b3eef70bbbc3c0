extends "res://support/case.gd"
## Helpers for the tests of EvoWorld3D. Each world has a viewport and a physics space of its own.

const GROUND := 4.0


## A world on a floor at the height GROUND, with a player at its middle. It is not started.
func new_world(properties := {}):
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(viewport)
	var ground := StaticBody3D.new()
	var slab := CollisionShape3D.new()
	slab.shape = BoxShape3D.new()
	slab.shape.size = Vector3(400, 1, 400)
	ground.add_child(slab)
	ground.position.y = GROUND - 0.5
	viewport.add_child(ground)
	var world := EvoWorld3D.new()
	world.name = "World"
	world.player = Node3D.new()
	world.player.position.y = GROUND + 1
	viewport.add_child(world.player)
	var defaults := {
		auto_start = false,
		world_file = "",
		world_seed = 1,
		starter_seeds = 4,
		starter_radius = 6,
		profile = "test %d" % viewport.get_index()
	}
	for property in defaults.merged(properties, true):
		world.set(property, properties.get(property, defaults.get(property)))
	viewport.add_child(world)
	return world


func solo(properties := {}):
	var world = new_world(properties)
	world.play_solo()
	await until(world.is_playable, "solo play starts")
	return world


## A host and a client.
func pair(properties := {}) -> Array:
	var host = new_world(properties.merged({player_name = "Ann"}))
	var client = new_world({player_name = "Bob"})
	host.host(0, "127.0.0.1")
	client.join("127.0.0.1", host.get_port())
	await until(func(): return host.is_playable() and client.is_playable(), "both can play")
	return [host, client]


func until(holds: Callable, claim: String) -> void:
	var deadline := Time.get_ticks_msec() + 30_000
	while not holds.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	check(holds.call(), claim)


## The id that confirms a request, or the reason that refuses it.
func answer(world, request: int):
	var answers := []
	var note := func(number, detail):
		if number == request:
			answers.append(detail)
	world.confirmed.connect(note)
	world.refused.connect(note)
	await until(func(): return answers.size() == 1, "a request is answered")
	world.confirmed.disconnect(note)
	world.refused.disconnect(note)
	return answers.pop_back()


func settle(world) -> void:
	await until(func(): return world.get_performance().growing == 0, "all has grown")


func seeds_of(world) -> Array:
	return Array(world.get_objects_near(world.player.position, 11)).filter(world.is_seed)


func at(x: float, height: float, z: float, size := 1.0) -> Transform3D:
	return Transform3D(Basis.from_scale(Vector3.ONE * size), Vector3(x, GROUND + height, z))


## Picks up the nearest seed, plants it, and returns the artefact.
func plant(world, where: Transform3D) -> int:
	same(await answer(world, world.pick_up(seeds_of(world)[0])), 0, "picking up")
	return await answer(world, world.plant(0, where))
