@tool
@icon("../icons/breeder_panel.svg")
class_name EvoBreederPanel
extends VBoxContainer
## A grid in which a player picks or rates, locks and breeds the genomes of an [EvoBreeder].
##
## It is made of standard controls, so it follows the theme and the translations, and works with
## mouse, touch, keyboard and gamepad. A theme can style the button variations
## [code]EvoPortrait[/code], [code]EvoRating[/code], [code]EvoLock[/code] and
## [code]EvoBreedButton[/code], and set the colour
## [code]picked_color[/code] of the type [code]EvoBreederPanel[/code].
## [codeblock]
## var panel := EvoBreederPanel.new()
## panel.breeder = $EvoSwordGenerator
## panel.highlighted.connect(func(index: int) -> void: print(index))
## add_child(panel)
## [/codeblock]

## The player picked or rated a place, or moved the focus to it.
signal highlighted(index: int)
## An action was not possible. The panel shows the reason itself.
signal refused(reason: String)

## One picture with its rating and its lock.
const EvoPlace := preload("place.gd")
## Lets a gamepad's bottom button press the focused button.
const GamepadAccept := preload("gamepad_accept.gd")
## What the panel says with no pick, with one, and with more.
const _HINTS: Array[String] = [
	"Pick a favourite, or two to cross.", "Breed from it, or pick another.", "Cross your picks."
]
## What the panel says where the player rates.
const _RATING_HINT: String = "Rate as many as you like, then breed."

## What it shows and drives. With none, it uses a breeder of its own, which is not saved.
@export var breeder: EvoBreeder:
	set(value):
		breeder = value
		_refresh()
## How the pictures are drawn. A size of up to 64 is shown as crisp pixel art.
@export var style: EvoStyle:
	set(value):
		style = value
		_refresh()
## Places in each row.
@export_range(1, 16) var columns: int = 4:
	set(value):
		columns = maxi(value, 1)
		_refresh()
## The least width and height of a picture's button. They grow with the panel.
@export_range(16, 512, 1, "suffix:px") var portrait_size: int = 104:
	set(value):
		portrait_size = value
		_refresh()

var _own_breeder: EvoBreeder
var _followed_breeder: EvoBreeder
var _followed_style: EvoStyle
var _places: Array[EvoPlace] = []
var _buttons: Dictionary[String, Button] = {}
var _refusal: String
var _highlighted: int = -1
var _grid: GridContainer
var _strength: HSlider
var _message: Label
var _generation: Label


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE, NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			# Children cannot be added while these pass through the tree.
			_refresh.call_deferred()
		NOTIFICATION_READY:
			_refresh()


## The [member breeder], or else the panel's own.
func get_active_breeder() -> EvoBreeder:
	if is_instance_valid(breeder):
		return breeder
	if not is_instance_valid(_own_breeder):
		_own_breeder = EvoBreeder.new()
		add_child(_own_breeder, false, INTERNAL_MODE_BACK)
	return _own_breeder


## Gives a place the focus, which a keyboard or a gamepad needs to begin.
func focus_place(index: int = 0) -> void:
	if _grid == null:
		_refresh()
	if not _places.is_empty():
		_places[clampi(index, 0, _places.size() - 1)].portrait.grab_focus()


func _build() -> void:
	_grid = _add(self, GridContainer.new(), "Places")
	_grid.size_flags_vertical = SIZE_EXPAND_FILL
	var actions: Control = _add(self, HBoxContainer.new(), "Actions")
	var handlers: Dictionary[String, Callable] = {
		"Breed": func() -> void: _show_refusal(get_active_breeder().try_breed()),
		"Undo": func() -> void: get_active_breeder().undo(),
		"Redo": func() -> void: get_active_breeder().redo(),
		"Restart": func() -> void: _show_refusal(get_active_breeder().try_restart()),
	}
	for action: String in handlers:
		_buttons[action] = _add(actions, Button.new(), action)
		_buttons[action].text = action
		_buttons[action].pressed.connect(handlers[action])
	_buttons["Breed"].size_flags_horizontal = SIZE_EXPAND_FILL
	_buttons["Breed"].theme_type_variation = &"EvoBreedButton"

	var dials: Control = _add(self, HBoxContainer.new(), "Dials")
	_add(dials, Label.new(), "Caption").text = "Mutation"
	_strength = _add(dials, HSlider.new(), "Strength")
	_strength.max_value = 1.0
	_strength.step = 0.05
	_strength.size_flags_horizontal = SIZE_EXPAND_FILL
	_strength.size_flags_vertical = SIZE_FILL
	_strength.value_changed.connect(_on_strength_changed)
	_generation = _add(dials, Label.new(), "Generation")
	_message = _add(self, Label.new(), "Message")
	_message.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_message.custom_minimum_size.x = 200.0
	# Until it is laid out, it would wrap at each letter and make the panel far too tall.
	_message.size.x = 200.0
	_add(self, GamepadAccept.new(), "Gamepad")


func _add(parent: Node, child: Node, title: String) -> Node:
	child.name = title
	parent.add_child(
		child, false, INTERNAL_MODE_FRONT if parent == self else INTERNAL_MODE_DISABLED
	)
	return child


# Setters also run on loader threads, where nothing may be connected, so this waits for the tree.
func _refresh() -> void:
	if not is_inside_tree():
		return
	if _grid == null:
		_build()
	var active: EvoBreeder = get_active_breeder()
	_follow(active)
	var genomes: Array[EvoGenome] = active.get_genomes()
	_set_place_count(genomes.size())
	_grid.columns = columns
	var accent: Color = EvoPlace.EvoPortrait.ACCENT
	if has_theme_color(&"picked_color", &"EvoBreederPanel"):
		accent = get_theme_color(&"picked_color", &"EvoBreederPanel")
	var is_rated: bool = active.selection != "picks"
	for index: int in _places.size():
		var place: EvoPlace = _places[index]
		if not place.portrait.shows(genomes[index]):
			place.portrait.show_genome(genomes[index], style)
		place.portrait.custom_minimum_size = Vector2.ONE * portrait_size
		place.portrait.set_pressed_no_signal(active.is_picked(index))
		var is_framed: bool = active.is_picked(index) or (is_rated and index == _highlighted)
		place.portrait.frame_color = accent if is_framed else Color.TRANSPARENT
		place.rating.show_rating(active.selection, active.get_rating(index), accent)
		place.lock.set_pressed_no_signal(active.is_locked(index))
	var picks: int = mini(active.get_picks().size(), 2)
	_buttons["Breed"].text = "Cross" if picks == 2 else "Breed"
	_buttons["Undo"].disabled = not active.can_undo()
	_buttons["Redo"].disabled = not active.can_redo()
	_strength.set_value_no_signal(active.get(&"breeding_strength"))
	_generation.text = tr("Generation {0}").format([active.get_generation()])
	var hint: String = _RATING_HINT if is_rated and picks == 0 else _HINTS[picks]
	_message.text = _refusal if _refusal else hint


func _follow(active: EvoBreeder) -> void:
	if not is_instance_valid(_followed_breeder) or _followed_breeder != active:
		if is_instance_valid(_followed_breeder):
			_followed_breeder.changed.disconnect(_on_breeder_changed)
			_followed_breeder.tree_exited.disconnect(_refresh)
		_followed_breeder = active
		_refusal = ""
		active.changed.connect(_on_breeder_changed)
		active.tree_exited.connect(_refresh, CONNECT_DEFERRED)
	if _followed_style != style:
		if _followed_style:
			_followed_style.changed.disconnect(_regrow)
		_followed_style = style
		if style:
			style.changed.connect(_regrow)
		_regrow()


func _regrow() -> void:
	for place: EvoPlace in _places:
		place.portrait.show_genome(place.portrait.genome, style)


func _set_place_count(count: int) -> void:
	while _places.size() > count:
		_places.back().hide()
		_places.pop_back().queue_free()
	for index: int in range(_places.size(), count):
		var place: EvoPlace = _add(_grid, EvoPlace.new(), "Place%d" % index)
		place.portrait.toggled.connect(_on_picked.bind(index))
		place.portrait.focus_entered.connect(_highlight.bind(index))
		place.rating.rated.connect(_on_rated.bind(index))
		place.lock.toggled.connect(_on_locked.bind(index))
		_places.append(place)


func _highlight(index: int) -> void:
	_highlighted = index
	_refresh.call_deferred()
	highlighted.emit(index)


func _on_breeder_changed() -> void:
	_refusal = ""
	_refresh()


func _on_picked(is_picked: bool, index: int) -> void:
	var active: EvoBreeder = get_active_breeder()
	if active.selection != "picks" and is_picked:
		# Where the player rates, a picture is pressed only for a closer look.
		_places[index].portrait.set_pressed_no_signal(false)
	else:
		active.set_picked(index, is_picked)
	if is_picked:
		_highlight(index)


func _on_rated(rating: float, index: int) -> void:
	if get_active_breeder().set_rating(index, rating):
		_highlight(index)


func _on_locked(is_locked: bool, index: int) -> void:
	get_active_breeder().set_locked(index, is_locked)


func _on_strength_changed(strength: float) -> void:
	get_active_breeder().set(&"breeding_strength", strength)


func _show_refusal(reason: String) -> void:
	if reason:
		_refusal = reason.left(1).to_upper() + reason.substr(1) + "."
		_message.text = _refusal
		refused.emit(tr(_refusal))
