extends SceneTree
## Compiles every script of the add-on. Godot logs those that fail.


func _initialize() -> void:
	if _load_all("res://addons/evoforge") > 0:
		print("loaded")
	quit()


func _load_all(folder: String) -> int:
	var count: int = 0
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd") and load(folder.path_join(file)):
			count += 1
	for inner: String in DirAccess.get_directories_at(folder):
		count += _load_all(folder.path_join(inner))
	return count
