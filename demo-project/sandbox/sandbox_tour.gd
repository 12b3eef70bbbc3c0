extends "res://sandbox/scripted_player.gd"

const LOOPBACK: String = "127.0.0.1"
const STEPS: int = 6
const RISE: float = 0.36
const TREAD: float = 1.0
## The staircase climbs eastwards from here.
const FOOT: Vector3 = Vector3(-2.0, 0.0, -8.0)

var _steps: Array[int] = []
var _scores: Dictionary[int, float] = {}


func play() -> void:
	await _start()
	await _plant_and_cross()
	await _build_a_staircase()
	await _meet_a_friend()
	await _climb()
	await tap(KEY_TAB)
	await until(sandbox.hud.statistics.is_visible_in_tree, "Tab shows the statistics")
	await photograph("sandbox-7-statistics")
	await tap(KEY_ESCAPE)
	expect(Input.mouse_mode == Input.MOUSE_MODE_VISIBLE, "Escape frees the pointer")
	expect(get_tree().current_scene == sandbox, "the first Escape does not leave")


func _start() -> void:
	sandbox = await open("res://sandbox/sandbox.tscn", 2)
	world = sandbox.world
	placer = sandbox.placer
	walker = sandbox.walker
	sandbox.folder = ""
	sandbox.listen_address = LOOPBACK
	sandbox.port = 0
	world.profile = "tour"
	world.world_seed = 1
	await press(sandbox.start_panel.player_name)
	await type("Ada")
	await screenshot("sandbox-1-start")
	await press(sandbox.start_panel.buttons[StartPanel.Way.HOST])
	await until(walker.is_on_floor, "the walker is let into the world")
	var ground: float = walker.position.y
	await hold_key_until(
		KEY_SPACE, func() -> bool: return walker.position.y > ground + 0.8, "it jumps"
	)
	await until(walker.is_on_floor, "it lands")


func _plant_and_cross() -> void:
	for count: int in 4:
		await gather(seeds_near(walker.position, 40.0).filter(can_see))
	await aim_at(seeds_near(walker.position, 40.0).filter(can_see))
	await photograph("sandbox-2-seeds")

	await walk_to(Vector3(-3.0, 0.0, 2.0))
	await scroll(1)
	expect(placer.selected == 2, "the wheel chooses a seed")
	var chosen: String = world.get_inventory().get_genome(2).id
	await use(MOUSE_BUTTON_RIGHT)
	await hold_key_until(KEY_2, func() -> bool: return _size() > 1.5, "it can be enlarged")
	await look_at_point(Vector3(-5.0, 0.0, -2.0))
	var artefact: int = await plant()
	expect(world.get_object_genome(artefact).id == chosen, "the chosen seed is planted")
	expect(seeds_near(middle_of(artefact), 4.0).size() >= 5, "five seeds lie around it")

	await tap(KEY_C)
	await look_at_point(Vector3(-2.4, 0.0, -2.0))
	var parents: Array[EvoGenome] = world.get_inventory().get_genomes()
	parents = [parents[placer.first_parent], parents[placer.selected]]
	await photograph("sandbox-3-crossing")
	var shown: String = placer.get_genome_in_hand().fingerprint
	var child: EvoGenome = world.get_object_genome(await plant())
	expect(child.fingerprint == shown, "the ghost was the child")
	expect(parents[0].id in child.parents and parents[1].id in child.parents, "two seeds cross")


## Each step is planted from the most slab-like seed in sight, so they are bred for the job.
func _build_a_staircase() -> void:
	for step: int in STEPS:
		var seeds: Array = seeds_near(walker.position, 7.0 if step else 14.0).filter(can_see)
		seeds.sort_custom(func(a: int, b: int) -> bool: return _flatness(a) > _flatness(b))
		var height: float = (await gather(seeds)).get_traits().height
		var top: Vector3 = FOOT + Vector3(TREAD * step, RISE * (step + 1), 0.0)
		if step % 3 == 0:
			await walk_to(FOOT + Vector3(TREAD * (step + 1), 0.0, 4.6))
		await use(MOUSE_BUTTON_RIGHT)
		if step == 0:
			await tap(KEY_V)
		await _steer_to(top + Vector3.DOWN * height * _size() / 2.0)
		if step == STEPS - 2:
			await photograph("sandbox-4-building")
		_steps.append(await plant())


func _steer_to(middle: Vector3) -> void:
	await look_at_point(middle)
	var eyes: Vector3 = walker.camera.global_position
	var excess: Callable = func() -> float:
		return (placer.placement.origin - middle).dot(
			(middle - eyes).slide(Vector3.UP).normalized()
		)
	await hold_key_until(
		KEY_F if excess.call() > 0.0 else KEY_R,
		func() -> bool: return absf(excess.call()) < 0.1,
		"the ghost can be held nearer or farther"
	)


func _meet_a_friend() -> void:
	var friend: EvoWorld3D = _new_friend()
	friend.join(LOOPBACK, world.get_port())
	await until(friend.is_playable, "a second player joins")
	await until(func() -> bool: return friend.has_object(_steps[-1]), "he has the staircase")
	var id: int = friend.get_player_id()
	await until(func() -> bool: return _is_seen(id, friend.player.position), "he is seen")
	expect(sandbox.get_avatar(id).tag.text == "Bruno", "his name is over his head")
	friend.say("Nice [b]stairs[/b]! Got a seed?")
	await until(func() -> bool: return _last_line().contains("[b]stairs[/b]"), "text stays text")
	await tap(KEY_ENTER)
	await type("Sure, catch")
	await tap(KEY_ENTER)
	await until(func() -> bool: return _last_line() == "Ada: Sure, catch", "a reply is sent")
	await walk_to(FOOT + Vector3(2.2, 0.0, 5.4))
	await look_at_point(friend.player.position)
	await tap(KEY_G)
	await until(func() -> bool: return friend.get_inventory().size() == 1, "he is given a seed")

	friend.plant(0, Transform3D(Basis() * 1.3, friend.player.position + Vector3(0.6, -1.6, 1.6)))
	var his: int = (await friend.confirmed)[1]
	friend.protect(his, true)
	await friend.confirmed
	await aim_at([his])
	await tap(KEY_X)
	await until(func() -> bool: return sandbox.hud.notice.text != "", "a refusal is shown")
	expect(world.has_object(his), "his protected artefact stays")
	expect("Bruno" in sandbox.hud.facts.text, "the card names him")
	await aim_at([_steps[3], _steps[2]])
	await photograph("sandbox-5-together")


## A client of its own, with its own physics, which meets ours only through the socket.
func _new_friend() -> EvoWorld3D:
	var room: SubViewport = SubViewport.new()
	room.own_world_3d = true
	room.render_target_update_mode = SubViewport.UPDATE_DISABLED
	sandbox.add_child(room)
	var friend: EvoWorld3D = EvoWorld3D.new()
	friend.auto_start = false
	friend.player_name = "Bruno"
	friend.profile = "tour-friend"
	friend.player = Node3D.new()
	room.add_child(friend.player)
	room.add_child(friend)
	friend.player.look_at_from_position(FOOT + Vector3(5.6, 1.7, 1.6), FOOT + Vector3(0, 1.9, 6))
	return friend


func _climb() -> void:
	await walk_to(FOOT + Vector3(-2.5, 0.0, 1.5))
	await walk_to(FOOT + Vector3(-2.0, 0.0, 0.0), 0.3, false)
	var ground: float = walker.position.y
	for step: int in _steps:
		await walk_to(middle_of(step), 0.3, false)
	var gained: float = walker.position.y - ground
	print("The walker climbed %.2f m" % gained)
	expect(walker.is_on_floor() and gained > RISE * (STEPS - 1), "it walks up, with no jump")
	await look_at_point(FOOT + Vector3(0.0, 0.5, 4.0))
	await photograph("sandbox-6-on-top")


## Favours what is low, fills its box, and has no hollow on top to get stuck in.
func _flatness(id: int) -> float:
	if id not in _scores:
		var genome: EvoGenome = world.get_object_genome(id)
		var traits: Dictionary = genome.get_traits()
		var top: float = 0.0
		for corner: Vector3 in genome.to_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]:
			if Vector2(corner.x, corner.z).length() < 0.1:
				top = maxf(top, corner.y)
		_scores[id] = traits.volume / traits.height * (1.3 - traits.height) - (traits.height - top)
	return _scores[id]


func _size() -> float:
	return placer.placement.basis.get_scale().x


func _is_seen(id: int, place: Vector3) -> bool:
	return sandbox.get_avatar(id) and sandbox.get_avatar(id).position.distance_to(place) < 0.1


func _last_line() -> String:
	return sandbox.hud.chat.lines.get_child(-1).get_parsed_text()
