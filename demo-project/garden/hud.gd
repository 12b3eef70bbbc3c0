class_name GardenHud
extends Control

const HELP: String = "Click a seed to plant it. Right-click two to cross them. Drag to orbit."
const HELP_WITH_PICK: String = "Click another seed to cross the two, or the same one to let it go."

@onready var start_over: Button = %StartOver
@onready var blocky: Button = %Blocky
@onready var _help: Hint = %Help
@onready var _card: Control = %Card
@onready var _facts: Label = %Facts


func show_choice(hovered: EvoGenome, has_pick: bool) -> void:
	_help.words = HELP_WITH_PICK if has_pick else HELP
	_card.visible = hovered != null
	if hovered:
		var traits: Dictionary = hovered.get_traits()
		var facts: Array = [hovered.generation, traits.color, traits.symmetry, traits.holes]
		_facts.text = "Generation %d\nColour: %s\nSymmetry: %s\nHoles: %d" % facts
