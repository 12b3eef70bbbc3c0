extends "res://support/scenarios.gd"
## Handlers that call back in, and nodes that are freed at any moment, for every class.

## Resources that emit the `changed` that they inherit.
const CHANGING := ["EvoMesh", "EvoTexture", "EvoStyle", "EvoLineage"]
const NEEDS_A_WINDOW := ["EvoPlacer3D", "screenshot_saved"]
## Setting a property may emit again, without end.
const MOST_PROBES := 40


func test_a_handler_of_any_signal_may_call_anything_and_free_its_node():
	# An exported game does not know the names of arguments.
	if OS.has_feature("template"):
		check(true, "it is skipped")
		return
	run_job(job_call_back_in)


func test_windowed_a_handler_of_a_screenshot_may_call_anything_and_free_its_node():
	await _call_back_in(NEEDS_A_WINDOW[0], NEEDS_A_WINDOW[1])


func test_any_node_may_be_freed_at_any_step_of_its_work():
	run_job(job_free_at_each_step)


## It is a job because many of the calls are refused, each with a line in the log.
func job_call_back_in():
	await design_games()
	var classes := Caller.classes()
	for type in classes:
		var script: Script = classes[type]
		var signals := (
			script.get_script_signal_list() if script else ClassDB.class_get_signal_list(type, true)
		)
		var names := (
			signals.map(func(it): return it.name) + ["changed"].slice(0, CHANGING.count(type))
		)
		for title in names.filter(func(it): return [type, it] != NEEDS_A_WINDOW):
			await _call_back_in(type, title)
	# Godot lets go of a stopped sound only at its next mix.
	await get_tree().create_timer(0.15).timeout


func job_free_at_each_step():
	for type in quick_classes():
		var scenario := scenario_of(type)
		var step_count := scenario.steps.size() if scenario and scenario.subject is Node else 0
		for steps_left in step_count:
			clear()
			scenario = scenario_of(type)
			await _play_until(scenario, func(): return scenario.steps.size() == steps_left, type)
			scenario.subject.free()
			await frames(2)
		clear()


func _call_back_in(type: String, title: String) -> void:
	print("Handling %s.%s" % [type, title])
	var scenario := scenario_of(type)
	if not scenario:
		check(false, "scenarios.gd needs a scenario for " + type)
		return
	var subject := scenario.subject
	var caller := Caller.new(scenario.arguments)
	var heard := []
	var handler := func():
		caller.set_everything(subject)
		caller.call_everything(subject)
		if subject is Node:
			subject.queue_free()
		heard.append(title)
	var probe := _probe.bind(subject.get_instance_id(), caller, [])
	for each in subject.get_signal_list():
		_connect(subject, each, handler if each.name == title else probe, each.name == title)
	await _play_until(scenario, func(): return not heard.is_empty(), "%s emits %s" % [type, title])
	await frames(2)
	# The probe may be all that still holds a resource, which holds the probe.
	caller.arguments = {}
	clear()


## Listens to every other signal, the engine's too, since a call may emit one halfway through.
func _probe(id: int, caller: Caller, probes: Array) -> void:
	var subject := instance_from_id(id)
	if subject and probes.size() < MOST_PROBES:
		probes.append(true)
		var properties := caller.properties(subject)
		for property in properties:
			subject.get(property.name)
		# Setting a number or a flag again does not start the scenario afresh.
		var plain := properties.filter(
			func(it): return it.type in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT]
		)
		for property in (plain + properties).slice(0, 1):
			subject.set(property.name, subject.get(property.name))


func _connect(subject: Object, its_signal: Dictionary, handler: Callable, once: bool) -> void:
	var count: int = its_signal.args.size()
	var flags := CONNECT_ONE_SHOT if once else 0
	subject.connect(its_signal.name, handler.unbind(count) if count else handler, flags)


func _play_until(scenario: Scenario, is_done: Callable, claim: String) -> void:
	var advance := func():
		if scenario.steps and not is_done.call():
			scenario.advance()
		return is_done.call()
	await until(advance, claim)
