@tool
extends RefCounted
## Pieces of interface in the editor's theme and scale.


static func pixels(count: float) -> int:
	return roundi(count * EditorInterface.get_editor_scale())


static func icon(title: StringName) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(title, &"EditorIcons")


static func color(title: StringName) -> Color:
	return EditorInterface.get_editor_theme().get_color(title, &"Editor")


## Adds a button, whose icon follows any change of theme.
static func button(
	parent: Node, title: String, icon_name: StringName, tip: String, action: Callable
) -> Button:
	var made: Button = Button.new()
	made.name = title
	made.tooltip_text = tip
	made.theme_type_variation = &"FlatButton"
	if icon_name:
		made.theme_changed.connect(func() -> void: made.icon = icon(icon_name))
	made.pressed.connect(action)
	parent.add_child(made)
	return made


## Makes a button a wide one that shows its name.
static func with_title(made: Button) -> Button:
	made.text = made.name
	made.theme_type_variation = &""
	made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return made


## Adds a label that wraps, and that never translates what a user wrote.
static func paragraph(parent: Node, title: String) -> Label:
	var label: Label = Label.new()
	label.name = title
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.custom_minimum_size.x = pixels(120)
	# Until it is laid out, it would wrap at each letter.
	label.size.x = pixels(240)
	parent.add_child(label)
	return label


static func sentence(text: String) -> String:
	return text.left(1).to_upper() + text.substr(1).trim_suffix(".") + "." if text else ""


static func summary(genome: EvoGenome) -> String:
	return "%s, generation %d" % [genome.species.capitalize(), genome.generation]


static func traits(genome: EvoGenome) -> PackedStringArray:
	var lines: PackedStringArray = []
	var values: Dictionary = genome.get_traits()
	for title: String in values:
		var value: Variant = values[title]
		var text: String = String.num(value, 2).trim_suffix(".0") if value is float else str(value)
		lines.append("%s: %s" % [title.capitalize(), text])
	return lines
