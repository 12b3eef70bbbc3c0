class_name Nursery
extends Node3D
## Shows a balcony that the server keeps, the player's or a neighbour's, in a second set of pots.

signal flower_clicked(item: EvoMarket.Item)
signal empty_pot_clicked(index: int)

var pots: Array[EvoFlowerPot3D] = []
## By the index of their pot.
var items: Dictionary[int, EvoMarket.Item] = {}

var _camera: Camera3D
var _tags: Control = Control.new()


static func is_flower(item: EvoMarket.Item) -> bool:
	return item.genome.species == "flower"


## The pots stand where those at home do.
func _init(balcony: Balcony, hud: Control) -> void:
	_camera = balcony.camera
	hud.add_child(_tags)
	balcony.add_child(self)
	for model: EvoFlowerPot3D in balcony.pots:
		var pot: EvoFlowerPot3D = EvoFlowerPot3D.new()
		pot.genome = null
		pot.position = model.position
		pot.style = model.style
		pot.clicked.connect(_on_clicked.bind(pots.size()))
		add_child(pot)
		pot.add_child(PotEffects.new())
		pots.append(pot)
	visibility_changed.connect(func() -> void: _tags.visible = visible)
	hide()


func _process(_delta: float) -> void:
	for tag: Control in _tags.get_children():
		var foot: Vector3 = pots[tag.get_meta("pot")].global_position + Vector3.BACK * 0.3
		tag.position = _camera.unproject_position(foot) - Vector2(tag.size.x / 2.0, 4.0)


## The server's rules let the flowers grow smoothly between its answers.
func display(host: EvoMarket.Neighbour, rules: EvoMarket.Rules) -> void:
	items.clear()
	MarketWidgets.clear(_tags)
	for item: EvoMarket.Item in host.balcony.filter(is_flower):
		if item.pot >= 0 and item.pot < pots.size():
			items[item.pot] = item
			_add_tag(item)
	for index: int in pots.size():
		var pot: EvoFlowerPot3D = pots[index]
		var item: EvoMarket.Item = items.get(index)
		pot.visible = index < host.pots
		pot.pot_style = 1 + (host.name.hash() + index / 4) % 4
		for rule: String in ["grow_seconds", "wet_seconds", "wet_speed", "dry_speed"]:
			pot.set(rule, rules.get(rule))
		pot.genome = item.genome if item else null
		if item:
			pot.growth = item.growth
		var wetness: float = item.wetness if item else 0.0
		if absf(pot.get_wetness() - wetness) > 0.05:
			pot.set_state(pot.get_state().merged({"wetness": wetness}, true))


func _add_tag(item: EvoMarket.Item) -> void:
	var notes: PackedStringArray = []
	if item.listing:
		notes.append("On sale")
	if item.is_gift:
		notes.append("Gift")
	if not item.is_tradable:
		notes.append("Home-bred")
	if notes.is_empty() and item.likes == 0:
		return
	var tag: Control = MarketWidgets.panel(_tags, Vector2(9, 3), Color(0.1, 0.14, 0.16, 0.88))
	tag.mouse_filter = Control.MOUSE_FILTER_IGNORE
	tag.set_meta("pot", item.pot)
	var line: HBoxContainer = MarketWidgets.row(tag)
	if notes:
		MarketWidgets.label(line, ", ".join(notes), 13, MarketWidgets.GOLD)
	if item.likes > 0:
		MarketWidgets.count(line, MarketWidgets.HEART, item.likes, 13)


func _on_clicked(index: int) -> void:
	if items.has(index):
		flower_clicked.emit(items[index])
	else:
		empty_pot_clicked.emit(index)
