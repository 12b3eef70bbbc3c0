extends Tour

const MENU: String = "res://menu/menu.tscn"


func play() -> void:
	# The balcony saves itself when it is left, and the player's own must stay as it is.
	var players_path: String = BalconySave.path
	BalconySave.path = folder.path_join("balcony.json")
	var menu: Node = await open(MENU, 5)
	await screenshot("menu")
	for title: String in ["Garden", "Balcony", "Forge", "Street", "Bench", "Sandbox", "Arcade"]:
		await press(menu.get_node("%Doors/" + title))
		await wait(0.1)
		var scene: Node = get_tree().current_scene
		expect(scene.name == title, "the menu leads to the " + title)
		await press(scene.find_child("Back"))
		await wait(0.1)
		menu = get_tree().current_scene
		expect(menu.scene_file_path == MENU, "there is a way back from the " + title)
	BalconySave.path = players_path
