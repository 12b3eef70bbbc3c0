class_name BalconySave
extends RefCounted
## Keeps a balcony in one JSON file. A file that cannot be read is left as it is.

static var path: String = "user://balcony.json"

var _keepers: Dictionary[String, Object]
var _is_damaged: bool = false


## Each keeper has `get_state()` and `set_state()`.
func _init(keepers: Dictionary[String, Object]) -> void:
	_keepers = keepers


## Returns what went wrong, if anything. The keepers are then as they were.
func read() -> String:
	if not FileAccess.file_exists(path):
		return ""
	var fresh: Dictionary = _gather()
	var saved: Variant = JsonFile.read(path)
	var cause: String = "it is not a saved balcony" if saved == null else _restore(saved)
	if cause.is_empty():
		return ""
	_restore(fresh)
	_is_damaged = true
	var remedy: String = "Nothing will be saved until you repair or remove %s"
	return "The save is damaged: %s.\n%s" % [cause, remedy % ProjectSettings.globalize_path(path)]


## Returns what went wrong, if anything. The old file stays until the new one is whole.
func write() -> String:
	if _is_damaged or JsonFile.write(path, _gather()):
		return ""
	return "Cannot write %s. Check its folder and the disk." % ProjectSettings.globalize_path(path)


func _gather() -> Dictionary:
	var states: Dictionary = {}
	for key: String in _keepers:
		states[key] = _keepers[key].get_state()
	return states


func _restore(states: Dictionary) -> String:
	for key: String in _keepers:
		if states.get(key) is not Dictionary:
			return "it lacks " + key
		if not _keepers[key].set_state(states[key]):
			return EvoGenome.get_last_error()
	return ""
