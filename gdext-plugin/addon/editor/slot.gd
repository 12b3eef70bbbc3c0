@tool
extends RefCounted
## Something to breed: a property that holds a genome, or an [EvoBreeder].

const Contents := preload("../bake/contents.gd")
const EvoSlot := preload("slot.gd")

var property: StringName
## The object, which may have been freed.
var object: Object:
	get:
		return instance_from_id(_id)

var _id: int


func _init(holder: Object, holding: StringName = &"") -> void:
	_id = holder.get_instance_id()
	property = holding


## What there is to breed in a node or a resource, its own genome first.
static func all_in(holder: Object) -> Array[EvoSlot]:
	var slots: Array[EvoSlot] = []
	if not (holder is Node or holder is Resource):
		return slots
	if holder is EvoBreeder:
		slots.append(EvoSlot.new(holder))
	for described: Dictionary in holder.get_property_list():
		if described.usage & PROPERTY_USAGE_EDITOR and described.type == TYPE_OBJECT:
			if described.hint_string == "EvoGenome":
				slots.append(EvoSlot.new(holder, described.name))
			elif described.hint_string == "EvoBreeder" and holder.get(described.name):
				slots.append(EvoSlot.new(holder.get(described.name)))
	for live: Resource in Contents.find(Contents.values(holder)).filter(Contents.is_live):
		slots.append(EvoSlot.new(live, &"genome"))
	return slots


func key() -> String:
	return "%d:%s" % [_id, property]


func title() -> String:
	var own: String = str(object.name) if object is Node else object.resource_name
	own = own if own else object.get_class()
	return own if property in [&"", &"genome"] else "%s: %s" % [own, property.capitalize()]


func breeder() -> EvoBreeder:
	return null if property else object as EvoBreeder


## Null if there is none that can be read.
func genome() -> EvoGenome:
	var held: EvoGenome = object.get(property) if property and object else null
	return held if held and held.is_valid() else null


func style() -> EvoStyle:
	var own: EvoStyle = object.get(&"style") as EvoStyle
	if object is EvoTexture and object.source:
		own = own.duplicate() if own else EvoStyle.new()
		own.set_setting("source", object.source)
	return own


## The object's own breeding settings, by name.
func breeding() -> Dictionary:
	var settings: Dictionary = {}
	if Contents.is_ours(object.get_class()):
		for described: Dictionary in object.get_property_list():
			if described.name.begins_with("breeding_") and described.type != TYPE_NIL:
				settings[described.name.trim_prefix("breeding_")] = object.get(described.name)
	return settings


## The only species that it takes, or "".
func only_species() -> String:
	if object is EvoFlowerPot2D or object is EvoFlowerPot3D:
		return "flower"
	var script: Script = object.get_script() if breeder() else null
	while script and "FIXED_SPECIES" not in script.get_script_constant_map():
		script = script.get_base_script()
	return script.get_script_constant_map().FIXED_SPECIES if script else ""


func usual_species() -> String:
	if genome():
		return genome().species
	if only_species():
		return only_species()
	if object is EvoTexture and object.source:
		return "texture"
	return "pattern" if object is CanvasItem or object is Texture else "artefact"


## Why it cannot take a genome, or "".
func refusal(offered: EvoGenome) -> String:
	if not offered.is_valid():
		return "This genome is blank, or cannot be read."
	if only_species() and offered.species != only_species():
		var text: String = "%s takes only the species %s, and this is of the species %s."
		return text % [title(), only_species(), offered.species]
	return ""


## Starts an undo action in the history of the object's scene.
func begin(action: String) -> EditorUndoRedoManager:
	var undo: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	undo.create_action(action, UndoRedo.MERGE_DISABLE, object)
	return undo


## Adds a change of genome to the action that has begun.
func record(undo: EditorUndoRedoManager, new: EvoGenome) -> void:
	undo.add_do_property(object, property, new)
	undo.add_undo_property(object, property, object.get(property))
	# A pot's flower also has an age and likes.
	if object is EvoFlowerPot2D or object is EvoFlowerPot3D:
		undo.add_undo_property(object, &"_saved", object.get(&"_saved"))


## Changes the genome as one undo step. Gives the reason if it cannot, and otherwise "".
func assign(action: String, new: EvoGenome) -> String:
	var reason: String = refusal(new) if new else ""
	if reason.is_empty():
		var undo: EditorUndoRedoManager = begin(action)
		record(undo, new)
		undo.commit_action()
	return reason
