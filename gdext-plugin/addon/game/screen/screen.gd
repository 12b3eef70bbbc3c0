extends CanvasLayer
## All that is drawn over the level: the title, the menus, messages, and the [member hud].

## The player pressed the button that has this name.
signal chosen(choice: StringName)

const EvoControls := preload("../controls.gd")
const GamepadAccept := preload("../../breeding/gamepad_accept.gd")
const EvoHud := preload("hud.gd")
const EvoWidgets := preload("widgets.gd")

const CAPTIONS: Dictionary[StringName, String] = {
	&"Play": "Play",
	&"Watch": "Watch it play",
	&"Resume": "Go on",
	&"Retry": "Try again",
	&"Title": "Title screen",
	&"Quit": "Quit",
}

var hud: EvoHud = EvoHud.new()
## Says whether the menus have a Quit button.
var offers_quit: Callable

var _plan: Dictionary
var _curtain: ColorRect
var _shade: ColorRect
var _heading: Label
var _words: Label
var _help: Label
var _buttons: Dictionary[StringName, Button] = {}
var _fade: Tween
## The last two games' fonts. A label logs errors if its font is freed before it is laid out anew.
var _fonts: Array[Font] = []


func _init() -> void:
	var root: Control = EvoWidgets.add_full(self, Control.new())
	root.theme = EvoWidgets.make_theme()
	root.add_child(GamepadAccept.new())
	_curtain = EvoWidgets.add_full(root, ColorRect.new())
	_shade = EvoWidgets.add_full(root, ColorRect.new())
	EvoWidgets.add_full(root, hud, EvoWidgets.MARGIN)
	var rows: Control = EvoWidgets.add_full(root, VBoxContainer.new(), EvoWidgets.MARGIN)
	EvoWidgets.add_gap(rows).size_flags_stretch_ratio = 0.12
	_heading = EvoWidgets.add_text(rows, "Heading", 72, 18)
	_heading.max_lines_visible = 3
	_heading.add_theme_color_override(&"font_shadow_color", Color(EvoWidgets.INK, 0.55))
	_heading.add_theme_constant_override(&"shadow_offset_y", 7)
	_heading.add_theme_constant_override(&"shadow_outline_size", 18)
	_words = EvoWidgets.add_text(rows, "Words", 21, 8)
	EvoWidgets.add_gap(rows)
	var menu: HBoxContainer = EvoWidgets.add(rows, HBoxContainer.new())
	menu.alignment = BoxContainer.ALIGNMENT_CENTER
	for choice: StringName in CAPTIONS:
		var button: Button = Button.new()
		button.name = choice
		button.text = CAPTIONS[choice]
		button.custom_minimum_size = Vector2(160, 48)
		button.pressed.connect(chosen.emit.bind(choice))
		button.mouse_entered.connect(button.grab_focus)
		menu.add_child(button)
		_buttons[choice] = button
	EvoWidgets.add_gap(rows).size_flags_stretch_ratio = 0.04
	_help = EvoWidgets.add_label(rows, "Help", 16)
	_help.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	_help.add_theme_stylebox_override(&"normal", EvoWidgets.box(Color(EvoWidgets.INK, 0.6), 6))
	_help.text = EvoControls.HELP


func take(game: EvoGame, plan: Dictionary) -> void:
	_plan = plan
	_heading.remove_theme_font_override(&"font")
	_heading.remove_theme_color_override(&"font_color")
	if game:
		var font: FontFile = FontFile.new()
		font.data = game.get_file(plan.font)
		_fonts.assign([font] + _fonts.slice(0, 1))
		font.fallbacks = [ThemeDB.fallback_font]
		_heading.add_theme_font_override(&"font", font)
		var tint: Color = Color(plan.entity_looks[0].color).lightened(0.75)
		_heading.add_theme_color_override(&"font_color", tint)
		hud.take(plan)


func fade_in() -> void:
	if _fade:
		_fade.kill()
	_curtain.color = EvoWidgets.INK
	_fade = create_tween()
	_fade.tween_property(_curtain, "color:a", 0.0, 0.45)


func show_message(message: String) -> void:
	_show("No game to play", message, [&"Quit"], 1.0)
	_help.hide()


func show_title() -> void:
	_show(_plan.title, tr("A game about “%s”") % _plan.theme, [&"Play", &"Watch", &"Quit"], 0.0)


## [param cry] is written large over the level.
func show_play(cry: String) -> void:
	_show(cry, "", [], 0.0)
	_help.hide()
	hud.show()


func show_pause(level: int) -> void:
	_show("Paused", _plan.levels[level].hint, [&"Resume", &"Retry", &"Title", &"Quit"], 0.6)


func show_ending(score: int, was_replayed: bool) -> void:
	var words: String = "The simulated player won with %d points." % score
	if not was_replayed:
		words = "You won with %d points." % score
	_show("The End", _plan.title + "\n" + words, [&"Play", &"Title", &"Quit"], 0.25)


func _show(heading: String, words: String, choices: Array[StringName], shade: float) -> void:
	hud.hide()
	_help.show()
	_shade.color = Color(EvoWidgets.INK, shade)
	_heading.text = heading
	_heading.add_theme_font_size_override(
		&"font_size", clampi(2900 / (heading.length() + 10), 28, 96)
	)
	_words.text = words
	for choice: StringName in _buttons:
		_buttons[choice].visible = choice in choices
	# A game may connect its signal just after it has added the player.
	_settle_menu.call_deferred()


func _settle_menu() -> void:
	if not is_inside_tree():
		return
	_buttons[&"Quit"].visible = _buttons[&"Quit"].visible and offers_quit.call()
	for button: Button in _buttons.values():
		if button.visible:
			button.grab_focus()
			return
