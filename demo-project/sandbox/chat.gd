class_name Chat
extends VBoxContainer
## The last few lines, and a box that Enter opens. What players write is never read as markup.

signal written(text: String)

const MOST_LINES: int = 6
const SHOWN_SECONDS: float = 20.0

@onready var lines: VBoxContainer = $Lines
@onready var _box: LineEdit = $Box


func _ready() -> void:
	_box.text_submitted.connect(_submit)
	_box.focus_exited.connect(_box.hide)


func _process(_delta: float) -> void:
	for line: Control in lines.get_children():
		var age: float = (Time.get_ticks_msec() - line.get_meta(&"time")) / 1000.0
		line.modulate.a = 1.0 if is_typing() else clampf(SHOWN_SECONDS - age, 0.0, 1.0)


func _input(event: InputEvent) -> void:
	if is_typing() and event.is_action_pressed(&"ui_cancel"):
		_submit("")
		accept_event()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_submit") and is_visible_in_tree():
		_box.show()
		_box.grab_focus()
		accept_event()


func is_typing() -> bool:
	return _box.has_focus()


func add_line(text: String, speaker: String = "") -> void:
	var line: RichTextLabel = RichTextLabel.new()
	line.fit_content = true
	line.mouse_filter = MOUSE_FILTER_IGNORE
	var plate: StyleBox = get_theme_stylebox(&"panel", &"PanelContainer").duplicate()
	plate.set_content_margin_all(5.0)
	plate.content_margin_left = 12.0
	line.add_theme_stylebox_override(&"normal", plate)
	line.set_meta(&"time", Time.get_ticks_msec())
	lines.add_child(line)
	if speaker:
		line.push_color(Avatar.color_of(speaker).lightened(0.2))
		line.add_text(speaker + ": ")
		line.pop()
	else:
		line.push_color(Color(0.72, 0.78, 0.8))
	line.add_text(text)
	if lines.get_child_count() > MOST_LINES:
		lines.get_child(0).free()


func _submit(text: String) -> void:
	_box.clear()
	_box.hide()
	if text.strip_edges():
		written.emit(text)
