class_name Balcony
extends Node3D
## A balcony of flower pots, after the Petalz game.

const PLAYER: String = "You"
const HELP: String = "Click a flower or an empty pot for its menu. Click a seedling to pick it up."
const FIRST_FLOWERS: Array[String] = ["sunflower", "rose", "petunia", "peony", "", "poppy", ""]
const MOST_ANCESTORS: int = 500
## From top to horizon: sunset at home, morning in the nursery, and dusk at a neighbour's.
const SKIES: Array[Array] = [
	[Vector3(0.33, 0.5, 0.78), Vector3(0.8, 0.68, 0.78), Vector3(1.0, 0.8, 0.62)],
	[Vector3(0.25, 0.56, 0.88), Vector3(0.58, 0.8, 0.94), Vector3(0.92, 0.96, 0.88)],
	[Vector3(0.17, 0.17, 0.42), Vector3(0.55, 0.33, 0.6), Vector3(1.0, 0.55, 0.45)],
]

var pots: Array[EvoFlowerPot3D] = []
var lineage: EvoLineage = EvoLineage.new()
var portraits: Portraits = Portraits.new()

var _save: BalconySave
var _is_save_due: bool = false
## While the player is choosing a pot: which ones will do, and what happens to the chosen one.
var _accepts: Callable
var _on_choice: Callable
## While the player holds a seedling: what a free slot of the inventory does with it.
var _on_free_slot: Callable

@onready var camera: Camera3D = $Camera
@onready var inventory: EvoInventory = $Inventory
@onready var menu: PotMenu = %Menu
@onready var shelf: Shelf = %Shelf
@onready var help: Hint = %Help
@onready var problem: Label = %Problem
@onready var family: Control = %Family
@onready var family_tree: EvoFamilyTree = %Tree
@onready var promenade: Promenade = %Promenade
@onready var _hand: Control = %Hand


func _ready() -> void:
	pots.assign($Pots.get_children())
	var keepers: Dictionary[String, Object] = {"inventory": inventory, "lineage": lineage}
	for index: int in pots.size():
		var pot: EvoFlowerPot3D = pots[index]
		keepers[pot.name] = pot
		pot.genome = portraits.starters.get(FIRST_FLOWERS[index])
		pot.lineage = lineage
		pot.clicked.connect(_on_pot_clicked.bind(pot))
		pot.seedling_clicked.connect(_pick_seedling.bind(pot))
		pot.add_child(PotEffects.new())
	_save = BalconySave.new(keepers)
	_report(_save.read())
	_forget_distant_kin()
	for keeper: Object in keepers.values():
		keeper.connect("changed", func() -> void: _is_save_due = true)
	inventory.changed.connect(shelf.display.bind(inventory, portraits))
	shelf.display(inventory, portraits)
	shelf.item_pressed.connect(_pick_stored)
	shelf.free_slot_pressed.connect(_on_free_slot_pressed)
	%Close.pressed.connect(family.hide)
	_stop_choosing()
	promenade.start(self)


func _process(_delta: float) -> void:
	_hand.position = _hand.get_global_mouse_position() + Vector2(14, 14)
	if _is_save_due:
		_is_save_due = false
		_report(_save.write())


func _exit_tree() -> void:
	_save.write()


func _input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_right_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT
	var is_busy: bool = _on_choice.is_valid() or menu.visible or family.visible
	if is_busy and (is_right_click or event.is_action_pressed("ui_cancel")):
		_stop_choosing()
		menu.hide()
		family.hide()
		get_viewport().set_input_as_handled()


## The terrace also serves for other places, which put the pots of home out of sight.
func set_scene(is_home: bool, sky: int) -> void:
	_stop_choosing()
	$Pots.visible = is_home
	shelf.visible = is_home
	for band: int in 3:
		var uniform: String = ["high_sky", "middle_sky", "low_sky"][band]
		$Backdrop/View.material.set_shader_parameter(uniform, SKIES[sky][band])


func show_family(genome: EvoGenome, kin: EvoLineage) -> void:
	family_tree.lineage = kin
	family_tree.genome = genome
	family.show()


func _on_pot_clicked(pot: EvoFlowerPot3D) -> void:
	var action: Callable = _on_choice
	if action.is_valid():
		if _accepts.call(pot):
			_stop_choosing()
			action.call(pot)
	elif pot.is_empty():
		_open_sowing_menu(pot)
	else:
		_open_flower_menu(pot)


func _open_flower_menu(pot: EvoFlowerPot3D) -> void:
	var is_adult: bool = pot.is_in_bloom()
	var age: String = "in bloom" if is_adult else "%d%% grown" % (pot.growth * 100.0)
	var likes: String = ", liked" if pot.get_likes() > 0 else ""
	var facts: String = "Generation %d, %s%s" % [pot.genome.generation, age, likes]
	var has_partner: bool = pots.any(_can_cross.bind(pot))
	menu.open(portraits.title(pot.genome), facts)
	menu.add_action("Water", pot.water)
	menu.add_action("Pollinate", pot.pollinate, is_adult)
	menu.add_action("Cross-pollinate", _pick_partner.bind(pot), is_adult and has_partner)
	menu.add_action("Clone", pot.clone_flower, is_adult)
	menu.add_action("Like", pot.like.bind(PLAYER), not pot.is_liked_by(PLAYER))
	menu.add_action("Family tree", show_family.bind(pot.genome, lineage))
	menu.add_action("Store", pot.store, not inventory.is_full())
	menu.add_action("Copy share code", _copy_code.bind(pot.genome))
	if promenade.market.url:
		menu.add_action("Copy to nursery", promenade.with_account.bind(promenade.bring.bind(pot)))
	menu.add_action("Uproot", pot.uproot)
	if not pot.get_seedlings().is_empty():
		menu.add_action("Clear seedlings", pot.discard_seedlings)


func _open_sowing_menu(pot: EvoFlowerPot3D) -> void:
	var starters: Array[Button] = []
	for starter: EvoGenome in portraits.starters.values():
		starters.append(portraits.button(starter, pot.sow.bind(starter)))
	menu.open("Empty pot", "Sow a starter")
	menu.add_grid(starters)
	var stored: Array[Button] = []
	for index: int in inventory.size():
		stored.append(portraits.button(inventory.get_genome(index), pot.sow_stored.bind(index)))
	if not stored.is_empty():
		menu.add_heading("or something stored")
		menu.add_grid(stored)
	if not pot.get_seedlings().is_empty():
		menu.add_action("Clear seedlings", pot.discard_seedlings)


func _pick_partner(pot: EvoFlowerPot3D) -> void:
	var prompt: String = "Click the flower to cross it with."
	_choose(prompt, pot.genome, _can_cross.bind(pot), pot.cross_pollinate)


func _pick_seedling(index: int, pot: EvoFlowerPot3D) -> void:
	var prompt: String = "Click an empty pot to sow the seedling, or a free slot to store it."
	var sow: Callable = func(target: EvoFlowerPot3D) -> void: pot.sow_seedling(index, target)
	_choose(prompt, pot.get_seedlings()[index], _is_empty, sow)
	_on_free_slot = pot.store_seedling.bind(index)


func _pick_stored(index: int) -> void:
	var sow: Callable = func(target: EvoFlowerPot3D) -> void: target.sow_stored(index)
	_choose("Click an empty pot to plant it.", inventory.get_genome(index), _is_empty, sow)


func _on_free_slot_pressed() -> void:
	var action: Callable = _on_free_slot
	_stop_choosing()
	if action.is_valid():
		action.call()


func _choose(prompt: String, held: EvoGenome, accepts: Callable, on_choice: Callable) -> void:
	_stop_choosing()
	_accepts = accepts
	_on_choice = on_choice
	help.words = prompt + " Right-click to cancel."
	%Held.genome = held
	_hand.show()
	for pot: EvoFlowerPot3D in pots:
		pot.get_child(0).is_target = accepts.call(pot)


func _stop_choosing() -> void:
	_on_choice = Callable()
	_on_free_slot = Callable()
	if promenade.place == "home":
		help.words = HELP
	_hand.hide()
	for pot: EvoFlowerPot3D in pots:
		pot.get_child(0).is_target = false


func _is_empty(pot: EvoFlowerPot3D) -> bool:
	return pot.is_empty()


func _can_cross(partner: EvoFlowerPot3D, pot: EvoFlowerPot3D) -> bool:
	return partner != pot and partner.is_in_bloom()


func _copy_code(genome: EvoGenome) -> void:
	DisplayServer.clipboard_set(genome.to_code())
	help.words = "The share code is on the clipboard."
	menu.visibility_changed.connect(_stop_choosing, CONNECT_ONE_SHOT)


func _forget_distant_kin() -> void:
	var owned: Array[EvoGenome] = inventory.get_genomes()
	for pot: EvoFlowerPot3D in pots:
		owned.append_array(pot.get_seedlings())
		if not pot.is_empty():
			owned.append(pot.genome)
	lineage.prune(owned, MOST_ANCESTORS)


func _report(text: String) -> void:
	if not text.is_empty():
		problem.text = text
		problem.get_parent().show()
