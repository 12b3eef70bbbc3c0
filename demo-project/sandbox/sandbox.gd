class_name Sandbox
extends Node3D
## The Artefacts game: a walker with a placer, in a world that is saved and can be shared.

const MODES: Dictionary[String, int] = {
	"free": EvoWorld3D.MODE_FREE, "glued": EvoWorld3D.MODE_GLUED, "rigid": EvoWorld3D.MODE_RIGID
}
## Players arrive this far from one place, so that they do not stand in each other.
const ARRIVAL_RADIUS: float = 2.0
const THIS_MACHINE: Array[String] = ["127.0.0.1", "localhost", "::1"]

## Holds a world for each mode, and the start panel's last answers. With none, nothing is saved.
@export var folder: String = "user://sandbox"
@export var listen_address: String = "*"
@export var port: int = 24680
## Names the secret by which a world knows the player.
@export var profile: String = "default"

var _avatars: Dictionary[int, Avatar] = {}

@onready var world: EvoWorld3D = $World
@onready var walker: Walker = $Walker
@onready var placer: EvoPlacer3D = $Placer
@onready var hud: SandboxHud = $Hud
@onready var start_panel: StartPanel = $StartPanel
@onready var _terrain: Terrain = $Landscape/Terrain


func _ready() -> void:
	start_panel.recall(folder)
	start_panel.chosen.connect(_start)
	world.joined.connect(_on_joined)
	world.playable.connect(walker.set_physics_process.bind(true))
	world.left.connect(_on_left)
	walker.set_physics_process(false)


func _process(_delta: float) -> void:
	placer.reads_input = Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	var players: PackedInt64Array = world.get_players()
	for player: int in _avatars.keys():
		if player not in players:
			_avatars[player].queue_free()
			_avatars.erase(player)
	for player: int in players:
		if player not in _avatars:
			_avatars[player] = Avatar.new(world.get_player_name_of(player))
			add_child(_avatars[player])
		_avatars[player].take_pose(world.get_player_pose(player))


func _exit_tree() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


## The first Escape frees the pointer. Only a second one reaches the button that leaves.
func _input(event: InputEvent) -> void:
	var is_captured: bool = Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	if event.is_action_pressed(&"ui_cancel") and is_captured and not hud.chat.is_typing():
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and world.is_joined():
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func get_avatar(player: int) -> Avatar:
	return _avatars.get(player)


func _start(way: StartPanel.Way) -> void:
	start_panel.remember(folder)
	world.player_name = start_panel.player_name.text.strip_edges()
	world.profile = profile
	world.mode = MODES[start_panel.modes.value]
	world.world_file = folder.path_join(start_panel.modes.value + ".redb") if folder else ""
	var place: Vector2 = Vector2.from_angle(randf() * TAU) * ARRIVAL_RADIUS
	walker.position = _terrain.ground_at(place) + Vector3.UP * 0.05
	start_panel.wait("Connecting…" if way == StartPanel.Way.JOIN else "Opening the world…")
	var has_started: bool = false
	match way:
		StartPanel.Way.ALONE:
			has_started = world.play_solo()
		StartPanel.Way.HOST:
			has_started = world.host(port, listen_address)
		StartPanel.Way.JOIN:
			has_started = _join(start_panel.address.text.strip_edges())
	if not has_started:
		_on_left(EvoGenome.get_last_error())


func _join(address: String) -> bool:
	var parts: PackedStringArray = address.split(":")
	var host: String = parts[0] if parts.size() == 2 else address
	# A second window with the first one's secret would take its place, and so end its world.
	if host in THIS_MACHINE:
		world.profile = profile + "-visitor"
	return world.join(host, parts[1].to_int() if parts.size() == 2 else port)


func _on_joined() -> void:
	start_panel.hide()
	hud.show()
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	if world.is_server() and world.get_port() > 0:
		hud.chat.add_line("Others can join on port %d." % world.get_port())


func _on_left(reason: String) -> void:
	walker.set_physics_process(false)
	hud.hide()
	start_panel.ask_again(reason)
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
