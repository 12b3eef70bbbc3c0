extends RefCounted
## Reads a JSON object from a server that may say anything. A wrong field gives a blank value.

## The keys of the wrong fields, shared with nested objects.
var faults: Array[String] = []
## Each holds a record and the share code for its `genome`, which is decoded later.
var codes: Array[Array] = []

var data: Dictionary


func has(key: String) -> bool:
	return data.get(key) != null


func text(key: String) -> String:
	return _typed(key, "")


func optional_text(key: String) -> String:
	return text(key) if has(key) else ""


func flag(key: String) -> bool:
	return _typed(key, false)


func number(key: String, least: float = -9e15, most: float = 9e15) -> float:
	var value: float = _typed(key, 0.0)
	if not (value >= least and value <= most):
		faults.append(key)
	return value


func integer(key: String, least: float = 0.0) -> int:
	return int(number(key, least))


## The server counts milliseconds, and Godot seconds.
func time(key: String) -> float:
	return number(key) / 1000.0


func table(key: String) -> Dictionary:
	return _typed(key, {})


func genome_for(holder: RefCounted) -> void:
	codes.append([holder, text("code")])


func record(key: String, type: GDScript) -> RefCounted:
	return _nested(table(key), type)


func optional_record(key: String, type: GDScript) -> RefCounted:
	return record(key, type) if has(key) else null


func records(key: String, type: GDScript) -> Array:
	var found: Array = []
	for entry: Variant in _typed(key, []):
		if entry is not Dictionary:
			faults.append(key)
		if not faults.is_empty():
			break
		found.append(_nested(entry, type))
	return found


func _nested(object: Dictionary, type: GDScript) -> RefCounted:
	var outer: Dictionary = data
	var result: RefCounted = type.new()
	data = object
	result._read(self)
	data = outer
	return result


func _typed(key: String, blank: Variant) -> Variant:
	if typeof(data.get(key)) == typeof(blank):
		return data[key]
	faults.append(key)
	return blank
