extends Node
## Plants the artefact in the scene that the newcomer saved.


func _ready() -> void:
	var first: Node = load("res://first.tscn").instantiate()
	add_child(first)
	var artefact: EvoArtefact3D = first.get_node("EvoArtefact3D")
	var seeds: Array[EvoSeed3D] = artefact.plant()
	var designer: EvoGameDesigner = EvoGameDesigner.new()
	add_child(designer)
	var credits: String = designer.lexicon_file.get_base_dir().path_join("lexicon-credits.txt")
	var claims: Dictionary[String, bool] = {
		"an artefact drops five seeds": seeds.size() == 5,
		"a seed has a mesh": seeds[0].genome.to_mesh().get_faces().size() > 0,
		"a .evo file loads": load("res://first.evo").to_code() == artefact.genome.to_code(),
		"the lexicon is there": FileAccess.file_exists(designer.lexicon_file),
		"its credits are too": "WordNet" in FileAccess.get_file_as_string(credits),
	}
	var untrue: Variant = claims.find_key(false)
	print("it is not so that " + untrue if untrue else "the game works")
	get_tree().quit()
