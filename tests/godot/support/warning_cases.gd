@tool
extends "res://support/case.gd"
## Tests for the editor, which read configuration warnings where a user does: in the scene dock.

var _root: Node


func test_warnings_come_and_go_with_their_causes():
	await _open_scene()
	var sword := EvoGenome.random("sword", 1)
	var unreadable := EvoGenome.new()
	refused("a stored genome is kept", func(): unreadable.code = "no genome")
	var body: RigidBody3D = add(RigidBody3D.new(), null, _root)
	var area: Area2D = add(Area2D.new(), null, _root)
	var breeder: EvoBreeder = add(EvoBreeder.new(), null, _root)
	var inventory := EvoInventory.new()
	for index in 2:
		inventory.add(sword)
	# Each is a node, the properties that spoil it, and what its warning then says.
	var mistakes := [
		[_node(EvoModel3D), {collision = 1}, "child of a physics body or Area3D"],
		[_node(EvoSprite2D), {collision = 1}, "child of a physics body or Area2D"],
		[_node(EvoModel3D), {collision_part = "body"}, "Set collision to"],
		[add(EvoModel3D.new(), sword, body), {collision = 2}, "turn on the body's freeze"],
		[_node(EvoArtefact3D), {collision = 2, freeze = false}, "turn on the body's freeze"],
		[
			add(EvoSprite2D.new(), sword, area),
			{collision = 1, collision_part = "roof"},
			"of: blade"
		],
		[add(EvoSprite2D.new(), sword, area), {collision = 1, collision_part = "grip"}, "no shape"],
		[_node(EvoFlowerPot2D), {dry_speed = 0, wet_speed = 0}, "Raise dry_speed"],
		[_node(EvoFlowerPot3D), {dry_speed = 0, wet_seconds = 0}, "Raise dry_speed"],
		[add(inventory, null, _root), {capacity = 1}, "Raise capacity"],
		[_node(EvoGameDesigner), {theme = " "}, "Set theme"],
		[_node(EvoGameDesigner), {media_folder = "res://nowhere"}, "change media_folder"],
		[_node(EvoGameDesigner), {lexicon_file = "res://nothing.bin"}, "no lexicon"],
	]
	for row in [["", "Set folder, or"], ["res://fixtures", "no game.json"]]:
		var player: EvoGamePlayer = _node(EvoGamePlayer)
		player.folder = "user://later"
		mistakes.append([player, {folder = row[0]}, row[1]])
	for type in [EvoModel3D, EvoSprite2D, EvoArtefact3D, EvoSeed3D]:
		mistakes.append([_node(type), {genome = unreadable}, "Give it another genome"])
	for row in [
		[{breeder = null}, "Set its breeder or its lineage"],
		[{lineage = EvoLineage.new()}, "Clear one of them"],
		[{genome = EvoGenome.new()}, "blank or cannot be read"],
	]:
		var tree: EvoFamilyTree = _node(EvoFamilyTree)
		tree.breeder = breeder
		mistakes.append([tree] + row)
	await _expect(mistakes, false)
	var history := _edit(mistakes)
	await _expect(mistakes, true)
	history.undo()
	await _expect(mistakes, false)


func test_a_model_hears_that_its_body_was_unfrozen():
	await _open_scene()
	var body: RigidBody3D = _node(RigidBody3D)
	body.freeze = true
	var model: EvoModel3D = add(EvoModel3D.new(), artefact(), body)
	model.collision = EvoModel3D.COLLISION_CONCAVE
	await model.grown
	await _expect([[model, {}, "falls through"]], false)
	_edit([[body, {freeze = false}]])
	await _expect([[model, {}, "falls through"]], true)


func test_a_breeder_warns_of_the_wrong_species():
	await _open_scene()
	var mistakes := []
	for row in [["swrod", "FIXED_SPECIES is ignored"], ["sword", "Set species to sword"]]:
		var script := GDScript.new()
		script.source_code = '@tool\nextends EvoBreeder\nconst FIXED_SPECIES = "%s"' % row[0]
		script.reload()
		var breeder: EvoBreeder = _node(EvoBreeder)
		breeder.species = "pattern"
		breeder.get_genomes()
		mistakes.append([breeder, {script = script}, row[1]])
	_edit(mistakes)
	await _expect(mistakes, true)


func test_undo_brings_back_a_population_of_another_species_or_encoding():
	await _open_scene()
	var breeder: EvoBreeder = _node(EvoBreeder)
	breeder.species = "sword"
	var states := []
	var history: UndoRedo
	for change in [{encoding = "classic"}, {species = "building"}, {species = "pattern"}]:
		breeder.breed_from(0)
		states.append(breeder.get_state())
		history = _edit([[breeder, change]])
	states.append(breeder.get_state())
	for index in [2, 1, 0]:
		history.undo()
		same(breeder.get_state(), states[index], "state %d after an undo" % index)
	for index in [1, 2, 3]:
		history.redo()
		same(breeder.get_state(), states[index], "state %d after a redo" % index)


func _open_scene() -> void:
	var root := Node3D.new()
	root.name = "Scene"
	var path := save_scene(root, "scene%d.tscn" % root.get_instance_id())
	root.free()
	EditorInterface.open_scene_from_path(path)
	await get_tree().process_frame
	root = EditorInterface.get_edited_scene_root()
	_root = root if root.scene_file_path == path else null


func _node(type) -> Node:
	return add(type.new(), null, _root)


## Sets each node's properties in one action, as the inspector would.
func _edit(changes: Array) -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	manager.create_action("Edit", UndoRedo.MERGE_DISABLE, _root)
	for change in changes:
		for property in change[1]:
			manager.add_do_property(change[0], property, change[1][property])
			manager.add_undo_property(change[0], property, change[0].get(property))
	manager.commit_action()
	return manager.get_history_undo_redo(manager.get_object_history_id(_root))


## The dock takes a while to catch up.
func _expect(mistakes: Array, is_warned: bool) -> void:
	var is_right := func(it):
		var shown = _warning(it[0])
		return (
			shown != null and (it[2] in shown if is_warned else "Node configuration" not in shown)
		)
	var deadline := Time.get_ticks_msec() + 20_000
	while not mistakes.all(is_right) and Time.get_ticks_msec() < deadline:
		await get_tree().create_timer(0.1).timeout
	for it in mistakes:
		var wanted: String = it[2] if is_warned else "nothing"
		check(is_right.call(it), "%s should say %s: %s" % [it[0].name, wanted, _warning(it[0])])


## The tooltips of a node's buttons in the scene dock, or null while it is not listed.
func _warning(node: Node):
	var dock := get_tree().root.find_children("", "SceneTreeDock", true, false)[0]
	for editor in dock.find_children("", "SceneTreeEditor", true, false):
		var item: TreeItem = editor.find_children("", "Tree", false, false)[0].get_root()
		while item:
			if item.get_metadata(0) == node.get_path():
				var buttons := range(item.get_button_count(0))
				var tips := buttons.map(func(index): return item.get_button_tooltip_text(0, index))
				return " ".join(" ".join(tips).replace("\n", " ").split(" ", false))
			item = item.get_next_in_tree()
	return null
