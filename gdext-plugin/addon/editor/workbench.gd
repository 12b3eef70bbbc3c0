@tool
extends VBoxContainer
## The dock's view of one session: offspring, family tree, buttons, strength and history.

# By its class name it would be unknown during a project's first import.
const EvoTreeScript := preload("../breeding/family_tree.gd")
const Look := preload("look.gd")
const EvoSession := preload("session.gd")
const EvoTile := preload("tile.gd")
const EvoTileGrid := preload("tile_grid.gd")

var session: EvoSession:
	set = _set_session

var _tabs: TabContainer = TabContainer.new()
var _grid: EvoTileGrid = EvoTileGrid.new()
var _tree: EvoTreeScript = EvoTreeScript.new()
var _history: HBoxContainer = HBoxContainer.new()
var _strength: EditorSpinSlider = EditorSpinSlider.new()
var _cross: Button
var _message: Label
var _style: EvoStyle
## The first of two that are to be crossed.
var _mate: EvoGenome
var _is_sliding: bool = false


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	_tabs.size_flags_vertical = SIZE_EXPAND_FILL
	_tabs.custom_minimum_size.y = Look.pixels(160)
	add_child(_tabs)
	var offspring: ScrollContainer = ScrollContainer.new()
	offspring.name = "Offspring"
	offspring.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	offspring.resized.connect(_grid.queue_sort)
	_grid.name = "Grid"
	_grid.size_flags_horizontal = SIZE_EXPAND_FILL
	offspring.add_child(_grid)
	_tabs.add_child(offspring)
	_tree.name = "Family Tree"
	_tree.portrait_size = Look.pixels(52)
	_tree.generations_up = 12
	_tree.generations_down = 1
	_tree.lineage = EvoLineage.new()
	_tree.relative_chosen.connect(_adopt)
	_tabs.add_child(_tree)
	_tabs.tab_changed.connect(refresh.unbind(1))
	_message = Look.paragraph(self, "Message")
	_message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_build_controls()


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		refresh.call_deferred()


func refresh() -> void:
	if session == null or session.slot.object == null:
		return
	_grid.modulate.a = 0.6 if session.is_busy() else 1.0
	if session.is_busy():
		return
	var current: EvoGenome = session.current()
	var genomes: Array[EvoGenome] = []
	var latest_first: Array[EvoGenome] = session.history.duplicate()
	latest_first.reverse()
	if session.brood:
		genomes = session.brood.genomes
	var style: EvoStyle = session.slot.style()
	_fill(_grid, genomes, style)
	_fill(_history, latest_first, style)
	_follow_style(style)
	if _tabs.get_current_tab_control() == _tree:
		_show_family(current)
	_strength.set_value_no_signal(session.strength)
	_say(_hint(), &"warning_color" if _cross.button_pressed else &"font_color")


func show_refusal(reason: String) -> void:
	_say(Look.sentence(reason), &"error_color")


func _set_session(value: EvoSession) -> void:
	if session:
		session.changed.disconnect(_on_session_changed)
		session.refused.disconnect(show_refusal)
	session = value
	if session:
		session.changed.connect(_on_session_changed)
		session.refused.connect(show_refusal)
	_on_session_changed()


func _build_controls() -> void:
	var row: HBoxContainer = HBoxContainer.new()
	add_child(row)
	Look.button(
		row, "More", &"Reload", "Other offspring of the same parents.", _act.bind(&"breed_again")
	)
	_cross = Look.button(
		row,
		"Cross",
		&"Blend",
		"Choose two to cross. Or Shift-click two, or drag one onto another.",
		_on_cross_toggled
	)
	_cross.toggle_mode = true
	Look.button(
		row,
		"Fresh",
		&"RandomNumberGenerator",
		"Unrelated starters to choose from.",
		_act.bind(&"restart")
	)
	for button: Button in row.get_children():
		Look.with_title(button)
	_strength.name = "Strength"
	_strength.label = "Mutation strength"
	_strength.tooltip_text = "How far offspring stray from their parent."
	_strength.max_value = 1.0
	_strength.step = 0.01
	_strength.grabbed.connect(func() -> void: _is_sliding = true)
	_strength.ungrabbed.connect(_on_strength_released)
	_strength.value_changed.connect(_on_strength_changed)
	add_child(_strength)
	var caption: Label = Label.new()
	caption.text = "History"
	caption.theme_type_variation = &"HeaderSmall"
	add_child(caption)
	var strip: ScrollContainer = ScrollContainer.new()
	strip.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	strip.custom_minimum_size.y = Look.pixels(62)
	_history.name = "History"
	strip.add_child(_history)
	add_child(strip)


## Tiles keep their genomes as they move, so that only new pictures are grown.
func _fill(box: Container, genomes: Array[EvoGenome], style: EvoStyle) -> void:
	var spare: Array[Node] = box.get_children()
	var tiles: Array[EvoTile] = []
	for genome: EvoGenome in genomes:
		var index: int = spare.find_custom(func(tile: EvoTile) -> bool: return tile.shows(genome))
		tiles.append(spare.pop_at(index) if index >= 0 else null)
	for index: int in genomes.size():
		if tiles[index] == null:
			tiles[index] = spare.pop_front() if spare else _new_tile(box)
			tiles[index].show_genome(genomes[index], style)
		box.move_child(tiles[index], index)
		tiles[index].frame_color = _frame(genomes[index], box == _grid)
	for tile: Node in spare:
		box.remove_child(tile)
		tile.queue_free()


func _new_tile(box: Container) -> EvoTile:
	var tile: EvoTile = EvoTile.new()
	if box == _grid:
		tile.met.connect(func(other: EvoGenome) -> void: _act(&"cross", [other, tile.genome]))
	else:
		tile.custom_minimum_size = Vector2.ONE * Look.pixels(48)
		tile.size_flags_vertical = SIZE_SHRINK_BEGIN
	tile.pressed.connect(func() -> void: _choose(tile.genome))
	box.add_child(tile)
	return tile


func _frame(genome: EvoGenome, is_offered: bool) -> Color:
	if _mate and _mate.id == genome.id:
		return Look.color(&"warning_color")
	var own: EvoGenome = session.slot.genome()
	if own and own.id == genome.id:
		return Look.color(&"accent_color")
	var is_parent: bool = is_offered and genome.id in session.brood.parents
	return Look.color(&"font_placeholder_color") if is_parent else Color.TRANSPARENT


func _follow_style(style: EvoStyle) -> void:
	if _style != style:
		if _style:
			_style.changed.disconnect(_regrow)
		if style:
			style.changed.connect(_regrow)
		_style = style
		_regrow()


func _regrow() -> void:
	for tile: EvoTile in _grid.get_children() + _history.get_children():
		tile.show_genome(tile.genome, _style)


func _show_family(current: EvoGenome) -> void:
	var colors: Theme = Theme.new()
	colors.set_color(&"line_color", &"EvoFamilyTree", Look.color(&"font_placeholder_color"))
	colors.set_color(&"second_parent_color", &"EvoFamilyTree", Look.color(&"warning_color"))
	colors.set_color(&"focus_color", &"EvoFamilyTree", Look.color(&"accent_color"))
	_tree.theme = colors
	_tree.lineage = session.lineage()
	_tree.genome = current
	_tree.style = _style


func _hint() -> String:
	if _cross.button_pressed:
		return "Choose the second parent." if _mate else "Choose two to cross."
	if session.slot.breeder():
		return "Click one to breed from it."
	return "Click one to adopt it and breed on."


func _say(text: String, color: StringName) -> void:
	_message.text = text
	_message.add_theme_color_override(&"font_color", Look.color(color))


## A click during a step was aimed at pictures that are about to go.
func _act(step: StringName, arguments: Array = []) -> void:
	if not session.is_busy():
		session.callv(step, arguments)


func _adopt(genome: EvoGenome) -> void:
	_act(&"adopt", [genome])


func _choose(genome: EvoGenome) -> void:
	if not (_cross.button_pressed or Input.is_key_pressed(KEY_SHIFT)):
		_adopt(genome)
	elif _mate == null or _mate.id == genome.id:
		_mate = null if _mate else genome
		_cross.set_pressed_no_signal(true)
		refresh()
	else:
		_act(&"cross", [_mate, genome])


func _on_cross_toggled() -> void:
	_mate = null
	refresh()


func _on_session_changed() -> void:
	_cross.set_pressed_no_signal(false)
	_on_cross_toggled()


func _on_strength_released() -> void:
	_is_sliding = false
	_on_strength_changed(_strength.value)


func _on_strength_changed(value: float) -> void:
	if not _is_sliding and not is_equal_approx(value, session.strength):
		session.change_strength(value)
