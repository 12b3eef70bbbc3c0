class_name TitleBar
extends HBoxContainer
## The top left corner of every scene: the way back, the scene's name, and its controls.

const MENU: String = "res://menu/menu.tscn"

## What the scene is about, in a sentence or two.
@export_multiline var summary: String
## A line for each control, such as "Drag: Orbit".
@export_multiline var controls: String

@onready var back: Button = $Back
@onready var help: Button = $Help
@onready var card: CanvasLayer = $Card


func _ready() -> void:
	$Heading.text = owner.name
	%Title.text = owner.name
	%Summary.text = summary
	for line: String in (controls + "\nF1: Show this card\nEsc: Back to the menu").split("\n"):
		_add_cell(line.get_slice(": ", 0), &"Gesture", HORIZONTAL_ALIGNMENT_RIGHT)
		_add_cell(line.get_slice(": ", 1), &"", HORIZONTAL_ALIGNMENT_LEFT)
	back.pressed.connect(get_tree().change_scene_to_file.bind(MENU))
	help.pressed.connect(card.show)
	card.visible = Menu.take_introduction()


## Any key or button closes the card, and does nothing else.
func _input(event: InputEvent) -> void:
	var is_button: bool = (
		event is InputEventKey or event is InputEventMouseButton or event is InputEventJoypadButton
	)
	if card.visible and is_button and event.is_pressed():
		get_viewport().set_input_as_handled()
		card.visible = event.is_echo()


func _add_cell(text: String, variation: StringName, side: HorizontalAlignment) -> void:
	var label: Label = Label.new()
	label.text = text
	label.theme_type_variation = variation
	label.horizontal_alignment = side
	%Controls.add_child(label)
