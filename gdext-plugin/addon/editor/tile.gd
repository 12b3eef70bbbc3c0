@tool
extends "../breeding/portrait.gd"
## A portrait in the editor. It tells its traits, and can be dragged to a genome slot, to the
## FileSystem dock, or onto another.

## Another tile's genome was dropped on it.
signal met(other: EvoGenome)

const Look := preload("look.gd")


func _init() -> void:
	super()
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


func _get_tooltip(_at: Vector2) -> String:
	return (
		"\n".join(PackedStringArray([Look.summary(genome)]) + Look.traits(genome)) if genome else ""
	)


func _get_drag_data(_at: Vector2) -> Variant:
	if genome == null:
		return null
	var ghost: TextureRect = TextureRect.new()
	ghost.texture = _picture.texture
	ghost.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	ghost.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	ghost.size = Vector2.ONE * Look.pixels(64)
	set_drag_preview(ghost)
	# A copy, since whoever takes it may give it a path.
	return {"type": "resource", "resource": genome.duplicate(), "from": self, "is_tile": true}


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	var is_tile: bool = data is Dictionary and data.get("is_tile", false)
	return (
		is_tile
		and met.has_connections()
		and data.from.get_parent() == get_parent()
		and data.from != self
	)


func _drop_data(_at: Vector2, data: Variant) -> void:
	met.emit(data.resource)
