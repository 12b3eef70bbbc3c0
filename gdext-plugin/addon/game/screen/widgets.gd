extends RefCounted
## The look of the screens, and short ways to make their controls. All text is plain.

const INK: Color = Color(0.06, 0.05, 0.11)
const PAPER: Color = Color(1.0, 0.98, 0.93)
const GOLD: Color = Color(1.0, 0.82, 0.35)
const MARGIN: int = 16


static func make_theme() -> Theme:
	var theme: Theme = Theme.new()
	theme.default_font_size = 18
	theme.set_color(&"font_color", &"Label", PAPER)
	theme.set_color(&"font_outline_color", &"Label", INK)
	theme.set_stylebox(&"panel", &"PanelContainer", box(Color(INK, 0.72)))
	theme.set_stylebox(&"normal", &"Button", box(Color(INK, 0.78)))
	theme.set_color(&"font_color", &"Button", PAPER)
	for state: String in ["focus", "hover", "pressed"]:
		theme.set_stylebox(state, &"Button", box(GOLD))
		theme.set_color("font_%s_color" % state, &"Button", INK)
	theme.set_stylebox(&"background", &"ProgressBar", box(Color(1, 1, 1, 0.15), 0))
	for container: StringName in [&"HBoxContainer", &"VBoxContainer"]:
		theme.set_constant(&"separation", container, 10)
	return theme


static func box(color: Color, padding: int = 8) -> StyleBoxFlat:
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = color
	style.set_corner_radius_all(12)
	style.set_content_margin_all(padding)
	style.content_margin_left = padding * 2
	style.content_margin_right = padding * 2
	return style


## Adds a control that lets clicks through.
static func add(parent: Node, control: Control, control_name: String = "") -> Control:
	control.mouse_filter = Control.MOUSE_FILTER_IGNORE
	if control_name:
		control.name = control_name
	parent.add_child(control, true)
	return control


static func add_full(parent: Node, control: Control, margin: int = 0) -> Control:
	control.set_anchors_preset(Control.PRESET_FULL_RECT)
	control.offset_left = margin
	control.offset_top = margin
	control.offset_right = -margin
	control.offset_bottom = -margin
	return add(parent, control)


static func add_label(parent: Node, label_name: String, size: int, outline: int = 0) -> Label:
	var label: Label = add(parent, Label.new(), label_name)
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.add_theme_font_size_override(&"font_size", size)
	label.add_theme_constant_override(&"outline_size", outline)
	return label


## One that wraps, and is cut short after some lines.
static func add_text(parent: Node, label_name: String, size: int, outline: int = 0) -> Label:
	var label: Label = add_label(parent, label_name, size, outline)
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.max_lines_visible = 6
	return label


static func add_gap(parent: Node) -> Control:
	var gap: Control = add(parent, Control.new())
	gap.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	gap.size_flags_vertical = Control.SIZE_EXPAND_FILL
	return gap
