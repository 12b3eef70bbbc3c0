@tool
extends EditorInspectorPlugin
## Gives each genome property, a game's own too, a picture and buttons.

signal breeding_wanted(slot: EvoSlot)

const EvoGenomeCard := preload("genome_card.gd")
const EvoGenomeProperty := preload("genome_property.gd")
const Look := preload("look.gd")
const EvoSlot := preload("slot.gd")


func _can_handle(object: Object) -> bool:
	return object is Node or object is Resource


func _parse_begin(object: Object) -> void:
	if object is EvoGenome:
		var card: EvoGenomeCard = EvoGenomeCard.new()
		card.show_genome(object, null)
		card.breeding_wanted.connect(breeding_wanted.emit.bind(null))
		add_custom_control(card)
	elif object is EvoBreeder:
		var row: HBoxContainer = HBoxContainer.new()
		var reveal: Callable = breeding_wanted.emit.bind(EvoSlot.new(object))
		var button: Button = Look.button(row, "Breed", &"", "", reveal)
		button.text = "Breed in the Dock"
		button.theme_type_variation = &"InspectorActionButton"
		row.alignment = BoxContainer.ALIGNMENT_CENTER
		add_custom_control(row)


func _parse_property(
	object: Object,
	type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	hint_text: String,
	_usage: int,
	_wide: bool
) -> bool:
	if type != TYPE_OBJECT or hint_text != "EvoGenome":
		return false
	var slot: EvoSlot = EvoSlot.new(object, property)
	var editor: EvoGenomeProperty = EvoGenomeProperty.new(slot)
	editor.card.breeding_wanted.connect(breeding_wanted.emit.bind(slot))
	add_property_editor(property, editor)
	return true
