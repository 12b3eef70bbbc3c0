@tool
extends Control
## Takes the genomes and genome files that are dropped on its parent, from the editor or from the
## system's file manager. It shows only during such a drag.

signal received(genome: EvoGenome)
signal refused(reason: String)

const Look := preload("look.gd")
const EXTENSIONS: Array[String] = ["evo", "png"]

## What is covered. A drag that begins in there is not for this.
var area: Control


func _init(covered: Control) -> void:
	area = covered
	name = "DropZone"
	visible = false
	top_level = true


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			get_window().files_dropped.connect(_on_files_dropped)
		NOTIFICATION_EXIT_TREE:
			get_window().files_dropped.disconnect(_on_files_dropped)
		NOTIFICATION_DRAG_BEGIN:
			var rect: Rect2 = _visible_rect()
			global_position = rect.position
			size = rect.size
			visible = _can_drop_data(Vector2.ZERO, get_viewport().gui_get_drag_data())
		NOTIFICATION_DRAG_END:
			visible = false


func _draw() -> void:
	var accent: Color = Look.color(&"accent_color")
	draw_rect(Rect2(Vector2.ZERO, size), Color(accent, 0.1))
	draw_rect(Rect2(Vector2.ZERO, size).grow(-1.0), accent, false, Look.pixels(2))


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	if not data is Dictionary or not area.is_visible_in_tree():
		return false
	if data.get("resource") is EvoGenome:
		return not (data.get("from") is Node and area.is_ancestor_of(data.from))
	return _genome_file(data.get("files", [])) != ""


func _drop_data(_at: Vector2, data: Variant) -> void:
	if data.get("resource") is EvoGenome:
		received.emit(data.resource)
	else:
		_open(_genome_file(data.files))


func _on_files_dropped(files: PackedStringArray) -> void:
	# The window gets no mouse events during the system's drag.
	var pointer: Vector2 = DisplayServer.mouse_get_position() - get_window().position
	if area.is_visible_in_tree() and _visible_rect().has_point(pointer) and files:
		_open(_genome_file(files) if _genome_file(files) else files[0])


## The genome is copied, so the scene does not depend on the file.
func _open(path: String) -> void:
	var genome: EvoGenome = load(path).duplicate() if _is_stored(path) else EvoGenome.load(path)
	if genome:
		received.emit(genome)
	else:
		refused.emit(EvoGenome.get_last_error())


func _genome_file(files: Variant) -> String:
	for path: String in files:
		if path.get_extension().to_lower() in EXTENSIONS or _is_stored(path):
			return path
	return ""


## Whether it is one of the project's resource files, and holds a genome.
func _is_stored(path: String) -> bool:
	if not path.begins_with("res://") or path.get_extension().to_lower() not in ["tres", "res"]:
		return false
	return EditorInterface.get_resource_filesystem().get_file_type(path) == "EvoGenome"


func _visible_rect() -> Rect2:
	var rect: Rect2 = area.get_global_rect()
	var above: Control = area.get_parent_control()
	while above:
		if above.clip_contents:
			rect = rect.intersection(above.get_global_rect())
		above = above.get_parent_control()
	return rect
