class_name Bench
extends Node3D
## Rate and breed textures in the panel, over generated materials or over a picture of your own.

## Previews filter a copy of at most this many pixels a side. Only saving uses the whole picture.
const PREVIEW_SIDE: int = 512
const INVITATION: String = "Drop a picture on the window to filter it."

## The tour saves elsewhere, to leave a player's files alone.
var save_folder: String = "user://textures"
var shown: EvoGenome
## The player's picture at its full size, or null.
var original: Image

@onready var evolver: EvoTextureEvolver = $Evolver
@onready var panel: EvoBreederPanel = %Panel
@onready var samples: Samples = $Samples
@onready var errand: Errand = $Errand
@onready var news: Hint = %News
@onready var _style: EvoStyle = panel.style


func _enter_tree() -> void:
	$Evolver.reset()


func _ready() -> void:
	panel.highlighted.connect(func(index: int) -> void: _show(evolver.get_genome(index)))
	evolver.population_changed.connect(func() -> void: _show(evolver.get_genome(0)))
	_style.changed.connect(func() -> void: samples.dress(shown, _style))
	get_window().files_dropped.connect(func(paths: PackedStringArray) -> void: _open(paths[0]))
	$Dialog.file_selected.connect(_open)
	%Open.pressed.connect($Dialog.popup_centered_ratio.bind(0.7))
	%Clear.pressed.connect(_use.bind(null, null, INVITATION))
	%Seamless.toggled.connect(func(is_on: bool) -> void: _style.seamless = is_on)
	%KeepAlpha.toggled.connect(func(is_on: bool) -> void: _style.keep_alpha = is_on)
	%Scale.chosen.connect(func(selection: String) -> void: evolver.selection = selection)
	%Tiles.value_changed.connect(func(tiles: float) -> void: samples.tiles = tiles)
	%SavePng.pressed.connect(_save.bind("png"))
	%SaveScript.pressed.connect(_save.bind("scm"))
	samples.dressed.connect(_show_maps)
	panel.focus_place(0)
	_use(null, null, INVITATION)


func _show(genome: EvoGenome) -> void:
	if shown and shown.id == genome.id:
		return
	shown = genome
	samples.dress(shown, _style)
	_describe()


func _describe() -> void:
	var traits: Dictionary = shown.get_traits()
	%Title.text = "Your picture" if original else traits.source.capitalize()
	%Chain.text = traits.chain.replace(", ", "  ›  ")


func _show_maps(colors: Texture2D, normals: Texture2D) -> void:
	%Colors.texture = colors
	%Normals.texture = normals


func _open(path: String) -> void:
	if not _begin("Opening %s…" % path.get_file()):
		return
	var read: Dictionary = await errand.run(_read.bind(path))
	if read.has("error"):
		news.words = read.error
	else:
		var facts: Array = [path.get_file(), read.whole.get_width(), read.whole.get_height()]
		_use(read.whole, ImageTexture.create_from_image(read.small), "%s, %d × %d" % facts)


func _use(whole: Image, small: Texture2D, message: String) -> void:
	original = whole
	_style.source = small
	news.words = message
	# Generated materials always tile, and are opaque.
	for button: Button in [%Clear, %Seamless, %KeepAlpha]:
		button.disabled = original == null
	_describe()


func _save(extension: String) -> void:
	if not _begin("Saving…"):
		return
	var whole: EvoStyle = _style.duplicate()
	whole.size = 0 if original else 1024
	if original and extension == "png":
		whole.source = ImageTexture.create_from_image(original)
	DirAccess.make_dir_recursive_absolute(save_folder)
	news.words = await errand.run(_write.bind(shown, whole, _unused_path(extension)))


func _unused_path(extension: String) -> String:
	var pattern: String = "texture-%d." + extension
	var number: int = 1
	while FileAccess.file_exists(save_folder.path_join(pattern % number)):
		number += 1
	return save_folder.path_join(pattern % number)


func _begin(message: String) -> bool:
	news.words = "Still busy with the last file. Try again." if errand.is_busy() else message
	return not errand.is_busy()


static func _read(path: String) -> Dictionary:
	var file: EvoImageFile = EvoImageFile.load(path)
	if file.image == null:
		return {"error": file.error}
	var small: Image = file.image.duplicate()
	var pixels: Vector2 = small.get_size()
	var fitted: Vector2 = (pixels * PREVIEW_SIDE / maxf(pixels.x, pixels.y)).round().maxf(1.0)
	if fitted < pixels:
		small.resize(int(fitted.x), int(fitted.y), Image.INTERPOLATE_TRILINEAR)
	return {"whole": file.image, "small": small}


static func _write(genome: EvoGenome, style: EvoStyle, path: String) -> String:
	if genome.export_to(path, style) != OK:
		return EvoGenome.get_last_error()
	return "Saved " + ProjectSettings.globalize_path(path)
