class_name MarketWidgets
extends RefCounted
## The small parts of the market's screens. Players' names only ever go into plain labels.

const MUTED: Color = Color(0.72, 0.78, 0.78)
const GOLD: Color = Color(1, 0.79, 0.37)
const ALARM: Color = Color(1, 0.68, 0.58)
const COIN: String = (
	'<circle cx="8" cy="8" r="7.5" fill="#b9791a"/><circle cx="8" cy="8" r="6.3" fill="#ffd75e"/>'
	+ '<path d="M8 4L10.8 8L8 12L5.2 8Z" fill="#d9962b"/>'
)
const HEART: String = '<path d="M8 14.5C-5 6 4-2 8 4.5C12-2 21 6 8 14.5Z" fill="#ff7a99"/>'


## A flower's picture, which grows on another thread.
class Picture:
	extends TextureRect

	var _growing: EvoThumbnail

	func _init(genome: EvoGenome, side: int) -> void:
		_growing = EvoThumbnail.start(genome, side * 3 / 2)
		custom_minimum_size = Vector2(side, side)
		expand_mode = EXPAND_IGNORE_SIZE
		stretch_mode = STRETCH_KEEP_ASPECT_CENTERED
		mouse_filter = MOUSE_FILTER_IGNORE

	func _process(_delta: float) -> void:
		texture = _growing.get_texture()
		set_process(texture == null)


static func label(parent: Node, text: String, size: int = 15, color: Color = MUTED) -> Label:
	var result: Label = Label.new()
	result.text = text
	result.add_theme_font_size_override("font_size", size)
	result.add_theme_color_override("font_color", color)
	parent.add_child(result)
	return result


## A label that takes the room that is left, however long its text.
static func filler(parent: Node, text: String, size: int = 15, color: Color = MUTED) -> Label:
	var result: Label = label(parent, text, size, color)
	result.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	result.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return result


static func button(parent: Node, text: String, action: Callable, is_main: bool = false) -> Button:
	var result: Button = Button.new()
	result.text = text
	result.theme_type_variation = &"EvoBreedButton" if is_main else &""
	result.pressed.connect(action)
	parent.add_child(result)
	return result


## An icon and a number. Returns the number's label.
static func count(parent: Node, drawing: String, value: int, size: int = 14) -> Label:
	var pair: HBoxContainer = row(parent)
	pair.add_theme_constant_override("separation", 4)
	var picture: TextureRect = TextureRect.new()
	picture.texture = icon(drawing)
	picture.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	picture.mouse_filter = Control.MOUSE_FILTER_IGNORE
	pair.add_child(picture)
	return label(pair, str(value), size, GOLD if drawing == COIN else Color.WHITE)


static func icon(drawing: String) -> Texture2D:
	var image: Image = Image.new()
	image.load_svg_from_string('<svg width="16" height="16">%s</svg>' % drawing, 2.0)
	var texture: ImageTexture = ImageTexture.create_from_image(image)
	texture.set_size_override(Vector2i(16, 16))
	return texture


static func row(parent: Node) -> HBoxContainer:
	var result: HBoxContainer = HBoxContainer.new()
	result.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(result)
	return result


static func column(parent: Node) -> VBoxContainer:
	var result: VBoxContainer = VBoxContainer.new()
	result.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(result)
	return result


static func panel(parent: Node, margin: Vector2, color: Color) -> PanelContainer:
	var result: PanelContainer = PanelContainer.new()
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(10)
	for side: int in 4:
		box.set_content_margin(side, margin[side % 2])
	result.add_theme_stylebox_override("panel", box)
	parent.add_child(result)
	return result


static func clear(parent: Node) -> void:
	for child: Control in parent.get_children():
		child.hide()
		child.queue_free()
