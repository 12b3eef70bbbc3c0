extends "res://support/case.gd"


func test_a_morph_runs_from_one_genome_to_the_other():
	var morph := EvoMorph.new()
	morph.from = artefact()
	morph.to = morph.from.litter(1, 0)[0]
	var hashes := [0.0, 0.5, 1.0].map(func(weight): return mesh_hash(morph.to_mesh(weight)))
	same(hashes[0], mesh_hash(morph.from.to_mesh()), "the first mesh")
	same(hashes.count(hashes[1]), 1, "meshes like the middle one")
	same(image_hash(morph.to_image(1.0)), image_hash(morph.to.to_image()), "the last picture")


func test_a_morph_of_two_species_is_refused():
	var morph := EvoMorph.new()
	morph.from = artefact()
	morph.to = pattern()
	same(refused("cannot morph", func(): return morph.to_mesh(0.5)), null, "the mesh")


func test_a_pattern_gives_a_shader_and_an_artefact_does_not():
	check(pattern().to_shader().code.contains("shader_type canvas_item"), "it is for 2D")
	same(refused("can be a shader", func(): return artefact().to_shader()), null, "the shader")
