extends SceneTree
## Draws SCENE into PICTURE. Given a third argument, a picture, it demands the same look and that
## the add-on is absent.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	root.add_child(load(arguments[0]).instantiate())
	for frame in 3:
		await RenderingServer.frame_post_draw
	var image := root.get_texture().get_image()
	image.save_png(arguments[1])
	var is_sound := true
	if arguments.size() > 2:
		var blank := Image.create_empty(
			image.get_width(), image.get_height(), false, image.get_format()
		)
		blank.fill(image.get_pixel(0, 0))
		var content: float = image.compute_image_metrics(blank, false).mean
		var error: float = (
			image.compute_image_metrics(Image.load_from_file(arguments[2]), false).mean
		)
		print("mean difference of 255: %.4f from the live scene, %.4f from none" % [error, content])
		is_sound = error < 0.02 and content > 2.0 and not ClassDB.class_exists("EvoGenome")
	print("rendered" if is_sound else "ERROR: the baked scene does not look like the live one")
	quit()
