extends "res://support/world_case.gd"
## Helpers that turn a block of the manual into the script of a scene.

var manual := OS.get_environment("EVOFORGE_MANUAL")


func _init() -> void:
	seed(1)


## Loose statements become `run()`. `edits` swaps the reader's paths and ports for the test's own.
func script_of(example: String, edits := {}, members := "") -> GDScript:
	var code := FileAccess.get_file_as_string("%s/scripts/%s.gd" % [manual, example])
	check(code, "the manual has the example " + example)
	for old: String in edits:
		check(old in code, "%s has %s" % [example, old])
		code = code.replace(old, edits[old])
	var script := GDScript.new()
	if code.begins_with("extends "):
		script.source_code = code
	elif "\nfunc " in "\n" + code:
		script.source_code = "extends Node3D\n" + code
	else:
		script.source_code = "extends Node3D\n%s\nfunc run():\n%s" % [members, code.indent("\t")]
	same(script.reload(), OK, "compiling " + example)
	return script


## A running scene in a world of its own. `children` has each child by its name.
func scene(script: GDScript, children := {}) -> Node3D:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	viewport.physics_object_picking = true
	viewport.size = Vector2i(1152, 648)
	add_child(viewport)
	viewport.notify_mouse_entered()
	var root: Node3D = script.new()
	for child_name: String in children:
		children[child_name].name = child_name
		root.add_child(children[child_name])
	viewport.add_child(root)
	return root


func all_of(type: String, root: Node) -> Array:
	return root.find_children("", type, true, false)


## With the pointer, through the scene's camera.
func click(node: Node3D) -> void:
	await physics_frames(3)
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = true
	var middle: Vector3 = (
		node.get_model().global_transform * node.get_model().get_aabb().get_center()
	)
	event.position = node.get_viewport().get_camera_3d().unproject_position(middle)
	node.get_viewport().push_input(event)
	await physics_frames(3)


## A world that keeps no file, and starts when it is told to.
func unsaved_world() -> EvoWorld3D:
	var world := EvoWorld3D.new()
	world.auto_start = false
	world.world_file = ""
	world.starter_seeds = 4
	world.starter_radius = 6
	world.profile = "manual"
	return world
