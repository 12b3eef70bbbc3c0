extends SceneTree
## Writes Godot's licence, and those of all that it contains, to the file named after `--`.


func _initialize() -> void:
	var lines: PackedStringArray = [Engine.get_license_text()]
	for component: Dictionary in Engine.get_copyright_info():
		lines.append(component.name)
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				lines.append("  Copyright " + holder)
			lines.append("  Licence: " + part.license)
	var licences: Dictionary = Engine.get_license_info()
	for title: String in licences:
		lines.append("\n---- %s ----\n\n%s" % [title, licences[title]])
	var file: FileAccess = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	if file and file.store_string("\n".join(lines)):
		print("written")
	quit()
