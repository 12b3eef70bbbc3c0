@tool
extends RefCounted
## A breeder's state after one step. The step runs on another thread, and then this never changes,
## so that undo need only bring back an earlier one.

const EvoBrood := preload("brood.gd")
const PLACES: int = 12

var genomes: Array[EvoGenome] = []
## The ids of those that the rest were bred from.
var parents: PackedStringArray = []
## What an [EvoBreeder] stores in a scene.
var saved: String
## Why the step could not be taken, or "".
var refusal: String

var _breeder: EvoBreeder
var _task: int = -1


## Shows a breeder as it is.
static func of(breeder: EvoBreeder) -> EvoBrood:
	var brood: EvoBrood = EvoBrood.new()
	brood.genomes = breeder.get_genomes()
	return brood


## Starts a step from a state, or from nothing. The step is given the breeder and the new brood.
static func start(from: String, kind: Array, settings: Dictionary, step: Callable) -> EvoBrood:
	var brood: EvoBrood = EvoBrood.new()
	brood._breeder = EvoBreeder.new()
	brood._task = WorkerThreadPool.add_task(brood._work.bind(from, kind, settings, step))
	return brood


## Breeds from one genome, or crosses two. Any that is not on show takes a place first.
static func breed(breeder: EvoBreeder, brood: EvoBrood, chosen: Array[EvoGenome]) -> void:
	for place: int in breeder.population_size:
		breeder.set_picked(place, false)
	var places: Array[int] = []
	for genome: EvoGenome in chosen:
		places.append(_seat(breeder, genome, places))
		brood.parents.append(genome.id)
	if -1 in places:
		brood.refusal = "every place is locked; free one first"
		return
	for place: int in places:
		breeder.set_picked(place, true)
	brood.refusal = breeder.try_breed()


## Fills the places with starters, beside a genome that is to stay.
static func restart(breeder: EvoBreeder, brood: EvoBrood, kept: EvoGenome) -> void:
	var place: int = _seat(breeder, kept, []) if kept else -1
	if place >= 0:
		breeder.set_locked(place, true)
	brood.refusal = breeder.try_restart()
	if place >= 0:
		breeder.set_locked(place, false)


func is_ready() -> bool:
	return _task < 0 or WorkerThreadPool.is_task_completed(_task)


## Waits for the step. It must be called before the brood is read or dropped.
func finish() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1
		_breeder.free()


static func _seat(breeder: EvoBreeder, genome: EvoGenome, taken: Array) -> int:
	var shown: Array[EvoGenome] = breeder.get_genomes()
	for place: int in shown.size():
		if shown[place].id == genome.id:
			return place
	for place: int in shown.size():
		if place not in taken and not breeder.is_locked(place):
			breeder.put(place, genome)
			return place
	return -1


func _work(from: String, kind: Array, settings: Dictionary, step: Callable) -> void:
	if from:
		_breeder.set(&"_saved", from)
	else:
		_breeder.population_size = PLACES
		_breeder.selection = "picks"
	_breeder.species = kind[0]
	_breeder.encoding = kind[1]
	for setting: String in settings:
		_breeder.set("breeding_" + setting, settings[setting])
	step.call(_breeder, self)
	genomes = _breeder.get_genomes()
	saved = _breeder.get(&"_saved")
