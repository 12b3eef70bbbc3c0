extends SceneTree
## Sixteen players who walk, and each second pick up, plant, move or talk: -- PORT

const PLAYERS := 16

var _arrived := 0


func _initialize() -> void:
	Engine.max_fps = 30
	await process_frame
	for index in PLAYERS:
		_play(index)


func _play(index: int) -> void:
	var world := EvoWorld3D.new()
	var home := Vector3(4.0 + index, 1, 0).rotated(Vector3.UP, index * 2.4)
	world.player = Node3D.new()
	world.player.position = home
	world.profile = "crowd %d" % index
	world.view_distance = 0
	world.collider_distance = 0
	root.add_child(world.player)
	root.add_child(world)
	world.confirmed.connect(func(_request: int, _id: int) -> void: print("acted"))
	world.join("127.0.0.1", int(OS.get_cmdline_user_args()[0]))
	while world.get_progress() < 1:
		await process_frame
	_arrived += 1
	while _arrived < PLAYERS:
		await process_frame
	if index == 0:
		print("crowd ready")
	var next_action := index / float(PLAYERS)
	var seconds := 0.0
	while world.is_joined():
		await process_frame
		seconds += root.get_process_delta_time()
		world.player.position = home + Vector3(3, 0, 0).rotated(Vector3.UP, seconds)
		if seconds > next_action:
			next_action += 1
			_act(world, int(seconds) + index)
	quit()


func _act(world: EvoWorld3D, turn: int) -> void:
	var here := world.player.position
	var spot := Transform3D(Basis.IDENTITY, Vector3(here.x + 2, 0, here.z))
	var near := Array(world.get_objects_near(here, 10))
	var seeds := near.filter(world.is_seed)
	if turn % 4 == 0 and seeds:
		world.pick_up(seeds.pick_random())
	elif turn % 4 == 1 and world.get_inventory().size() > 0:
		world.plant(0, spot)
	elif turn % 4 == 2 and near:
		world.move(near.pick_random(), spot)
	else:
		world.say("Look at this one!")
