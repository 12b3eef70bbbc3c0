@tool
@icon("../icons/building_evolver.svg")
class_name EvoBuildingEvolver
extends EvoBreeder
## An [EvoBreeder] of twelve buildings, rated in stars.
##
## Show its buildings in an [EvoBreederPanel] or an [EvoModel3D]. An [EvoStyle]'s [code]lot[/code]
## and [code]storeys[/code] fit them to a street.
## [codeblock]
## var evolver := EvoBuildingEvolver.new()
## add_child(evolver)
## evolver.set_rating(3, 5)
## evolver.breed()
## $EvoModel3D.genome = evolver.get_genome(0)
## [/codeblock]

## The only species that it breeds.
const FIXED_SPECIES: String = "building"
