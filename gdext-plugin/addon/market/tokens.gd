extends RefCounted
## Keeps one token for each server, each in a file named after the server's address.

const WholeFile := preload("../whole_file.gd")
const TOKEN: String = r"^[\w.~+/=-]{1,512}\z"


## Whether it can stand in a header.
static func is_well_formed(token: String) -> bool:
	return RegEx.create_from_string(TOKEN).search(token) != null


static func read(folder: String, url: String) -> String:
	var path: String = _path(folder, url)
	var token: String = FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
	return token if is_well_formed(token) else ""


## An empty token removes the file.
static func write(folder: String, url: String, token: String) -> void:
	var path: String = _path(folder, url)
	if token.is_empty():
		DirAccess.remove_absolute(path)
		return
	if WholeFile.write(path, token.to_utf8_buffer(), true) != OK:
		push_warning("Evoforge: cannot write %s, so the player must sign in again next time" % path)


static func _path(folder: String, url: String) -> String:
	return folder.path_join(url.sha256_text() + ".token")
