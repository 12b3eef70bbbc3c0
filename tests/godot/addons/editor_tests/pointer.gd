@tool
extends "editor_case.gd"
## What needs a window: the mouse, the clipboard and thumbnails.

var _thumbnail: Texture2D


func test_windowed_copy_and_paste():
	var root := await edit(Node2D.new())
	var node = add(EvoSprite2D.new(), pattern(), root)
	var pot = add(EvoFlowerPot2D.new(), null, root)
	await select(node)
	part("Copy", field("genome")).pressed.emit()
	same(DisplayServer.clipboard_get(), pattern().to_code(), "the clipboard")
	DisplayServer.clipboard_set(pattern(2).to_code().left(-9))
	print("EXPECT ERROR: code")
	part("Paste", field("genome")).pressed.emit()
	var message: Label = part("Message", field("genome"))
	check(message.visible and EvoGenome.get_last_error() in message.text, "a bad paste says why")
	same([node.genome.id, steps()], [pattern().id, 0], "after a bad paste")
	DisplayServer.clipboard_set(pattern(2).to_code())
	part("Paste", field("genome")).pressed.emit()
	same([node.genome.id, steps()], [pattern(2).id, 1], "after a good one")
	await select(pot)
	part("Paste", field("genome")).pressed.emit()
	check("only the species flower" in part("Message", field("genome")).text, "a pot says why not")
	same(steps(), 1, "steps after the pot's refusal")


func test_windowed_drags():
	var sword := scratch("sword.evo")
	EvoGenome.random("sword", 1).save(sword)
	pattern(4).save(scratch("carrier.png"))
	pattern(4).to_image().save_png(scratch("plain.png"))
	var files := EditorInterface.get_resource_filesystem()
	files.scan()
	await files.resources_reimported
	await frames()
	var node = add(EvoSprite2D.new(), pattern(), await edit(Node2D.new()))
	await breed(node)
	var tiles: Array = part("Grid").get_children()
	var parents := [tiles[1].genome.id, tiles[2].genome.id]
	await _drag(_middle(tiles[1]), _middle(tiles[2]))
	await settled()
	same(Array(part("Grid").get_child(7).genome.parents), parents, "after a drag between tiles")
	await _drag(await _listed(sword), _middle(part("Grid")))
	await settled()
	same([node.genome.id, steps()], [load(sword).id, 2], "after a drag from the FileSystem dock")

	var picture := ProjectSettings.globalize_path("user://dropped-%d.png" % OS.get_process_id())
	pattern(3).save(picture)
	await _drop_from_system(picture, _middle(part("Grid")))
	await settled()
	same([node.genome.id, steps()], [pattern(3).id, 3], "after a drop from the system")
	DirAccess.remove_absolute(picture)

	var page: Node = EditorInterface.get_inspector()
	while not page.get_parent() is TabContainer:
		page = page.get_parent()
	page.show()
	await frames()
	var slot: Control = field("genome").get_child(0)
	print("EXPECT ERROR: plain.png")
	await _drag(await _listed(scratch("plain.png")), _middle(slot))
	check("plain.png" in part("Message", field("genome")).text, "a plain picture is refused")
	await _drag(await _listed(scratch("carrier.png")), _middle(slot))
	same([node.genome.id, steps()], [pattern(4).id, 4], "after a drag to the slot")


func test_windowed_thumbnail():
	var genome := EvoGenome.random("flower", 1)
	genome.save(scratch("flower.evo"))
	var previewer := EditorInterface.get_resource_previewer()
	previewer.queue_resource_preview(scratch("flower.evo"), self, "_on_thumbnail", null)
	await until(func(): return _thumbnail != null, "a thumbnail comes")
	var expected := genome.to_image(styled({size = _thumbnail.get_width()}))
	same(image_hash(_thumbnail.get_image()), image_hash(expected), "its pixels")


func _on_thumbnail(_path, preview, _small, _data) -> void:
	_thumbnail = preview


func _middle(control: Control) -> Vector2:
	return control.get_global_rect().get_center()


## Where the FileSystem dock shows a file.
func _listed(path: String) -> Vector2:
	EditorInterface.get_file_system_dock().navigate_to_path(path)
	await frames()
	for tree: Tree in EditorInterface.get_file_system_dock().find_children("", "Tree", true, false):
		var item := tree.get_next_selected(null)
		if tree.is_visible_in_tree() and item:
			var row := tree.get_item_area_rect(item)
			for y in range(2, int(tree.size.y), 2):
				if tree.get_item_at_position(Vector2(tree.size.x / 2.0, y)) == item:
					return tree.global_position + Vector2(tree.size.x / 2.0, y + row.size.y / 2.0)
	check(false, path + " is listed")
	return Vector2.ZERO


func _drag(from: Vector2, to: Vector2) -> void:
	await _move(from, Vector2.ZERO, 0)
	await _button(from, true)
	await _move(from + Vector2(16, 0), Vector2(16, 0), MOUSE_BUTTON_MASK_LEFT)
	await _move(to, to - from, MOUSE_BUTTON_MASK_LEFT)
	await _button(to, false)


func _move(to: Vector2, by: Vector2, buttons: int) -> void:
	var event := InputEventMouseMotion.new()
	event.position = to
	event.global_position = to
	event.relative = by
	event.button_mask = buttons
	DisplayServer.warp_mouse(to)
	Input.parse_input_event(event)
	await frames(1)


func _button(at: Vector2, is_pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.position = at
	event.global_position = at
	event.button_index = MOUSE_BUTTON_LEFT
	event.button_mask = MOUSE_BUTTON_MASK_LEFT if is_pressed else 0
	event.pressed = is_pressed
	Input.parse_input_event(event)
	await frames(1)


## Calls only the add-on's handlers, since the editor's own would copy the file into the project.
func _drop_from_system(path: String, at: Vector2) -> void:
	DisplayServer.warp_mouse(at)
	await frames(1)
	for connection in (
		EditorInterface.get_base_control().get_window().files_dropped.get_connections()
	):
		if connection.callable.get_object().name == &"DropZone":
			connection.callable.call(PackedStringArray([path]))
