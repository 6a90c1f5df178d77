# Runs in the demo project. The arguments are a folder for replies, then a generator and a file for each job.
extends SceneTree


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var folder := arguments[0]
	for index in range(1, arguments.size(), 2):
		var file := arguments[index + 1]
		var options := FileAccess.get_file_as_string(file)
		# Godot's own JSON has no comments, sorts keys, and writes 3 as 3.0.
		var parsed := JSON.new()
		if parsed.parse(options) == OK:
			options = JSON.stringify(parsed.data)
		save(folder.path_join(file.get_file()), Seedmason.generate(arguments[index], "café", options))

	var demo: Node2D = load("res://levels.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var space := InputEventKey.new()
	space.keycode = KEY_SPACE
	space.pressed = true
	root.push_input(space)
	await process_frame
	save(folder.path_join("demo.json"), JSON.stringify([demo.dungeon, demo.map]))
	quit()


func save(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
