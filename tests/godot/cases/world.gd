extends "res://support/world_case.gd"
## One player in an EvoWorld3D.


func test_a_world_plays_solo_with_its_seeds_on_the_games_ground():
	var world = new_world({auto_start = true})
	await until(world.is_playable, "it starts by itself")
	same(world.get_objects().size(), 4, "starter seeds")
	var id: int = await plant(world, at(0, 5, -3, 2))
	same(world.get_object_transform(id), at(0, 5, -3, 2), "the artefact's transform")
	same(world.get_object_info(id).contributors, PackedStringArray(["Player"]), "contributors")
	same(seeds_of(world).size(), 3 + 5, "seeds after a planting")
	var lies := func(it): return absf(world.get_object_transform(it).origin.y - GROUND) < 0.01
	await until(func(): return seeds_of(world).all(lies), "every seed lies on the ground")
	await settle(world)
	var grown: Mesh = world.get_object_genome(id).to_mesh()
	same(mesh_hash(world.get_object_mesh(id)), mesh_hash(grown), "the artefact's mesh")
	same(world.get_object_bounds(id), grown.get_aabb(), "its bounds")
	await physics_frames()
	var seed_id: int = seeds_of(world)[0]
	var place: Vector3 = world.get_object_transform(seed_id).origin
	same(world.pick(place + Vector3.UP, place).get("id"), seed_id, "the seed on a ray")
	same(world.pick(Vector3(50, 9, 0), Vector3(50, 0, 0)), {}, "a ray at the ground")


func test_a_world_mirrors_the_inventory_and_foretells_a_cross():
	var inventory: EvoInventory = add(EvoInventory.new())
	var world = await solo({inventory = inventory})
	var added := []
	inventory.added.connect(func(genome): added.append(genome.to_code()))
	var codes := []
	for id in seeds_of(world).slice(0, 3):
		codes.append(world.get_object_genome(id).to_code())
		await answer(world, world.pick_up(id))
	await until(func(): return added == codes, "the inventory announces each seed")
	var child: EvoGenome = world.preview_cross(0, 2)
	await until(func(): return world.get_genome_mesh(child) != null, "a preview grows")
	var id: int = await answer(world, world.cross(0, 2, at(2, 0, 2)))
	await settle(world)
	same(world.get_object_mesh(id), world.get_genome_mesh(child), "the planted mesh")
	same(inventory.get_genomes().map(func(it): return it.to_code()), [codes[1]], "what is left")


func test_a_world_spends_meshes_and_colliders_only_where_they_are_needed():
	var world = await solo({starter_seeds = 0})
	var genomes: Array[EvoGenome] = []
	var places: Array[Transform3D] = []
	for x in [2, 4, 30, 70, 150]:
		genomes.append(artefact())
		places.append(at(x, 0, 0))
	world.add_artefacts(genomes, places)
	await until(func(): return world.get_objects().size() == 5, "they arrive")
	await settle(world)
	var meshes := Array(world.get_objects()).map(world.get_object_mesh)
	same(meshes[0], meshes[1], "the mesh of equal genomes")
	var corners := meshes.slice(1, 4).map(func(it): return it.surface_get_array_index_len(0))
	check(corners[0] > corners[1] and corners[1] > corners[2], "detail falls: %s" % [corners])
	same(meshes[4], null, "the mesh beyond the view")
	same(world.get_performance().colliders, 2, "colliders")
	world.player.position.x = 150
	await until(func(): return world.get_performance().drawn == 2, "what is left behind is freed")
	await settle(world)
	same(world.get_performance().colliders, 1, "colliders after walking")


func test_a_worlds_colliders_follow_concave_shapes():
	var world = await solo({starter_seeds = 0})
	var genomes: Array[EvoGenome] = [artefact(2)]
	var places: Array[Transform3D] = [at(0, 0, 0, 4)]
	world.add_artefacts(genomes, places)
	await until(func(): return world.get_performance().colliders == 1, "it becomes solid")
	await physics_frames()
	var id: int = world.get_objects()[0]
	var space: PhysicsDirectSpaceState3D = world.get_world_3d().direct_space_state
	var hits := []
	for step in 400:
		var from := Vector3(step % 20 * 0.2 - 1.9, GROUND + 0.1 + step / 20 * 0.2, 5)
		var hit := space.intersect_ray(
			PhysicsRayQueryParameters3D.create(from, from + Vector3.FORWARD * 10)
		)
		if hit and hit.collider == world and world.get_object_of(hit.rid) == id:
			hits.append(hit)
	# No point of a convex shape lies in front of the plane at another.
	var is_hollow := func(hit):
		return hits.any(func(other): return hit.normal.dot(other.position - hit.position) > 0.3)
	check(hits.any(is_hollow), "some of %d rays end in a hollow" % hits.size())


func test_a_world_is_there_again_from_its_file():
	var file := scratch("world.redb")
	var world = await solo({world_file = file, mode = EvoWorld3D.MODE_GLUED})
	await answer(world, world.pick_up(seeds_of(world)[0]))
	var digest: String = world.get_digest()
	world.mode = EvoWorld3D.MODE_FREE
	world.play_solo()
	same(world.get_inventory().size(), 0, "the inventory between sessions")
	await until(world.is_playable, "it opens again")
	same([world.get_digest(), world.get_inventory().size()], [digest, 1], "world and inventory")
	same(world.mode, EvoWorld3D.MODE_GLUED, "the world's own mode")
	world.leave()


func test_a_world_refuses_bad_arguments():
	var world = new_world()
	same(await answer(world, world.say("hi")), "You are not in a world.", "before a session")
	same(refused("cannot listen on", world.host.bind(0, "nowhere")), false, "a bad address")
	same(refused("a port cannot be", world.join.bind("127.0.0.1", 70000)), false, "a bad port")
	refused("mode cannot be 7", func(): world.mode = 7)
	world.profile = "../up"
	same(refused("profile cannot be", world.play_solo), false, "a path as a profile")
	world = await solo()
	check("slot" in await answer(world, world.plant(-1, at(0, 0, 0))), "an empty slot")
	await answer(world, world.pick_up(seeds_of(world)[0]))
	for where in [at(0, 0, 0, 0), at(NAN, 0, 0), at(0, 0, 0, -1), at(0, 0, 0, 99), at(90, 0, 0)]:
		check(await answer(world, world.plant(0, where)) is String, "refused: %s" % where)
	same(world.get_inventory().size(), 1, "the seed is kept")
	same([world.get_object_info(-1), world.get_object_genome(0)], [{}, null], "no such object")


func test_a_worlds_handlers_may_call_back_in():
	var world = new_world()
	var heard := []
	world.playable.connect(func(): world.pick_up(seeds_of(world)[0]))
	world.get_inventory().added.connect(func(_genome): world.plant(0, at(1, 0, 1)))
	world.planted.connect(func(id, _by): world.delete(id), CONNECT_ONE_SHOT)
	world.planted.connect(func(_id, _by): world.leave())
	world.refused.connect(func(_request, reason): heard.append(reason))
	world.left.connect(func(_reason): heard.append(world.get_objects().size()))
	get_tree().paused = true
	world.play_solo()
	await until(func(): return heard.size() == 2, "the chain ends, even in a pause")
	get_tree().paused = false
	same(heard, ["The session ended before the answer.", 0], "what was heard")


func test_a_world_may_be_freed_or_moved_at_any_time():
	for frames in [0, 1, 3, 9]:
		var early = new_world({starter_seeds = 12, mode = EvoWorld3D.MODE_RIGID})
		early.host(0, "127.0.0.1")
		for frame in frames:
			await get_tree().process_frame
		early.free()
	var world = await solo()
	var viewport: Node = world.get_parent()
	viewport.remove_child(world)
	same(world.get_performance().drawn, 0, "objects drawn outside the tree")
	viewport.add_child(world)
	await until(func(): return world.get_performance().drawn == 4, "they come back")
	world.inventory = add(EvoInventory.new())
	world.inventory.added.connect(func(_genome): viewport.free())
	world.pick_up(seeds_of(world)[0])
	var id: int = world.get_instance_id()
	await until(func(): return not is_instance_id_valid(id), "a handler frees the scene")
