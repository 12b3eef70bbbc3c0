extends Node
## One `evoforge serve` on loopback. It stops when its input closes, so it never outlives the demo.

const ANNOUNCEMENT: String = "listening on "
const PATIENCE_MSEC: int = 60000

## Empty unless it is running.
var url: String

var _pipes: Dictionary
var _log: FileAccess


## Keeps its data and its log in the folder, and returns whether it started.
func start(program: String, folder: String, port: int, rules: PackedStringArray) -> bool:
	DirAccess.make_dir_recursive_absolute(folder)
	_log = FileAccess.open(folder.path_join("server.log"), FileAccess.WRITE)
	var arguments: PackedStringArray = ["serve", "--stop-with-stdin", "--data", folder]
	arguments.append_array(["--listen", "127.0.0.1:%d" % port])
	for rule: String in rules:
		arguments.append_array(["--set", rule])
	_pipes = OS.execute_with_pipe(program, arguments, false)
	var said: String = ""
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while _is_running() and not "\n" in said and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
		said += _pipes.stdio.get_buffer(4096).get_string_from_utf8()
	if said.begins_with(ANNOUNCEMENT):
		url = said.get_slice("\n", 0).trim_prefix(ANNOUNCEMENT).strip_edges()
	else:
		await stop()
	return not url.is_empty()


func stop() -> void:
	url = ""
	if _pipes:
		_pipes.stdio.close()
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while _is_running() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	_copy_log()
	_pipes = {}


func _process(_delta: float) -> void:
	_copy_log()


# A server whose log nobody read would stall once the pipe was full.
func _copy_log() -> void:
	var news: PackedByteArray = _pipes.stderr.get_buffer(16384) if _pipes else PackedByteArray()
	if news and _log:
		_log.store_buffer(news)
		_log.flush()


func _is_running() -> bool:
	return _pipes and OS.is_process_running(_pipes.pid)
