extends SceneTree
## Runs the tests that need an `evoforge serve`, whose address is in EVOFORGE_MARKET.

const Runner := preload("res://support/runner.gd")


func _initialize() -> void:
	await process_frame
	quit(await Runner.run([load("res://market/trade.gd")], root))
