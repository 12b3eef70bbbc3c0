extends RefCounted
## Calls every public function of one object and sets every property, whatever its class.

const HEADINGS := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP

## Arguments by their name, or else by their class.
var arguments: Dictionary

var _properties := []


## The add-on's classes by name, each with its script, or with null if it is the library's.
static func classes() -> Dictionary:
	var found := {}
	for type in ClassDB.get_class_list():
		if type.begins_with("Evo") and not ClassDB.is_parent_class(type, "EditorPlugin"):
			found[type] = null
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/evoforge/"):
			found[String(entry.class)] = load(entry.path)
	return found


static func public(members: Array) -> Array:
	return members.filter(func(it): return it.name[0] not in "_@" and "/" not in it.name)


func _init(known_arguments: Dictionary) -> void:
	arguments = known_arguments


func call_everything(object: Object) -> void:
	var methods := ClassDB.class_get_method_list(object.get_class(), true)
	if not object.get_class().begins_with("Evo"):
		methods = object.get_script().get_script_method_list()
	var setters := properties(object).map(func(it): return "set_" + it.name)
	for method in public(methods):
		if not method.flags & METHOD_FLAG_STATIC and method.name not in setters:
			var required: int = method.args.size() - method.default_args.size()
			var values := []
			for index in method.args.size():
				var argument: Dictionary = method.args[index]
				# A default address or port would lead away from the test's own.
				if index < required or argument.name in ["address", "port"]:
					values.append(_value_for(argument, method.name, object))
			object.callv(method.name, values)


## Each gets the value that it has, after a flag has been flipped or an object taken away.
func set_everything(object: Object) -> void:
	for property in properties(object):
		var value = object.get(property.name)
		if property.type in [TYPE_BOOL, TYPE_OBJECT]:
			object.set(property.name, not value if value is bool else null)
		object.set(property.name, value)


## Those that the add-on adds to the engine's class.
func properties(object: Object) -> Array:
	if _properties.is_empty():
		var base := object.get_class()
		if base.begins_with("Evo"):
			base = ClassDB.get_parent_class(base)
		var inherited := ClassDB.class_get_property_list(base).map(func(it): return it.name)
		var is_own := func(it): return not it.usage & HEADINGS and it.name not in inherited
		inherited.append("script")
		_properties = public(object.get_property_list().filter(is_own))
	return _properties


func _value_for(argument: Dictionary, method: String, object: Object):
	for key in [method + "." + argument.name, argument.name, String(argument.class_name)]:
		if key in arguments:
			return arguments[key].call() if arguments[key] is Callable else arguments[key]
	if argument.name == "state":
		return object.get_state()
	if argument.type in [TYPE_NIL, TYPE_OBJECT]:
		return null
	return type_convert("" if argument.type == TYPE_STRING else null, argument.type)
