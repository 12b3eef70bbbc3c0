@tool
@icon("../icons/placer_3d.svg")
class_name EvoPlacer3D
extends Node3D
## A player's hands in an [EvoWorld3D]: picks up seeds, plants and crosses them, and builds.
##
## It aims through the game's own camera. Each control is the action that its property names, or a
## default key if the input map lacks that action; an empty name turns the control off. Each is also
## a function, which returns whether it applied. The world's server has the last word, and its
## refusals arrive as [signal refused].
## [codeblock]
## var placer := EvoPlacer3D.new()
## placer.world = $EvoWorld3D
## placer.action_use = &"shoot"
## placer.changed.connect(func() -> void: print(placer.get_hints()))
## add_child(placer)
## [/codeblock]

## The state, the selection, the target or the hints changed.
signal changed
## An action was not possible. The reason is a sentence for the player.
signal refused(reason: String)
## The picture that [method take_screenshot] took is now in this file.
signal screenshot_saved(path: String)

## What is in hand: nothing, the selected seed, that and [member first_parent], or an artefact.
enum State { EMPTY_HANDED, PLANTING, CROSSING, CARRYING }

## Calls the function that each control stands for.
const Commands := preload("commands.gd")
## Reads the actions, or their default keys.
const EvoControls := preload("controls.gd")
## The preview of what is about to be planted.
const EvoGhost := preload("ghost.gd")
## Works out the placement.
const EvoGrip := preload("grip.gd")
## Words what can be done now.
const Hints := preload("hints.gd")
## A screenshot that is being saved.
const EvoPhoto := preload("photo.gd")
## Follows the chosen seeds through the inventory's changes.
const EvoSelection := preload("selection.gd")
## Finds what is aimed at.
const EvoSight := preload("sight.gd")
const _HIGHLIGHT: Shader = preload("highlight.gdshader")
const _NEAREST: float = 1.0

## The world that it acts on.
@export var world: EvoWorld3D:
	set(value):
		cancel()
		if is_instance_valid(world):
			world.refused.disconnect(_on_refused)
		world = value
		if world:
			world.refused.connect(_on_refused)
		update_configuration_warnings()
## What it aims through. With none, that is the current camera.
@export var camera: Camera3D
## Aims at the mouse pointer, and not at the middle of the view.
@export var aims_at_pointer: bool = false
## Whether it listens to its controls. Its functions work either way.
@export var reads_input: bool = true
## Rests what is in hand flush against the ground or the artefact aimed at.
@export var snaps: bool = true
## How fast the controls rotate what is in hand.
@export_range(1.0, 720.0, 1.0, "suffix:°/s") var rotation_speed: float = 100.0
## The colour around the object aimed at, and around a ghost that has snapped.
@export var highlight_color: Color = Color(1.0, 0.87, 0.5)
## Where screenshots go.
@export var screenshot_folder: String = "user://screenshots"

@export_group("Actions", "action_")
## Picks up, plants or puts down. By default, the left mouse button.
@export var action_use: StringName = &"evo_use"
## Takes out the selected seed, or empties the hands. By default, the right mouse button.
@export var action_hold: StringName = &"evo_hold"
## Picks up one artefact without those glued to it. By default, Z.
@export var action_pull: StringName = &"evo_pull"
## Selects the seed before. By default, the wheel.
@export var action_previous: StringName = &"evo_previous"
## Selects the seed after. By default, the wheel.
@export var action_next: StringName = &"evo_next"
## Starts or cancels a cross. By default, C.
@export var action_cross: StringName = &"evo_cross"
## Deletes a seed or an artefact. By default, X.
@export var action_delete: StringName = &"evo_delete"
## Protects an artefact, or stops doing so. By default, P.
@export var action_protect: StringName = &"evo_protect"
## Gives the selected seed away. By default, G.
@export var action_give: StringName = &"evo_give"
## Turns snapping on or off. By default, V.
@export var action_snap: StringName = &"evo_snap"
## Takes a screenshot. By default, F2.
@export var action_screenshot: StringName = &"evo_screenshot"
## Rotates about the vertical. By default, Q.
@export var action_turn_left: StringName = &"evo_turn_left"
## Rotates the other way. By default, E.
@export var action_turn_right: StringName = &"evo_turn_right"
## Tips the top away. By default, the up arrow.
@export var action_tilt_forward: StringName = &"evo_tilt_forward"
## Tips the top towards the player. By default, the down arrow.
@export var action_tilt_back: StringName = &"evo_tilt_back"
## Tips the top to the left. By default, the left arrow.
@export var action_roll_left: StringName = &"evo_roll_left"
## Tips the top to the right. By default, the right arrow.
@export var action_roll_right: StringName = &"evo_roll_right"
## Makes it smaller. By default, 1.
@export var action_shrink: StringName = &"evo_shrink"
## Makes it larger. By default, 2.
@export var action_enlarge: StringName = &"evo_enlarge"
## Holds it nearer. By default, F.
@export var action_nearer: StringName = &"evo_nearer"
## Holds it farther away. By default, R.
@export var action_farther: StringName = &"evo_farther"

## What is in hand. Read only.
var state: EvoPlacer3D.State:
	get:
		return _state
## The selected place in the world's inventory, or -1 if that is empty. Read only.
var selected: int:
	get:
		return _selection.slot
## While crossing, the place of the seed that the selected one is crossed with; else -1. Read only.
var first_parent: int:
	get:
		return _selection.marked
## The id of the seed or artefact aimed at with empty hands, or 0. Read only.
var aimed_object: int:
	get:
		return _target[0]
## The id of the player aimed at, or 0. Read only.
var aimed_player: int:
	get:
		return _target[1]
## Where [method place] would put what is in hand, in global space. It is set in each physics step,
## and is not finite before the first. Read only.
var placement: Transform3D:
	get:
		return _grip.placement

var _state: EvoPlacer3D.State = State.EMPTY_HANDED
var _target: PackedInt64Array = [0, 0]
var _controls: EvoControls = EvoControls.new(self)
var _selection: EvoSelection = EvoSelection.new()
var _grip: EvoGrip = EvoGrip.new()
var _ghost: EvoGhost = EvoGhost.new()
var _highlight: ShaderMaterial = ShaderMaterial.new()
var _photo: EvoPhoto
var _carried: int = 0
var _carried_from: Transform3D
var _grab_request: int = 0
var _announced: Array = []


func _init() -> void:
	_highlight.shader = _HIGHLIGHT
	add_child(_ghost, false, INTERNAL_MODE_BACK)


# Not _process() and its kin, which a game's own script would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process_internal(not Engine.is_editor_hint())
			set_physics_process_internal(not Engine.is_editor_hint())
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_step(get_physics_process_delta_time())
		NOTIFICATION_INTERNAL_PROCESS:
			if _state in [State.PLANTING, State.CROSSING] and placement.is_finite():
				_ghost.glide_to(placement, get_process_delta_time())
			if _photo and _photo.is_done():
				_finish_photo()
		NOTIFICATION_EXIT_TREE:
			cancel()
			_aim_at([0, 0])
			if _photo:
				_finish_photo()


func _unhandled_input(event: InputEvent) -> void:
	if not reads_input or Engine.is_editor_hint() or not event.is_pressed() or not _is_ready():
		return
	var viewport: Viewport = get_viewport()
	# An event that does nothing here is left to the game.
	if Commands.obey(self, _controls, event):
		viewport.set_input_as_handled()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if world else ["It has no world to act on. Set world to an EvoWorld3D."]


## Puts the seed aimed at in the inventory, or starts to carry the artefact aimed at: [param alone],
## or with all that is glued to it.
func pick_up(alone: bool = false) -> bool:
	if not _has_target():
		return false
	if world.is_seed(aimed_object):
		world.pick_up(aimed_object)
		return true
	_carried = aimed_object
	_carried_from = world.get_object_transform(_carried)
	_enter(State.CARRYING)
	_grip.take(world, _carried, alone)
	_grab_request = world.grab(_carried, alone)
	return true


## Selects a place in the inventory.
func select(slot: int) -> bool:
	return _is_ready() and _selection.select(slot)


## Moves the selection along the inventory, and round at its ends.
func scroll(steps: int) -> bool:
	return _is_ready() and _selection.scroll(steps)


## Takes the selected seed in hand, and shows the ghost of its artefact.
func take_out() -> bool:
	if not _has_seed():
		return false
	_enter(State.PLANTING)
	return true


## Makes the selected seed the first parent, and selects a second. The ghost is their child.
func begin_cross() -> bool:
	if not _has_seed():
		return false
	if _selection.genomes.size() < 2:
		refused.emit("Crossing takes two seeds. Pick up another.")
		return false
	_enter(State.CROSSING)
	_selection.mark()
	return true


## Plants the seed in hand or the child of the two, or puts down the artefact.
func place() -> bool:
	if not _is_ready() or _state == State.EMPTY_HANDED or not placement.is_finite():
		return false
	match _state:
		State.PLANTING:
			world.plant(selected, placement)
		State.CROSSING:
			world.cross(first_parent, selected, placement)
		State.CARRYING:
			world.release(_carried, placement)
	_enter(State.EMPTY_HANDED)
	return true


## Empties the hands. Seeds stay in the inventory, and an artefact goes back to where it was.
func cancel() -> bool:
	if _state == State.EMPTY_HANDED:
		return false
	if _state == State.CARRYING and is_instance_valid(world) and world.has_object(_carried):
		world.release(_carried, _carried_from)
	_enter(State.EMPTY_HANDED)
	return true


## Rotates what is in hand about its middle. The axis is in global space.
func turn(axis: Vector3, degrees: float) -> bool:
	if _state == State.EMPTY_HANDED or axis.is_zero_approx() or not (axis * degrees).is_finite():
		return false
	_grip.turn = _grip.turn.rotated(axis.normalized(), deg_to_rad(degrees)).orthonormalized()
	return true


## Multiplies the size of what is in hand, within the world's limits.
func resize(factor: float) -> bool:
	if not _is_ready() or _state == State.EMPTY_HANDED or not is_finite(factor):
		return false
	_grip.size = clampf(_grip.size * factor, world.get_scale_range().x, world.get_scale_range().y)
	return true


## Holds it farther away, or nearer if the distance is negative, within the world's reach.
func push(metres: float) -> bool:
	if not _is_ready() or _state == State.EMPTY_HANDED or not is_finite(metres):
		return false
	_grip.distance = clampf(_grip.distance + metres, _NEAREST, world.get_reach())
	return true


## Deletes the one thing in hand, or with empty hands the seed or artefact aimed at.
func delete() -> bool:
	if _has_target():
		world.delete(aimed_object)
	elif _is_ready() and _state == State.PLANTING:
		world.discard(selected)
		cancel()
	elif _is_ready() and _state == State.CARRYING:
		world.delete(_carried)
	else:
		return false
	return true


## Protects the artefact aimed at from other players, or lifts its protection.
func protect() -> bool:
	if not _has_target() or world.is_seed(aimed_object):
		return false
	world.protect(aimed_object, not world.get_object_info(aimed_object).is_protected)
	return true


## Gives the selected seed to the player aimed at.
func give() -> bool:
	if not _has_seed() or aimed_player == 0:
		return false
	world.give(selected, aimed_player)
	cancel()
	return true


## Saves the view without the ghost, the highlight or anything 2D. See [signal screenshot_saved].
func take_screenshot() -> bool:
	if _photo or not is_inside_tree() or DisplayServer.get_name() == "headless":
		return false
	_ghost.hide()
	_aim_at([0, 0])
	_photo = EvoPhoto.new(
		_camera().get_viewport() if _camera() else get_viewport(), screenshot_folder
	)
	return true


## The genome in hand, or null. In a cross, it is the child that the two seeds will have.
func get_genome_in_hand() -> EvoGenome:
	if not _is_ready() or _state == State.EMPTY_HANDED:
		return null
	return (
		world.get_object_genome(_carried) if _state == State.CARRYING else _selection.result(world)
	)


## What can be done now. Each hint has a [code]text[/code] such as "Plant", its [code]keys[/code]
## such as "Click", and its first [code]control[/code], such as [code]use[/code].
func get_hints() -> Array[Dictionary]:
	if not _is_ready():
		return []
	return Hints.list(self, _controls)


func _step(delta: float) -> void:
	if _is_ready() and _camera():
		var sight: EvoSight = EvoSight.new(world, _camera(), aims_at_pointer)
		_aim_at(sight.target())
		if _state != State.EMPTY_HANDED:
			if reads_input:
				Commands.steer(self, _controls, _camera().global_basis.x, delta)
			_hold(sight)
	else:
		cancel()
		_aim_at([0, 0])
	var info: Dictionary = world.get_object_info(aimed_object) if _has_target() else {}
	var now: Array = [_state, selected, first_parent, _selection.ids, _target, snaps, info]
	if now != _announced:
		_announced = now.duplicate(true)
		changed.emit()


func _hold(sight: EvoSight) -> void:
	if _state == State.CARRYING:
		_grip.hull.refine(world.get_object_mesh(_carried))
		_grip.update(sight, snaps)
		world.carry(_carried, placement)
		return
	var genome: EvoGenome = get_genome_in_hand()
	var mesh: Mesh = world.get_genome_mesh(genome) if genome else null
	_grip.hull.refine(mesh)
	_grip.update(sight, snaps)
	_ghost.show_mesh(mesh, highlight_color if _grip.is_snapped else Color.WHITE)


func _enter(next: EvoPlacer3D.State) -> void:
	if _state == State.EMPTY_HANDED:
		_grip.reset()
	_state = next
	_selection.unmark()
	_ghost.hide()
	_aim_at([0, aimed_player])


func _aim_at(target: PackedInt64Array) -> void:
	if _state != State.EMPTY_HANDED:
		target[0] = 0
	if target[0] != aimed_object and is_instance_valid(world):
		_highlight.set_shader_parameter(&"color", highlight_color)
		world.set_highlight(target[0], _highlight)
	_target = target


## Whether there is a world to act on. It also lets go of whatever has gone from that world.
func _is_ready() -> bool:
	if not is_instance_valid(world) or not world.is_joined():
		return false
	_selection.follow(world.get_inventory(), _state != State.EMPTY_HANDED)
	var is_lost: bool = (
		(_state == State.PLANTING and selected < 0)
		or (_state == State.CROSSING and first_parent < 0)
		or (_state == State.CARRYING and not world.has_object(_carried))
	)
	if is_lost:
		_enter(State.EMPTY_HANDED)
	return true


func _has_target() -> bool:
	return _is_ready() and world.has_object(aimed_object)


func _has_seed() -> bool:
	return _is_ready() and selected >= 0 and _state in [State.EMPTY_HANDED, State.PLANTING]


func _camera() -> Camera3D:
	return camera if is_instance_valid(camera) else get_viewport().get_camera_3d()


func _finish_photo() -> void:
	var photo: EvoPhoto = _photo
	_photo = null
	var error: Error = photo.finish()
	if error == OK:
		screenshot_saved.emit(photo.path)
	else:
		refused.emit("Cannot write %s: %s." % [photo.path, error_string(error)])


func _on_refused(request: int, reason: String) -> void:
	if request == _grab_request and _state == State.CARRYING:
		_enter(State.EMPTY_HANDED)
	refused.emit(reason)
