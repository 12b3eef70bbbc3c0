@tool
extends RefCounted
## Adds a breeder's population to the inspector's undo step for an edit that replaces it.

const REPLACING: Array[String] = ["species", "encoding", "population_size"]

var _after: String


static func extend(undo: EditorUndoRedoManager, object: Object, property: String) -> void:
	if object is EvoBreeder and property in REPLACING:
		undo.add_undo_property(object, &"_saved", object.get(&"_saved"))
		undo.add_do_method(new(), &"_repeat", object)


## The new population is random, so a redo must bring back the one from the first time.
func _repeat(breeder: EvoBreeder) -> void:
	if _after:
		breeder.set(&"_saved", _after)
	else:
		_after = breeder.get(&"_saved")
