class_name Arcade
extends Node
## Type a theme, watch its levels evolve, and play the game that comes of it.

const SUGGESTIONS: Array[String] = [
	"lonely lighthouse", "volcano", "winter", "haunted graveyard", "sweet shop", "robots in space"
]
const WORDS_SHOWN: int = 14

## Null while the drawing board is on show.
var player: EvoGamePlayer

var _map: ImageTexture = ImageTexture.new()
## Kept, since a label logs errors if its font is freed before it is laid out anew.
var _font: FontFile

@onready var designer: EvoGameDesigner = $Designer


func _ready() -> void:
	for suggestion: String in SUGGESTIONS:
		var button: Button = Button.new()
		button.name = suggestion
		button.text = suggestion
		button.pressed.connect(design.bind(suggestion))
		%Suggestions.add_child(button)
	%Map.texture = _map
	%Theme.text_submitted.connect(design)
	%Design.pressed.connect(func() -> void: design(%Theme.text))
	%Play.pressed.connect(_play)
	designer.progressed.connect(_show_progress)
	designer.failed.connect(func(message: String) -> void: %Activity.text = message)
	designer.finished.connect(_offer)
	%Theme.grab_focus()


func design(theme: String) -> void:
	designer.cancel()
	%Play.disabled = true
	%Progress.value = 0.0
	if theme.strip_edges().is_empty():
		theme = SUGGESTIONS.pick_random()
	%Theme.text = theme
	designer.theme = theme
	designer.start()


func _show_progress(progress: float, activity: String, map: Image) -> void:
	var reading: Dictionary = designer.get_reading()
	%Title.text = reading.title
	%Title.remove_theme_font_override(&"font")
	%Origin.text = reading.title_origin
	%Facts.text = (
		"Word: %s\nMood: %s\nSetting: %s" % [reading.word, reading.mood, reading.landscape]
	)
	%Words.text = ", ".join(reading.associations.slice(0, WORDS_SHOWN))
	%Progress.value = progress
	%Activity.text = activity
	%Invitation.hide()
	_map.set_image(map)


func _offer(game: EvoGame) -> void:
	if not game:
		return
	_font = FontFile.new()
	_font.data = game.get_file(game.get_plan().font)
	%Title.add_theme_font_override(&"font", _font)
	%Activity.text = "%d levels, each won by a simulated player" % game.get_level_count()
	%Play.disabled = false
	%Play.grab_focus()


func _play() -> void:
	player = EvoGamePlayer.new()
	player.game = designer.get_game()
	player.quit_requested.connect(_leave)
	$Board.hide()
	add_child(player)


## The field has the focus from the start, and would keep Escape from the way back.
func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		%Theme.release_focus()


func _unhandled_input(event: InputEvent) -> void:
	if player and event.is_action_pressed(&"ui_cancel"):
		_leave()


func _leave() -> void:
	if player:
		player.queue_free()
		player = null
		$Board.show()
		%Play.grab_focus()
