class_name Door
extends Button
## A scene's button on the menu, titled by its own name.

## Crystals are the most striking artefacts at a glance. Other species ignore this.
const SHOWY: Dictionary = {"symmetry": "crystal"}

@export_file("*.tscn") var scene: String
@export var line: String
## A random genome of this species is the picture, drawn in `style`.
@export var species: String
@export var style: EvoStyle
## For a door with no species.
@export var picture: Texture2D


func _ready() -> void:
	# A build may leave flowers out.
	visible = species.is_empty() or species in EvoGenome.get_species_names()
	if visible and species:
		var grown: EvoTexture = EvoTexture.new()
		grown.style = style
		grown.genome = EvoGenome.random(species, randi(), "", SHOWY)
		picture = grown
	$Picture.texture = picture
	$Title.text = name
	$Line.text = line
	mouse_entered.connect(grab_focus)
