extends Tour

var _balcony: Balcony


func play() -> void:
	get_tree().unload_current_scene()
	DirAccess.remove_absolute(BalconySave.path)
	await _reopen()
	await _breed()
	await _keep()
	await _reload_mid_growth()
	await _trade()
	await _open_damaged_save()
	await _show_flat_pots()


func _breed() -> void:
	var pots: Array[EvoFlowerPot3D] = _balcony.pots
	await _choose(pots[0], "Pollinate")
	await _choose(pots[3], "Clone")
	expect(pots[0].get_seedlings().size() == 5, "pollinating gives five seedlings")
	expect(pots[3].get_seedlings()[0].fingerprint == pots[3].genome.fingerprint, "clones match")
	await _choose(pots[5], "Cross-pollinate")
	await _click_on(pots[2])
	var child: EvoGenome = pots[5].get_seedlings()[1]
	expect(child.parents[1] == pots[2].genome.id, "the clicked flower is the second parent")
	await wait(0.7)
	await _click_on(pots[5].get_miniature(1))
	await screenshot("balcony-1-seedlings")
	await _click_on(pots[4])
	expect(pots[4].genome.id == child.id and pots[4].growth < 0.5, "a picked seedling is sown")
	await _choose(pots[4], "Water")
	expect(pots[4].get_wetness() > 0.0, "watering wets the soil")
	await _choose(pots[4], "Family tree")
	expect(_balcony.family_tree.genome.id == child.id, "the family tree shows the seedling")
	await wait(0.8)
	await screenshot("balcony-2-family")
	await press(_balcony.get_node("%Close"))


func _keep() -> void:
	var pots: Array[EvoFlowerPot3D] = _balcony.pots
	await _click_on(pots[0].get_miniature(2))
	await press(_balcony.shelf.slots[0])
	await _choose(pots[1], "Like")
	await _choose(pots[1], "Copy share code")
	expect(DisplayServer.clipboard_get() == pots[1].genome.to_code(), "the code is copied")
	await _choose(pots[1], "Store")
	expect(_balcony.inventory.size() == 2 and pots[1].is_empty(), "two things are stored")
	await _click_on(pots[6])
	await screenshot("balcony-3-sowing")
	await press(_balcony.menu.entries["Dahlia"])
	expect(not pots[6].is_empty(), "a starter is sown")
	await _choose(pots[1], "Rose")
	expect(pots[1].is_in_bloom() and pots[1].get_likes() == 1, "a stored flower returns as it was")


func _reload_mid_growth() -> void:
	var id: String = _balcony.pots[6].genome.id
	await wait(0.3)
	var growth: float = _balcony.pots[6].growth
	await _reopen()
	var pot: EvoFlowerPot3D = _balcony.pots[6]
	expect(pot.genome.id == id, "the sprout is still there")
	expect(growth > 0.0 and pot.growth >= growth and pot.growth < 1.0, "it carries on growing")
	expect(_balcony.inventory.size() == 1, "the inventory is saved")
	expect(_balcony.pots[5].get_seedlings().size() == 4, "seedlings are saved")
	expect(_balcony.lineage.get_parents(_balcony.pots[4].genome).size() == 2, "kin are saved")
	pot.advance(14.0)
	_balcony.pots[4].advance(30.0)
	await _click_on(_balcony.pots[2])
	await wait(0.5)
	await screenshot("balcony-4-menu")


func _trade() -> void:
	var errand: Tour = preload("market/market_tour.gd").new()
	errand.folder = folder
	add_child(errand)
	await errand.play()
	has_failed = has_failed or errand.has_failed


func _open_damaged_save() -> void:
	get_tree().unload_current_scene()
	var whole: String = FileAccess.get_file_as_string(BalconySave.path)
	for damaged: String in [whole.left(200), whole.replace('"wetness"', '"witness"')]:
		FileAccess.open(BalconySave.path, FileAccess.WRITE).store_string(damaged)
		if "witness" in damaged:
			print("EXPECT ERROR: bad pot state")
		await _reopen()
		expect(_balcony.problem.is_visible_in_tree(), "a damaged save is reported")
		expect(_balcony.inventory.size() == 0, "none of it is used")
		await _choose(_balcony.pots[0], "Water")
		get_tree().unload_current_scene()
		expect(FileAccess.get_file_as_string(BalconySave.path) == damaged, "it is left alone")


func _show_flat_pots() -> void:
	var sill: Node = await open("res://balcony/windowsill.tscn", 2)
	var pot: EvoFlowerPot2D = sill.get_node("Pot5")
	await click(pot.get_global_transform_with_canvas() * Vector2(0.0, -40.0))
	expect(pot.get_seedlings().size() == 5, "a click pollinates a 2D pot")
	await screenshot("balcony-5-flat")


func _reopen() -> void:
	_balcony = await open("res://balcony/balcony.tscn", 4)


func _choose(pot: EvoFlowerPot3D, entry: String) -> void:
	await _click_on(pot)
	await press(_balcony.menu.entries[entry])


func _click_on(node: Node3D) -> void:
	# Seedlings may stand in front of a flower's pot.
	var height: float = 0.5 if node is EvoFlowerPot3D and node.get_seedlings() else 0.15
	await click(_balcony.camera.unproject_position(node.global_position + Vector3.UP * height))
