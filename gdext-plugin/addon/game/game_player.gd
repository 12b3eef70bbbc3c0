@tool
@icon("../icons/game_player.svg")
class_name EvoGamePlayer
extends Node
## Plays a designed game, from its title screen to its ending.
##
## It brings its own camera, light, sound and screens, and reads the arrow keys, WASD and any
## gamepad with no input map. Its signals arrive at the end of the frame.
## [codeblock]
## var player := EvoGamePlayer.new()
## player.folder = "user://games/lighthouse"
## player.finished.connect(func(score: int) -> void: print("Won with ", score))
## add_child(player)
## [/codeblock]

## [member folder] could not be opened. The screen says the same.
signal failed(message: String)
## [member state] has changed.
signal state_changed(state: EvoGamePlayer.State)
## A try at a level began. Levels count from 0.
signal level_started(level: int)
## What [method get_score] gives has changed.
signal score_changed(score: int)
## Something happened in the level, as [method EvoPlay.tick] tells it.
signal happened(event: Dictionary)
## The player died. The level begins again after a moment.
signal died
## The player reached a level's exit. The next begins after a moment.
signal level_won(level: int)
## The last level was won, and the ending is on the screen.
signal finished(score: int)
## The player chose Quit, which the menus offer only while this signal is connected.
signal quit_requested

## What is on the screen. [constant EMPTY] is a message that there is no game.
enum State { EMPTY, TITLE, PLAYING, PAUSED, DIED, LEVEL_WON, ENDED }

# These names and the type of a state are prefixed, as a game's own classes would take their place.
const EvoControls := preload("controls.gd")
const EvoScreen := preload("screen/screen.gd")
const EvoSounds := preload("sounds.gd")
const EvoView := preload("view.gd")
const _NO_GAME: String = "It has no game. Set folder, or set game from a script."
const _INTERLUDE_SECONDS: float = 1.6
## After a longer frame the game falls behind, so that a hitch never kills the player.
const _LONGEST_FRAME_SECONDS: float = 0.1

## The folder of the game to play: in [code]res://[/code], in [code]user://[/code], or absolute.
@export_dir var folder: String:
	set(value):
		folder = value
		update_configuration_warnings()
		if _screen:
			_open_folder()
## How fast the game runs, where 1 is real time.
@export_range(0.1, 4.0, 0.05, "or_greater") var speed: float = 1.0
## The bus that its music and sounds go to.
@export var audio_bus: StringName = &"Master":
	set(value):
		audio_bus = value
		if _sounds:
			_sounds.set_bus(value)

## The game, from [member folder] or from a designer. Setting it shows its title screen.
var game: EvoGame:
	set(value):
		game = value
		if _screen:
			_present(_NO_GAME)
## What is on the screen.
var state: EvoGamePlayer.State:
	get:
		return _state

var _state: EvoGamePlayer.State = State.EMPTY
var _level: int = 0
var _play: EvoPlay
var _is_replaying: bool = false
var _solution: PackedVector2Array
## The points of the levels before this one.
var _banked: int = 0
var _told_score: int = 0
## Ticks that are due. Its fraction is how far the picture is between two ticks.
var _due: float = 0.0
var _seconds_in_state: float = 0.0
var _controls: EvoControls
var _screen: EvoScreen
var _sounds: EvoSounds
var _view: EvoView


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and not _screen and not Engine.is_editor_hint():
		_build()
	elif what == NOTIFICATION_INTERNAL_PROCESS and _play:
		var delta: float = minf(get_process_delta_time(), _LONGEST_FRAME_SECONDS)
		_advance(delta * clampf(speed, 0.0, 10_000.0) if is_finite(speed) else delta)
		_view.show_frame(delta, _due if _state == State.PLAYING else 1.0)
		_screen.hud.show_frame(delta, _play, get_score())


func _get_configuration_warnings() -> PackedStringArray:
	if folder.is_empty():
		return [_NO_GAME]
	if not folder.begins_with("user://") and not FileAccess.file_exists(folder + "/game.json"):
		return ["Its folder holds no game.json. Set folder to one that the designer wrote."]
	return []


## Begins a level with no points, and gives false if there is no such level.
func start(level: int = 0) -> bool:
	return _start(level, false)


## Like [method start], but the simulated player's winning inputs play, up to the ending.
func replay(level: int = 0) -> bool:
	return _start(level, true)


## Begins the present level again.
func retry() -> void:
	if _state in [State.PLAYING, State.PAUSED, State.DIED]:
		_begin(_level)


## Stops the level and shows a menu, or goes on.
func set_paused(is_paused: bool) -> void:
	if _state == (State.PLAYING if is_paused else State.PAUSED):
		_enter(State.PAUSED if is_paused else State.PLAYING)


## Gives up what is being played, and goes back to the title screen.
func show_title() -> void:
	if _play:
		_banked = 0
		_set_up(0)
		_enter(State.TITLE)


## The level that is on the screen, from 0.
func get_level() -> int:
	return _level


## The points of the levels that were won and of the present try.
func get_score() -> int:
	return _banked + (_play.get_score() if _play else 0)


## The present try at a level, for its positions, keys and timers. With no game it is null.
func get_play() -> EvoPlay:
	return _play


func _build() -> void:
	_controls = EvoControls.new()
	_controls.pause_pressed.connect(func() -> void: set_paused(_state == State.PLAYING))
	_controls.retry_pressed.connect(retry)
	_view = EvoView.new()
	_sounds = EvoSounds.new()
	_screen = EvoScreen.new()
	for part: Node in [_controls, _view, _sounds, _screen]:
		add_child(part, false, INTERNAL_MODE_FRONT)
	_sounds.set_bus(audio_bus)
	_screen.offers_quit = func() -> bool: return not quit_requested.get_connections().is_empty()
	_screen.chosen.connect(_obey)
	set_process_internal(true)
	if game:
		_present("")
	else:
		_open_folder()


func _open_folder() -> void:
	game = null if folder.is_empty() else EvoGame.load(folder)
	if not game and not folder.is_empty():
		var message: String = EvoGenome.get_last_error()
		_screen.show_message(message)
		_tell(&"failed", [message])


func _present(message_if_none: String) -> void:
	var plan: Dictionary = game.get_plan() if game else {}
	_view.take(game, plan)
	_sounds.take(game, plan)
	_screen.take(game, plan)
	_play = game.play(0) if game else null
	show_title()
	if not game:
		_banked = 0
		_level = 0
		_screen.show_message(message_if_none)
		_enter(State.EMPTY)


func _obey(choice: StringName) -> void:
	match choice:
		&"Play":
			start()
		&"Watch":
			replay()
		&"Resume":
			set_paused(false)
		&"Retry":
			retry()
		&"Title":
			show_title()
		&"Quit":
			_tell(&"quit_requested")


func _start(level: int, is_replaying: bool) -> bool:
	if not _play or not is_inside_tree():
		push_error("Evoforge: add the EvoGamePlayer to the tree, and give it a game, first")
		return false
	if not game.play(level):
		return false
	_is_replaying = is_replaying
	_banked = 0
	_begin(level)
	return true


func _begin(level: int) -> void:
	_set_up(level)
	_screen.hud.begin(level, _is_replaying)
	_enter(State.PLAYING)
	_tell(&"level_started", [level])


func _set_up(level: int) -> void:
	_level = level
	_play = game.play(level)
	_solution = game.get_solution(level)
	_due = 0.0
	_view.begin(level, _play)
	_sounds.zone = _play.get_zone()
	_screen.fade_in()
	_tell_score()


func _advance(seconds: float) -> void:
	_seconds_in_state += seconds
	if _state == State.PLAYING:
		_due += seconds * EvoPlay.TICKS_PER_SECOND
		while _due >= 1.0 and _state == State.PLAYING:
			_due -= 1.0
			_tick()
	elif _seconds_in_state < _INTERLUDE_SECONDS:
		return
	elif _state == State.DIED:
		# Only an edited level kills the simulated player, and it would do so for ever.
		_is_replaying = false
		_begin(_level)
	elif _state == State.LEVEL_WON and _level + 1 < game.get_level_count():
		_banked = get_score()
		_begin(_level + 1)
	elif _state == State.LEVEL_WON:
		_enter(State.ENDED)
		_tell(&"finished", [get_score()])


func _tick() -> void:
	var ticks: int = _play.get_ticks()
	if _is_replaying and ticks >= _solution.size():
		_is_replaying = false
		_screen.hud.begin(_level, false)
	var direction: Vector2 = _solution[ticks] if _is_replaying else _controls.get_direction()
	# A level waits for the first step, so that its hint can be read.
	if ticks == 0 and direction == Vector2.ZERO and not _is_replaying:
		return
	var events: Array[Dictionary] = _play.tick(direction)
	_view.follow_tick(events)
	_sounds.zone = _play.get_zone()
	for event: Dictionary in events:
		_sounds.play_effect(event.kind)
		_tell(&"happened", [event])
	_tell_score()
	if _play.is_dead():
		_sounds.play_effect("died")
		_enter(State.DIED)
		_tell(&"died")
	elif _play.is_won():
		_sounds.play_effect("won")
		_enter(State.LEVEL_WON)
		_tell(&"level_won", [_level])


func _enter(next: EvoGamePlayer.State) -> void:
	_seconds_in_state = 0.0
	_controls.is_listening = next in [State.PLAYING, State.PAUSED]
	_view.is_orbiting = next in [State.TITLE, State.ENDED]
	_view.is_paused = next == State.PAUSED
	_sounds.is_hushed = next == State.PAUSED
	match next:
		State.TITLE:
			_screen.show_title()
		State.PLAYING:
			_screen.show_play("")
		State.PAUSED:
			_screen.show_pause(_level)
		State.DIED:
			_screen.show_play("Ouch!")
		State.LEVEL_WON:
			_screen.show_play("Well done!")
		State.ENDED:
			_screen.show_ending(get_score(), _is_replaying)
	if next != _state:
		_state = next
		_tell(&"state_changed", [next])


func _tell_score() -> void:
	if get_score() != _told_score:
		_told_score = get_score()
		_tell(&"score_changed", [_told_score])


## Deferred, so that a handler may do anything to this node.
func _tell(signal_name: StringName, arguments: Array = []) -> void:
	emit_signal.bindv([signal_name] + arguments).call_deferred()
