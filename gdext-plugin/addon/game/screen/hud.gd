extends VBoxContainer
## The score, the keys still needed, the power-ups' timers, the map and the level's hint.

const EvoMinimap := preload("minimap.gd")
const EvoWidgets := preload("widgets.gd")

## The colour of each timer, and the ticks that fill it.
const TIMERS: Dictionary[String, Array] = {
	"shield": [Color(0.3, 0.8, 1.0), 120],
	"haste": [Color(1.0, 0.78, 0.15), 120],
	"freeze": [Color(0.75, 0.92, 1.0), 120],
	"combo": [Color(1.0, 0.5, 0.7), 90],
}
## For how long a hint stays once the player has set off.
const HINT_TICKS: int = 150

var _plan: Dictionary
var _level: Label
var _score: Label
var _keys: Label
var _hint: Label
var _map: EvoMinimap = EvoMinimap.new()
var _timers: Dictionary[String, ProgressBar] = {}
## What the exit's keys are called, if the level has any.
var _key_name: String
var _shown_score: float = 0.0


func _init() -> void:
	var top: Control = EvoWidgets.add(self, HBoxContainer.new())
	var left: Control = EvoWidgets.add(top, VBoxContainer.new())
	var card: Control = EvoWidgets.add(_add_panel(left), VBoxContainer.new())
	card.add_theme_constant_override(&"separation", -4)
	_level = EvoWidgets.add_label(card, "Level", 15)
	_score = EvoWidgets.add_label(card, "Score", 38)
	_score.add_theme_color_override(&"font_color", EvoWidgets.GOLD)
	_keys = EvoWidgets.add_label(_add_panel(left), "Keys", 16)
	for rule: String in TIMERS:
		var row: Control = EvoWidgets.add(_add_panel(left), HBoxContainer.new())
		EvoWidgets.add_label(row, rule.capitalize(), 15).text = rule.capitalize()
		var bar: ProgressBar = EvoWidgets.add(row, ProgressBar.new())
		bar.show_percentage = false
		bar.max_value = TIMERS[rule][1]
		bar.custom_minimum_size = Vector2(80, 10)
		bar.size_flags_vertical = SIZE_SHRINK_CENTER
		bar.add_theme_stylebox_override(&"fill", EvoWidgets.box(TIMERS[rule][0], 0))
		_timers[rule] = bar
	EvoWidgets.add_gap(top)
	EvoWidgets.add(top, _map).size_flags_vertical = SIZE_SHRINK_BEGIN
	EvoWidgets.add_gap(self)
	var hint_panel: Control = _add_panel(self)
	hint_panel.size_flags_horizontal = SIZE_SHRINK_CENTER
	_hint = EvoWidgets.add_text(hint_panel, "Hint", 18)


func take(plan: Dictionary) -> void:
	_plan = plan


func begin(index: int, is_replaying: bool) -> void:
	var level: Dictionary = _plan.levels[index]
	var caption: String = "Replay of level %d of %d" if is_replaying else "Level %d of %d"
	_level.text = tr(caption) % [index + 1, _plan.levels.size()]
	_hint.text = level.hint
	var width: float = _hint.get_theme_font(&"font").get_string_size(level.hint, 0, -1, 18).x
	_hint.custom_minimum_size.x = minf(width + 4.0, minf(760.0, get_viewport_rect().size.x * 0.8))
	_hint.get_parent().modulate.a = float(not level.hint.is_empty())
	_key_name = ""
	for type: int in 2:
		if "key" in level.entity_types[type].rules:
			_key_name = _plan.entity_looks[type].name.left(30)
	_map.begin(level)


func show_frame(delta: float, play: EvoPlay, score: int) -> void:
	if not visible:
		_shown_score = score
		return
	_shown_score = move_toward(_shown_score, score, delta * (40.0 + absf(score - _shown_score) * 8))
	_score.text = str(roundi(_shown_score))
	var keys: int = play.get_keys_needed()
	_keys.get_parent().visible = not _key_name.is_empty()
	_keys.text = (
		tr("%s to find: %d") % [_key_name.capitalize(), keys] if keys else "The exit is open"
	)
	for rule: String in _timers:
		_timers[rule].value = play.get_ticks_left(rule)
		_timers[rule].get_parent().get_parent().visible = _timers[rule].value > 0
	if play.get_ticks() > HINT_TICKS:
		_hint.get_parent().modulate.a = move_toward(_hint.get_parent().modulate.a, 0.0, delta * 2)
	_map.show_frame(play)


func _add_panel(parent: Control) -> Control:
	var panel: Control = EvoWidgets.add(parent, PanelContainer.new())
	panel.size_flags_horizontal = SIZE_SHRINK_BEGIN
	return panel
