extends Node
## A dedicated server for an EvoWorld3D. Ctrl+C or SIGTERM stops it cleanly.

const USAGE := """Usage:
godot --headless --path GAME res://addons/evoforge/server/server.tscn -- [OPTIONS]
  --port=24680            UDP; 0 takes a free one
  --address=*             the local address to listen on
  --world=FILE            made if missing; by default user://evoforge/world.redb
  --mode=free             for a new world: free, glued or rigid
  --landscape=SCENE       the game's ground; by default a plane at height 0
  --style=RESOURCE        the game's EvoStyle, if that changes the scale"""
const MODES := ["free", "glued", "rigid"]
const WRONG_USAGE := 2

var _world := EvoWorld3D.new()
var _options: Dictionary[String, String] = {
	"port": "24680",
	"address": "*",
	"world": _world.world_file,
	"mode": "free",
	"landscape": "",
	"style": "",
}


func _ready() -> void:
	Engine.max_fps = 60
	_world.auto_start = false
	_world.dedicated = true
	add_child(_world)
	var fault := _read_options()
	if not fault:
		fault = _set_up()
	if fault:
		printerr(fault, "\n", USAGE)
		get_tree().quit(WRONG_USAGE)
		return
	_world.opened.connect(_on_opened)
	_world.left.connect(_on_left)
	_world.quit_when_interrupted()
	if not _world.host(int(_options.port), _options.address):
		get_tree().quit(1)


## Returns what is wrong, if anything is.
func _read_options() -> String:
	for argument in OS.get_cmdline_user_args():
		var parts := argument.trim_prefix("--").split("=", true, 1)
		if parts.size() < 2 or parts[0] not in _options:
			return "%s is not an option." % argument
		_options[parts[0]] = parts[1]
	if not _options.port.is_valid_int():
		return "The port must be a number."
	if not _options.world:
		return "The world needs a file."
	return "" if _options.mode in MODES else "There is no mode %s." % _options.mode


## Returns what is wrong, if anything is.
func _set_up() -> String:
	_world.world_file = _options.world
	_world.mode = MODES.find(_options.mode)
	if _options.style:
		_world.style = _load(_options.style) as EvoStyle
		if not _world.style:
			return "%s is not an EvoStyle." % _options.style
	if not _options.landscape:
		add_child(_flat_ground())
		return ""
	var landscape := _load(_options.landscape) as PackedScene
	if not landscape:
		return "%s is not a scene." % _options.landscape
	add_child(landscape.instantiate())
	return ""


func _load(path: String) -> Resource:
	return load(path) if ResourceLoader.exists(path) else null


func _flat_ground() -> StaticBody3D:
	var ground := StaticBody3D.new()
	var plane := CollisionShape3D.new()
	plane.shape = WorldBoundaryShape3D.new()
	ground.add_child(plane)
	return ground


func _on_opened() -> void:
	print("Serving %s (%s) on port %d" % [_options.world, MODES[_world.mode], _world.get_port()])


func _on_left(reason: String) -> void:
	print("Stopped. ", reason if reason else "The world is saved.")
	get_tree().quit(1 if reason else 0)
