extends "res://support/case.gd"
## The fixtures that Rust and C are held to as well.


func test_growth_matches_the_golden_hashes():
	for row in table("golden.json"):
		var genome := EvoGenome.load(FIXTURES + row.genome)
		var style := styled(row.style)
		var hashes := []
		match row.output:
			"mesh":
				hashes.append(mesh_hash(genome.to_mesh(style)))
				# It bakes a building, which the tests of buildings cover.
				if genome.species != "building":
					hashes.append(mesh_hash(_showing(EvoMesh.new(), genome, style)))
				hashes.append(mesh_hash(add(_showing(EvoModel3D.new(), genome, style)).mesh))
			"image":
				var sprite = add(_showing(EvoSprite2D.new(), genome, style))
				hashes.append(sha256(genome.to_image(style).get_data()))
				hashes.append(image_hash(_showing(EvoTexture.new(), genome, style).get_image()))
				hashes.append(image_hash(sprite.texture.get_image()))
			_:
				hashes.append(sha256(genome.to_voxels(style).cells))
		for found in hashes:
			same(found, row.sha256, "%s of %s in %s" % [row.output, row.genome, row.style])


func test_ids_and_traits_match_the_other_faces():
	for row in table("identities.json"):
		var genome := EvoGenome.load(FIXTURES + row.genome)
		same(genome.id, row.id, "id")
		same(genome.fingerprint, row.fingerprint, "fingerprint")
		same(JSON.stringify(genome.get_traits()), JSON.stringify(row.traits), "traits")


func test_broken_genomes_are_refused_with_their_cause():
	for row in table("broken.json"):
		var path: String = FIXTURES + row.genome
		var text := FileAccess.get_file_as_string(path)
		same(refused(row.says, func(): return EvoGenome.load(path)), null, path)
		check(row.genome in EvoGenome.get_last_error(), "the error names the file")
		same(refused(row.says, func(): return EvoGenome.from_code(text)), null, path)


func _showing(object, genome, style):
	object.style = style
	object.genome = genome
	return object
