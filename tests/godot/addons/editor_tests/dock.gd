@tool
extends "editor_case.gd"


func test_the_dock_adopts_and_crosses_in_single_undo_steps():
	var node = add(EvoArtefact3D.new(), artefact(), await edit(Node3D.new()))
	await breed(node)
	var first := offered()
	same([first.size(), steps()], [12, 0], "places, and steps after only looking")
	var child: EvoGenome = _tile(4).genome
	same(Array(child.parents), [artefact().id], "the parents of what is offered")
	await _press(_tile(4))
	var second := offered()
	same([node.genome.id, steps()], [child.id, 1], "after adopting")
	same(Array(_tile(0).genome.parents), [child.id], "the parents of the next offer")
	await undo()
	same([node.genome.id, offered()], [artefact().id, first], "after undo")
	await redo()
	same([node.genome.id, offered()], [child.id, second], "after redo")
	part("Cross").button_pressed = true
	await _press(_tile(1))
	await _press(_tile(2))
	var cross: EvoGenome = _tile(7).genome
	same([Array(cross.parents), steps()], [[second[1], second[2]], 2], "after crossing")
	await _press(_tile(7))
	part("Family Tree").show()
	await frames()
	check(part("Family Tree").get_portrait(artefact()), "the tree reaches the first ancestor")
	await _press(part("Family Tree").get_portrait(child))
	same([node.genome.id, steps()], [child.id, 4], "after choosing from the tree")
	part("Offspring").show()
	await _press(part("History").get_child(1))
	same([node.genome.id, steps()], [cross.id, 5], "after choosing from the history")
	await save_and_reopen()
	same(EditorInterface.get_edited_scene_root().get_child(0).genome.id, cross.id, "saved")


func test_the_dock_changes_strength_and_species():
	var node = add(EvoSprite2D.new(), pattern(), await edit(Node2D.new()))
	await breed(node)
	var slider: EditorSpinSlider = part("Strength")
	slider.grabbed.emit()
	for value in [0.6, 0.7, 0.9]:
		slider.value = value
		await frames()
	slider.ungrabbed.emit()
	await settled()
	var used = add(EvoBreeder.new())
	used.set("_saved", dock().session.brood.saved)
	same([steps(), snappedf(used.breeding_strength, 0.01)], [1, 0.9], "after a drag")
	await undo()
	same(slider.value, 0.5, "the strength after undo")
	for button in ["More", "Fresh"]:
		var before := offered()
		await _press(part(button))
		same(offered().filter(func(id): return id in before), [pattern().id], "kept by " + button)
	await _choose_species("Sword (classic)")
	same([node.genome.species, node.genome.encoding, steps()], ["sword", "classic", 3], "changed")
	await undo()
	same([node.genome.id, part("Species").text], [pattern().id, "Pattern"], "after undo")


func test_the_dock_breeds_whatever_holds_a_genome():
	var root := await edit(Node3D.new())
	var sword := EvoGenome.random("sword", 1)
	for type in ["EvoModel3D", "EvoSeed3D", "EvoFlowerPot2D", "EvoFlowerPot3D"]:
		var node = add(ClassDB.instantiate(type), null if "Pot" in type else sword, root)
		await breed(node)
		await _check_adoption(node, type)
	same(part("Species").item_count, 2, "a pot's choices, which are the flower's two encodings")
	var plain = add(MeshInstance3D.new(), null, root)
	plain.mesh = EvoMesh.new()
	plain.mesh.genome = sword
	plain.material_override = StandardMaterial3D.new()
	plain.material_override.albedo_texture = EvoTexture.new()
	await breed(plain)
	same(part("Subject").item_count, 2, "things to breed in one node")
	for index in 2:
		part("Subject").item_selected.emit(index)
		await settled()
		var is_mesh: bool = part("Subject").text == "EvoMesh"
		await _check_adoption(
			plain.mesh if is_mesh else plain.material_override.albedo_texture, "live"
		)
	EditorInterface.edit_resource(sword)
	await settled()
	same(Array(_tile(4).genome.parents), [sword.id], "the parents of a lone genome's offspring")
	part("Save").pressed.emit()
	part("SaveGenome").hide()
	part("SaveGenome").file_selected.emit(scratch("draft.evo"))
	same(EvoGenome.load(scratch("draft.evo")).id, sword.id, "what the dock saved")
	await EditorInterface.get_resource_filesystem().filesystem_changed
	await select(root)
	check(part("Empty").is_visible_in_tree(), "it says that there is nothing to breed")


func test_the_dock_steps_a_breeder_of_the_scene():
	var breeder = add(EvoSwordGenerator.new(), null, await edit(Node3D.new()))
	await breed(breeder)
	var before: Dictionary = breeder.get_state()
	var parent := offered()[2] as String
	await _press(_tile(2))
	same([Array(breeder.get_genome(0).parents), steps()], [[parent], 1], "after a click")
	same(offered(), breeder.get_genomes().map(func(it): return it.id), "what the dock shows")
	await undo()
	same(breeder.get_state(), before, "the state after undo")
	for place in breeder.population_size:
		breeder.set_locked(place, true)
	await _press(_tile(2))
	same([steps(), "locked" in part("Message").text], [0, true], "after a refusal")


func test_the_dock_outlives_what_it_breeds():
	var node = add(EvoModel3D.new(), pattern(), await edit(Node3D.new()))
	await breed(node)
	_tile(3).pressed.emit()
	node.free()
	await frames(4)
	same([dock().session, steps()], [null, 0], "the session and the steps")


func _tile(index: int) -> Button:
	return part("Grid").get_child(index)


func _press(button: Button) -> void:
	button.pressed.emit()
	await settled()


func _choose_species(title: String) -> void:
	var chooser: OptionButton = part("Species")
	chooser.item_selected.emit(range(chooser.item_count).map(chooser.get_item_text).find(title))
	await settled()


func _check_adoption(holder: Object, what: String) -> void:
	var id_of := func(): return holder.genome.id if holder.genome else ""
	var before = id_of.call()
	var count := steps()
	var child: String = offered()[5]
	await _press(_tile(5))
	same([id_of.call(), steps()], [child, count + 1], what + " after adopting")
	await undo()
	same(id_of.call(), before, what + " after undo")
