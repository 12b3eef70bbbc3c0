extends "res://support/case.gd"
## What the editor's tools bring to a game, an exported one too.


func test_an_evo_file_loads_as_a_resource():
	var path := FIXTURES + "sword.evo"
	same(load(path).id, EvoGenome.load(path).id, "what it loads as")


func test_a_scene_is_baked_outside_the_editor():
	var root := new_scene()
	add(EvoArtefact3D.new(), artefact(), root)
	add(EvoFlowerPot2D.new(), null, root).style = styled({size = 400})
	var scene: Node = load(save_scene(root, "live.tscn")).instantiate()
	var bake := EvoBake.run([scene])
	same(bake.problems, PackedStringArray(), "problems")
	var baked := open_scene(save_scene(scene, "baked.scn"))
	scene.free()
	same(baked.get_child(0).get_class(), "RigidBody3D", "the artefact")
	same(
		mesh_hash(baked.get_node("EvoArtefact3D/Model").mesh),
		mesh_hash(artefact().to_mesh()),
		"mesh"
	)
	same(baked.get_node("EvoFlowerPot2D/Flower").texture.get_height(), 400, "the flower's pixels")
