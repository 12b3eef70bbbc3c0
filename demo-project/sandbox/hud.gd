class_name SandboxHud
extends Control
## Shows what the placer and the world report. It changes neither, except to pass on chat.

const NOTICE_SECONDS: float = 3.5
const WALKING: Array[Array] = [
	["W A S D", "Walk"],
	["Shift, Space", "Run, jump"],
	["Enter", "Chat"],
	["Tab", "Statistics"],
	["F2", "Screenshot"],
	["Esc", "Free the pointer"],
]

@export var placer: EvoPlacer3D

var _fading: Tween
var _names: Dictionary[int, String] = {}

@onready var chat: Chat = %Chat
@onready var hotbar: Hotbar = %Hotbar
@onready var notice: Label = %Notice
@onready var facts: Label = %Facts
@onready var statistics: GridContainer = %Statistics
@onready var _world: EvoWorld3D = placer.world


func _ready() -> void:
	placer.changed.connect(_refresh)
	placer.refused.connect(_notify)
	placer.screenshot_saved.connect(_on_screenshot_saved)
	chat.written.connect(_world.say)
	_world.joined.connect(_refresh)
	_world.said.connect(_on_said)
	_world.player_joined.connect(_on_player_joined)
	_world.player_left.connect(_on_player_left)
	_world.statistics_received.connect(_show_statistics)


func _process(_delta: float) -> void:
	%Joining.visible = (
		_world.is_joined() and (_world.get_progress() < 1 or not _world.is_playable())
	)
	%Progress.value = _world.get_progress()


func _draw() -> void:
	draw_circle(size / 2.0, 4.0, Color(0.1, 0.14, 0.16, 0.6), true, -1.0, true)
	draw_circle(size / 2.0, 2.2, Color.WHITE, true, -1.0, true)


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next") and visible and not chat.is_typing():
		if %Figures.visible:
			%Figures.hide()
		else:
			_world.request_statistics()
		accept_event()


func _refresh() -> void:
	hotbar.show_seeds(placer)
	var rows: Array[Array] = []
	for hint: Dictionary in placer.get_hints():
		rows.append([hint.keys, hint.text])
	if rows.is_empty() and not placer.aimed_object:
		rows.append(["Aim", "at a seed to pick it up"])
	_fill(%Hints, rows, 0)
	_fill(%Walking, WALKING, 0)
	%Walking.visible = placer.state == EvoPlacer3D.State.EMPTY_HANDED
	%Card.visible = _world.has_object(placer.aimed_object)
	if %Card.visible:
		_describe(_world.get_object_info(placer.aimed_object))


func _describe(info: Dictionary) -> void:
	%Title.text = "Seed" if info.is_seed else "Artefact"
	var lines: PackedStringArray = ["Generation %d" % info.generation]
	if info.owner and not info.is_seed:
		lines.append(("Protected by " if info.is_protected else "Planted by ") + info.owner_name)
	lines.append("Bred by " + ", ".join(info.contributors) if info.contributors else "Wild")
	if info.group.size() > 1:
		lines.append("One of %d glued together" % info.group.size())
	facts.text = "\n".join(lines)


func _show_statistics(figures: Dictionary) -> void:
	var rows: Array[Array] = []
	for label: String in figures:
		rows.append([label, String.num(figures[label], 1).trim_suffix(".0")])
	_fill(statistics, rows, 1)
	%Figures.show()


## Rows of two texts, of which one column is in gold.
func _fill(grid: GridContainer, rows: Array[Array], gold: int) -> void:
	for old: Node in grid.get_children():
		old.free()
	for row: Array in rows:
		for column: int in 2:
			var label: Label = Label.new()
			label.text = row[column]
			label.add_theme_font_size_override(&"font_size", 14)
			if column == gold:
				label.add_theme_color_override(&"font_color", Hotbar.GOLD)
				label.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
				label.custom_minimum_size.x = 84.0 if gold == 0 else 40.0
			grid.add_child(label)


func _notify(text: String) -> void:
	notice.text = text
	if _fading:
		_fading.kill()
	%Toast.modulate.a = 1.0
	_fading = create_tween()
	_fading.tween_property(%Toast, "modulate:a", 0.0, 0.5).set_delay(NOTICE_SECONDS)


func _on_screenshot_saved(path: String) -> void:
	_notify("Saved " + ProjectSettings.globalize_path(path))


func _on_said(_player: int, speaker: String, text: String) -> void:
	chat.add_line(text, speaker)


func _on_player_joined(player: int) -> void:
	_names[player] = _world.get_player_name_of(player)
	chat.add_line(_names[player] + " joined.")


func _on_player_left(player: int) -> void:
	chat.add_line(_names.get(player, "A player") + " left.")
