@tool
@icon("../icons/texture_evolver.svg")
class_name EvoTextureEvolver
extends EvoBreeder
## An [EvoBreeder] of twelve textures, rated as good or bad.
##
## Show its textures in an [EvoBreederPanel] or an [EvoTexture]. To filter a picture of your own,
## make it the [code]source[/code] of their [EvoStyle].
## [codeblock]
## var evolver := EvoTextureEvolver.new()
## add_child(evolver)
## evolver.set_rating(3, 1)
## evolver.breed()
## $EvoSprite2D.genome = evolver.get_genome(0)
## [/codeblock]

## The only species that it breeds.
const FIXED_SPECIES: String = "texture"
