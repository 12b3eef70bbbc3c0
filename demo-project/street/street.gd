class_name Street
extends Node3D
## A street of twelve buildings to rate and breed, with controls of its own on an
## `EvoBuildingEvolver`.

## The frontage of each lot, in metres.
const WIDTHS: Array[float] = [14, 12, 16, 13, 12, 15, 13, 16, 12, 14, 13, 15]
## A press that strays further, in pixels, turns the camera and chooses nothing.
const CLICK_SLACK: float = 6.0

var lots: Array[Lot] = []
var chosen: int = 0

var _pressed_at: Vector2

@onready var evolver: EvoBuildingEvolver = $Evolver
@onready var camera: StreetCamera = $Camera


func _ready() -> void:
	evolver.reset()
	var edge: float = -StreetCamera.REACH
	for index: int in WIDTHS.size():
		var lot: Lot = Lot.new(WIDTHS[index])
		lot.position = Vector3(edge + lot.width / 2.0, 0.0, Lot.BUILDING_LINE)
		edge += lot.width
		lot.badge.rated.connect(_rate.bind(index))
		lot.built.connect(_on_built.bind(index))
		add_child(lot)
		%Badges.add_child(lot.badge)
		lots.append(lot)
	evolver.changed.connect(_refresh)
	%Stars.rated.connect(func(stars: int) -> void: _rate(stars, chosen))
	%Lock.toggled.connect(func(is_on: bool) -> void: evolver.set_locked(chosen, is_on))
	%Previous.pressed.connect(func() -> void: _visit(chosen - 1))
	%Next.pressed.connect(func() -> void: _visit(chosen + 1))
	%Breed.pressed.connect(func() -> void: _show_refusal(evolver.try_breed()))
	%Restart.pressed.connect(func() -> void: _show_refusal(evolver.try_restart()))
	%Undo.pressed.connect(evolver.undo)
	%Redo.pressed.connect(evolver.redo)
	%Encoding.chosen.connect(func(encoding: String) -> void: evolver.encoding = encoding)
	%Detail.chosen.connect(_refresh.unbind(1))
	%Storeys.value_changed.connect(_refresh.unbind(1))
	_visit(7)


## Growing takes some milliseconds, so each frame builds one lot, the nearest first.
func _process(_delta: float) -> void:
	var next: Lot = null
	for lot: Lot in lots:
		if lot.is_due() and (next == null or _distance(lot) < _distance(next)):
			next = lot
	if next:
		next.build()


func _unhandled_input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	var click: InputEventMouseButton = event as InputEventMouseButton
	if event.is_action_pressed(&"ui_left", true):
		_visit(chosen - 1)
	elif event.is_action_pressed(&"ui_right", true):
		_visit(chosen + 1)
	elif key and key.pressed and not key.echo and key.keycode >= KEY_1 and key.keycode <= KEY_5:
		_rate(key.keycode - KEY_0, chosen)
	elif click and click.button_index == MOUSE_BUTTON_LEFT:
		if click.pressed:
			_pressed_at = click.position
		elif click.position.distance_to(_pressed_at) < CLICK_SLACK:
			_visit_at(click.position)


func _distance(lot: Lot) -> float:
	return absf(lot.position.x - camera.focus.x)


func _visit_at(point: Vector2) -> void:
	var from: Vector3 = camera.project_ray_origin(point)
	var direction: Vector3 = camera.project_ray_normal(point)
	var distances: Array = lots.map(func(lot: Lot) -> float: return lot.hit(from, direction))
	if distances.min() < INF:
		_visit(distances.find(distances.min()))


func _visit(index: int) -> void:
	chosen = clampi(index, 0, lots.size() - 1)
	camera.frame(lots[chosen].bounds())
	_refresh()


func _on_built(index: int) -> void:
	if index == chosen:
		camera.frame(lots[chosen].bounds())


## Giving the same stars again takes them back.
func _rate(stars: int, index: int) -> void:
	evolver.set_rating(index, EvoBreeder.UNRATED if stars == evolver.get_rating(index) else stars)


func _refresh() -> void:
	var storeys: int = int(%Storeys.value)
	for index: int in lots.size():
		lots[index].order(evolver.get_genome(index), storeys, %Detail.value)
		lots[index].badge.stars = int(evolver.get_rating(index))
		lots[index].badge.is_locked = evolver.is_locked(index)
		lots[index].badge.is_chosen = index == chosen
	var traits: Dictionary = evolver.get_genome(chosen).get_traits()
	%Title.text = "No. %d, %s" % [chosen + 1, traits.kind.replace("_", " ")]
	%Facts.text = "{color} {material}, {roof} roof".format(traits).replace("_", " ")
	%Stars.stars = int(evolver.get_rating(chosen))
	%Lock.set_pressed_no_signal(evolver.is_locked(chosen))
	%StoreyCount.text = str(storeys) if storeys else "Any"
	%Undo.disabled = not evolver.can_undo()
	%Redo.disabled = not evolver.can_redo()
	%Generation.text = "Generation %d" % evolver.get_generation()
	%Help.words = "Click a building to rate it. Drag to look. Right-drag to walk."


func _show_refusal(reason: String) -> void:
	if reason:
		%Help.words = "Not possible: %s." % reason
