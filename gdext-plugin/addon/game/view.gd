extends Node3D
## The picture of a level in play. It only reads the play, and draws between its last two ticks.

const EvoAvatar := preload("cast/avatar.gd")
const EvoCreature := preload("cast/creature.gd")
const EvoEntity := preload("cast/entity.gd")
const EvoFiles := preload("stage/files.gd")
const EvoPortal := preload("cast/portal.gd")
const EvoPrize := preload("cast/prize.gd")
const EvoRig := preload("camera_rig.gd")
const EvoShapes := preload("cast/shapes.gd")
const EvoSparks := preload("cast/sparks.gd")
const EvoStage := preload("stage/stage.gd")

var is_orbiting: bool = false
var is_paused: bool = false

var _plan: Dictionary
var _files: EvoFiles
var _shapes: EvoShapes = EvoShapes.new()
var _level: int = -1
var _play: EvoPlay
var _stage: EvoStage
var _rig: EvoRig
## Holds all that moves. Within it, a unit is a cell.
var _cast: Node3D
var _avatar: EvoAvatar
var _portal: EvoPortal
var _sparks: EvoSparks
var _entities: Array[EvoEntity] = []
## Where the entities and, last, the player were after each of the last two ticks.
var _before: PackedVector2Array
var _after: PackedVector2Array
var _score: int


## Null leaves nothing to see.
func take(game: EvoGame, plan: Dictionary) -> void:
	for child: Node in get_children():
		child.free()
	_plan = plan
	_level = -1
	_files = null
	if game:
		_files = EvoFiles.new(func(file: String) -> PackedByteArray: return game.get_file(file))
		_rig = EvoRig.new(EvoStage.CELL)
		add_child(_rig)


func begin(level: int, play: EvoPlay) -> void:
	if level != _level:
		if is_instance_valid(_stage):
			_stage.free()
		_stage = EvoStage.new()
		add_child(_stage)
		_stage.build(_plan, level, _files)
	_level = level
	_play = play
	_score = 0
	_after = _positions()
	_before = _after
	_gather_cast(_plan.levels[level])
	_rig.jump_to(_on_ground(_after[-1]))
	show_frame(0.0, 1.0)


func follow_tick(events: Array[Dictionary]) -> void:
	_before = _after
	_after = _positions()
	for event: Dictionary in events:
		_show(event)
	var here: Vector3 = _on_ground(_after[-1])
	if _play.get_score() > _score:
		_sparks.say("+%d" % (_play.get_score() - _score), here + Vector3.UP * 1.3)
	_score = _play.get_score()
	if _play.is_dead():
		_sparks.burst(here + Vector3.UP * 0.5, EvoAvatar.COAT, 30, 5.0)
		_avatar.fall()
		_rig.shake(1.0)
	elif _play.is_won():
		_sparks.burst(_portal.position + Vector3.UP, EvoPortal.OPEN, 50, 6.0)
		_avatar.rise()


## [param share] is how far the picture is from the tick before the last to the last.
func show_frame(delta: float, share: float) -> void:
	var seconds: float = 0.0 if is_paused else delta
	var is_moving: bool = not (is_paused or _play.is_dead() or _play.is_won())
	var rate: float = EvoPlay.TICKS_PER_SECOND * float(is_moving)
	var is_shielded: bool = _play.get_ticks_left("shield") > 0
	var is_freezing: bool = _play.get_ticks_left("freeze") > 0
	_avatar.position = _on_ground(_before[-1].lerp(_after[-1], share))
	_avatar.shield_ticks = _play.get_ticks_left("shield")
	_avatar.is_hasty = _play.get_ticks_left("haste") > 0
	_avatar.animate(seconds, (_after[-1] - _before[-1]) * rate)
	for index: int in _entities.size():
		var entity: EvoEntity = _entities[index]
		if entity.visible:
			entity.position = _on_ground(_before[index].lerp(_after[index], share))
			entity.is_frozen = is_freezing and entity.can_freeze
			entity.is_harmless = is_shielded
			entity.animate(seconds, (_after[index] - _before[index]) * rate, _avatar.position)
	_portal.animate(seconds, _play.get_keys_needed())
	_sparks.animate(seconds)
	_rig.track(delta, _avatar.position, is_orbiting)
	_stage.follow(_avatar.position * EvoStage.CELL)


func _gather_cast(level: Dictionary) -> void:
	if is_instance_valid(_cast):
		_cast.free()
	_cast = Node3D.new()
	_cast.scale = Vector3.ONE * EvoStage.CELL
	_sparks = EvoSparks.new(_shapes)
	_avatar = EvoAvatar.new(_shapes, _sparks)
	_portal = EvoPortal.new(_shapes, _sparks)
	_portal.position = _on_ground(Vector2(level.exit[0] + 0.5, level.exit[1] + 0.5))
	for member: Node3D in [_sparks, _avatar, _portal]:
		_cast.add_child(member)
	_entities.clear()
	for type: int in _play.get_entity_types():
		var rules: Array = level.entity_types[type].rules
		var look: Dictionary = _plan.entity_looks[type]
		var entity: EvoEntity = (
			EvoCreature.new() if EvoEntity.is_danger(type, rules) else EvoPrize.new()
		)
		entity.can_freeze = "freeze" in level.entity_types[1 - type].rules
		entity.dress(_shapes, _files.mesh(look.model), Color(look.color), rules, _entities.size())
		_entities.append(entity)
		_cast.add_child(entity)
	add_child(_cast)


func _show(event: Dictionary) -> void:
	if event.kind == "exit_opened":
		_sparks.burst(_portal.position + Vector3.UP, EvoPortal.OPEN, 30, 5.0)
		return
	var entity: EvoEntity = _entities[event.entity]
	var middle: Vector3 = _on_ground(_after[event.entity]) + Vector3.UP * 0.5
	if event.kind == "collected":
		entity.hide()
		_sparks.burst(middle, entity.color.lightened(0.3), 16, 3.5)
	elif event.kind == "destroyed":
		entity.hide()
		_sparks.burst(middle, entity.color, 24, 5.0)
		_rig.shake(0.4 * float(middle.distance_to(_avatar.position) < 6.0))
	elif event.rule == "blast":
		_sparks.shockwave(middle, Color.ORANGE)
	elif event.rule == "freeze":
		_sparks.shockwave(middle, EvoEntity.ICE)
	elif event.rule == "steal":
		var here: Vector3 = _avatar.position + Vector3.UP * 0.6
		_sparks.add(here, (middle - here) * 2.0 + Vector3.UP * 2.0, Color.GOLD, 0.16, 0.5, 9.0)


func _positions() -> PackedVector2Array:
	var positions: PackedVector2Array = _play.get_entity_positions()
	positions.append(_play.get_player_position())
	return positions


func _on_ground(point: Vector2) -> Vector3:
	return Vector3(point.x, 0.0, point.y)
