extends RefCounted
## A game's pictures and models, each read once.

const Model := preload("model.gd")

var _read: Callable
var _textures: Dictionary[String, Texture2D] = {}
var _meshes: Dictionary[String, Mesh] = {}


## [param read] gives the bytes of a file by its name.
func _init(read: Callable) -> void:
	_read = read


## A picture that Godot cannot read comes out grey.
func texture(name: String) -> Texture2D:
	if name not in _textures:
		var image: Image = _decode(_read.call(name), name.get_extension().to_lower())
		if image.is_empty():
			image = Image.create_empty(1, 1, false, Image.FORMAT_RGB8)
			image.fill(Color.GRAY)
		image.generate_mipmaps()
		_textures[name] = ImageTexture.create_from_image(image)
	return _textures[name]


## It stands on the origin, and its longest side is 1. A model that Godot cannot read is a ball.
func mesh(name: String) -> Mesh:
	if name not in _meshes:
		_meshes[name] = Model.read(_read.call(name))
	return _meshes[name]


static func _decode(bytes: PackedByteArray, extension: String) -> Image:
	var image: Image = Image.new()
	if bytes.is_empty():
		return image
	match extension:
		"jpg", "jpeg":
			image.load_jpg_from_buffer(bytes)
		"webp":
			image.load_webp_from_buffer(bytes)
		"bmp":
			image.load_bmp_from_buffer(bytes)
		"tga":
			image.load_tga_from_buffer(bytes)
		_:
			image.load_png_from_buffer(bytes)
	return image
