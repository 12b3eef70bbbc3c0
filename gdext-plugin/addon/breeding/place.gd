@tool
extends VBoxContainer
## One place of an [EvoBreederPanel]: a portrait to pick, and a rating and a padlock under it.

const EvoPortrait := preload("portrait.gd")
const EvoRating := preload("rating.gd")

var portrait: EvoPortrait = EvoPortrait.new()
var rating: EvoRating = EvoRating.new()
var lock: Button = Button.new()


func _init() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	size_flags_vertical = SIZE_EXPAND_FILL
	add_theme_constant_override(&"separation", 2)
	portrait.name = "Portrait"
	portrait.toggle_mode = true
	portrait.theme_type_variation = &"EvoPortrait"
	portrait.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(portrait)
	rating.name = "Rating"
	add_child(rating)
	lock.name = "Lock"
	lock.toggle_mode = true
	lock.theme_type_variation = &"EvoLock"
	lock.tooltip_text = "Lock"
	lock.custom_minimum_size.y = 24.0
	lock.draw.connect(_draw_padlock)
	add_child(lock)


## Drawn in the theme's text colours, unless the theme gives the button an icon.
func _draw_padlock() -> void:
	if lock.has_theme_icon(&"icon"):
		return
	var is_shut: bool = lock.button_pressed
	var color: Color = lock.get_theme_color(&"font_pressed_color" if is_shut else &"font_color")
	color.a *= 1.0 if is_shut else 0.45
	var middle: Vector2 = (lock.size / 2.0).round()
	var hinge: Vector2 = middle + Vector2(0.0 if is_shut else 6.0, -3.0)
	lock.draw_rect(Rect2(middle + Vector2(-5.0, -1.0), Vector2(10.0, 8.0)), color)
	lock.draw_arc(hinge, 3.2, PI - 0.6, TAU + 0.6, 12, color, 1.3, true)
