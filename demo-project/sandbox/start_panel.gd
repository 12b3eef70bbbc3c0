class_name StartPanel
extends Control
## Asks for a name and a mode, and whether to play alone, host or join.

signal chosen(way: Way)

enum Way { ALONE, HOST, JOIN }

const FILE: String = "player.json"
const RULES: Dictionary[String, String] = {
	"free": "Artefacts float where you put them, and may overlap.",
	"glued": "Artefacts that touch stick together.",
	"rigid": "Artefacts fall, and knock each other over.",
}

@onready var player_name: LineEdit = %Name
@onready var address: LineEdit = %Address
@onready var modes: Choices = %Modes
@onready var buttons: Array[Button] = [%Alone, %Host, %Join]
@onready var message: Label = %Message


func _ready() -> void:
	for way: Way in Way.values():
		buttons[way].pressed.connect(chosen.emit.bind(way))
	modes.chosen.connect(func(mode: String) -> void: %Rule.text = RULES[mode])
	%Rule.text = RULES[modes.value]


func wait(text: String) -> void:
	_tell(text, true)


func ask_again(reason: String) -> void:
	_tell(reason, false)
	show()


func recall(folder: String) -> void:
	var saved: Variant = JsonFile.read(folder.path_join(FILE)) if folder else null
	if saved is Dictionary:
		player_name.text = str(saved.get("name", player_name.text))
		address.text = str(saved.get("address", address.text))


func remember(folder: String) -> void:
	if folder:
		JsonFile.write(folder.path_join(FILE), {"name": player_name.text, "address": address.text})


func _tell(text: String, is_busy: bool) -> void:
	message.text = text
	message.visible = not text.is_empty()
	for button: Button in buttons:
		button.disabled = is_busy
