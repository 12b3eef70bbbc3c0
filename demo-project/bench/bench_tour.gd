extends Tour

const PHOTO_SIZE: Vector2i = Vector2i(1200, 800)

var _bench: Bench
var _evolver: EvoTextureEvolver


func play() -> void:
	_bench = await open("res://bench/bench.tscn", 2)
	_bench.save_folder = folder.path_join("bench")
	DirAccess.make_dir_recursive_absolute(_bench.save_folder)
	_evolver = _bench.evolver
	await _rate_and_breed()
	await _drop_files()
	await _save()
	await _open_by_dialog()


func _rate_and_breed() -> void:
	var favourite: EvoGenome = _evolver.get_genome(2)
	await press(_place(5, "Rating/Good"))
	await press(_place(7, "Rating/Bad"))
	await press(_place(2, "Rating/Good"))
	expect(_evolver.get_rating(2) == 1.0 and _evolver.get_rating(7) == 0.0, "thumbs rate")
	expect(_bench.shown.id == favourite.id, "the texture that was rated last is on the bench")
	var first_filter: String = favourite.get_traits().chain.get_slice(", ", 0)
	expect(_hud("Chain").text.begins_with(first_filter), "its filters are listed")
	await _settle()
	expect(_board().normal_texture.get_image().get_pixel(9, 9).b > 0.5, "it has a normal map")
	# A resting pointer would raise a tooltip.
	await move_to(Vector2(900.0, 150.0))
	await screenshot("bench-1-rated")
	await slide(_hud("Tiles"), 1.0)
	expect(_board().uv1_scale.x == _hud("Tiles").max_value, "the slider repeats the texture")
	await slide(_hud("Tiles"), 0.0)
	await press(_bench.panel.get_node("Actions/Breed"))
	expect(_evolver.get_generation() == 1, "ratings breed a generation")
	await press(_hud("Scale/stars"))
	await press(_place(0, "Rating/Stars"))
	expect(_evolver.get_rating(0) == 3.0, "stars take the thumbs' place")


func _drop_files() -> void:
	await _drop(_paint_photo())
	expect(_bench.original.get_size() == PHOTO_SIZE, "a dropped picture is read")
	expect(_board().albedo_texture.get_width() == Bench.PREVIEW_SIDE, "its preview is smaller")
	expect(_corner().a == 0.0, "its clear corner stays clear")
	await press(_hud("KeepAlpha"))
	await press(_hud("Seamless"))
	await _settle()
	expect(_corner().a == 1.0, "unless alpha is not kept")
	expect(_bench.panel.style.seamless, "the panel's pictures follow the options")

	var corrupt: String = _bench.save_folder.path_join("corrupt.png")
	var file: FileAccess = FileAccess.open(corrupt, FileAccess.WRITE)
	file.store_buffer(_bench.original.save_png_to_buffer().slice(0, 200))
	file.close()
	var before: Array = [_bench.original, _board(), _evolver.get_state()]
	await _drop(corrupt)
	expect(_bench.news.words == EvoImageFile.load(corrupt).error, "a bad file shows its reason")
	expect([_bench.original, _board(), _evolver.get_state()] == before, "it changes nothing")
	await screenshot("bench-2-dropped")


func _save() -> void:
	await press(_hud("SavePng"))
	await _settle()
	var saved: Image = EvoImageFile.load(_saved_path()).image
	expect(saved != null and saved.get_size() == PHOTO_SIZE, "the PNG has the picture's full size")
	await press(_hud("SaveScript"))
	await _settle()
	expect("(define (" in FileAccess.get_file_as_string(_saved_path()), "Script-Fu is saved")


func _open_by_dialog() -> void:
	await press(_hud("Clear"))
	expect(_bench.panel.style.source == null, "the generated materials come back")
	await press(_hud("Open"))
	var dialog: FileDialog = _bench.get_node("Dialog")
	dialog.current_path = _bench.save_folder.path_join("photo.png")
	await wait(0.1)
	await click(Vector2(dialog.position) + dialog.get_line_edit().get_global_rect().get_center())
	await tap(KEY_ENTER)
	await until(func() -> bool: return _bench.original != null, "the dialog opens a picture")


## A building on a pattern, with one corner cut out.
func _paint_photo() -> String:
	var style: EvoStyle = EvoStyle.new()
	style.size = 300
	var photo: Image = EvoGenome.random("pattern", 6).to_image(style)
	photo.convert(Image.FORMAT_RGBA8)
	photo.resize(PHOTO_SIZE.x, PHOTO_SIZE.y)
	style.size = 700
	var house: Image = EvoGenome.random("building", 2).to_image(style)
	photo.blend_rect(house, Rect2i(Vector2i.ZERO, house.get_size()), Vector2i(250, 50))
	photo.fill_rect(Rect2i(0, 0, 120, 120), Color.TRANSPARENT)
	var path: String = _bench.save_folder.path_join("photo.png")
	expect(photo.save_png(path) == OK, path + " can be written")
	return path


## Godot has no input event for a drop, only the window's signal.
func _drop(path: String) -> void:
	get_window().files_dropped.emit(PackedStringArray([path]))
	await _settle()


func _settle() -> void:
	await until(
		func() -> bool: return not (_bench.errand.is_busy() or _bench.samples.is_growing()),
		"the bench finishes its work"
	)


func _saved_path() -> String:
	return _bench.news.words.trim_prefix("Saved ")


func _board() -> StandardMaterial3D:
	return _bench.samples.get_node("Board").material_override


func _corner() -> Color:
	return _board().albedo_texture.get_image().get_pixel(20, 20)


func _place(index: int, part: String) -> Control:
	return _bench.panel.get_node("Places/Place%d/%s" % [index, part])


func _hud(path: String) -> Control:
	return _bench.get_node("%" + path)
