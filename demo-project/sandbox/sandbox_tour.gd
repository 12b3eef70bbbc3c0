extends "res://sandbox/scripted_player.gd"
## Builds with starter seeds alone, which the world's seed decides. Litters differ from run to run,
## since they depend on how many starters the server has replaced by then.

const LOOPBACK: String = "127.0.0.1"
const STEPS: int = 6
const RISE: float = 0.36
const TREAD: float = 0.85
## The staircase climbs eastwards from here.
const FOOT: Vector3 = Vector3(-2.0, 0.0, -8.0)
## A player who gets stuck goes back down, and tries this far to one side.
const LANES: Array[float] = [0.0, 0.25, -0.25]

var _slabs: Array[EvoGenome] = []
var _others: Array[EvoGenome] = []
var _steps: Array[int] = []
var _profile: String = "tour-%d" % OS.get_process_id()


func play() -> void:
	await _start()
	await _gather_seeds()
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
	for profile: String in [_profile, _profile + "-friend"]:
		DirAccess.remove_absolute("user://evoforge/profiles/%s.secret" % profile)


func _start() -> void:
	sandbox = await open("res://sandbox/sandbox.tscn", 2)
	world = sandbox.world
	placer = sandbox.placer
	walker = sandbox.walker
	sandbox.folder = ""
	sandbox.listen_address = LOOPBACK
	sandbox.port = 0
	sandbox.profile = _profile
	sandbox.start_panel.player_name.clear()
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


## The best slabs in the meadow, for steps, and the four nearest of the rest.
func _gather_seeds() -> void:
	await until(func() -> bool: return world.get_progress() == 1.0, "all seeds arrive")
	var seeds: Array = Array(world.get_objects())
	var scores: Dictionary[int, float] = {}
	for id: int in seeds:
		scores[id] = _worth_as_step(world.get_object_genome(id))
	seeds.sort_custom(func(a: int, b: int) -> bool: return scores[a] > scores[b])
	var slabs: Array = seeds.slice(0, STEPS)
	seeds = seeds.slice(STEPS)
	seeds.sort()
	var others: Array = seeds.slice(0, 4)
	_others.assign(others.map(world.get_object_genome))
	_slabs.assign(slabs.map(world.get_object_genome))
	_slabs.sort_custom(func(a: EvoGenome, b: EvoGenome) -> bool: return _height(a) < _height(b))
	for id: int in others:
		await gather(id)
	await aim_at(seeds[4])
	await photograph("sandbox-2-seeds")
	while slabs:
		slabs.sort_custom(func(a: int, b: int) -> bool: return _distance(a) > _distance(b))
		await gather(slabs.pop_back())


func _plant_and_cross() -> void:
	await walk_to(Vector3(-4.0, 0.0, 2.0))
	await choose(_others[2])
	await use(MOUSE_BUTTON_RIGHT)
	await hold_key_until(KEY_2, func() -> bool: return _size() > 1.5, "it can be enlarged")
	await look_at_point(Vector3(-7.0, 0.0, -1.5))
	var artefact: int = await plant()
	expect(world.get_object_genome(artefact).id == _others[2].id, "the chosen seed is planted")
	expect(seeds_near(middle_of(artefact), 4.0).size() >= 5, "five seeds lie around it")

	await choose(_others[1])
	await tap(KEY_C)
	await look_at_point(Vector3(-4.6, 0.0, -2.0))
	var parents: Array[EvoGenome] = world.get_inventory().get_genomes()
	parents = [parents[placer.first_parent], parents[placer.selected]]
	await photograph("sandbox-3-crossing")
	var shown: String = placer.get_genome_in_hand().fingerprint
	var child: EvoGenome = world.get_object_genome(await plant())
	expect(child.fingerprint == shown, "the ghost was the child")
	expect(parents[0].id in child.parents and parents[1].id in child.parents, "two seeds cross")


func _build_a_staircase() -> void:
	await walk_to(Vector3(-1.0, 0.0, 0.0))
	for step: int in STEPS:
		var top: Vector3 = FOOT + Vector3(TREAD * step, RISE * (step + 1), 0.0)
		if step % 3 == 0:
			await walk_to(FOOT + Vector3(TREAD * (step + 1), 0.0, 4.6))
		await choose(_slabs[step])
		await use(MOUSE_BUTTON_RIGHT)
		if step == 0:
			await tap(KEY_V)
		await see_ghost()
		await _steer_to(top + Vector3.DOWN * _height(_slabs[step]) * _size() / 2.0)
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
	friend.say("Nice stairs! Got a seed? [wave]")
	await until(func() -> bool: return _last_line().contains("[wave]"), "BBCode stays text")
	await tap(KEY_ENTER)
	await type("Sure, catch")
	await tap(KEY_ENTER)
	await until(func() -> bool: return _last_line() == "Ada: Sure, catch", "a reply is sent")
	await walk_to(FOOT + Vector3(2.2, 0.0, 5.4))
	await look_at_point(friend.player.position)
	await tap(KEY_G)
	await until(func() -> bool: return friend.get_inventory().size() == 1, "he is given a seed")

	friend.plant(0, Transform3D(Basis() * 1.3, friend.player.position + Vector3(0.6, -1.6, 1.6)))
	var planted: Array[int] = []
	friend.planted.connect(func(artefact: int, _by: int) -> void: planted.append(artefact))
	await until(func() -> bool: return planted and world.has_object(planted[0]), "he plants it")
	var his: int = planted[0] if planted else 0
	friend.protect(his, true)
	await until(
		func() -> bool: return world.get_object_info(his).get("is_protected", false),
		"he protects it"
	)
	await aim_at(his)
	await tap(KEY_X)
	await until(func() -> bool: return "protected" in sandbox.hud.notice.text, "a refusal is shown")
	expect(world.has_object(his), "his protected artefact stays")
	expect("Bruno" in sandbox.hud.facts.text, "the card names him")
	await aim_at(_steps[3])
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
	friend.profile = _profile + "-friend"
	friend.player = Node3D.new()
	room.add_child(friend.player)
	room.add_child(friend)
	friend.player.look_at_from_position(FOOT + Vector3(5.6, 1.7, 1.6), FOOT + Vector3(0, 1.9, 6))
	return friend


func _climb() -> void:
	await walk_to(FOOT + Vector3(-2.5, 0.0, 2.5))
	await walk_to(FOOT + Vector3(-2.0, 0.0, 0.0))
	var ground: float = walker.position.y
	for lane: float in LANES:
		if await _walk_up(Vector3.BACK * lane):
			break
		await walk_to(FOOT + Vector3(-2.0, 0.0, lane))
	var gained: float = walker.position.y - ground
	print("The walker climbed %.2f m" % gained)
	expect(walker.is_on_floor() and gained > RISE * (STEPS - 1), "it walks up, with no jump")
	expect(_object_underfoot() == _steps[-1], "it stands on the last step")
	await look_at_point(FOOT + Vector3(0.0, 0.5, 4.0))
	await photograph("sandbox-6-on-top")


func _walk_up(aside: Vector3) -> bool:
	await walk_to(FOOT + Vector3.LEFT * 1.5 + aside, 0.3, false)
	for step: int in _steps:
		if not await walk_to(middle_of(step) + aside, 0.3, false):
			print("The walker is stuck before step %d" % (_steps.find(step) + 1))
			return false
	return _object_underfoot() == _steps[-1]


func _object_underfoot() -> int:
	var floor_hit: KinematicCollision3D = walker.move_and_collide(Vector3.DOWN * 0.2, true)
	return world.get_object_of(floor_hit.get_collider_rid()) if floor_hit else 0


## Favours what is low, and has a level top with no hole or hollow to get stuck in.
func _worth_as_step(genome: EvoGenome) -> float:
	var tops: Dictionary[Vector2i, float] = {}
	for corner: Vector3 in genome.to_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]:
		var cell: Vector2i = Vector2i((Vector2(corner.x, corner.z) / 0.15).round())
		tops[cell] = maxf(tops.get(cell, 0.0), corner.y)
	var worth: float = -0.1 * _height(genome)
	for along: int in range(-2, 3):
		for across: int in range(-1, 2):
			worth -= (_height(genome) - tops.get(Vector2i(along, across), -1.0)) / 15.0
	return worth


func _height(genome: EvoGenome) -> float:
	return genome.get_traits().height


func _distance(id: int) -> float:
	return walker.position.distance_to(world.get_object_transform(id).origin)


func _size() -> float:
	return placer.placement.basis.get_scale().x


func _is_seen(id: int, place: Vector3) -> bool:
	return sandbox.get_avatar(id) and sandbox.get_avatar(id).position.distance_to(place) < 0.1


func _last_line() -> String:
	return sandbox.hud.chat.lines.get_child(-1).get_parsed_text()
