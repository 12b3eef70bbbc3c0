class_name Forge
extends Node3D
## Breed a sword in the panel, and try it on the dummy. The breeding needs no code: the scene only
## gives the panel an `EvoSwordGenerator`.

## The tour saves elsewhere, to leave a player's swords alone.
var save_path: String = "user://forge.json"

@onready var generator: EvoSwordGenerator = $Generator
@onready var panel: EvoBreederPanel = %Panel
@onready var family: EvoFamilyTree = %Family
@onready var card: SwordCard = %Card
@onready var hand: SwordHand = $Hand
@onready var dummy: Dummy = $Dummy
@onready var _news: Hint = %News


func _ready() -> void:
	family.breeder = generator
	family.relative_chosen.connect(_wield)
	panel.highlighted.connect(func(index: int) -> void: _wield(generator.get_genome(index)))
	generator.population_changed.connect(_wield_latest)
	hand.struck.connect(_on_struck)
	hand.missed.connect(func() -> void: _news.words = "Out of reach. Step closer, or breed longer.")
	%Strike.pressed.connect(hand.swing)
	%Distance.value_changed.connect(func(metres: float) -> void: dummy.position.x = metres)
	%Save.pressed.connect(_save)
	%Load.pressed.connect(_load)
	panel.focus_place(0)


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		hand.swing()


func _wield(sword: EvoGenome) -> void:
	hand.sword = sword
	card.show_sword(sword)
	family.genome = sword
	_news.words = "Click the dummy to strike it."


func _wield_latest() -> void:
	var latest: EvoGenome = generator.get_genome(0)
	for sword: EvoGenome in generator.get_genomes():
		if sword.generation > latest.generation:
			latest = sword
	_wield(latest)


func _on_struck(traits: Dictionary, point: Vector3) -> void:
	var damage: int = dummy.take_hit(traits, point)
	_news.words = "%d damage, a swing every %.1f s" % [damage, hand.swing_seconds()]


func _save() -> void:
	var is_saved: bool = JsonFile.write(save_path, generator.get_state())
	_news.words = "Saved." if is_saved else "Cannot write " + save_path


func _load() -> void:
	if not FileAccess.file_exists(save_path):
		_news.words = "Nothing is saved yet."
		return
	var state: Variant = JsonFile.read(save_path)
	var is_loaded: bool = state is Dictionary and generator.set_state(state)
	_news.words = "Loaded." if is_loaded else "The save is damaged. Save again to replace it."
