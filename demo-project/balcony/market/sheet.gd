class_name MarketSheet
extends PanelContainer
## A screen of cards that come from the server in pages.

var heading: HBoxContainer
var grid: GridContainer = GridContainer.new()
var next_button: Button
var is_loading: bool = false

var _promenade: Promenade
var _note: Label
var _number: Label
var _back_button: Button
# Where each page up to the one on show starts.
var _starts: Array[String] = [""]
var _next: String = ""
var _loads: int = 0


func _init(promenade: Promenade) -> void:
	_promenade = promenade
	promenade.add_child(self)
	var backing: StyleBoxFlat = get_theme_stylebox("panel", "PanelContainer").duplicate()
	backing.bg_color.a = 0.985
	backing.set_content_margin_all(14)
	add_theme_stylebox_override("panel", backing)
	var rows: VBoxContainer = MarketWidgets.column(self)
	rows.add_theme_constant_override("separation", 10)
	heading = MarketWidgets.row(rows)
	grid.size_flags_vertical = SIZE_EXPAND_FILL
	rows.add_child(grid)
	var foot: HBoxContainer = MarketWidgets.row(rows)
	_note = MarketWidgets.filler(foot, "", 14)
	_back_button = MarketWidgets.button(foot, "Previous", _turn.bind(-1))
	_number = MarketWidgets.label(foot, "")
	next_button = MarketWidgets.button(foot, "Next", _turn.bind(1))
	set_anchors_preset(PRESET_FULL_RECT)
	offset_left = 148
	offset_top = 82
	offset_right = -16
	offset_bottom = -16
	hide()


func open() -> void:
	_starts = [""]
	show()
	reload()


func reload() -> void:
	_loads += 1
	var this_load: int = _loads
	is_loading = true
	_back_button.disabled = true
	next_button.disabled = true
	_note.text = "Asking the server…"
	var page: EvoMarket.Answer = await _fetch(_starts[-1])
	if this_load != _loads:
		return
	MarketWidgets.clear(grid)
	_note.text = _fill(page) if page.ok else page.message
	_next = page.get("next") if "next" in page else ""
	_number.text = "Page %d" % _starts.size()
	_back_button.disabled = _starts.size() == 1
	next_button.disabled = _next.is_empty()
	is_loading = false


func get_cards() -> Array[Node]:
	return grid.get_children().filter(func(card: Control) -> bool: return card.visible)


## Each sheet asks for its own kind of page.
func _fetch(_after: String) -> EvoMarket.Answer:
	return await _promenade.market.check_health()


## Each sheet adds its own cards, and returns the note for the foot of the page.
func _fill(_page: EvoMarket.Answer) -> String:
	return ""


func _add_card() -> VBoxContainer:
	var card: Control = MarketWidgets.panel(grid, Vector2(10, 8), Color(0.18, 0.24, 0.27))
	var gaps: float = 28.0 + 8.0 * (grid.columns - 1)
	card.custom_minimum_size.x = floorf((_promenade.size.x - 164.0 - gaps) / grid.columns)
	var rows: VBoxContainer = MarketWidgets.column(card)
	rows.add_theme_constant_override("separation", 3)
	return rows


func _turn(step: int) -> void:
	if step > 0:
		_starts.append(_next)
	else:
		_starts.pop_back()
	reload()
