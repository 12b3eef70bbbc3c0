class_name MarketForm
extends ColorRect
## A small dialogue in the middle of the screen.

## The fields and buttons on show, by their captions.
var entries: Dictionary[String, Control] = {}

var _rows: VBoxContainer
var _buttons: HBoxContainer
var _remark: Label
var _center: CenterContainer = CenterContainer.new()


func _ready() -> void:
	color = Color(0.03, 0.05, 0.06, 0.55)
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	add_child(_center)
	_center.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	hide()


func _input(event: InputEvent) -> void:
	if visible and event.is_action_pressed("ui_cancel"):
		hide()
		get_viewport().set_input_as_handled()


func open(title: String, text: String, flower: EvoGenome = null) -> void:
	MarketWidgets.clear(_center)
	entries.clear()
	var card: Control = MarketWidgets.panel(_center, Vector2(24, 20), Color(0.1, 0.14, 0.16))
	var halves: HBoxContainer = MarketWidgets.row(card)
	halves.add_theme_constant_override("separation", 20)
	if flower:
		halves.add_child(MarketWidgets.Picture.new(flower, 180))
	var column: VBoxContainer = MarketWidgets.column(halves)
	column.custom_minimum_size.x = 400
	column.add_theme_constant_override("separation", 10)
	MarketWidgets.filler(column, title, 22, MarketWidgets.GOLD)
	MarketWidgets.label(column, text).autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_rows = MarketWidgets.column(column)
	_remark = MarketWidgets.label(column, "", 14)
	_remark.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_buttons = MarketWidgets.row(column)
	_buttons.alignment = BoxContainer.ALIGNMENT_END
	entries["Close"] = MarketWidgets.button(_buttons, "Close", hide)
	show()


func add_field(caption: String, text: String = "") -> LineEdit:
	var field: LineEdit = LineEdit.new()
	field.text = text
	field.select_all_on_focus = true
	field.size_flags_horizontal = SIZE_EXPAND_FILL
	field.add_theme_stylebox_override("read_only", get_theme_stylebox("normal", "LineEdit"))
	field.text_submitted.connect(_submit.unbind(1))
	var line: HBoxContainer = MarketWidgets.row(_rows)
	MarketWidgets.label(line, caption).custom_minimum_size.x = 76
	line.add_child(field)
	entries[caption] = field
	if _rows.get_child_count() == 1:
		field.grab_focus()
		field.select_all()
	return field


## The action may take its time, and cannot be started again meanwhile. Enter presses the last one.
func add_action(caption: String, action: Callable, is_main: bool = true) -> void:
	entries[caption] = MarketWidgets.button(_buttons, caption, _run.bind(action), is_main)


func remark(text: String, tint: Color = MarketWidgets.MUTED) -> void:
	_remark.text = text
	_remark.add_theme_color_override("font_color", tint)


func _submit() -> void:
	_buttons.get_child(-1).pressed.emit()


func _run(action: Callable) -> void:
	var buttons: HBoxContainer = _buttons
	if buttons.get_child(-1).disabled:
		return
	for button: Button in buttons.get_children().slice(1):
		button.disabled = true
	await action.call()
	if is_instance_valid(buttons):
		buttons.propagate_call("set_disabled", [false])
