class_name Hotbar
extends Control
## The inventory around the selected seed, and above it the sum that a cross makes.

const SLOTS: int = 9
const SIDE: float = 58.0
const GAP: float = 5.0
const PIXELS: int = 144
const GOLD: Color = Color(1.0, 0.79, 0.37)
const CREAM: Color = Color(0.97, 0.95, 0.9)

var _placer: EvoPlacer3D
var _genomes: Array[EvoGenome] = []
var _pictures: Dictionary[String, EvoThumbnail] = {}
var _parents: Array[EvoGenome] = []
var _child: EvoGenome
var _first: int = 0


func _process(_delta: float) -> void:
	set_process(not has_all_pictures())
	queue_redraw()


func _draw() -> void:
	if not _placer:
		return
	var left: float = (size.x - SLOTS * (SIDE + GAP) + GAP) / 2.0
	var top: float = size.y - SIDE
	for index: int in SLOTS:
		var slot: int = _first + index
		var is_chosen: bool = slot in [_placer.selected, _placer.first_parent]
		var genome: EvoGenome = _genomes[slot] if slot < _genomes.size() else null
		_draw_seed(Rect2(left + index * (SIDE + GAP), top, SIDE, SIDE), genome, is_chosen)
	var after: int = _genomes.size() - _first - SLOTS
	_draw_text("+%d" % _first if _first > 0 else "", Vector2(left - 22.0, top + 35.0), 15)
	_draw_text("+%d" % after if after > 0 else "", Vector2(size.x - left + 22.0, top + 35.0), 15)
	if _parents:
		_draw_cross(Vector2(size.x / 2.0, top - 108.0))


func show_seeds(placer: EvoPlacer3D) -> void:
	_placer = placer
	_genomes = placer.world.get_inventory().get_genomes()
	_first = clampi(_first, placer.selected - SLOTS + 1, maxi(placer.selected, 0))
	_first = clampi(_first, 0, maxi(_genomes.size() - SLOTS, 0))
	_parents = []
	_child = null
	if placer.state == EvoPlacer3D.State.CROSSING:
		_parents = [_genomes[placer.first_parent], _genomes[placer.selected]]
		_child = placer.get_genome_in_hand()
	var kept: Dictionary[String, EvoThumbnail] = {}
	for genome: EvoGenome in _genomes + ([_child] if _child else []):
		var picture: EvoThumbnail = _pictures.get(genome.id)
		kept[genome.id] = picture if picture else EvoThumbnail.start(genome, PIXELS)
	_pictures = kept
	set_process(true)


func has_all_pictures() -> bool:
	return _pictures.values().all(func(it: EvoThumbnail) -> bool: return it.get_texture() != null)


func _draw_cross(top: Vector2) -> void:
	draw_style_box(_panel(), Rect2(top + Vector2(-150.0, 0.0), Vector2(300.0, 100.0)))
	var family: Array[EvoGenome] = [_parents[0], _parents[1], _child]
	for index: int in 3:
		var middle: Vector2 = top + Vector2(100.0 * (index - 1), 40.0)
		_draw_seed(
			Rect2(middle - Vector2.ONE * 32.0, Vector2.ONE * 64.0), family[index], index == 2
		)
		_draw_text(["Parent", "Parent", "Child"][index], middle + Vector2(0.0, 50.0), 14)
		_draw_text(["+", "=", ""][index], middle + Vector2(50.0, 10.0), 28)


func _draw_seed(box: Rect2, genome: EvoGenome, is_chosen: bool) -> void:
	var tile: StyleBoxFlat = _panel().duplicate()
	tile.bg_color = Color(0.24, 0.31, 0.34, 0.95) if genome else Color(tile.bg_color, 0.55)
	tile.border_color = GOLD
	tile.set_border_width_all(3 if is_chosen else 0)
	draw_style_box(tile, box)
	var picture: Texture2D = _pictures[genome.id].get_texture() if genome else null
	if picture:
		draw_texture_rect(picture, box.grow(-3.0), false)


func _draw_text(text: String, middle: Vector2, height: int) -> void:
	var corner: Vector2 = middle - Vector2(50.0, 0.0)
	var font: Font = get_theme_default_font()
	draw_string(font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 100.0, height, CREAM)


func _panel() -> StyleBoxFlat:
	return get_theme_stylebox(&"panel", &"PanelContainer")
