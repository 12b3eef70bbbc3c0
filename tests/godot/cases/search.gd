extends "res://support/case.gd"

const FIRE := {"damage": Vector2(40, 60), "element": "fire"}


func test_a_search_gives_the_same_swords_in_the_background_as_blocking():
	var search := _search(FIRE)
	var steps := []
	search.progressed.connect(steps.append)
	check(search.start(7) and search.is_running(), "it starts")
	refused("a search is running", search.start)
	var swords: Array[EvoGenome] = await search.finished
	check(search.is_met() and not search.is_running(), search.get_summary())
	same(steps.back(), 1.0, "the last progress")
	same(swords.size(), 8, "results")
	for sword in swords:
		var traits := sword.get_traits()
		check(traits.element == "fire" and traits.damage >= 40 and traits.damage <= 60, str(traits))
	same(_ids(search.run(7)), _ids(swords), "the blocking search's results")


func test_a_search_takes_every_form_of_want_and_starts():
	var search := _search({"speed": "60..", "reach": Vector2(-INF, 70), "element": ["ice", "holy"]})
	search.breeding_breeder = "Ada"
	search.starts = [EvoGenome.random("sword", 1)]
	search.count = 2
	for sword in search.run(1):
		var traits := sword.get_traits()
		check(traits.speed >= 60 and traits.reach <= 70, str(traits))
		check(traits.element in ["ice", "holy"] and sword.generation > 0, str(traits))
		same(sword.breeder, "Ada", "the breeder")
	search.starts = []
	search.wants = {"damage": 50}
	same(search.run(1)[1].get_traits().damage, 50.0, "an exact value")


func test_a_search_refuses_what_it_cannot_do():
	var search := _search({"sharpness": 3})
	check(not refused("damage, element, reach", search.start), "an unknown trait")
	search.wants = {"element": "lava"}
	same(refused("fire, earth", search.run).size(), 0, "results for an unknown label")
	search.wants = {"damage": [40, 60]}
	refused("write 40..60", search.run)
	search.wants = {}
	search.starts = [pattern()]
	refused("cannot start from", search.run)
	search.starts = []
	search.count = -1
	refused("count cannot be -1", search.run)
	refused("no result 0", search.get_misses.bind(0))
	refused("no chart", search.get_chart_image)
	remove_child(search)
	refused("to the tree", search.start)
	search.free()


func test_a_search_for_the_impossible_gives_the_nearest():
	var search := _search({"damage": "500.."}, 60)
	same(search.run(1).size(), 8, "results")
	check(not search.is_met() and "damage should be 500 or more" in search.get_summary(), "verdict")
	same(search.get_misses(0).keys(), ["damage"], "misses")


func test_a_search_fills_a_chart():
	var search := _search({}, 400)
	search.chart_across = "damage=20..80"
	search.chart_up = "element=fire,ice"
	search.chart_cells = 3
	search.run(1)
	same(Array(search.get_chart_columns()), ["20..40", "40..60", "60..80"], "columns")
	same(search.get_chart_rows()[1], "ice", "the upper row")
	same(search.get_chart()[Vector2i(2, 1)].get_traits().element, "ice", "a cell")
	check(search.get_chart_image(styled({"size": 32})).get_width() > 96, "the picture")


func test_a_search_follows_a_fitness_function_on_the_main_thread():
	var search := _search({}, 150)
	var seen := {}
	search.fitness = func(sword):
		seen[OS.get_thread_caller_id()] = search.is_running()
		return NAN if sword.get_traits().reach > 50 else sword.get_traits().reach
	search.start(3)
	var swords = await search.finished
	same(seen, {OS.get_main_thread_id(): true}, "threads")
	same(search.get_score(0), swords[0].get_traits().reach, "the best score")
	check(search.get_score(0) > 45 and search.get_score(0) <= 50, "it nears the refused ones")
	same(_ids(search.run(3)), _ids(swords), "the blocking search's results")


func test_a_search_with_no_time_scores_one_genome_a_frame():
	var search := _search({}, 5)
	var frames := {}
	search.frame_milliseconds = 0
	search.fitness = func(_sword):
		frames[Engine.get_process_frames()] = true
		return 1
	search.start(1)
	await search.finished
	same(frames.size(), 5, "frames with a call")


func test_a_search_stops_when_its_fitness_function_fails():
	var search := _search({})
	search.fitness = func(_sword): return "sharp"
	refused("gave sharp", search.run)
	var judge := Node.new()
	search.fitness = judge.is_ancestor_of
	judge.free()
	print("EXPECT ERROR: fitness function is gone")
	search.start()
	await search.finished
	check(not search.is_running() and not search.is_met(), "it has stopped")


func test_a_search_can_be_cancelled_and_restarted_by_its_handlers():
	var search := _search({"damage": "500.."}, 10_000_000)
	var endings := []
	search.progressed.connect(func(_share): search.cancel(), CONNECT_ONE_SHOT)
	search.finished.connect(
		func(results):
			endings.append(results.size())
			if endings.size() == 1:
				search.wants = FIRE
				search.start(1)
	)
	search.start(1)
	while search.is_running():
		await get_tree().process_frame
	check(endings.size() == 2 and endings[0] > 0 and search.is_met(), str(endings))

	search.fitness = func(_sword):
		search.cancel()
		refused("cannot begin a search", search.run)
		return 0
	search.run(1)
	check(search.get_evaluations() < 1000 and endings.size() == 2, "a blocking run is cancelled")


func test_a_search_survives_being_freed():
	for when in ["outside", "fitness", "blocking", "handler"]:
		var holder := new_scene()
		var search := _search({}, 10_000_000)
		search.reparent(holder)
		search.fitness = func(_sword):
			if when in ["fitness", "blocking"]:
				holder.free()
			return 0
		if when == "handler":
			search.progressed.connect(func(_share): holder.queue_free())
		if when == "blocking":
			search.run()
		else:
			search.start()
		if when == "outside":
			await search.progressed
			await get_tree().process_frame
			holder.free()
		while is_instance_valid(holder):
			await get_tree().process_frame
		check(not is_instance_valid(search), when)


func test_a_search_is_saved_with_its_scene():
	var root := new_scene()
	var search: EvoSearch = add(EvoSearch.new(), null, root)
	search.wants = FIRE
	search.starts = [EvoGenome.random("sword", 1)]
	search.breeding_strength = 0.8
	search.count = 2
	var copy = open_scene(save_scene(root, "search.tscn")).get_child(0)
	same(_ids(copy.run(2)), _ids(search.run(2)), "results")


func _search(wants: Dictionary, budget := 4000) -> EvoSearch:
	var search: EvoSearch = add(EvoSearch.new())
	search.wants = wants
	search.budget = budget
	return search


func _ids(genomes: Array) -> Array:
	return genomes.map(func(it): return it.id)
