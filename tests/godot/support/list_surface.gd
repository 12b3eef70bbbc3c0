extends SceneTree
## Writes a line for each public name of the add-on to the file that its user argument names.
## Defaults are listed too, since a scene leaves out the values that equal them.

const Classes := preload("res://support/classes.gd")

var _lines := PackedStringArray()


func _initialize():
	var scripts := Classes.scripts()
	for type in Classes.all():
		if type in scripts:
			_add_script(type, load(scripts[type].path))
			_lines.append("%s extends %s" % [type, scripts[type].base])
		else:
			_add_native(type)
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_string("\n".join(_lines))
	print("listed")
	quit()


func _add_native(type: String):
	_lines.append("%s extends %s" % [type, ClassDB.get_parent_class(type)])
	_add_calls(type, "func", ClassDB.class_get_method_list(type, true))
	_add_calls(type, "signal", ClassDB.class_get_signal_list(type, true))
	for name in ClassDB.class_get_integer_constant_list(type, true):
		_lines.append(
			"%s const %s = %d" % [type, name, ClassDB.class_get_integer_constant(type, name)]
		)
	var object: Object = ClassDB.instantiate(type) if ClassDB.can_instantiate(type) else null
	for property in Classes.properties(type):
		_add_property(type, property, object.get(property.name) if object else null)
	if object and object is not RefCounted:
		object.free()


func _add_script(type: String, script: Script):
	_add_calls(type, "func", script.get_script_method_list())
	_add_calls(type, "signal", script.get_script_signal_list())
	for property in script.get_script_property_list().filter(Classes.is_public_property):
		_add_property(type, property, script.get_property_default_value(property.name))
	var constants := script.get_script_constant_map()
	for name in constants:
		var value = constants[name]
		if name.begins_with("_") or "const %s := preload(" % name in script.source_code:
			continue
		if value is Script:
			if not name.begins_with("Evo"):
				_add_script("%s.%s" % [type, name], value)
		elif value is Dictionary:
			for key in value:
				_lines.append("%s const %s.%s = %s" % [type, name, key, value[key]])
		else:
			_lines.append("%s const %s = %s" % [type, name, value])


func _add_calls(type: String, keyword: String, calls: Array):
	for method in calls:
		var is_hook: bool = method.flags & METHOD_FLAG_VIRTUAL
		if method.name.begins_with("@") or (method.name.begins_with("_") and not is_hook):
			continue
		var required: int = method.args.size() - method.default_args.size()
		var types: Array = method.args.map(_type_of)
		var result := _type_of(method.return)
		var prefix := "static " if method.flags & METHOD_FLAG_STATIC else ""
		# A line for each number of arguments, so that one more optional argument only adds a line.
		for count in range(required, types.size() + 1):
			var taken := ", ".join(types.slice(0, count))
			_lines.append(
				"%s %s%s %s(%s) -> %s" % [type, prefix, keyword, method.name, taken, result]
			)


func _add_property(type: String, property: Dictionary, default):
	var line := "%s var %s: %s" % [type, property.name, _type_of(property)]
	if property.usage & PROPERTY_USAGE_STORAGE and default != null and default is not Object:
		line += " = " + var_to_str(default).replace("\n", "")
	_lines.append(line)


func _type_of(value: Dictionary) -> String:
	if value.type == TYPE_NIL:
		return "Variant" if value.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if value.type == TYPE_ARRAY and value.hint_string:
		return "Array[%s]" % value.hint_string.get_slice(":", value.hint_string.count(":"))
	return value.class_name if value.class_name else type_string(value.type)
