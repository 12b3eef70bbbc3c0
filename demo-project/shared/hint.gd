class_name Hint
extends RichTextLabel
## A line that says what to do next, with its gestures in gold.

const GESTURES: String = "\\b(Click|Right-click|Drag|Right-drag|Scroll|Drop)\\b"

## Plain text, since it may hold a player's name or a file's.
@export var words: String:
	set = _set_words

var _gestures: RegEx = RegEx.create_from_string(GESTURES)


func _init() -> void:
	bbcode_enabled = true
	fit_content = true
	mouse_filter = MOUSE_FILTER_IGNORE


func _set_words(new_words: String) -> void:
	words = new_words
	text = _gestures.sub(words.replace("[", "[lb]"), "[color=#ffca5f]$1[/color]", true)
