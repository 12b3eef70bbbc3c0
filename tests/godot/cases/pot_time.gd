extends "res://support/pot_case.gd"


func test_pots_follow_frames_pause_and_time_scale():
	for kind in KINDS:
		var pot = _sprout(kind)
		await frames(3)
		check(pot.growth > 0.0, "frames age it")
		for stop in [[get_tree(), "paused", true], [Engine, "time_scale", 0.0]]:
			var usual = stop[0].get(stop[1])
			stop[0].set(stop[1], stop[2])
			await frames(2)
			var growth: float = pot.growth
			await frames(3)
			same(pot.growth, growth, "growth under " + stop[1])
			stop[0].set(stop[1], usual)
		pot.auto_advance = false
		pot.growth = 0.0
		await frames(3)
		same(pot.growth, 0.0, "growth by a calendar that stands still")


func test_a_state_carries_on_mid_growth_through_json():
	for kind in KINDS:
		var pot = new_pot(kind, flower())
		pot.pollinate()
		pot.like("Ada")
		pot.growth = 0.0
		pot.water()
		pot.advance(7.5)
		var other = new_pot(kind, flower(2))
		check(other.set_state(through_json(pot.get_state())), "loading")
		same(other.get_state(), pot.get_state(), "the state")
		same(height(other.get_plant()), height(pot.get_plant()), "the plant's height")
		other.advance(15.0)
		near(other.growth, 0.625, "growth afterwards")


func test_the_time_away_counts_and_a_jumping_clock_does_no_harm():
	for kind in KINDS:
		var pot = _sprout(kind)
		pot.growth = 0.25
		var state := through_json(pot.get_state())
		for jump in [[1800.0, 0.75], [-1e9, 0.25], [1e12, 1.0]]:
			var earlier := state.duplicate()
			earlier.saved_at -= jump[0]
			check(pot.set_state(earlier), "loading")
			near(pot.growth, jump[1], "growth after %s seconds" % jump[0], 0.01)
		pot.auto_advance = false
		state.saved_at -= 1800.0
		pot.set_state(state)
		same(pot.growth, 0.25, "growth by the game's own calendar")


func test_windowed_a_packed_scene_carries_on_when_loaded_on_a_thread():
	for kind in KINDS:
		var root := new_scene()
		var pot = _sprout(kind, root)
		new_pot(kind, null, root)
		pot.inventory = add(EvoInventory.new(), null, root)
		pot.lineage = EvoLineage.new()
		pot.style = styled({size = 64})
		pot.pot_style = pot.POT_STONE_URN
		pot.breeding_strength = 0.75
		pot.growth = 1.0
		pot.pollinate()
		pot.store_seedling(0)
		pot.growth = 0.25
		var path := save_scene(root, kind + ".tscn")
		var text := FileAccess.get_file_as_string(path)
		check("ArrayMesh" not in text and "Image" not in text, "nothing grown is saved")
		var clock := RegEx.create_from_string("(?<=saved_at..:)[0-9.]+")
		var earlier := str(Time.get_unix_time_from_system() - 900)
		write(kind + ".tscn", clock.sub(text, earlier, true).to_utf8_buffer())
		ResourceLoader.load_threaded_request(path, "", true)
		while (
			ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS
		):
			await frames(1)
		var loaded: Node = add(ResourceLoader.load_threaded_get(path).instantiate())
		var copy = loaded.get_child(0)
		near(copy.growth, 0.5, "growth after a quarter of an hour", 0.01)
		same(ids(copy.get_seedlings()), ids(pot.get_seedlings()), "seedlings")
		same([copy.pot_style, copy.breeding_strength], [pot.POT_STONE_URN, 0.75], "settings")
		same([copy.inventory, copy.inventory.size()], [loaded.get_child(2), 1], "the inventory")
		same(copy.lineage.size(), 6, "the lineage")
		check(loaded.get_child(1).is_empty(), "the empty pot stays empty")


func test_an_unreadable_stored_state_is_kept():
	for kind in KINDS + ["EvoInventory"]:
		var node = ClassDB.instantiate(kind)
		refused("update Evoforge", node.set.bind(&"_saved", '{"format":99}'))
		add(node)
		await frames(2)
		same(node.get(&"_saved"), '{"format":99}', "what would be saved")


func test_duplicates_share_no_state():
	for kind in KINDS:
		var pot = new_pot(kind, flower())
		pot.growth = 0.5
		var copy = add(pot.duplicate())
		same([copy.genome.id, copy.growth], [flower().id, 0.5], "the copy")
		same(copy.get_child_count(true), pot.get_child_count(true), "children")
		copy.water()
		copy.uproot()
		same([pot.growth, pot.get_wetness()], [0.5, 0.0], "the original")
		check(drawing(pot.get_plant()) and not drawing(copy.get_plant()), "only one is shown")


func test_growing_pots_are_redrawn_one_a_frame_and_only_when_it_shows():
	var plants := []
	for index in 6:
		var pot = new_pot(KINDS[index % 2], flower())
		pot.growth = 0.5
		plants.append(pot.get_plant())
	var shown := plants.map(drawing)
	propagate_call("advance", [0.1])
	await frames(5)
	same(plants.map(drawing), shown, "drawings after too little growth to see")
	propagate_call("advance", [10.0])
	var redrawn := 0
	var deadline := Time.get_ticks_msec() + 30_000
	while redrawn < 6 and Time.get_ticks_msec() < deadline:
		await frames(1)
		var count := range(6).filter(func(i): return drawing(plants[i]) != shown[i]).size()
		check(count <= redrawn + 1, "at most one is redrawn in a frame")
		redrawn = count
	same(redrawn, 6, "pots that had their turn")


func test_every_pot_signal_may_call_back_in():
	for kind in KINDS:
		var pot = new_pot(kind)
		var heard := []
		pot.inventory = add(EvoInventory.new())
		pot.lineage = EvoLineage.new()
		var once := func(source: Signal, action: Callable):
			var handler := func(_argument = null):
				heard.append(source.get_name())
				pot.wet_speed = 3.0
				action.call()
			source.connect(handler, CONNECT_ONE_SHOT)
		once.call(pot.sown, pot.water)
		once.call(pot.watered, pot.like.bind("Ada"))
		once.call(pot.liked, pot.set_auto_advance.bind(true))
		once.call(pot.bloomed, pot.pollinate)
		once.call(pot.bred, pot.store)
		once.call(pot.inventory.added, pot.store_seedling.bind(0))
		once.call(pot.emptied, pot.sow_stored.bind(1))
		once.call(pot.inventory.removed, pot.inventory.add.bind(pattern()))
		once.call(pot.changed, pot.get_plant)
		once.call(pot.lineage.changed, pot.get_state)
		pot.sow(flower())
		pot.grow_seconds = 0.0
		await frames(2)
		same(heard.size(), 10, "signals: %s" % [heard])
		same([pot.genome.generation, pot.inventory.size()], [1, 2], "the outcome")


func test_a_script_keeps_its_own_callbacks_and_the_pot_still_grows():
	for script in ["scripted_pot_2d", "scripted_pot_3d"]:
		var pot = add(load("res://support/%s.gd" % script).new())
		await frames(3)
		check(pot.was_shown_in_ready and pot.frames > 0, "the script ran")
		check(pot.growth > 0.0 and pot.growth < 1.0, "the flower grows")


func _sprout(kind: String, parent: Node = self):
	var pot = new_pot(kind, null, parent)
	pot.auto_advance = true
	pot.grow_seconds = 3600.0
	pot.sow(flower())
	return pot
