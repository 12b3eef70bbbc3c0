extends "res://support/scenarios.gd"
## Quitting in the middle of work, and breeding for a very long time.

const MIB := 1 << 20


func test_a_game_may_quit_as_its_work_begins():
	run_job(job_quit_at_once)


func test_a_game_may_quit_in_the_middle_of_its_work():
	run_job(job_quit_later)


## An exported game would only repeat it.
func test_memory_stays_flat_through_100_000_breeding_steps():
	if OS.has_feature("template"):
		check(true, "it is skipped")
		return
	run_job(job_breed_for_long)


func job_breed_for_long():
	# A small cache is soon full, so a leak in it would show too.
	EvoGenome.set_cache_capacity(MIB / 2)
	var breeder := EvoBreeder.new()
	breeder.species = "building"
	breeder.population_size = 2
	breeder.reset(1)
	add(breeder)
	var latest := [breeder.get_genome(0)]
	# A whole generation costs thirty mutations, so only some steps go through the breeder.
	var step := func(index: int):
		latest[0] = latest[0].mutated(index)
		var is_kept: bool = index % 5 != 0 or breeder.put(0, latest[0])
		return is_kept and (index % 1000 != 0 or breeder.breed_from(0))
	await _stays_flat("a breeder", 20_000, 100_000, step)
	check(breeder.get_generation() > 50_000, "generation %d" % breeder.get_generation())

	var shown := [add(EvoModel3D.new()), add(EvoSprite2D.new())]
	for species in EvoGenome.get_species_names():
		var line := [EvoGenome.random(species, 1), EvoGenome.random(species, 2)]
		for node in shown:
			node.style = _small()
		var show_child := func(index: int):
			line.push_front(line.pop_back().crossed(line[0].mutated(index), index))
			shown[index % 2].genome = line[0]
			return line[0] != null
		await _stays_flat(species, 20, 80, show_child)


func job_quit_at_once():
	await _quit_while_busy(0)


func job_quit_later():
	await _quit_while_busy(10)


## The runner frees this node before it quits, so another one does the work.
func _quit_while_busy(frame_count: int) -> void:
	var game: Node = get_script().new()
	get_tree().root.add_child(game)
	await game.get_busy(frame_count)
	same(game.finish(), [], "what went wrong")


func get_busy(frame_count: int) -> void:
	var world = await solo({starter_seeds = 0, mode = EvoWorld3D.MODE_RIGID})
	var scenarios := quick_classes().map(scenario_of).filter(func(it): return it)
	for frame in frame_count + 1:
		await frames(1)
		for scenario in scenarios.filter(func(it): return it.steps.size() > 1):
			scenario.advance()
	var genomes: Array[EvoGenome] = []
	var places: Array[Transform3D] = []
	for index in 30:
		genomes.append(EvoGenome.random("artefact", index, "classic"))
		places.append(at(index % 6, 0, index / 6))
	world.style = styled({resolution = 96})
	world.add_artefacts(genomes, places)
	if frame_count:
		await until(func(): return world.get_performance().growing > 0, "the world is growing")
	var search: EvoSearch = add(EvoSearch.new())
	search.wants = {damage = "500.."}
	search.budget = 10_000_000
	search.start()
	var large := styled({size = 512})
	var thumbnails := genomes.map(func(it): return EvoThumbnail.start(it, 512, large))
	await frames(mini(frame_count, 2))
	check(search.is_running() and thumbnails[-1].get_texture() == null, "work is under way")
	set_meta(&"thumbnails", thumbnails)


## Histories and the allocator fill up during the first steps.
func _stays_flat(what: String, first_steps: int, step_count: int, step: Callable) -> void:
	var before := []
	for index in step_count:
		if index == first_steps:
			before = await _usage()
		if not step.call(index):
			check(false, "%s fails at step %d" % [what, index])
			return
	var after := await _usage()
	print("%s: from %s to %s" % [what, before, after])
	check(after[0] - before[0] < 2 * MIB, "the process stays flat for " + what)
	check(after[1] - before[1] < MIB / 4, "Godot's own memory stays flat for " + what)
	check(after[2] - before[2] < 40, "the objects stay few for " + what)


## The process's resident bytes, which alone include Rust's, then Godot's bytes and its objects.
func _usage() -> Array:
	await frames(2)
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	var line := ""
	while status and not status.eof_reached() and not line.begins_with("RssAnon:"):
		line = status.get_line()
	check(line.to_int() > 0 or OS.get_name() != "Linux", "the process's size is known")
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	return [line.to_int() * 1024, OS.get_static_memory_usage(), int(objects)]
