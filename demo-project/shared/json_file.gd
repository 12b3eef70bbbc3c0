class_name JsonFile
extends RefCounted
## A dictionary in a file, which a full disk or a crash cannot damage.


## Null if the file is missing or holds no dictionary.
static func read(path: String) -> Variant:
	var json: JSON = JSON.new()
	if not FileAccess.file_exists(path) or json.parse(FileAccess.get_file_as_string(path)) != OK:
		return null
	return json.data if json.data is Dictionary else null


## Returns whether it is saved. The old file stays until the new one is whole.
static func write(path: String, data: Dictionary) -> bool:
	var text: String = JSON.stringify(data, "", true, true)
	var draft: String = path + ".new"
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if not file:
		return false
	file.store_string(text)
	file.close()
	# Godot does not tell when a full disk refuses the last bytes.
	if FileAccess.get_file_as_string(draft) != text:
		DirAccess.remove_absolute(draft)
		return false
	return DirAccess.rename_absolute(draft, path) == OK
