extends SceneTree
## Writes a world of distinct artefacts of generation 51, four metres apart: -- FILE COUNT

const LINEAGES := 16
const GENERATIONS := 50
const SPACING := 4.0


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var count := int(arguments[1])
	var world := EvoWorld3D.new()
	world.world_file = arguments[0]
	world.world_seed = 1
	world.dedicated = true
	root.add_child(world)
	world.play_solo()
	await world.opened
	world.add_artefacts(_genomes(count), _places(count))
	world.leave()
	print("made")
	quit()


func _genomes(count: int) -> Array[EvoGenome]:
	var parents: Array[EvoGenome] = []
	for lineage in LINEAGES:
		var genome := EvoGenome.random("artefact", lineage)
		for generation in GENERATIONS:
			genome = genome.mutated(lineage * GENERATIONS + generation)
		parents.append(genome)
	var distinct: Dictionary[String, EvoGenome] = {}
	var step := 0
	while distinct.size() < count:
		var child := parents[step % LINEAGES].mutated(step)
		distinct[child.get_fingerprint()] = child
		step += 1
	return distinct.values()


## A sunflower's pattern, so that a larger world only adds to the rim of a smaller one.
func _places(count: int) -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	for index in count:
		var radius := SPACING * sqrt((index + 0.5) / PI)
		places.append(
			Transform3D(Basis.IDENTITY, Vector3.RIGHT * radius).rotated(
				Vector3.UP, index * 2.399963
			)
		)
	return places
