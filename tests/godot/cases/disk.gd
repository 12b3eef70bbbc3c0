extends "res://support/job_case.gd"
## Files as people save them, and saving on a full disk.

const Tokens := preload("res://addons/evoforge/market/tokens.gd")
const WholeFile := preload("res://addons/evoforge/whole_file.gd")
const FOLDER := "EVOFORGE_TEST_FOLDER"
const SERVER := "http://127.0.0.1"


func test_a_genome_is_read_in_any_encoding_under_any_name():
	var genome := EvoGenome.random("sword", 1, "", {breeder = "Zoë"})
	var mark := char(0xfeff)
	for text in [genome.to_json(), genome.to_code()]:
		text = mark + text.replace("\n", "\r\n")
		for bytes in [text.to_utf8_buffer(), text.to_utf16_buffer()]:
			var path := write("Ma première épée.EVO", bytes)
			same(EvoGenome.load(path).id, genome.id, "the file")
			var loaded := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
			same(loaded.id, genome.id, "the resource")
	same(genome.save(scratch("Épée 2.PNG")), OK, "saving a picture")
	check(EvoImageFile.load(scratch("Épée 2.PNG")).image, "it is a picture")
	same(EvoGenome.load(scratch("Épée 2.PNG")).id, genome.id, "the picture's genome")


func test_a_code_is_read_as_chat_programs_pass_it_on():
	var code := pattern().to_code()
	var pasted := ["“%s”" % code, "> %s\n> %s" % [code.left(50), code.substr(50)], "`%s`" % code]
	for invisible in [0xad, 0x200b]:
		pasted.append(char(invisible).join(code.split("")))
	for text in pasted:
		same(EvoGenome.from_code(text).id, pattern().id, "the code " + text.left(12))


func test_a_full_disk_loses_nothing_that_was_saved():
	if OS.get_name() != "Linux":
		check(true, "it is skipped")
		return
	var folder := ProjectSettings.globalize_path(scratch(""))
	var building := EvoGenome.random("building", 1)
	same(building.save(scratch("a.evo")), OK, "saving")
	same(building.export_to(scratch("a.obj"), styled({size = 16})), OK, "exporting")
	same(WholeFile.write(scratch("photo.png"), [1, 2, 3]), OK, "writing")
	Tokens.write(folder, SERVER, "earlier")
	var world = await solo({world_file = scratch("world.redb"), profile = "full disk"})
	var digest: String = world.get_digest()
	world.leave()
	var saved := _files()
	OS.set_environment(FOLDER, folder)
	run_job(job_save_everything, "trap '' XFSZ; ulimit -f 0")
	same(_files(), saved, "the files")
	world.play_solo()
	await until(world.is_playable, "the world opens again")
	same(world.get_digest(), digest, "the world")
	world.leave()


func job_save_everything():
	var folder := OS.get_environment(FOLDER)
	var building := EvoGenome.random("building", 2)
	refused("too large", building.save.bind(folder.path_join("a.evo")))
	refused("too large", building.export_to.bind(folder.path_join("a.obj")))
	same(WholeFile.write(folder.path_join("photo.png"), [4]), ERR_FILE_CANT_WRITE, "writing")
	Tokens.write(folder, SERVER, "later")
	for file in ["world.redb", "new.redb"]:
		var world = new_world({world_file = folder.path_join(file), profile = "full disk"})
		world.play_solo()
		var reason: String = await world.left
		check("too large" in reason, "the reason for %s is '%s'" % [file, reason])
	var newcomer = new_world({profile = "never saved"})
	refused("cannot write the secret", newcomer.play_solo)


## The hash of each, hidden ones included.
func _files() -> Dictionary:
	var folder := DirAccess.open(scratch(""))
	folder.include_hidden = true
	var hashes := {}
	for file in folder.get_files():
		hashes[file] = FileAccess.get_md5(scratch(file))
	return hashes
