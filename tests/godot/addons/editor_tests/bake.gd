@tool
extends "editor_case.gd"

const KEEP := "--keep-scenes="


func test_add_breed_undo_redo_bake_save_and_reopen():
	var root := await edit(Node3D.new())
	_furnish(root)
	var statue = root.get_node("Statue")
	await breed(statue)
	part("Grid").get_child(3).pressed.emit()
	await settled()
	await undo()
	same(statue.genome.id, artefact().id, "the genome after undo")
	await redo()
	same(Array(statue.genome.parents), [artefact().id], "its parents after redo")
	var expected := mesh_hash(statue.genome.to_mesh())
	var live := _save(root)
	await _bake(true)
	same([steps(), _report()], [2, ""], "steps and problems")
	var baked := _save(root)
	check('"Evo' not in baked and "res://" not in baked, "nothing refers to the add-on")
	await undo()
	same(_save(root), live, "the scene after undo")
	await redo()
	same(_save(root), baked, "the scene after redo")
	await save_and_reopen()
	root = EditorInterface.get_edited_scene_root()
	statue = root.get_node("%Statue")
	same(
		[statue.get_class(), statue.freeze, statue.position.x], ["RigidBody3D", true, -2.0], "body"
	)
	same([statue.get_groups().has(&"art"), statue.get_meta("price")], [true, 3], "group, metadata")
	same(mesh_hash(statue.get_node("Model").mesh), expected, "the mesh")
	check(statue.get_node("Shape").shape is ConvexPolygonShape3D, "it has a collider")
	check(statue.get_node("Blade").mesh is ArrayMesh, "its child is baked too")
	check(statue.get_node("BladeShape").shape is ConcavePolygonShape3D, "with a collider beside it")
	check(root.get_node("Area/SwordShape").shape is ConvexPolygonShape2D, "a sprite has one too")
	check(statue.visibility_changed.is_connected(root.get_node("Pot").hide), "connections are kept")
	check(root.get_node("Crowd").multimesh.mesh == root.get_node("Plain").mesh, "one shared mesh")
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with(KEEP):
			var folder := argument.trim_prefix(KEEP)
			FileAccess.open(folder.path_join("live.tscn"), FileAccess.WRITE).store_string(live)
			DirAccess.copy_absolute(root.scene_file_path, folder.path_join("baked.tscn"))


func test_the_root_of_a_scene_is_baked():
	var root := await edit(EvoSeed3D.new())
	add(Marker3D.new(), null, root)
	await select(root)
	await _bake(false)
	same(EditorInterface.get_edited_scene_root().get_class(), "Area3D", "the root")
	await undo()
	check(EditorInterface.get_edited_scene_root() == root, "undo brings back the root")
	same(root.get_child(0).owner, root, "its child's owner")
	await redo()
	var text := await save_and_reopen()
	same([text.count("[node "), '"Evo' in text], [4, false], "saved nodes, and any of the add-on")


func test_a_bake_keeps_scripts_and_references_and_leaves_other_nodes_alone():
	var root := await edit(Node3D.new())
	var model = add(EvoModel3D.new(), artefact(), root)
	model.set_script(_script("plain.gd", "extends MeshInstance3D\n@export var speed := 1"))
	model.speed = 5
	var watcher = add(Node.new(), null, root)
	var exports := "@export var one: Node3D\n@export var all: Array[Node3D]"
	watcher.set_script(_script("watcher.gd", "extends Node\n" + exports))
	watcher.one = model
	watcher.all = [model] as Array[Node3D]
	var texture := EvoTexture.new()
	texture.genome = pattern()
	var other = add(MeshInstance3D.new(), null, root)
	other.material_override = StandardMaterial3D.new()
	other.material_override.albedo_texture = texture
	model.material_override = other.material_override
	await select(model)
	await _bake(false)
	var plain = root.get_child(0)
	same([plain.get_class(), plain.speed, _report()], ["MeshInstance3D", 5, ""], "the plain node")
	same([watcher.one, watcher.all], [plain, [plain]], "references")
	check(plain.material_override.albedo_texture is PortableCompressedTexture2D, "a plain texture")
	check(other.material_override.albedo_texture == texture, "the shared material is untouched")
	await undo()
	same([watcher.one, watcher.all], [model, [model]], "references after undo")


func test_a_bake_says_what_it_cannot_do():
	var inner := new_scene()
	add(EvoSprite2D.new(), pattern(), inner)
	var inner_path := save_scene(inner, "inner.tscn")
	var root := await edit(Node3D.new())
	add(load(inner_path).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE), null, root).name = "Prop"
	add(EvoSwordGenerator.new(), null, root).name = "Forge"
	var scripted = add(EvoSprite2D.new(), pattern(), root)
	scripted.set_script(_script("own.gd", "extends EvoSprite2D"))
	root.set_script(_script("user.gd", "extends Node3D\n@export var hero: EvoModel3D"))
	root.hero = add(EvoModel3D.new(), pattern(), root)
	root.set_meta("look", EvoStyle.new())
	var pot = add(EvoFlowerPot2D.new(), null, root)
	pot.clicked.connect(root.hide, CONNECT_PERSIST)
	var animation := Animation.new()
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "EvoFlowerPot2D:growth")
	var library := AnimationLibrary.new()
	library.add_animation("grow", animation)
	add(AnimationPlayer.new(), null, root).add_animation_library("", library)
	await _bake(true)
	var report := _report()
	for words in [
		"Prop: it is an instance of " + inner_path,
		"Forge: it works while the game runs",
		"EvoSprite2D: its script extends EvoSprite2D. Make it extend Sprite2D",
		"user.gd names Evoforge's classes",
		"EvoModel3D: the property hero of Scene holds it. Give that the type MeshInstance3D",
		"Scene: it holds an EvoStyle",
		"the connection from clicked to hide() was removed",
		'the track EvoFlowerPot2D:growth of "grow"',
	]:
		check(words in report, "the report says '%s', but is: %s" % [words, report])
	check(scripted.is_inside_tree() and not pot.is_inside_tree(), "only the pot was replaced")
	await undo()
	check(pot.clicked.is_connected(root.hide), "undo brings back the connection")


func test_a_script_bakes_a_scene_that_is_not_open_in_full_detail():
	var style := styled({resolution = 100, size = 1100})
	var model := EvoModel3D.new()
	var sprite := EvoSprite2D.new()
	var tiles = add(TileMapLayer.new(), null, model)
	model.style = style
	model.genome = artefact()
	sprite.style = style
	add(sprite, pattern(), model)
	var source := TileSetAtlasSource.new()
	source.texture = EvoTexture.new()
	source.texture.genome = pattern()
	source.create_tile(Vector2i.ONE)
	var live_set := TileSet.new()
	live_set.add_source(source)
	tiles.tile_set = live_set
	var bake := EvoBake.run([model])
	var plain = bake.nodes[0]
	same(bake.problems, PackedStringArray(), "problems")
	same(mesh_hash(plain.mesh), mesh_hash(artefact().to_mesh(style)), "the mesh")
	same(plain.get_child(1).texture.get_image().get_width(), 1100, "the picture's pixels")
	check(tiles.tile_set.get_source(0).has_tile(Vector2i.ONE), "the tile set is copied whole")
	same(live_set.get_source_count(), 1, "sources left in the first tile set")
	plain.free()
	bake = null
	check(not is_instance_valid(model), "what was replaced is freed with the bake")


func _furnish(root: Node) -> void:
	var sword := EvoGenome.random("sword", 2)
	var texture := EvoTexture.new()
	texture.genome = pattern()
	var painted := StandardMaterial3D.new()
	painted.albedo_texture = texture
	painted.uv1_triplanar = true
	var statue = _place(EvoArtefact3D.new(), "Statue", Vector3(-2, 0, 0), root, artefact())
	statue.unique_name_in_owner = true
	statue.add_to_group("art", true)
	statue.set_meta("price", 3)
	var blade = _place(EvoModel3D.new(), "Blade", Vector3(0, 1.2, 0), statue, sword)
	blade.collision = EvoModel3D.COLLISION_CONCAVE
	blade.style = EvoStyle.new()
	blade.style.material_blade = painted
	var house = _place(
		EvoModel3D.new(), "House", Vector3(-0.7, 0, 0), root, EvoGenome.random("building", 1)
	)
	house.scale = Vector3.ONE * 0.06
	_place(EvoSeed3D.new(), "Seed", Vector3(-1, 1.4, 0), root, artefact(2))
	var pot = _place(EvoFlowerPot3D.new(), "Pot", Vector3(0.5, 0, 0), root)
	pot.pollinate(1)
	pot.auto_advance = false
	statue.visibility_changed.connect(pot.hide, CONNECT_PERSIST)
	var plain = _place(MeshInstance3D.new(), "Plain", Vector3(2, 0, 0), root)
	plain.mesh = EvoMesh.new()
	plain.mesh.genome = artefact(3)
	plain.material_override = painted
	var crowd = _place(MultiMeshInstance3D.new(), "Crowd", Vector3(2, 1.2, 0), root)
	crowd.multimesh = MultiMesh.new()
	crowd.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	crowd.multimesh.mesh = plain.mesh
	crowd.multimesh.instance_count = 2
	crowd.multimesh.buffer = [
		1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 0, 1, 0
	]
	var area = _place(Area2D.new(), "Area", Vector2(80, 340), root)
	var sprite = _place(EvoSprite2D.new(), "Sword", Vector2.ZERO, area, sword)
	sprite.style = styled({size = 32})
	sprite.scale = Vector2(3, 3)
	sprite.anchored = true
	sprite.collision = EvoSprite2D.COLLISION_CONVEX
	var flat_pot = _place(EvoFlowerPot2D.new(), "FlatPot", Vector2(300, 355), root)
	flat_pot.style = styled({size = 96})
	flat_pot.auto_advance = false
	flat_pot.water()
	_place(Sprite2D.new(), "Tile", Vector2(660, 400), root).texture = texture
	_place(Camera3D.new(), "Camera", Vector3(0, 0.6, 2.8), root)
	_place(DirectionalLight3D.new(), "Sun", Vector3.ZERO, root).rotation = Vector3(-0.5, 0.4, 0)


func _place(node: Node, title: String, at, parent: Node, genome: EvoGenome = null):
	node.name = title
	node.position = at
	return add(node, genome, parent)


func _bake(is_whole_scene: bool) -> void:
	part("Bake").get_popup().index_pressed.emit(1 if is_whole_scene else 0)
	await frames()


## The text of the dialog that lists a bake's problems, which this closes.
func _report() -> String:
	var dialog = get_tree().root.find_child("BakeReport", true, false)
	if dialog == null:
		return ""
	dialog.get_ok_button().pressed.emit()
	return dialog.dialog_text


func _save(root: Node) -> String:
	EditorInterface.save_scene_as(root.scene_file_path, false)
	return FileAccess.get_file_as_string(root.scene_file_path)


func _script(file: String, code: String) -> Script:
	return ResourceLoader.load(
		write(file, code.to_utf8_buffer()), "", ResourceLoader.CACHE_MODE_IGNORE
	)
