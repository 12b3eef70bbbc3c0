extends "res://support/case.gd"
## Whatever a script passes, it gets an error that names the cause, and nothing changes.


func test_unknown_names_and_values_are_refused():
	var genome := artefact()
	var calls := {
		'no species "dragon"': func(): return EvoGenome.random("dragon", 1),
		'encoding "odd"': func(): return EvoGenome.random("pattern", 1, "odd"),
		'no setting "luck"': func(): return genome.mutated(1, {luck = 1}),
		'no setting "7"': func(): return genome.mutated(1, {7: 1}),
		"from 0 to 1": func(): return genome.mutated(1, {strength = NAN}),
		"is a style setting": func(): return genome.mutated(1, {size = 1}),
		"cannot cross with null": func(): return genome.crossed(null, 1),
		"same species": func(): return genome.crossed(pattern(), 1),
		"cannot have -1 children": func(): return genome.litter(-1, 1),
		"too many": func(): return genome.litter(1 << 40, 1),
		"has no voxels": func(): return pattern().to_voxels(),
		"cannot read user://missing": func(): return EvoGenome.load("user://missing"),
		"cannot read res://missing": func(): return EvoGenome.load_picbreeder("res://missing"),
		"is empty": func(): return EvoGenome.from_bytes(PackedByteArray()),
	}
	for says in calls:
		check(not refused(says, calls[says]), "an empty result after: " + says)


func test_a_blank_genome_grows_nothing():
	var blank := EvoGenome.new()
	same([blank.is_valid(), blank.id, blank.to_code()], [false, "", ""], "its facts")
	for method in ["to_mesh", "to_image", "to_voxels", "to_json", "get_traits"]:
		check(not refused("blank", Callable(blank, method)), method + " gives nothing")
	same(refused("blank", artefact().crossed.bind(blank, 1)), null, "a cross")


func test_an_oversized_file_is_refused():
	var spaces := " ".repeat(5 << 20).to_ascii_buffer()
	same(refused("limit", func(): return EvoGenome.load(write("big.evo", spaces))), null, "result")


func test_a_failed_save_says_why():
	same(refused("cannot hold a genome", artefact().save.bind(scratch("a.glb"))), FAILED, "status")
	var below_a_file := write("file", [1]).path_join("a.evo")
	same(refused("cannot write", artefact().save.bind(below_a_file)), FAILED, "status")
	if OS.has_feature("template"):
		same(refused("use user://", artefact().save.bind("res://a.evo")), FAILED, "status")


func test_a_style_keeps_its_value_after_a_bad_one():
	var style := styled({size = 64})
	var freed := Node.new()
	freed.free()
	for value in [-1, 1.5, INF, null, "big", Vector2.ONE, [self], freed]:
		print("EXPECT ERROR: size cannot be")
		style.set("size", value)
	print("EXPECT ERROR: it takes a Material")
	style.set("material_body", freed)
	refused("not a colour", style.set.bind("palette", ["mud"]))
	refused("it takes a Material", style.set.bind("material_body", self))
	same(refused('no part "wing"', style.set_material.bind("wing", null)), false, "result")
	same(refused('no setting "x"', style.get_setting.bind("x")), null, "result")
	same(style.size, 64, "size")


func test_a_node_keeps_its_settings_after_bad_ones():
	var node = add(EvoArtefact3D.new())
	refused("seed_count cannot be -1", node.set_seed_count.bind(-1))
	refused("collision cannot be 9", node.set_collision.bind(9))
	refused("strength cannot be", node.set.bind("breeding_strength", 2.0))
	var settings := [node.seed_count, node.collision, node.breeding_strength]
	same(settings, [5, EvoModel3D.COLLISION_CONVEX, 0.5], "settings")


func test_planting_needs_a_parent_and_a_genome():
	for node in [EvoArtefact3D.new(), EvoSeed3D.new()]:
		same(refused("has no parent", node.plant), [], "seeds")
		add(node).genome = null
		same(refused("no genome", node.plant), [], "seeds")
	same(get_child_count(), 2, "nodes")


func test_a_bad_partner_changes_nothing():
	var seed_node: EvoSeed3D = add(EvoSeed3D.new(), artefact())
	var stranger: EvoSeed3D = add(EvoSeed3D.new(), pattern())
	var freed := EvoSeed3D.new()
	freed.free()
	print("EXPECT ERROR: pass a living EvoSeed3D")
	same(seed_node.cross(freed), [], "seeds from a freed partner")
	for partner in [null, 3, self]:
		same(refused("pass a living EvoSeed3D", seed_node.cross.bind(partner)), [], "seeds")
	same(refused("with itself", seed_node.cross.bind(seed_node)), [], "seeds")
	same(refused("same species", seed_node.cross.bind(stranger)), [], "seeds")
	check(not seed_node.is_queued_for_deletion(), "the seed remains")
	check(not stranger.is_queued_for_deletion(), "the stranger remains")
	same(get_child_count(), 2, "nodes")


func test_a_seed_is_planted_only_once():
	var seed_node = add(EvoSeed3D.new())
	same(seed_node.plant().size(), 5, "seeds")
	same(refused("already planted", seed_node.plant), [], "seeds the second time")
	same(refused("already planted", add(EvoSeed3D.new()).cross.bind(seed_node)), [], "a cross")


func test_a_node_outlives_its_freed_model():
	var node = add(EvoArtefact3D.new())
	node.get_model().free()
	same([node.get_model(), node.genome], [null, null], "what is left")
	refused("model was freed", node.set_genome.bind(artefact()))
	same(refused("no genome", node.plant), [], "seeds")
