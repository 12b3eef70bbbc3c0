@tool
@icon("icons/genome_loader.svg")
class_name EvoGenomeLoader
extends ResourceFormatLoader
## Makes each [code].evo[/code] file an [EvoGenome] resource. Godot starts it by itself.
##
## The files then show in the FileSystem dock, fit any genome slot, and are exported as they are.
## [codeblock]
## $EvoModel3D.genome = load("res://sword.evo")
## [/codeblock]
## Read a player's file with [method EvoGenome.load], which runs no script whatever its name.


func _get_recognized_extensions() -> PackedStringArray:
	return ["evo"]


func _handles_type(type: StringName) -> bool:
	return ClassDB.is_parent_class(&"EvoGenome", type)


func _get_resource_type(path: String) -> String:
	return "EvoGenome" if path.get_extension().to_lower() == "evo" else ""


## Answering this keeps Godot from putting a .uid file beside each genome.
func _get_resource_uid(_path: String) -> int:
	return ResourceUID.INVALID_ID


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache: int) -> Variant:
	# An editor that is open during installation compiles this script before it loads the extension.
	var genome: Resource = ClassDB.class_call_static(&"EvoGenome", &"load", path)
	if genome == null:
		return ERR_FILE_CORRUPT
	return genome
