@tool
extends "editor_case.gd"


func test_the_inspector_randomises_and_mutates_in_single_undo_steps():
	var node = add(EvoSprite2D.new(), pattern(), await edit(Node2D.new()))
	await select(node)
	part("Mutate", field("genome")).pressed.emit()
	var child: EvoGenome = node.genome
	part("Mutate", field("genome")).pressed.emit()
	same([Array(child.parents), steps()], [[pattern().id], 2], "after two quick mutations")
	part("Randomise", field("genome")).pressed.emit()
	same([node.genome.species, node.genome.generation], ["pattern", 0], "after randomising")
	await undo()
	await undo()
	same(node.genome.id, child.id, "after two undos")


func test_undo_brings_back_a_breeders_population():
	var breeder = add(EvoBreeder.new(), null, await edit(Node3D.new()))
	breeder.species = "sword"
	breeder.breed_from(1)
	var edits := {species = "pattern", encoding = "classic", population_size = 3}
	for property in edits:
		await select(breeder)
		var before: Dictionary = breeder.get_state()
		field(property).emit_changed(property, edits[property])
		await frames()
		var after: Dictionary = breeder.get_state()
		same(breeder.get(property), edits[property], property)
		await undo()
		same(breeder.get_state(), before, "the state after undoing " + property)
		await redo()
		same(breeder.get_state(), after, "the state after redoing " + property)


func test_evo_files_are_resources():
	var path := FIXTURES + "sword.evo"
	same(EditorInterface.get_resource_filesystem().get_file_type(path), "EvoGenome", "its type")
	same(load(path).id, EvoGenome.load(path).id, "what it loads as")
	check(not FileAccess.file_exists(path + ".uid"), "no file is put beside it")
