@tool
extends "editor_case.gd"

const NODES := ["EvoModel3D", "EvoSprite2D", "EvoArtefact3D", "EvoSeed3D"]
const RESOURCES := ["EvoGenome", "EvoStyle", "EvoMesh", "EvoTexture"]


func test_a_dropped_node_shows_something_and_keeps_its_genome():
	var root := await edit(Node3D.new())
	var ids := []
	for type in NODES:
		var node = add(ClassDB.instantiate(type), null, root)
		check(node.texture if node is Sprite2D else _model(node).mesh, type + " shows at once")
		ids.append(node.genome.id)
		EditorInterface.inspect_object(node)
		await get_tree().process_frame
	var body = root.get_node("EvoArtefact3D")
	await _until_shown(body.get_model(), body.genome.to_mesh())
	check(body.get_model().get_gizmos(), "the viewport can pick the artefact")
	var text := await save_and_reopen()
	check("ArrayMesh" not in text and '"Image' not in text, "no grown content is saved")
	check('"Model"' not in text, "no internal child is saved")
	root = EditorInterface.get_edited_scene_root()
	same(root.get_children().map(func(node): return node.genome.id), ids, "genomes")


func test_pots_show_at_once_and_do_not_age_in_the_editor():
	var root := await edit(Node3D.new())
	var states := []
	for type in ["EvoFlowerPot2D", "EvoFlowerPot3D"]:
		var pot = add(ClassDB.instantiate(type), null, root)
		check(pot.get_plant().get("texture" if pot is Node2D else "mesh"), type + " shows at once")
		pot.growth = 0.5
		states.append(pot.get_state())
		EditorInterface.inspect_object(pot)
		await get_tree().process_frame
	var text := await save_and_reopen()
	same(text.count('saved_at\\":null'), 2, "pots that were saved with no clock")
	same(text.count("[node "), 3, "saved nodes")
	root = EditorInterface.get_edited_scene_root()
	same(root.get_children().map(func(pot): return pot.get_state()), states, "states")


func test_an_artefact_as_the_root_saves_no_child():
	await edit(EvoArtefact3D.new())
	same((await save_and_reopen()).count("[node "), 1, "saved nodes")


func test_a_material_override_survives_reopening():
	var root := await edit(Node3D.new())
	add(EvoModel3D.new(), artefact(), root).set_surface_override_material(0, ORMMaterial3D.new())
	await save_and_reopen()
	var model = EditorInterface.get_edited_scene_root().get_child(0)
	await _until_shown(model, artefact().to_mesh())
	check(model.get_surface_override_material(0) is ORMMaterial3D, "the override is there")


func test_previews_are_bounded_and_off_the_main_thread():
	var style := styled({size = 8192, resolution = 256})
	var sprite = add(EvoSprite2D.new())
	sprite.genome = null
	var mesh := EvoMesh.new()
	var model = add(EvoModel3D.new())
	for shower in [sprite, mesh, model]:
		shower.style = style
		shower.genome = artefact() if shower != sprite else pattern()
	same(sprite.texture.get_size(), Vector2(8192, 8192), "the size that the texture takes up")
	same(sprite.texture.get_image().get_width(), 32, "pixels that the main thread grew")
	check(mesh.get_faces().size() < 10_000, "the main thread grew only a draft")
	var bounded := artefact().to_mesh(styled({resolution = 96}))
	await _until_shown(model, bounded)
	same(mesh_hash(mesh), mesh_hash(bounded), "the mesh's preview")
	same(sprite.texture.get_image().get_width(), 1024, "pixels of the preview")
	same(sprite.texture.get_size(), Vector2(8192, 8192), "the size that it still takes up")


func test_a_dragged_slider_grows_only_its_last_value():
	var model = add(EvoModel3D.new(), artefact())
	model.style = EvoStyle.new()
	await _until_shown(model, artefact().to_mesh())
	var signals := []
	model.grown.connect(func(): signals.append(model.style.resolution))
	model.property_list_changed.connect(func(): signals.append("inspector rebuilt"))
	for resolution in range(20, 61):
		model.style.resolution = resolution
	await _until_shown(model, artefact().to_mesh(model.style))
	same(signals, [60], "signals")


func test_a_node_may_be_freed_before_its_preview_comes():
	add(EvoModel3D.new()).free()
	await _until_shown(add(EvoModel3D.new(), artefact()), artefact().to_mesh())


func test_a_new_genome_is_one_undo_step():
	var root := await edit(Node3D.new())
	var node = add(EvoArtefact3D.new(), artefact(), root)
	var manager := EditorInterface.get_editor_undo_redo()
	manager.create_action("Set genome", UndoRedo.MERGE_DISABLE, node)
	manager.add_do_property(node, "genome", EvoGenome.new())
	manager.add_undo_property(node, "genome", node.genome)
	manager.commit_action()
	var rolled: EvoGenome = EvoGenome.from_code(node.genome.to_code())
	var history := manager.get_history_undo_redo(manager.get_object_history_id(node))
	same(history.get_history_count(), 1, "steps")
	history.undo()
	await _until_shown(node.get_model(), artefact().to_mesh())
	history.redo()
	await _until_shown(node.get_model(), rolled.to_mesh())


func test_every_class_has_an_icon():
	var manifest := ConfigFile.new()
	manifest.load("res://addons/evoforge/evoforge.gdextension")
	for type in NODES + RESOURCES:
		same(load(manifest.get_value("icons", type)).get_size(), Vector2(16, 16), type)


func test_dropped_breeding_nodes_show_something_and_save_only_genomes():
	var root := await edit(Node3D.new())
	var state: Dictionary = add(EvoSwordGenerator.new(), null, root).get_state()
	var panel = add(EvoBreederPanel.new(), null, root)
	var tree = add(EvoFamilyTree.new(), null, root)
	for node in root.get_children():
		EditorInterface.inspect_object(node)
		await get_tree().process_frame
	for control in [panel, tree]:
		var pictures: Array = control.find_children("", "TextureRect", true, false)
		var deadline := Time.get_ticks_msec() + 30_000
		while _count_shown(pictures) < 3 and Time.get_ticks_msec() < deadline:
			await get_tree().process_frame
		check(_count_shown(pictures) >= 3, "%s shows pictures" % control.name)
	same((await save_and_reopen()).count("[node "), 4, "saved nodes")
	same(EditorInterface.get_edited_scene_root().get_child(0).get_state(), state, "the state")


func _count_shown(pictures: Array) -> int:
	return pictures.filter(func(picture): return picture.texture != null).size()


func _until_shown(model: EvoModel3D, mesh: Mesh) -> void:
	var deadline := Time.get_ticks_msec() + 30_000
	while model.mesh.get_faces() != mesh.get_faces() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	same(mesh_hash(model.mesh), mesh_hash(mesh), "the preview")


func _model(node):
	return node if node is EvoModel3D else node.get_model()
