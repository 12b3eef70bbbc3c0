@tool
@icon("../icons/family_tree.svg")
class_name EvoFamilyTree
extends Control
## A genome's ancestors and descendants in an [EvoLineage], with pictures.
##
## Parents stand above their children, and the line from the second parent of a cross has another
## colour. A theme can set [code]line_color[/code], [code]second_parent_color[/code] and
## [code]focus_color[/code] for the type [code]EvoFamilyTree[/code].
## [codeblock]
## var tree := EvoFamilyTree.new()
## tree.breeder = $EvoBreeder
## tree.relative_chosen.connect($EvoModel3D.set_genome)
## add_child(tree)
## [/codeblock]

## The player chose a relative, which has become the [member genome].
signal relative_chosen(relative: EvoGenome)

## The button that shows one relative.
const EvoPortrait := preload("portrait.gd")
## Lets a gamepad's bottom button press the focused button.
const GamepadAccept := preload("gamepad_accept.gd")
## The colours that apply where the theme sets none.
const _COLORS: Dictionary[StringName, Color] = {
	&"line_color": Color(0.75, 0.75, 0.75),
	&"second_parent_color": Color(0.35, 0.75, 1.0),
	&"focus_color": EvoPortrait.ACCENT,
}
## Pixels around the whole tree.
const _MARGIN: float = 6.0
## Pixels between two rows, for the lines.
const _LINE_HEIGHT: float = 22.0

## Whose lineage it follows, in place of [member lineage].
@export var breeder: EvoBreeder:
	set(value):
		breeder = value
		_queue_layout()
## Who is known. With neither this nor a breeder, the editor shows a sample family.
@export var lineage: EvoLineage:
	set(value):
		lineage = value
		_queue_layout()
## Whose family it shows. With none, it is someone of the lineage's latest generation.
@export var genome: EvoGenome:
	set(value):
		genome = value
		_queue_layout()
## How the pictures are drawn.
@export var style: EvoStyle:
	set(value):
		style = value
		_queue_layout()
## How many generations of ancestors it shows.
@export_range(0, 60) var generations_up: int = 4:
	set(value):
		generations_up = value
		_queue_layout()
## How many generations of descendants it shows.
@export_range(0, 60) var generations_down: int = 2:
	set(value):
		generations_down = value
		_queue_layout()
## The width and height of a picture's button.
@export_range(16, 512, 1, "suffix:px") var portrait_size: int = 72:
	set(value):
		portrait_size = value
		_queue_layout()

var _scroll: ScrollContainer
var _canvas: Control
# By genome id, so that a picture and the focus outlast a change of layout.
var _portraits: Dictionary[String, EvoPortrait] = {}
var _in_order: Array[EvoPortrait] = []
var _kinships: Array[Dictionary] = []
var _followed_lineage: EvoLineage
var _followed_style: EvoStyle
var _is_layout_queued: bool = false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE, NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			_queue_layout()


func _get_minimum_size() -> Vector2:
	return Vector2(portrait_size + _caption_width(), portrait_size) * 2.0


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if is_instance_valid(breeder) and lineage:
		warnings.append("Its lineage is ignored, since it follows its breeder. Clear one of them.")
	if not is_instance_valid(breeder) and not lineage:
		warnings.append("It knows no relatives. Set its breeder or its lineage.")
	if genome and not genome.is_valid():
		warnings.append("Its genome is blank or cannot be read. Clear it, or give it another.")
	return warnings


## The button that shows a relative, or null. Changes are laid out at the end of the frame.
func get_portrait(relative: EvoGenome) -> Button:
	return _portraits.get(relative.id) if relative else null


## The colour of the line from a first or a second parent.
func get_line_color(is_second_parent: bool) -> Color:
	return _color(&"second_parent_color" if is_second_parent else &"line_color")


# Setters also run on loader threads, where nothing may be connected, so this waits for the tree.
func _queue_layout() -> void:
	if is_inside_tree() and not _is_layout_queued:
		_is_layout_queued = true
		_lay_out.call_deferred()


func _build() -> void:
	_scroll = ScrollContainer.new()
	_scroll.follow_focus = true
	_scroll.set_anchors_preset(PRESET_FULL_RECT)
	add_child(_scroll, false, INTERNAL_MODE_FRONT)
	var middle: CenterContainer = CenterContainer.new()
	middle.size_flags_horizontal = SIZE_EXPAND_FILL
	middle.size_flags_vertical = SIZE_EXPAND_FILL
	middle.gui_input.connect(_pan)
	_scroll.add_child(middle)
	_canvas = Control.new()
	_canvas.mouse_filter = MOUSE_FILTER_PASS
	_canvas.draw.connect(_draw_lines)
	middle.add_child(_canvas)
	add_child(GamepadAccept.new(), false, INTERNAL_MODE_FRONT)


func _lay_out() -> void:
	_is_layout_queued = false
	if not is_inside_tree():
		return
	if _scroll == null:
		_build()
	_follow()
	update_configuration_warnings()
	var tree: Dictionary = _family()
	var leaving: Dictionary[String, EvoPortrait] = _portraits
	var pitch: Vector2 = Vector2(_caption_width(), _LINE_HEIGHT) + Vector2.ONE * portrait_size
	var extent: Vector2 = Vector2.ZERO
	_portraits = {}
	_in_order.clear()
	for relative: Dictionary in tree.get("relatives", []):
		var id: String = relative.genome.id
		var portrait: EvoPortrait = leaving[id] if id in leaving else _new_portrait(relative.genome)
		leaving.erase(id)
		portrait.position = (Vector2(relative.column, relative.row) * pitch).round()
		portrait.position += Vector2.ONE * _MARGIN
		portrait.size = Vector2.ONE * portrait_size
		portrait.frame_color = Color.TRANSPARENT if _in_order else _color(&"focus_color")
		_caption(portrait)
		extent = extent.max(portrait.get_rect().end + Vector2(_caption_width(), _MARGIN))
		_portraits[id] = portrait
		_in_order.append(portrait)
	for portrait: EvoPortrait in leaving.values():
		portrait.hide()
		portrait.queue_free()
	_kinships.assign(tree.get("kinships", []))
	_link_focus()
	_canvas.custom_minimum_size = extent
	_canvas.queue_redraw()
	update_minimum_size()
	# The scroll bars learn their new range only once the containers have sorted.
	if not get_tree().process_frame.is_connected(_reveal):
		get_tree().process_frame.connect(_reveal, CONNECT_ONE_SHOT)


func _follow() -> void:
	var known: EvoLineage = breeder.lineage if is_instance_valid(breeder) else lineage
	if _followed_lineage != known:
		if _followed_lineage:
			_followed_lineage.changed.disconnect(_queue_layout)
		_followed_lineage = known
		if known:
			known.changed.connect(_queue_layout)
	if _followed_style != style:
		if _followed_style:
			_followed_style.changed.disconnect(_regrow)
		_followed_style = style
		if style:
			style.changed.connect(_regrow)
		_regrow()


# Godot's own choice of a neighbour would zigzag between rows.
func _link_focus() -> void:
	var sorted: Array[EvoPortrait] = _in_order.duplicate()
	sorted.sort_custom(func(a: Control, b: Control) -> bool: return a.position.x < b.position.x)
	var last_in_row: Dictionary[float, EvoPortrait] = {}
	for portrait: EvoPortrait in sorted:
		var left: EvoPortrait = last_in_row.get(portrait.position.y)
		portrait.focus_neighbor_left = portrait.get_path_to(left) if left else ^""
		portrait.focus_neighbor_right = ^""
		if left:
			left.focus_neighbor_right = left.get_path_to(portrait)
		last_in_row[portrait.position.y] = portrait


func _regrow() -> void:
	for portrait: EvoPortrait in _in_order:
		portrait.show_genome(portrait.genome, style)


func _family() -> Dictionary:
	var known: EvoLineage = _followed_lineage
	if known == null:
		known = _sample() if Engine.is_editor_hint() and genome == null else EvoLineage.new()
	var focus: EvoGenome = genome if genome and genome.is_valid() else null
	if focus == null:
		for member: EvoGenome in known.get_genomes():
			if focus == null or member.generation > focus.generation:
				focus = member
	return known.get_family_tree(focus, generations_up, generations_down) if focus else {}


func _sample() -> EvoLineage:
	var sample: EvoLineage = EvoLineage.new()
	var first: EvoGenome = EvoGenome.random("artefact", 1)
	var second: EvoGenome = EvoGenome.random("artefact", 2)
	for member: EvoGenome in [first, second, first.crossed(second, 3)]:
		sample.add(member)
	return sample


func _new_portrait(relative: EvoGenome) -> EvoPortrait:
	var portrait: EvoPortrait = EvoPortrait.new()
	portrait.theme_type_variation = &"EvoPortrait"
	# A breeder's name is a player's text, and is never translated.
	portrait.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	portrait.show_genome(relative, style)
	portrait.pressed.connect(_choose.bind(relative))
	var caption: Label = Label.new()
	caption.name = "Caption"
	caption.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	caption.add_theme_constant_override(&"line_spacing", -2)
	caption.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	portrait.add_child(caption)
	_canvas.add_child(portrait)
	return portrait


func _caption(portrait: EvoPortrait) -> void:
	var caption: Label = portrait.get_node(^"Caption")
	var generation: String = tr("Gen {0}").format([portrait.genome.generation])
	caption.text = (generation + "\n" + portrait.genome.breeder).strip_edges()
	caption.add_theme_font_size_override(
		&"font_size", roundi(get_theme_font_size(&"font_size", &"Label") * 0.75)
	)
	caption.position = Vector2(portrait_size + 4.0, 0.0)
	caption.size = Vector2(_caption_width() - 6.0, portrait_size)
	portrait.tooltip_text = caption.text


func _caption_width() -> float:
	return 4.5 * get_theme_font_size(&"font_size", &"Label")


func _choose(relative: EvoGenome) -> void:
	genome = relative
	relative_chosen.emit(relative)


func _reveal() -> void:
	if _in_order:
		var middle: Vector2 = _canvas.position + _in_order[0].get_rect().get_center()
		_scroll.scroll_horizontal = roundi(middle.x + (_caption_width() - size.x) / 2.0)
		_scroll.scroll_vertical = roundi(middle.y - size.y * 0.7)


# On a touch screen, the scroll container follows a drag by itself.
func _pan(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion == null or DisplayServer.is_touchscreen_available():
		return
	if motion.button_mask & (MOUSE_BUTTON_MASK_LEFT | MOUSE_BUTTON_MASK_MIDDLE):
		_scroll.scroll_horizontal -= roundi(motion.relative.x)
		_scroll.scroll_vertical -= roundi(motion.relative.y)
		# A drag that began on a portrait is no longer a press of it.
		if motion.relative.length() > 2.0:
			_canvas.propagate_notification(NOTIFICATION_SCROLL_BEGIN)


func _draw_lines() -> void:
	for kinship: Dictionary in _kinships:
		var from: Vector2 = _in_order[kinship.parent].position + Vector2(0.5, 1.0) * portrait_size
		var to: Vector2 = _in_order[kinship.child].position + Vector2(0.5, 0.0) * portrait_size
		# The two parents' lines end apart, so that neither hides the other.
		if _in_order[kinship.child].genome.parents.size() > 1:
			to.x += 5.0 if kinship.is_second_parent else -5.0
		var bend: Vector2 = Vector2(0.0, _LINE_HEIGHT * 0.9)
		var points: PackedVector2Array = []
		for step: int in 17:
			points.append(from.bezier_interpolate(from + bend, to - bend, to, step / 16.0))
		_canvas.draw_polyline(points, get_line_color(kinship.is_second_parent), 1.5, true)


func _color(title: StringName) -> Color:
	var is_themed: bool = has_theme_color(title, &"EvoFamilyTree")
	return get_theme_color(title, &"EvoFamilyTree") if is_themed else _COLORS[title]
