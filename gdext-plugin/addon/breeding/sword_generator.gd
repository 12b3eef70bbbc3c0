@tool
@icon("../icons/sword_generator.svg")
class_name EvoSwordGenerator
extends EvoBreeder
## An [EvoBreeder] of swords.
##
## Show its swords in an [EvoBreederPanel], an [EvoSprite2D] or an [EvoModel3D]. Their traits are
## [code]damage[/code], [code]speed[/code], [code]reach[/code], [code]weight[/code] and
## [code]element[/code].
## [codeblock]
## var generator := EvoSwordGenerator.new()
## add_child(generator)
## generator.breed_from(2)
## print(generator.get_genome(0).get_traits().damage)
## [/codeblock]

## The only species that it breeds.
const FIXED_SPECIES: String = "sword"
