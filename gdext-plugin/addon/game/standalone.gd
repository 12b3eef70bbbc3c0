extends Node
## The main scene of an exported game. With [code]-- --check[/code], it replays the winning inputs
## at speed, says how that went, and quits.

const FOLDER: String = "res://game"
const CHECK_SPEED: float = 200.0
const MOST_QUIT_MSEC: int = 3000

var _player: EvoGamePlayer = EvoGamePlayer.new()


func _ready() -> void:
	get_tree().auto_accept_quit = false
	get_window().close_requested.connect(_quit.bind(0))
	_player.quit_requested.connect(_quit.bind(0))
	_player.folder = FOLDER
	add_child(_player)
	if _player.game:
		get_window().title = _player.game.get_title()
	if "--check" in OS.get_cmdline_user_args():
		_check()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.keycode == KEY_F11:
		var is_full: bool = get_window().mode == Window.MODE_FULLSCREEN
		get_window().mode = Window.MODE_WINDOWED if is_full else Window.MODE_FULLSCREEN


func _check() -> void:
	var game: EvoGame = _player.game
	for level: int in game.get_level_count() if game else 0:
		var play: EvoPlay = game.play(level)
		for direction: Vector2 in game.get_solution(level):
			play.tick(direction)
		if not play.is_won():
			push_error("The stored inputs do not win level %d" % (level + 1))
			_quit(1)
			return
	if not game:
		_quit(1)
		return
	_player.speed = CHECK_SPEED
	_player.replay()
	await _player.finished
	print("replayed to the end")
	_quit(0)


## Godot reports sounds that are still playing as leaks, and takes a moment to let go of them.
func _quit(status: int) -> void:
	if not is_instance_valid(_player):
		return
	var sounds: Array[WeakRef] = []
	for voice: AudioStreamPlayer in _player.find_children("", "AudioStreamPlayer", true, false):
		sounds.append(weakref(voice.stream))
	_player.queue_free()
	var deadline: int = Time.get_ticks_msec() + MOST_QUIT_MSEC
	var is_held: Callable = func(sound: WeakRef) -> bool: return sound.get_ref() != null
	while sounds.any(is_held) and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	get_tree().quit(status)
