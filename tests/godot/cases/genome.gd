extends "res://support/case.gd"

const PICBREEDER_XML := """<data><genome><nodes>
<node label="x" type="in"><marking branch="1" id="1"/><activation>identity(x)</activation></node>
<node label="ink" type="out"><marking branch="1" id="2"/><activation>sin(x)</activation></node>
</nodes><links>
<link><source branch="1" id="1"/><target branch="1" id="2"/><weight>2.0</weight></link>
</links></genome></data>"""


func test_a_seed_decides_a_starter():
	for species in EvoGenome.get_species_names():
		var ids := {}
		for seed_value in [0, 1, -1, -9223372036854775807 - 1]:
			var genome := EvoGenome.random(species, seed_value)
			same(genome.id, EvoGenome.random(species, seed_value).id, "a second try")
			same([genome.species, genome.generation], [species, 0], "its origin")
			ids[genome.id] = true
		same(ids.size(), 4, "distinct starters")


func test_encoding_and_breeding_settings_apply():
	same(EvoGenome.random("artefact", 1, "classic").encoding, "classic", "encoding")
	var typed: Dictionary[String, String] = {"symmetry": "spiral", "breeder": "Ada"}
	var genome := EvoGenome.random("artefact", 1, "", typed)
	same([genome.get_traits().symmetry, genome.breeder], ["spiral", "Ada"], "settings")
	same(genome.mutated(1, {breeder = "Bo"}).breeder, "Bo", "the child's breeder")


func test_offspring_know_their_parents():
	var mother := artefact(1)
	var litter := mother.litter(4, 9)
	same(litter.size(), 4, "litter size")
	same(litter[3].parents, PackedStringArray([mother.id]), "a child's parents")
	var cross := litter[0].crossed(mother.mutated(2), 3)
	same(cross.parents, PackedStringArray([litter[0].id, mother.mutated(2).id]), "two parents")
	same(cross.generation, 2, "generation")


func test_every_stored_form_reads_back():
	var genome := artefact()
	same(EvoGenome.from_code(genome.to_code()).id, genome.id, "share code")
	same(EvoGenome.from_code(genome.to_json()).id, genome.id, "JSON")
	for file in ["a.evo", "a.png"]:
		same(genome.save(scratch(file)), OK, "saving " + file)
		same(EvoGenome.load(scratch(file)).id, genome.id, file)
		var bytes := FileAccess.get_file_as_bytes(scratch(file))
		same(EvoGenome.from_bytes(bytes).id, genome.id, "the bytes of " + file)


func test_godot_reads_exported_files():
	var genome := pattern()
	var style := styled({size = 40})
	same(genome.export_to(scratch("a.png"), style), OK, "exporting a picture")
	var image := Image.load_from_file(scratch("a.png"))
	image.convert(Image.FORMAT_RGBA8)
	same(image_hash(image), image_hash(genome.to_image(style)), "its pixels")
	same(artefact().export_to(scratch("a.glb")), OK, "exporting a mesh")
	var state := GLTFState.new()
	same(GLTFDocument.new().append_from_file(scratch("a.glb"), state), OK, "reading it")
	same(state.get_meshes().size(), 1, "meshes")


func test_a_genome_survives_godots_json():
	var genome := artefact(9007199254740993).mutated(-3)
	var text := JSON.stringify(JSON.parse_string(genome.to_json()), "", true, true)
	same(EvoGenome.from_code(text).id, genome.id, "after parsing and writing its JSON")
	var save_game = JSON.parse_string(JSON.stringify({"item": genome.to_code()}))
	same(EvoGenome.from_code(save_game.item).id, genome.id, "as a code in a saved game")


func test_a_shared_resource_file_is_never_loaded():
	var script := GDScript.new()
	script.source_code = 'extends Resource\nfunc _init(): Engine.set_meta("script_ran", true)'
	script.reload()
	ResourceSaver.save(script.new(), scratch("gift.tres"))
	check(Engine.has_meta("script_ran"), "the script leaves a mark when it runs")
	Engine.remove_meta("script_ran")
	same(
		refused("not a genome", func(): return EvoGenome.load(scratch("gift.tres"))), null, "result"
	)
	check(not Engine.has_meta("script_ran"), "reading the file ran no script")


func test_picbreeder_is_imported_zipped_or_not():
	var plain := EvoGenome.load_picbreeder(write("a.xml", PICBREEDER_XML.to_utf8_buffer()))
	same([plain.species, plain.encoding], ["pattern", "classic"], "its kind")
	var zip := ZIPPacker.new()
	zip.open(scratch("a.zip"))
	zip.start_file("a.xml")
	zip.write_file(PICBREEDER_XML.to_utf8_buffer())
	zip.close_file()
	zip.close()
	same(EvoGenome.load_picbreeder(scratch("a.zip")).id, plain.id, "zipped")


func test_voxels_describe_their_block():
	var voxels := artefact().to_voxels(styled({resolution = 12, scale = 3.0}))
	var size: Vector3i = voxels.size
	same(voxels.cells.size(), 4 * size.x * size.y * size.z, "bytes")
	check(is_equal_approx(size[size.max_axis_index()] * voxels.cell_size, 3.0), "3 m long")


func test_a_repeated_grow_comes_from_a_cache_that_can_be_sized():
	var grow := func(): return image_hash(pattern().to_image(styled({size = 64})))
	EvoGenome.set_cache_capacity(0)
	var grown: String = grow.call()
	same(EvoGenome.get_cache_bytes(), 0, "the bytes while it is off")
	EvoGenome.set_cache_capacity(32 << 20)
	same([grow.call(), grow.call()], [grown, grown], "the pictures")
	check(EvoGenome.get_cache_bytes() > 64 * 64 * 4, "it holds the picture")
	refused("cannot hold -1 bytes", func(): EvoGenome.set_cache_capacity(-1))


func test_front_faces_are_clockwise_and_normals_point_out():
	var arrays := artefact().to_mesh(styled({surface = "blocky"})).surface_get_arrays(0)
	var corners := Array(arrays[Mesh.ARRAY_INDEX].slice(0, 3))
	var points := corners.map(func(index): return arrays[Mesh.ARRAY_VERTEX][index])
	var front := Plane(points[0], points[1], points[2]).normal
	check(front.dot(arrays[Mesh.ARRAY_NORMAL][corners[0]]) > 0.99, "the normal faces the front")


func test_a_genome_never_changes():
	var genome := artefact()
	refused("never changes", genome.set_code.bind(pattern().to_code()))
	same(genome.id, artefact().id, "its id")
	same(genome.duplicate().id, genome.id, "a duplicate's id")
