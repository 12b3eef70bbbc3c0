@tool
extends EditorProperty
## A genome slot in the inspector. Each of its edits is one undo step.

const EvoDropZone := preload("drop_zone.gd")
const EvoGenomeCard := preload("genome_card.gd")
const Look := preload("look.gd")
const EvoSlot := preload("slot.gd")

var card: EvoGenomeCard = EvoGenomeCard.new()

var _slot: EvoSlot
var _picker: EditorResourcePicker = EditorResourcePicker.new()
var _edits: Array[Button] = []


func _init(slot: EvoSlot) -> void:
	_slot = slot
	_picker.base_type = "EvoGenome"
	_picker.resource_changed.connect(_on_picked)
	_picker.resource_selected.connect(_on_selected)
	add_child(_picker)
	add_child(card)
	set_bottom_editor(card)
	var row: HBoxContainer = card.buttons
	var mutate: Button = Look.button(row, "Mutate", &"", "Change it a little.", _mutate)
	_edits = [
		Look.button(row, "Randomise", &"RandomNumberGenerator", "Randomise it.", _randomise),
		Look.button(row, "Paste", &"ActionPaste", "Paste a share code.", _paste),
		Look.with_title(mutate),
	]
	for index: int in _edits.size():
		row.move_child(_edits[index], [0, 2, 3][index])
	var zone: EvoDropZone = EvoDropZone.new(self)
	zone.received.connect(_assign.bind("Drop Genome"))
	zone.refused.connect(card.say)
	card.add_child(zone)


func _update_property() -> void:
	_picker.edited_resource = _slot.object.get(_slot.property)
	card.show_genome(_slot.genome(), _slot.style())
	card.say("")
	_set_read_only(read_only)


func _set_read_only(is_read_only: bool) -> void:
	_picker.editable = not is_read_only
	for button: Button in _edits:
		button.disabled = is_read_only or (button.name == "Mutate" and _slot.genome() == null)


func _assign(genome: EvoGenome, action: String) -> void:
	var reason: String = (
		"This cannot be edited here." if read_only else _slot.assign(action, genome)
	)
	update_property()
	card.say(reason)


func _starter() -> EvoGenome:
	var encoding: String = _slot.genome().encoding if _slot.genome() else ""
	return EvoGenome.random(_slot.usual_species(), randi(), encoding, _slot.breeding())


func _randomise() -> void:
	_assign(_starter(), "Randomise Genome")


## One of a litter, since those always look different from their parent.
func _mutate() -> void:
	_assign(_slot.genome().litter(1, randi(), _slot.breeding())[0], "Mutate Genome")


func _paste() -> void:
	var genome: EvoGenome = EvoGenome.from_code(DisplayServer.clipboard_get())
	if genome:
		_assign(genome, "Paste Genome")
	else:
		card.say("Nothing was pasted: " + EvoGenome.get_last_error())


func _on_picked(resource: Resource) -> void:
	var is_new: bool = resource and resource.to_code().is_empty()
	_assign(_starter() if is_new else resource, "Set Genome")


func _on_selected(resource: Resource, _inspect: bool) -> void:
	EditorInterface.edit_resource.call_deferred(resource)
