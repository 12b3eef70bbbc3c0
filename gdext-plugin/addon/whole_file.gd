@tool
extends RefCounted
## Writes a file whole or not at all.


## Missing folders are made. Only its owner can read a private file.
static func write(path: String, bytes: PackedByteArray, is_private: bool = false) -> Error:
	var error: Error = DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	if error != OK:
		return error
	var draft: String = path + ".new"
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	if is_private:
		FileAccess.set_unix_permissions(
			draft, FileAccess.UNIX_READ_OWNER | FileAccess.UNIX_WRITE_OWNER
		)
	file.store_buffer(bytes)
	file.close()
	# Godot does not tell when a full disk refuses the last bytes.
	var is_whole: bool = FileAccess.get_file_as_bytes(draft) == bytes
	error = DirAccess.rename_absolute(draft, path) if is_whole else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error
