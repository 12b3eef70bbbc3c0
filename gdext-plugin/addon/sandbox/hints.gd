@tool
extends RefCounted
## What a placer's player can do now, in words.

const EvoControls := preload("controls.gd")


static func list(placer: EvoPlacer3D, controls: EvoControls) -> Array[Dictionary]:
	var hints: Array[Dictionary] = []
	for row: Array in _rows(placer):
		var keys: PackedStringArray = []
		for control: StringName in row.slice(1):
			var label: String = controls.label(control)
			if label and label not in keys:
				keys.append(label)
		hints.append({"control": row[1], "keys": " ".join(keys), "text": row[0]})
	return hints


## Each row is a text and the controls that do it.
static func _rows(placer: EvoPlacer3D) -> Array[Array]:
	var rows: Array[Array] = []
	var seeds: int = placer.world.get_inventory().size()
	match placer.state:
		EvoPlacer3D.State.EMPTY_HANDED:
			rows = _for_target(placer)
			if seeds > 0:
				rows.append(["Take out the seed", &"hold"])
		EvoPlacer3D.State.PLANTING:
			rows = [["Plant", &"use"], ["Put away", &"hold"], ["Delete the seed", &"delete"]]
		EvoPlacer3D.State.CROSSING:
			rows = [
				["Plant their child", &"use"], ["Choose the other parent", &"previous", &"next"]
			]
			rows.append(["Cancel", &"hold"])
		EvoPlacer3D.State.CARRYING:
			rows = [["Put down", &"use"], ["Put back", &"hold"], ["Delete", &"delete"]]
	if placer.state in [EvoPlacer3D.State.EMPTY_HANDED, EvoPlacer3D.State.PLANTING]:
		if seeds > 0 and placer.aimed_player:
			rows.push_front(["Give the seed", &"give"])
		if seeds > 1:
			rows.append(["Choose a seed", &"previous", &"next"])
			rows.append(["Cross it with another", &"cross"])
	if placer.state != EvoPlacer3D.State.EMPTY_HANDED:
		rows.append(["Turn", &"turn_left", &"turn_right"])
		rows.append(["Tilt", &"tilt_forward", &"tilt_back"])
		rows.append(["Roll", &"roll_left", &"roll_right"])
		rows.append(["Smaller, larger", &"shrink", &"enlarge"])
		rows.append(["Nearer, farther", &"nearer", &"farther"])
		rows.append(["Stop snapping" if placer.snaps else "Snap to surfaces", &"snap"])
	return rows


static func _for_target(placer: EvoPlacer3D) -> Array[Array]:
	if not placer.world.has_object(placer.aimed_object):
		return []
	var info: Dictionary = placer.world.get_object_info(placer.aimed_object)
	var is_own: bool = info.owner == placer.world.get_player_id()
	if info.is_seed:
		return [["Pick up", &"use"], ["Delete", &"delete"]]
	if info.carrier or (info.is_protected and not is_own):
		return []
	var rows: Array[Array] = [["Carry", &"use"], ["Delete", &"delete"]]
	if info.group.size() > 1:
		rows.append(["Pull it off", &"pull"])
	if is_own:
		rows.append(["Stop protecting" if info.is_protected else "Protect", &"protect"])
	return rows
