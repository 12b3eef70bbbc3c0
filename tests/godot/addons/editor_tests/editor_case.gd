@tool
extends "res://support/case.gd"
## The base of tests that work the editor.


## Opens a new scene with this root.
func edit(root: Node) -> Node:
	root.name = "Scene"
	var path := save_scene(root, "scene%d.tscn" % root.get_instance_id())
	root.free()
	EditorInterface.open_scene_from_path(path)
	await get_tree().process_frame
	root = EditorInterface.get_edited_scene_root()
	# Or the test would go on to overwrite whichever scene was open.
	return root if root.scene_file_path == path else null


## Returns the saved text.
func save_and_reopen() -> String:
	var path := EditorInterface.get_edited_scene_root().scene_file_path
	# With no thumbnail, which a headless editor cannot draw.
	EditorInterface.save_scene_as(path, false)
	EditorInterface.reload_scene_from_path(path)
	await get_tree().process_frame
	return FileAccess.get_file_as_string(path)


func frames(count := 2) -> void:
	for frame in count:
		await get_tree().process_frame


func until(condition: Callable, claim: String) -> void:
	var deadline := Time.get_ticks_msec() + 30_000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await frames(1)
	check(condition.call(), claim)


func history() -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	var root := EditorInterface.get_edited_scene_root()
	return manager.get_history_undo_redo(manager.get_object_history_id(root))


func steps() -> int:
	return history().get_current_action() + 1


## Through the Scene menu, as a user does it.
func undo() -> void:
	await _scene_menu("ui_undo")


func redo() -> void:
	await _scene_menu("ui_redo")


func dock():
	var is_dock := func(node): return node.has_signal("bake_wanted")
	return (
		EditorInterface
		. get_base_control()
		. find_children("Breed", "", true, false)
		. filter(is_dock)[0]
	)


func part(title: String, within: Node = dock()):
	return within.find_child(title, true, false)


func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await frames()


## Selects a node and waits for its offspring in the dock.
func breed(node: Node) -> void:
	await select(node)
	dock().reveal()
	await settled()


func settled() -> void:
	await frames()
	await until(func(): return not dock().session.is_busy(), "the step ends")


func offered() -> Array:
	return part("Grid").get_children().map(func(tile): return tile.genome.id)


## The inspector's editor of a property.
func field(property: String) -> EditorProperty:
	var fields := EditorInterface.get_inspector().find_children("", "EditorProperty", true, false)
	return fields.filter(func(it): return it.get_edited_property() == property).back()


func _scene_menu(action: String) -> void:
	var key: InputEvent = InputMap.action_get_events(action)[0]
	var bar: Node = EditorInterface.get_base_control().find_children("", "MenuBar", true, false)[0]
	var menu: PopupMenu = bar.get_menu_popup(0)
	menu.about_to_popup.emit()
	check(menu.activate_item_by_event(key), "the menu offers " + action)
	await frames()
