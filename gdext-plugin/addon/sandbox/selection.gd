@tool
extends RefCounted
## The chosen seeds of an inventory. They stay chosen while others come and go around them.

var genomes: Array[EvoGenome] = []
var ids: PackedStringArray
var slot: int = -1
## The first parent of a cross, which the selection steps over.
var marked: int = -1

var _inventory: EvoInventory
var _is_stale: bool = false
var _parents: PackedStringArray
var _child: EvoGenome


## Catches up with the inventory. A new seed is selected, unless the hands are busy.
func follow(inventory: EvoInventory, is_busy: bool) -> void:
	if inventory != _inventory:
		if is_instance_valid(_inventory):
			_inventory.changed.disconnect(_on_changed)
		_inventory = inventory
		_inventory.changed.connect(_on_changed)
	elif not _is_stale:
		return
	_is_stale = false
	var before: PackedStringArray = ids
	genomes = inventory.get_genomes()
	ids = PackedStringArray(genomes.map(func(genome: EvoGenome) -> String: return genome.id))
	var kept: int = ids.find(before[slot]) if slot >= 0 else -1
	marked = ids.find(before[marked]) if marked >= 0 and kept >= 0 else -1
	slot = kept if kept >= 0 else mini(maxi(slot, 0), ids.size() - 1)
	if ids and ids[-1] not in before and not is_busy:
		slot = ids.size() - 1


## What would be planted: the selected seed, or its child with the marked one.
func result(world: EvoWorld3D) -> EvoGenome:
	if marked < 0:
		return genomes[slot]
	var parents: PackedStringArray = [ids[marked], ids[slot]]
	if parents != _parents:
		_parents = parents
		_child = world.preview_cross(marked, slot)
	return _child


func select(wanted: int) -> bool:
	if wanted < 0 or wanted >= ids.size() or wanted == marked:
		return false
	slot = wanted
	return true


func scroll(steps: int) -> bool:
	if ids.is_empty():
		return false
	var wanted: int = posmod(slot + steps, ids.size())
	return select(wanted) or select(posmod(wanted + signi(steps), ids.size()))


func mark() -> void:
	marked = slot
	scroll(1 if slot == 0 else -1)


func unmark() -> void:
	marked = -1


func _on_changed() -> void:
	_is_stale = true
