extends Control
## The way into each scene, pictured by genomes that are new at every visit.

const SPECIES: Dictionary[String, String] = {
	"Garden": "artefact",
	"Balcony": "flower",
	"Forge": "sword",
	"Street": "building",
	"Bench": "texture",
	"Sandbox": "artefact",
	"Arcade": "pattern",
}
## Crystals are the most striking artefacts at a glance. Other species ignore this.
const SHOWY: Dictionary = {"symmetry": "crystal"}


func _ready() -> void:
	for title: String in SPECIES:
		var door: Button = %Doors.get_node(title)
		# A build may leave flowers out.
		door.visible = SPECIES[title] in EvoGenome.get_species_names()
		if door.visible:
			var picture: EvoTexture = door.get_node("Picture").texture
			picture.genome = EvoGenome.random(SPECIES[title], randi(), "", SHOWY)
			var path: String = "res://{0}/{0}.tscn".format([title.to_lower()])
			door.pressed.connect(get_tree().change_scene_to_file.bind(path))
			door.mouse_entered.connect(door.grab_focus)
	%Doors.get_child(0).grab_focus()
