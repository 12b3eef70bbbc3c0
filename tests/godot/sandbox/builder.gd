extends "res://sandbox/client.gd"
## Builds a little, and then reports on its world whenever that changes: -- PORT NAME


func _initialize() -> void:
	await set_up(arguments[1])
	# Everything has all its detail, wherever it is.
	world.detail_distance = 1000
	world.join("127.0.0.1", int(arguments[0]))
	await world.playable
	print("came with ", _pocket_summary())
	await _take_seeds(5)
	var id: int = await _must(world.plant(0, somewhere()))
	await _must(world.move(id, somewhere()))
	await _must(world.delete(await _must(world.cross(0, 1, somewhere()))))
	print("built with ", _pocket_summary())
	var reported := ""
	while world.is_joined():
		if world.get_digest() != reported and _is_settled():
			reported = world.get_digest()
			print("sees %d objects, %s, %s" % [world.get_objects().size(), reported, _mesh_hash()])
		await process_frame
	print("left")
	quit()


## Another player may get to a seed first.
func _take_seeds(count: int) -> void:
	while count > 0:
		var seeds := near_seeds()
		if not seeds:
			await _must(world.plant(0, somewhere()))
			count += 1
		elif await answer(world.pick_up(seeds.pick_random())) is int:
			count -= 1


func _must(request: int) -> int:
	var result = await answer(request)
	if result is String:
		push_error(result)
	return result


func _pocket_summary() -> String:
	return "%d seeds %s" % [pocket().size(), "".join(pocket()).sha256_text()]


func _is_settled() -> bool:
	var seeds := Array(world.get_objects()).filter(world.is_seed)
	var lies := func(id): return absf(world.get_object_transform(id).origin.y - GROUND) < 0.01
	return world.get_progress() == 1 and world.get_performance().growing == 0 and seeds.all(lies)


func _mesh_hash() -> String:
	var context := HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	for id in world.get_objects():
		context.update(var_to_bytes(world.get_object_mesh(id).surface_get_arrays(0)))
		context.update(var_to_bytes(world.get_object_transform(id)))
	return context.finish().hex_encode()
