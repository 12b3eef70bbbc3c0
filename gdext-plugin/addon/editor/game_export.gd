@tool
extends EditorExportPlugin
## Adds to an export the files that Godot would convert or leave out: each designed game's folder,
## and the lexicon with its credits if the project names the designer. The preset's exclusion filter
## holds for both.

const ADDON: String = "res://addons/evoforge"
const LEXICON: String = ADDON + "/game/lexicon.bin"
const CREDITS: String = ADDON + "/game/lexicon-credits.txt"
const PLAN: String = "game.json"

var _names_designer: bool


func _get_name() -> String:
	return "Evoforge"


func _export_begin(_tags: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_names_designer = false
	_visit("res://")
	if _names_designer and FileAccess.file_exists(LEXICON) and not _is_excluded(LEXICON):
		_add(LEXICON)
		add_file(CREDITS, FileAccess.get_file_as_bytes(CREDITS), false)


func _visit(folder: String) -> void:
	var files: PackedStringArray = DirAccess.get_files_at(folder)
	var is_game: bool = PLAN in files and _says(folder.path_join(PLAN), '"theme_word"')
	for file: String in files:
		var path: String = folder.path_join(file)
		if is_game and file.get_extension() != "import":
			_add(path)
		elif not _names_designer and file.get_extension() in ["gd", "cs", "tscn", "scn"]:
			# A binary scene cannot be searched.
			_names_designer = file.ends_with(".scn") or _says(path, "EvoGameDesigner")
	var directory: DirAccess = DirAccess.open(folder)
	for child: String in directory.get_directories() if directory else PackedStringArray():
		var path: String = folder.path_join(child)
		if path != ADDON and not child.begins_with(".") and not directory.is_link(child):
			_visit(path)


func _says(path: String, words: String) -> bool:
	return words in FileAccess.get_file_as_bytes(path).get_string_from_ascii()


func _add(path: String) -> void:
	if not _is_excluded(path):
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _is_excluded(path: String) -> bool:
	for filter: String in get_export_preset().get_exclude_filter().split(",", false):
		var pattern: String = filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false
