extends Tour


func play() -> void:
	# The balcony saves itself when it is left, and the player's own must stay as it is.
	var players_path: String = BalconySave.path
	BalconySave.path = folder.path_join("balcony.json")
	await open(TitleBar.MENU, 5)
	await screenshot("menu")
	var reached: Array[String] = [TitleBar.MENU]
	for index: int in _doors().size():
		reached.append(_doors()[index].scene)
		await _visit(index)
	for scene: String in _whole_scenes():
		expect(scene in reached, "the menu leads to " + scene)
	var bar: TitleBar = await _enter(0)
	expect(not bar.card.visible, "a second visit goes straight in")
	await press(bar.back)
	await _expect_menu("the Menu button leads back")
	BalconySave.path = players_path


func _visit(index: int) -> void:
	var title: String = _doors()[index].name
	var bar: TitleBar = await _enter(index)
	var scene: Node = get_tree().current_scene
	expect(bar.get_node("Heading").text == title, "a door leads to the " + title)
	expect(bar.card.visible, "a first visit to the %s shows its controls" % title)
	expect(bar.summary != "" and ": " in bar.controls, "the %s explains itself" % title)
	expect(bar.back.global_position == Vector2(34, 25), "the %s's bar is in its place" % title)
	if title == "Forge":
		await screenshot("menu-controls")
	await tap(KEY_ESCAPE)
	expect(is_instance_valid(scene) and not bar.card.visible, "Escape only closes the card")
	await press(bar.help)
	expect(bar.card.visible, "the %s's button shows its controls" % title)
	await press(bar.help)
	expect(not bar.card.visible, "a click closes the card")
	await tap(KEY_F1)
	expect(bar.card.visible, "F1 shows the %s's controls" % title)
	await tap(KEY_F1)
	await tap(KEY_ESCAPE)
	await _expect_menu("Escape leads back from the " + title)


func _doors() -> Array[Node]:
	return get_tree().current_scene.get_node("%Doors").get_children()


func _enter(index: int) -> TitleBar:
	await press(_doors()[index])
	await wait(0.1)
	return get_tree().current_scene.find_child("TitleBar")


func _expect_menu(claim: String) -> void:
	await wait(0.1)
	var is_back: bool = get_tree().current_scene is Menu
	expect(is_back, claim)
	if not is_back:
		await open(TitleBar.MENU, 5)


## The demo's scenes, less those that are a part of another.
func _whole_scenes() -> Array[String]:
	var scenes: Array[String] = _scenes_in("res://")
	var parts: String = ""
	for scene: String in scenes:
		parts += " ".join(ResourceLoader.get_dependencies(scene))
	expect(TitleBar.MENU in scenes, "the demo's scenes are found")
	return scenes.filter(func(scene: String) -> bool: return scene not in parts)


func _scenes_in(directory: String) -> Array[String]:
	var scenes: Array[String] = []
	for entry: String in ResourceLoader.list_directory(directory):
		if entry.ends_with(".tscn"):
			scenes.append(directory + entry)
		elif entry.ends_with("/") and entry != "addons/":
			scenes.append_array(_scenes_in(directory + entry))
	return scenes
