extends "res://manual/example_case.gd"
## Each GDScript block of the manual, in the scene that its page describes.


func test_the_first_garden_plants_a_seed_that_is_clicked():
	var camera := Camera3D.new()
	camera.position = Vector3(0, 2, 2.5)
	camera.rotation_degrees.x = -40
	var children := {Camera3D = camera, EvoArtefact3D = EvoArtefact3D.new()}
	children.EvoArtefact3D.genome = artefact()
	var root := scene(script_of("first_garden"), children)
	await physics_frames()
	var seeds := all_of("EvoSeed3D", root)
	same(seeds.size(), 5, "the first seeds")
	check(seeds.all(func(it): return camera.is_position_in_frustum(it.position)), "all are in view")
	seeds.sort_custom(func(a, b): return a.position.z > b.position.z)
	await click(seeds[0])
	same([all_of("EvoArtefact3D", root).size(), all_of("EvoSeed3D", root).size()], [2, 9], "then")


func test_a_share_code_keeps_a_genome():
	var children := {EvoArtefact3D = EvoArtefact3D.new(), EvoModel3D = EvoModel3D.new()}
	scene(script_of("keeping"), children).run()
	same(children.EvoModel3D.genome.id, children.EvoArtefact3D.genome.id, "the copy")


## The C# note's calls, which name no class as a type.
func test_the_add_on_works_by_names_alone():
	var sword: Object = ClassDB.class_call_static("EvoGenome", "random", "sword", 7)
	var model: MeshInstance3D = ClassDB.instantiate("EvoModel3D")
	model.set("genome", sword)
	add_child(model)
	same(model.mesh.get_surface_count(), 4, "the sword's parts")
	check(sword.call("get_traits")["damage"] > 0, "it has damage")


func test_a_style_is_set_by_its_properties():
	var path := scratch("stone.tres")
	ResourceSaver.save(StandardMaterial3D.new(), path)
	var edits := {"res://stone.tres": path, "var style :=": "style ="}
	var root := scene(script_of("style", edits, "var style: EvoStyle"))
	root.run()
	same([root.style.get_setting("surface"), root.style.palette.size()], ["blocky", 2], "settings")
	same(root.style.get_material("body").resource_path, path, "the material")


func test_a_bad_code_shows_its_cause():
	var children := {LineEdit = LineEdit.new(), Label = Label.new()}
	children.LineEdit.text = FileAccess.get_file_as_string(FIXTURES + "broken-typo.txt")
	refused("checksum", scene(script_of("bad_code"), children).run)
	same(children.Label.text, EvoGenome.get_last_error(), "the label")


func test_the_forge_shows_the_sword_that_was_picked():
	var generator := EvoSwordGenerator.new()
	var panel := EvoBreederPanel.new()
	var model := EvoModel3D.new()
	panel.breeder = generator
	var children := {EvoSwordGenerator = generator, EvoBreederPanel = panel, EvoModel3D = model}
	scene(script_of("forge"), children)
	same(model.genome.id, generator.get_genome(0).id, "the first sword")
	await physics_frames()
	panel.focus_place(3)
	await until(func(): return model.genome.id == generator.get_genome(3).id, "it shows the fourth")


func test_a_constant_fixes_a_breeders_species():
	same(add(script_of("fixed_species").new()).get_genome(0).species, "flower", "the species")


func test_the_street_is_rebuilt_with_each_generation():
	var evolver := EvoBuildingEvolver.new()
	var models := all_of("EvoModel3D", scene(script_of("street"), {EvoBuildingEvolver = evolver}))
	evolver.breed_from(0)
	await physics_frames()
	var ids := Array(evolver.get_genomes()).map(func(it): return it.id)
	same(models.map(func(it): return it.genome.id), ids, "the street")
	check(models.all(func(it): return it.get_aabb().size.x <= 14), "each fits its lot")


func test_a_texture_filters_a_source():
	var wall := ImageTexture.create_from_image(pattern().to_image(styled({size = 48})))
	ResourceSaver.save(wall, scratch("wall.res"))
	var edits := {"res://wall.png": scratch("wall.res")}
	var script := script_of("filtered_wall", edits, "var material := StandardMaterial3D.new()")
	var root := scene(script, {EvoTextureEvolver = EvoTextureEvolver.new()})
	root.run()
	same(root.material.albedo_texture.get_size(), wall.get_size(), "the texture's size")


func test_a_script_bakes_a_scene():
	var level := new_scene()
	add(EvoModel3D.new(), artefact(), level)
	var edits := {
		"res://level.tscn": save_scene(level, "level.tscn"),
		"res://level_baked.scn": scratch("baked.scn"),
	}
	scene(script_of("bake", edits)).run()
	var baked := open_scene(scratch("baked.scn")).get_child(0)
	same([baked.get_class(), baked.mesh.get_class()], ["MeshInstance3D", "ArrayMesh"], "baked")


func test_a_pot_is_pollinated_and_its_seedling_sown():
	var pots := {Pot = EvoFlowerPot3D.new(), Empty = EvoFlowerPot3D.new()}
	scene(script_of("pots"), pots)
	pots.Pot.clicked.emit()
	var chosen: EvoGenome = pots.Pot.get_seedlings()[2]
	pots.Pot.seedling_clicked.emit(2)
	same(pots.Empty.genome.id, chosen.id, "the sown flower")


func test_a_search_finds_what_is_wanted():
	var bar := ProgressBar.new()
	var root := scene(script_of("search"), {ProgressBar = bar})
	await root.run()
	var swords: Array = all_of("EvoSearch", root)[0].get_results()
	same(swords.size(), 8, "the swords")
	check(swords.all(func(it): return it.get_traits().element in ["fire", "ice"]), "elements")
	check(bar.ratio > 0, "the bar moved")


func test_a_player_joins_a_world_and_picks_up_a_seed():
	var host = new_world()
	host.host(0, "127.0.0.1")
	var world := unsaved_world()
	var player := Node3D.new()
	player.position.y = GROUND + 1
	var script := script_of("joining", {'"127.0.0.1"': '"127.0.0.1", %d' % host.get_port()})
	var root := scene(script, {EvoWorld3D = world, Player = player, Hint = Label.new()})
	await until(player.is_physics_processing, "the player may move")
	await until(func(): return seeds_of(world).size() == 4, "the seeds arrive")
	await settle(world)
	var place := world.get_object_transform(seeds_of(world)[0]).origin
	root.use(place + Vector3.UP * 2, place + Vector3.DOWN)
	await until(func(): return world.get_inventory().size() == 1, "it is picked up")


func test_a_placer_is_wired_up_and_its_hints_are_shown():
	var world := unsaved_world()
	var placer := EvoPlacer3D.new()
	var children := {EvoWorld3D = world, EvoPlacer3D = placer, Player = Camera3D.new()}
	var root := scene(script_of("placer"), children)
	same([world.player, placer.world, placer.action_use], [children.Player, world, &"shoot"], "set")

	world.play_solo()
	await until(world.is_playable, "solo play starts")
	await until(func(): return seeds_of(world).size() == 4, "the seeds arrive")
	await answer(world, world.pick_up(seeds_of(world)[0]))
	await physics_frames()
	root.set_script(script_of("hints"))
	var help := Label.new()
	help.name = "Help"
	root.add_child(help)
	root.call("_on_placer_changed")
	same(help.text.count("\n"), placer.get_hints().size(), "the lines of help")
	check(": " in help.text, "there is a hint")


func test_a_flower_is_bought_and_planted():
	var markets := [EvoMarket.new(), EvoMarket.new()]
	for market in markets:
		market.url = OS.get_environment("EVOFORGE_MARKET")
	var seller: EvoMarket = add(markets[0])
	await seller.sign_up("Bo", "a long password")
	var flower := (await seller.buy_starter(0)).item
	await seller.sell(flower.id, 20)
	var pot := EvoFlowerPot3D.new()
	var root := scene(script_of("market"), {EvoMarket = markets[1], Pot = pot, Label = Label.new()})
	pot.genome = null
	await root.buy_and_plant()
	same(pot.genome.id, flower.genome.id, "the flower in the pot")
	same((await markets[1].get_account()).balcony.size(), 1, "the flowers on the server")


func test_a_game_is_designed_and_shown():
	var designer := EvoGameDesigner.new()
	designer.seed = 1
	designer.levels = 1
	var player := EvoGamePlayer.new()
	scene(script_of("designed_game"), {EvoGameDesigner = designer, EvoGamePlayer = player})
	await designer.finished
	await until(func(): return player.state == EvoGamePlayer.State.TITLE, "its title shows")
	same(player.game.get_plan().theme_word, "lighthouse", "the theme")
	# Godot lets go of a stopped sound only at its next mix, and would report it as a leak on exit.
	var sounds := all_of("AudioStreamPlayer", player).map(func(it): return weakref(it.stream))
	player.queue_free()
	await until(func(): return sounds.all(func(it): return not it.get_ref()), "its sounds end")


func test_the_pack_that_its_page_makes_is_loaded():
	var pack := manual.path_join("docs/mods/godot-pack/packs/treasures.zip")
	var root := scene(script_of("pack", {"user://treasures.zip": pack}))
	root.run()
	same(all_of("MeshInstance3D", root).size(), 4, "the swords")
