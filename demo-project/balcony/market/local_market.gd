extends Node
## Runs the server of the balcony's market, unless the environment variable EVOFORGE_MARKET has the
## address of another. The command is EVOFORGE_COMMAND, or else `evoforge` beside the exported demo.

signal opened

const Neighbours := preload("neighbours.gd")
const ServerProcess := preload("server_process.gd")
## A remembered token and a gift link hold only for the same address.
const USUAL_PORT: int = 7879
const ANY_PORT: int = 0
## As many as the terrace has.
const POTS: String = "market.pots=7"

var command: String = _find_command()
## Empty until it has opened.
var url: String = OS.get_environment("EVOFORGE_MARKET")
## What to tell the player while there is no address.
var excuse: String = "The market is still opening. Try again in a moment."
## Whether the player's own market has yet to be started.
var is_wanted: bool = url.is_empty()

var _server: ServerProcess = ServerProcess.new()


func _ready() -> void:
	add_child(_server)


## Opens the player's own market, whose data is kept between runs.
func open_if_wanted() -> void:
	if is_wanted:
		is_wanted = false
		open(ProjectSettings.globalize_path("user://market"), 30.0, USUAL_PORT)


func open(folder: String, grow_seconds: float, port: int = ANY_PORT) -> void:
	url = ""
	if not FileAccess.file_exists(command):
		excuse = "There is no market, since the command `evoforge` is not beside the demo."
		return
	var rules: PackedStringArray = [POTS, "market.grow_seconds=%s" % grow_seconds]
	if (
		await _settle_neighbours(folder)
		and (
			await _server.start(command, folder, port, rules)
			or await _server.start(command, folder, ANY_PORT, rules)
		)
	):
		url = _server.url
		opened.emit()
	else:
		excuse = "The market did not open. See " + folder.path_join("server.log")


# They need generations of flowers, so they get a server of their own on which those grow at once.
func _settle_neighbours(folder: String) -> bool:
	var hurried: PackedStringArray = [POTS, "market.grow_seconds=0", "rates.enabled=false"]
	if not await _server.start(command, folder, ANY_PORT, hurried):
		return false
	var neighbours: Neighbours = Neighbours.new()
	add_child(neighbours)
	await neighbours.move_in(_server.url)
	neighbours.queue_free()
	await _server.stop()
	return true


static func _find_command() -> String:
	if OS.get_environment("EVOFORGE_COMMAND"):
		return OS.get_environment("EVOFORGE_COMMAND")
	var folder: String = OS.get_executable_path().get_base_dir()
	if folder.ends_with(".app/Contents/MacOS"):
		folder = folder.path_join("../../..").simplify_path()
	return folder.path_join("evoforge.exe" if OS.has_feature("windows") else "evoforge")
