extends "res://support/case.gd"

const COMPRESSED := FIXTURES + "compressed.png"


func test_an_imported_compressed_texture_is_a_source_and_stays_as_it_was():
	var imported: Texture2D = load(COMPRESSED)
	check(imported.get_image().is_compressed(), "the fixture is compressed")
	var plain := imported.get_image().duplicate()
	plain.decompress()
	var texture := _filtering(imported)
	same(texture.get_size(), Vector2(96, 64), "its size")
	same(_hash(texture), _expected(plain), "its pixels")
	check(imported.get_image().is_compressed(), "the source is untouched")
	texture.source = null
	same(texture.get_size(), Vector2(256, 256), "its size with no source")


func test_an_atlas_over_a_compressed_texture_gives_its_region():
	var atlas := AtlasTexture.new()
	atlas.atlas = load(COMPRESSED)
	atlas.region = Rect2(5, 3, 41, 30)
	var plain := atlas.atlas.get_image().duplicate()
	plain.decompress()
	same(_hash(_filtering(atlas)), _expected(plain.get_region(atlas.region)), "its pixels")


func test_a_source_is_saved_by_reference_in_a_texture_and_in_a_style():
	var styled_texture := EvoTexture.new()
	styled_texture.style = styled({source = load(COMPRESSED)})
	styled_texture.genome = _genome()
	for texture in [_filtering(load(COMPRESSED)), styled_texture]:
		var path := scratch("wall.tres")
		same(ResourceSaver.save(texture, path), OK, "saving")
		check(FileAccess.get_file_as_bytes(path).size() < 1500, "no pixels are saved")
		var copy = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		same([copy.get_size(), _hash(copy)], [Vector2(96, 64), _hash(texture)], "the copy")


func test_windowed_a_source_loads_on_a_thread_and_is_followed():
	var path := scratch("threaded.tres")
	ResourceSaver.save(_filtering(ImageTexture.create_from_image(_ramp(20))), path)
	ResourceLoader.load_threaded_request(path, "", true, ResourceLoader.CACHE_MODE_IGNORE)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	var texture: EvoTexture = ResourceLoader.load_threaded_get(path)
	same(_hash(texture), _expected(_ramp(20)), "its pixels")
	await physics_frames()
	texture.source.set_image(_ramp(30))
	same(texture.get_width(), 30, "its width after the source changed")


func test_windowed_a_texture_follows_only_its_present_source():
	var old := ImageTexture.create_from_image(_ramp(10))
	var texture := _filtering(old)
	var noise := NoiseTexture2D.new()
	noise.width = 40
	noise.noise = FastNoiseLite.new()
	texture.source = noise
	same(old.changed.get_connections().size(), 0, "followers of the old source")
	while noise.get_image() == null:
		await noise.changed
	same(_hash(texture), _expected(noise.get_image()), "its pixels once the noise is made")


func test_windowed_textures_that_feed_each_other_do_not_hang():
	var first := _filtering(null)
	refused("its own source", func(): first.source = first)
	var second := _filtering(first)
	refused("through others", func(): first.source = second)
	first.style = styled({source = second})
	first.genome = EvoGenome.random("texture", 9)
	first.style = null
	same(_hash(second), _expected(first.get_image()), "the second's pixels")


func test_a_bad_source_is_refused_and_changes_nothing():
	var style := styled({source = _ramp(12)})
	refused("takes a Texture2D", func(): style.set_setting("source", "wall.png"))
	var huge := Image.create_empty(9000, 1, false, Image.FORMAT_L8)
	refused("9000×1", func(): style.set_setting("source", huge))
	same(style.source.get_width(), 12, "the source that was kept")


func test_a_players_file_gives_a_picture_or_a_reason():
	var path := scratch("Wall.RGB")
	same(_genome().export_to(path), OK, "writing SGI")
	same(image_hash(EvoImageFile.load(path).image), image_hash(_genome().to_image()), "its pixels")
	var cut := EvoImageFile.load(write("cut.jpg", _ramp(64).save_jpg_to_buffer().slice(0, -40)))
	check(cut.image == null and "cut.jpg: the JPEG image is truncated" in cut.error, cut.error)


func _genome() -> EvoGenome:
	return EvoGenome.random("texture", 3)


func _filtering(source: Texture2D) -> EvoTexture:
	var texture := EvoTexture.new()
	texture.source = source
	texture.genome = _genome()
	return texture


func _ramp(width: int) -> Image:
	var image := Image.create_empty(width, 8, false, Image.FORMAT_RGB8)
	for x in width:
		image.fill_rect(Rect2i(x, 0, 1, 8), Color.from_hsv(x / 64.0, 0.6, 0.8))
	return image


func _hash(texture: Texture2D) -> String:
	return image_hash(texture.get_image())


func _expected(source: Image) -> String:
	return image_hash(_genome().to_image(styled({source = source})))
