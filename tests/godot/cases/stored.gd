extends "res://support/game_case.gd"
## What earlier releases stored opens whole, and can be used on. See `docs/compatibility.md`.

const Contents := preload("res://stored/contents.gd")
const StandIn := preload("res://market/stand_in.gd")
const WorldCase := preload("res://support/world_case.gd")
const OPTION: String = "--stored="


func test_stored_scenes_and_resources_hold_all_that_they_did_also_when_saved_again():
	for folder: String in _parts("godot"):
		var files: Dictionary = _expected(folder).files
		for file: String in files:
			var path: String = folder.path_join(file)
			for turn: int in 2:
				var opened: Resource = _open(path)
				var root: Node = opened.instantiate() if opened is PackedScene else null
				var found: Dictionary = (
					Contents.of_scene(root) if root else Contents.of_object(opened)
				)
				same(Contents.losses(found, files[file]), [], path)
				if root:
					path = save_scene(root, file)
					root.free()
				else:
					path = scratch(file)
					same(ResourceSaver.save(opened, path), OK, "saving")


func test_stored_scenes_have_every_class():
	var stored: Array = []
	for folder: String in _parts("godot"):
		stored += _expected(folder).files["changed.tscn"].values().map(func(it): return it["class"])
	check(Contents.class_names().size() > 20, "the classes are found")
	for type: String in Contents.class_names():
		check(type in stored, "some release has stored an %s; run `cargo xtask stored`" % type)


func test_stored_nodes_show_breed_and_grow():
	for folder: String in _parts("godot"):
		var root: Node = _open(folder.path_join("changed.tscn")).instantiate()
		# Its folder is only a name.
		root.get_node("EvoGamePlayer").free()
		add_child(root)
		await frames()
		var model: EvoModel3D = root.get_node("EvoModel3D")
		check(model.mesh.surface_get_material(0) is ORMMaterial3D, "the style's material is used")
		var artefact_node: EvoArtefact3D = root.get_node("EvoArtefact3D")
		var seeds: Array[EvoSeed3D] = artefact_node.plant()
		same(Array(seeds[0].genome.parents), [artefact_node.genome.id], "a seed's parent")
		for breeder: Node in root.get_children().filter(func(it): return it is EvoBreeder):
			var locked: String = breeder.get_genome(2).id
			check(breeder.redo() and breeder.breed_from(1), breeder.name + " redoes and breeds")
			same(breeder.get_genome(2).id, locked, "what is locked")
		for type: String in ["EvoFlowerPot2D", "EvoFlowerPot3D"]:
			var pot: Node = root.get_node(type)
			check(pot.water() and pot.advance(60) and pot.is_in_bloom(), type + " blooms")
			same(pot.pollinate(1).size(), pot.seedling_count, "its seedlings")
		root.free()


func test_stored_genomes_and_states_open_in_godot():
	for folder: String in _parts("genomes"):
		for row: Dictionary in _expected(folder).filter(func(it): return it.has_files):
			var path: String = folder.path_join(row.name)
			var forms: Array = [
				_open(path + ".evo"), EvoGenome.load(path + ".png"), EvoGenome.from_code(row.code)
			]
			same(Contents.ids(forms), [row.identity.id, row.identity.id, row.identity.id], path)
	for folder: String in _parts("states"):
		for row: Dictionary in _expected(folder).filter(func(it): return it.kind == "breeder"):
			var breeder: EvoBreeder = add(EvoBreeder.new())
			check(breeder.set_state(_json(folder.path_join(row.file))), row.file + " opens")
			var ids: Array = row.holds.places.map(func(place): return place[0])
			same(Contents.ids(breeder.get_genomes()), ids, row.file)
			same(breeder.get_state().seed, row.holds.seed, "its seed")


func test_stored_secrets_are_known_to_their_worlds():
	var helper: WorldCase = add(WorldCase.new())
	var profile: String = "stored %d" % OS.get_process_id()
	var secret: String = "user://evoforge/profiles/%s.secret" % profile
	DirAccess.make_dir_recursive_absolute(secret.get_base_dir())
	for folder: String in _parts("godot"):
		DirAccess.copy_absolute(folder.path_join("player.secret"), secret)
		var file: String = write("world.redb", FileAccess.get_file_as_bytes(folder + "/world.redb"))
		var settings: Dictionary = {"world_file": file, "profile": profile, "starter_seeds": 0}
		var world: EvoWorld3D = await helper.solo(settings)
		same(Contents.losses(Contents.of_world(world), _expected(folder).world), [], folder)
		var planted: Variant = await helper.answer(world, world.plant(0, helper.at(-2, 0, 0)))
		check(planted is int and world.has_object(planted), "the stored seed is planted")
		world.leave()
		DirAccess.remove_absolute(secret)
	same(helper.finish(), [], "playing")


func test_stored_tokens_are_recalled_and_sent():
	var server: StandIn = add(StandIn.new())
	for folder: String in _parts("godot"):
		var tokens: String = folder.path_join("tokens")
		var file: String = DirAccess.get_files_at(tokens)[0]
		var token: PackedByteArray = FileAccess.get_file_as_bytes(tokens.path_join(file))
		var market: EvoMarket = add(EvoMarket.new())
		market.token_folder = write(file, token).get_base_dir()
		market.url = "https://market.example"
		check(market.is_signed_in(), "the token is found by its server's address")
		write(server.url.sha256_text() + ".token", token)
		market.url = server.url
		server.replies = [StandIn.json({})]
		await market.sign_out()
		same(StandIn.header(server.requests[-1], "Authorization"), "Bearer a-stored-token", "sent")


func test_stored_games_replay_to_their_ends():
	for folder: String in _parts("game"):
		var player: EvoGamePlayer = new_player(folder.path_join("folder"))
		player.speed = 200
		await frames()
		check(player.replay(), "the replay starts")
		await until(func(): return player.state == State.ENDED, "the game is won")
		await dismiss(player)


## This part of every release that has it. An exported game is told where the releases are.
func _parts(part: String) -> Array:
	var releases: String = ProjectSettings.globalize_path("res://").path_join("../stored")
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(OPTION):
			releases = argument.trim_prefix(OPTION)
	var folders: Array = Array(DirAccess.get_directories_at(releases)).map(
		func(release): return releases.path_join(release).path_join(part).simplify_path()
	)
	folders = folders.filter(DirAccess.dir_exists_absolute)
	check(folders, "some release has " + part)
	return folders


func _open(path: String) -> Resource:
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)


func _expected(folder: String) -> Variant:
	return _json(folder.path_join("expected.json"))


func _json(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
