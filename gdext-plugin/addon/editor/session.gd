@tool
extends RefCounted
## The breeding of one slot: what is on offer, what was chosen, and each step as an undo action.
##
## A genome is bred by a breeder that only this knows of. A scene's breeder is bred as a copy, whose
## state it then takes.

signal changed
signal refused(reason: String)

const EvoBrood := preload("brood.gd")
const EvoSlot := preload("slot.gd")
const MOST_HISTORY: int = 40

var slot: EvoSlot
var brood: EvoBrood
## What was chosen so far, the latest last.
var history: Array[EvoGenome] = []
var strength: float = 0.5

var _lineage: EvoLineage = EvoLineage.new()
## The id of the genome that the brood was made for.
var _bred_for: String
var _coming: EvoBrood
var _on_arrival: Callable


func _init(bred: EvoSlot) -> void:
	slot = bred
	strength = slot.breeding().get("strength", strength)


func is_busy() -> bool:
	return _coming != null


func lineage() -> EvoLineage:
	return slot.breeder().lineage if slot.breeder() else _lineage


## The slot's genome. Of a breeder, it is the latest parent, or else the first on show.
func current() -> EvoGenome:
	if slot.breeder() == null or brood == null:
		return slot.genome()
	for genome: EvoGenome in brood.genomes:
		if history and genome.id == history.back().id:
			return genome
	return brood.genomes[0]


## Call this each frame. It ends a step that is ready, and follows changes that others made.
func poll() -> void:
	if _coming:
		if _coming.is_ready():
			var arrived: EvoBrood = _coming
			var arrival: Callable = _on_arrival
			cancel()
			arrival.call(arrived)
	elif slot.breeder():
		_follow_breeder()
	elif brood == null or _id_of(slot.genome()) != _bred_for:
		var genome: EvoGenome = slot.genome()
		_start(_kind(genome), _renewal(genome), _show_unasked.bind(genome))


## Drops the step that is under way.
func cancel() -> void:
	if _coming:
		_coming.finish()
	_coming = null
	_on_arrival = Callable()


func adopt(genome: EvoGenome) -> void:
	if slot.refusal(genome):
		refused.emit(slot.refusal(genome))
	else:
		var action: String = "Breed" if slot.breeder() else "Adopt Genome"
		_step(action, _kind(genome), _renewal(genome), genome)


func cross(first: EvoGenome, second: EvoGenome) -> void:
	if _kind(first) != _kind(second):
		refused.emit("Only genomes of the same species and encoding can be crossed.")
		return
	var parents: Array[EvoGenome] = [first, second]
	_step("Cross Genomes", _kind(first), EvoBrood.breed.bind(parents), null)


## Other children of the same parents.
func breed_again() -> void:
	var parents: Array[EvoGenome] = brood.genomes.filter(
		func(genome: EvoGenome) -> bool: return genome.id in brood.parents
	)
	var step: Callable = EvoBrood.breed.bind(parents) if parents else _renewal(current())
	_step("Breed Again", _kind(brood.genomes[0]), step, null)


func restart() -> void:
	_step("New Starters", _kind(current()), EvoBrood.restart.bind(slot.genome()), null)


func change_species(species: String, encoding: String) -> void:
	var first: EvoGenome = null
	if slot.breeder() == null:
		first = EvoGenome.random(species, randi(), encoding, slot.breeding())
	_step("Change Species", [species, encoding], EvoBrood.restart.bind(first), first)


func change_strength(value: float) -> void:
	if slot.breeder():
		var undo: EditorUndoRedoManager = slot.begin("Set Mutation Strength")
		undo.add_do_property(slot.object, &"breeding_strength", value)
		undo.add_undo_property(slot.object, &"breeding_strength", strength)
		undo.commit_action()
	else:
		_step("Set Mutation Strength", _kind(current()), _renewal(current()), null, value)


func _step(action: String, kind: Array, step: Callable, adopted: EvoGenome, at: float = -1) -> void:
	at = at if at >= 0.0 else strength
	_start(kind, step, _commit.bind(action, adopted, at), at)


func _start(kind: Array, step: Callable, arrival: Callable, at: float = strength) -> void:
	cancel()
	var settings: Dictionary = {}
	var from: String = brood.saved if brood else ""
	if slot.breeder():
		from = slot.object.get(&"_saved")
	else:
		settings = slot.breeding().merged({"strength": at}, true)
	_coming = EvoBrood.start(from, kind, settings, step)
	_on_arrival = arrival
	changed.emit()


func _commit(next: EvoBrood, action: String, adopted: EvoGenome, at: float) -> void:
	if next.refusal:
		changed.emit()
		refused.emit(next.refusal)
		return
	var undo: EditorUndoRedoManager = slot.begin(action)
	var bred_for: String = _id_of(adopted if adopted else slot.genome())
	if slot.breeder():
		undo.add_do_property(slot.object, &"_saved", next.saved)
		undo.add_undo_property(slot.object, &"_saved", slot.object.get(&"_saved"))
	elif adopted and adopted.id != _id_of(slot.genome()):
		slot.record(undo, adopted)
	undo.add_do_method(self, &"_show", next, bred_for, _history_with(adopted), at)
	undo.add_undo_method(self, &"_show", brood, _bred_for, history, strength)
	undo.commit_action()


func _show_unasked(next: EvoBrood, genome: EvoGenome) -> void:
	_show(next, _id_of(genome), _history_with(genome), strength)


func _show(shown: EvoBrood, bred_for: String, chosen: Array[EvoGenome], at: float) -> void:
	# An undo overtakes a step that began from what it undoes.
	cancel()
	brood = shown
	_bred_for = bred_for
	history = chosen
	strength = at
	for genome: EvoGenome in history.slice(-1) + (brood.genomes if brood else []):
		if genome.id in brood.parents or genome.id == bred_for:
			_lineage.add(genome)
	changed.emit()


func _follow_breeder() -> void:
	var now: EvoBrood = EvoBrood.of(slot.breeder())
	var now_strength: float = slot.object.get(&"breeding_strength")
	if brood == null or now.genomes.map(_id_of) != brood.genomes.map(_id_of):
		_show(now, "", history, now_strength)
	elif now_strength != strength:
		_show(brood, "", history, now_strength)


func _history_with(genome: EvoGenome) -> Array[EvoGenome]:
	if genome == null:
		return history
	var others: Array[EvoGenome] = history.filter(
		func(earlier: EvoGenome) -> bool: return earlier.id != genome.id
	)
	others.append(genome)
	return others.slice(-MOST_HISTORY)


## The step that offers a genome's children, or starters if there is none.
func _renewal(genome: EvoGenome) -> Callable:
	var parents: Array[EvoGenome] = [genome]
	return EvoBrood.breed.bind(parents) if genome else EvoBrood.restart.bind(null)


func _kind(genome: EvoGenome) -> Array:
	return [genome.species, genome.encoding] if genome else [slot.usual_species(), ""]


func _id_of(genome: EvoGenome) -> String:
	return genome.id if genome else ""
