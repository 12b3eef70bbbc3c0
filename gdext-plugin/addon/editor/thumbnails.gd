@tool
extends EditorResourcePreviewGenerator
## Pictures of genome resources. The editor asks for them on a thread of its own.


func _handles(type: String) -> bool:
	return type == "EvoGenome"


func _generate_small_preview_automatically() -> bool:
	return true


func _generate_from_path(path: String, size: Vector2i, metadata: Dictionary) -> Texture2D:
	if path.get_extension().to_lower() != "evo":
		return _generate(load(path), size, metadata)
	var genome: EvoGenome = ClassDB.class_call_static(&"EvoEditorPlugin", &"read_quietly", path)
	return _generate(genome, size, metadata)


func _generate(resource: Resource, size: Vector2i, _metadata: Dictionary) -> Texture2D:
	var genome: EvoGenome = resource as EvoGenome
	if genome == null or not genome.is_valid():
		return null
	var style: EvoStyle = EvoStyle.new()
	style.set_setting("size", mini(size.x, size.y))
	return ImageTexture.create_from_image(genome.to_image(style))
