@tool
extends RefCounted
## Makes plain copies of live resources, and of whatever holds them. What was shared stays shared,
## and the originals, which other scenes may use, are not touched.

const Contents := preload("contents.gd")
## The most that the editor's previews have.
const PREVIEW_RESOLUTION: int = 96
const PREVIEW_SIZE: int = 1024

## The textures that were made from previews with fewer pixels.
var enlarged: Array[Texture2D] = []

var _copies: Dictionary[Resource, Resource] = {}


static func holds_live(value: Variant) -> bool:
	return Contents.find(value).any(Contents.is_live)


## The value itself, if there is nothing live in it.
func of(value: Variant) -> Variant:
	if not holds_live(value):
		return value
	if value is Array or value is Dictionary:
		var copy: Variant = value.duplicate()
		for key: Variant in range(value.size()) if value is Array else value.keys():
			copy[key] = of(value[key])
		return copy
	if value not in _copies:
		if value is EvoMesh:
			_copies[value] = _mesh(value)
		elif value is EvoTexture:
			_copies[value] = _named_after(value, _compressed(_image(value)))
		else:
			_copy(value)
	return _copies[value]


## What a model shows, in full detail.
func of_model(model: EvoModel3D) -> Mesh:
	if model.mesh and not model.low_detail and _is_previewed_coarsely(model.style):
		return of_grown_mesh(model.genome.to_mesh(model.style), model.style)
	return of_grown_mesh(model.mesh, model.style)


## What a sprite shows, in full detail.
func of_sprite(sprite: EvoSprite2D) -> Texture2D:
	return _compressed(sprite.genome.to_image(sprite.style)) if sprite.texture else null


## A copy of a mesh that Evoforge grew with this style.
func of_grown_mesh(grown: ArrayMesh, style: EvoStyle) -> ArrayMesh:
	if grown == null:
		return null
	var mesh: ArrayMesh = grown.duplicate()
	for surface: int in mesh.get_surface_count():
		mesh.surface_set_material(surface, _material(mesh.surface_get_material(surface), style))
	return mesh


## A copy of a texture that Evoforge grew, which takes far less room in a scene.
func of_grown_texture(grown: Texture2D) -> Texture2D:
	if grown and grown not in _copies:
		var image: Image = grown.get_image().duplicate()
		var is_enlarged: bool = image.get_width() != grown.get_width()
		if is_enlarged:
			image.resize(grown.get_width(), grown.get_height(), Image.INTERPOLATE_CUBIC)
		_copies[grown] = _compressed(image)
		if is_enlarged:
			enlarged.append(_copies[grown])
	return _copies.get(grown) if grown else null


func _material(material: Material, style: EvoStyle) -> Material:
	if material == null or (style and material in Contents.values(style)):
		return of(material)
	var copy: BaseMaterial3D = material.duplicate()
	copy.albedo_texture = of_grown_texture(copy.albedo_texture)
	return copy


func _mesh(live: EvoMesh) -> ArrayMesh:
	var mesh: ArrayMesh = _named_after(live, ArrayMesh.new())
	if live.genome == null or not live.genome.is_valid():
		return mesh
	var arrays: Array = live.get_mesh_arrays()
	if _is_previewed_coarsely(live.style) and not live.flip_faces and not live.add_uv2:
		var whole: ArrayMesh = live.genome.to_mesh(live.style)
		if whole.get_surface_count() == 1:
			arrays = whole.surface_get_arrays(0)
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var is_chosen: bool = &"material" in Contents.stored(live)
	mesh.surface_set_material(
		0, of(live.material) if is_chosen else _material(live.material, live.style)
	)
	mesh.custom_aabb = live.custom_aabb
	mesh.lightmap_size_hint = live.lightmap_size_hint
	return mesh


func _image(live: EvoTexture) -> Image:
	if live.genome == null or not live.genome.is_valid():
		return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	var style: EvoStyle = live.style
	if live.source:
		style = style.duplicate() if style else EvoStyle.new()
		var source: Texture2D = live.source
		style.set_setting("source", _image(source) as Object if source is EvoTexture else source)
	return live.genome.to_image(style)


func _copy(holder: Resource) -> Resource:
	var copy: Resource = ClassDB.instantiate(holder.get_class())
	# Noted first, since a resource may hold itself.
	_copies[holder] = copy
	copy.set_script(holder.get_script())
	for property: StringName in Contents.stored(holder):
		var value: Variant = holder.get(property)
		# A tile set takes a source away from the set that had it.
		copy.set(property, _copy(value) if value is TileSetSource else of(value))
	return copy


func _compressed(pixels: Image) -> PortableCompressedTexture2D:
	var image: Image = pixels.duplicate()
	image.generate_mipmaps()
	var texture: PortableCompressedTexture2D = PortableCompressedTexture2D.new()
	texture.keep_compressed_buffer = true
	texture.create_from_image(image, PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS)
	return texture


func _named_after(live: Resource, plain: Resource) -> Resource:
	plain.resource_name = live.resource_name
	plain.resource_local_to_scene = live.resource_local_to_scene
	return plain


func _is_previewed_coarsely(style: EvoStyle) -> bool:
	if style == null:
		return false
	return (
		style.get_setting("resolution") > PREVIEW_RESOLUTION
		or style.get_setting("size") > PREVIEW_SIZE
	)
