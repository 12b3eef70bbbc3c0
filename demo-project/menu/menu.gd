class_name Menu
extends Control
## The way into each scene. Most are pictured by genomes that are new at every visit.

static var _visited: Array[String] = []
static var _is_introduction_due: bool = false


## True once, for the scene that the player has just entered for the first time.
static func take_introduction() -> bool:
	var is_due: bool = _is_introduction_due
	_is_introduction_due = false
	return is_due


func _ready() -> void:
	for door: Door in %Doors.get_children():
		door.pressed.connect(_enter.bind(door.scene))
	%Doors.get_child(0).grab_focus()


func _enter(scene: String) -> void:
	_is_introduction_due = scene not in _visited
	if _is_introduction_due:
		_visited.append(scene)
	get_tree().change_scene_to_file(scene)
