@tool
extends VBoxContainer
## The Breed dock. It follows the inspector, and keeps a session for each thing that was bred.

signal bake_wanted(is_whole_scene: bool)

const EvoDropZone := preload("drop_zone.gd")
const Look := preload("look.gd")
const EvoSession := preload("session.gd")
const EvoSlot := preload("slot.gd")
const EvoWorkbench := preload("workbench.gd")


## A genome never changes, so one that is selected by itself is bred in this.
class EvoDraft:
	extends RefCounted
	var resource_name: String
	var genome: EvoGenome


var session: EvoSession

var _slots: Array[EvoSlot] = []
var _sessions: Dictionary[String, EvoSession] = {}
var _drafts: Dictionary[String, EvoDraft] = {}
var _is_stale: bool = true
var _subjects: OptionButton = OptionButton.new()
var _species: OptionButton = OptionButton.new()
var _save: Button
var _bake: MenuButton = MenuButton.new()
var _empty: Label
var _workbench: EvoWorkbench = EvoWorkbench.new()


func _init() -> void:
	name = "Breed"
	# Any narrower, and its tab would push the inspector's out of sight. A small screen has no room.
	if DisplayServer.screen_get_size().x >= Look.pixels(1360):
		custom_minimum_size.x = Look.pixels(340)
	_subjects.name = "Subject"
	_subjects.tooltip_text = "What is being bred."
	_subjects.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_subjects.item_selected.connect(func(index: int) -> void: _open(_slots[index]))
	_bake.name = "Bake"
	_bake.text = "Bake"
	_bake.tooltip_text = "Turn Evoforge's nodes and resources into plain ones."
	_bake.get_popup().add_item("Selected Nodes")
	_bake.get_popup().add_item("Whole Scene")
	_bake.get_popup().index_pressed.connect(func(index: int) -> void: bake_wanted.emit(index == 1))
	_row(_subjects).add_child(_bake)
	_species.name = "Species"
	_species.tooltip_text = "Start afresh with another species."
	_species.item_selected.connect(_on_species_selected)
	var tip: String = "Save the genome as a .evo file, or as a picture that carries it."
	_save = Look.button(_row(_species), "Save", &"Save", tip, _ask_where_to_save)
	_empty = Look.paragraph(self, "Empty")
	_empty.text = "Select an Evoforge node, a genome, or whatever has an EvoMesh or EvoTexture."
	_empty.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_empty.size_flags_vertical = SIZE_EXPAND | SIZE_SHRINK_CENTER
	add_child(_workbench)
	var zone: EvoDropZone = EvoDropZone.new(self)
	zone.received.connect(_on_received)
	zone.refused.connect(_on_refused)
	add_child(zone)
	EditorInterface.get_inspector().edited_object_changed.connect(_go_stale)
	EditorInterface.get_editor_undo_redo().version_changed.connect(_go_stale)
	EditorInterface.get_editor_undo_redo().history_changed.connect(_go_stale)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_THEME_CHANGED:
			_bake.icon = Look.icon(&"Bake")
			_empty.add_theme_color_override(&"font_color", Look.color(&"font_placeholder_color"))
		NOTIFICATION_EXIT_TREE:
			if session:
				session.cancel()


## Nothing is bred while the dock is hidden, but a step that was asked for is finished.
func _process(_delta: float) -> void:
	if session and session.slot.object == null:
		_open(null)
	if _is_stale and is_visible_in_tree():
		_survey()
	if session and (session.is_busy() or is_visible_in_tree()):
		session.poll()


## Brings the dock to the front, showing this slot if one is given.
func reveal(slot: EvoSlot = null) -> void:
	var page: Node = self
	while page.get_parent() and not page.get_parent() is TabContainer:
		page = page.get_parent()
	if page is Control:
		page.show()
	_survey()
	if slot:
		_open(slot)


func _row(chooser: OptionButton) -> HBoxContainer:
	var row: HBoxContainer = HBoxContainer.new()
	chooser.size_flags_horizontal = SIZE_EXPAND_FILL
	chooser.fit_to_longest_item = false
	chooser.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	row.add_child(chooser)
	add_child(row)
	return row


func _go_stale() -> void:
	_is_stale = true


func _survey() -> void:
	_is_stale = false
	for key: String in _sessions.keys():
		if _sessions[key].slot.object == null:
			_sessions.erase(key)
	var edited: Object = EditorInterface.get_inspector().get_edited_object()
	_slots = EvoSlot.all_in(edited)
	if edited is EvoGenome and edited.is_valid():
		_slots.append(_draft(edited))
	_subjects.clear()
	var chosen: EvoSlot = _slots[0] if _slots else null
	for slot: EvoSlot in _slots:
		_subjects.add_item(slot.title())
		if session and session.slot.key() == slot.key():
			chosen = slot
	_open(chosen)


func _draft(genome: EvoGenome) -> EvoSlot:
	if genome.id not in _drafts:
		var draft: EvoDraft = EvoDraft.new()
		draft.genome = genome
		draft.resource_name = "Draft from a genome"
		if not genome.is_built_in():
			draft.resource_name = "Draft from " + genome.resource_path.get_file()
		_drafts[genome.id] = draft
	return EvoSlot.new(_drafts[genome.id], &"genome")


func _open(slot: EvoSlot) -> void:
	if slot and slot.key() not in _sessions:
		_sessions[slot.key()] = EvoSession.new(slot)
		_sessions[slot.key()].changed.connect(_show_species)
	var next: EvoSession = _sessions[slot.key()] if slot else null
	if next != session:
		if session:
			session.cancel()
		session = next
	_workbench.session = session
	_workbench.visible = session != null
	_species.get_parent().visible = session != null
	_empty.visible = session == null
	_subjects.disabled = session == null
	if slot:
		_subjects.select(
			_slots.find_custom(func(it: EvoSlot) -> bool: return it.key() == slot.key())
		)
		_show_species()


func _show_species() -> void:
	if session == null or session.is_busy() or session.slot.object == null:
		return
	var current: EvoGenome = session.current()
	var only: String = session.slot.only_species()
	var probe: EvoBreeder = EvoBreeder.new()
	_species.clear()
	_save.disabled = current == null
	for species: String in [only] if only else Array(EvoGenome.get_species_names()):
		probe.species = species
		for encoding: String in _encodings(probe):
			var index: int = _species.item_count
			var suffix: String = "" if encoding == probe.encoding else " (%s)" % encoding
			_species.add_item(species.capitalize() + suffix)
			_species.set_item_metadata(index, [species, encoding])
			if current and current.species == species and current.encoding == encoding:
				_species.select(index)
	if current == null:
		_species.select(-1)
	probe.free()


func _encodings(probe: EvoBreeder) -> PackedStringArray:
	var is_encoding: Callable = func(it: Dictionary) -> bool: return it.name == "encoding"
	return probe.get_property_list().filter(is_encoding)[0].hint_string.split(",")


func _on_species_selected(index: int) -> void:
	session.change_species.callv(_species.get_item_metadata(index))


func _on_received(genome: EvoGenome) -> void:
	if session:
		session.adopt(genome)
	else:
		EditorInterface.edit_resource(genome)


func _on_refused(reason: String) -> void:
	if session:
		_workbench.show_refusal(reason)
	else:
		var toaster: EditorToaster = EditorInterface.get_editor_toaster()
		toaster.push_toast(Look.sentence(reason), EditorToaster.SEVERITY_ERROR)


func _ask_where_to_save() -> void:
	var genome: EvoGenome = session.current()
	var dialog: EditorFileDialog = EditorFileDialog.new()
	dialog.name = "SaveGenome"
	dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	dialog.filters = ["*.evo;Genome", "*.png;Picture that carries the genome"]
	dialog.current_file = "%s-%s.evo" % [genome.species, genome.id.left(6)]
	dialog.file_selected.connect(_save_as.bind(genome))
	dialog.file_selected.connect(dialog.queue_free.unbind(1))
	dialog.canceled.connect(dialog.queue_free)
	add_child(dialog)
	dialog.popup_file_dialog()


func _save_as(path: String, genome: EvoGenome) -> void:
	if genome.save(path) == OK:
		EditorInterface.get_resource_filesystem().scan()
	else:
		_on_refused(EvoGenome.get_last_error())
