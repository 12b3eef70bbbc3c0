@tool
extends VBoxContainer
## A genome's picture and traits in the inspector, over a row of buttons.

signal breeding_wanted

const Look := preload("look.gd")
const EvoTile := preload("tile.gd")
const MOST_TRAITS: int = 5

var buttons: HBoxContainer = HBoxContainer.new()

var _top: HBoxContainer = HBoxContainer.new()
var _tile: EvoTile = EvoTile.new()
var _facts: Label = Label.new()
var _message: Label
var _copy: Button
var _style: EvoStyle


func _init() -> void:
	add_child(_top)
	_tile.custom_minimum_size = Vector2.ONE * Look.pixels(128)
	_tile.size_flags_vertical = SIZE_SHRINK_BEGIN
	_tile.pressed.connect(breeding_wanted.emit)
	_top.add_child(_tile)
	_facts.size_flags_horizontal = SIZE_EXPAND_FILL
	_facts.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_facts.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_facts.add_theme_constant_override(&"line_spacing", 0)
	_top.add_child(_facts)
	add_child(buttons)
	_copy = Look.button(buttons, "Copy", &"ActionCopy", "Copy its share code.", _copy_code)
	var tip: String = "Choose among its offspring in the Breed dock."
	Look.with_title(Look.button(buttons, "Breed", &"", tip, breeding_wanted.emit))
	_message = Look.paragraph(self, "Message")
	say("")


func show_genome(genome: EvoGenome, style: EvoStyle) -> void:
	_top.visible = genome != null and genome.is_valid()
	_copy.disabled = not _top.visible
	if _style != style:
		if _style:
			_style.changed.disconnect(_regrow)
		if style:
			style.changed.connect(_regrow)
		_style = style
	if _top.visible:
		_tile.show_genome(genome, style)
		var title: String = "%s, gen %d" % [genome.species.capitalize(), genome.generation]
		_facts.text = title + "\n" + "\n".join(Look.traits(genome).slice(0, MOST_TRAITS))


## Shows why something failed, or with "" nothing.
func say(reason: String) -> void:
	_message.text = Look.sentence(reason)
	_message.visible = reason != ""
	_message.add_theme_color_override(&"font_color", Look.color(&"error_color"))


func _regrow() -> void:
	if _top.visible:
		_tile.show_genome(_tile.genome, _style)


func _copy_code() -> void:
	DisplayServer.clipboard_set(_tile.genome.to_code())
	EditorInterface.get_editor_toaster().push_toast("The genome's share code is on the clipboard.")
