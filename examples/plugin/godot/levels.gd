# Draws a dungeon and a room map from their JSON files. Space reads the files again, with the next seed.
extends Node2D

const DUNGEON_AREA := Rect2(20, 56, 840, 480)
const MAP_AREA := Rect2(930, 64, 300, 470)

var run_seed := 1
var dungeon: Dictionary
var map: Dictionary
var mistake := ""


func _ready() -> void:
	reload()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		run_seed += 1
		reload()


func reload() -> void:
	mistake = ""
	dungeon = generate("board", "res://dungeon.json")
	map = generate("room_map", "res://room_map.json")
	queue_redraw()


func generate(generator: String, file: String) -> Dictionary:
	var options := FileAccess.get_file_as_string(file)
	var reply: Dictionary = JSON.parse_string(Seedmason.generate(generator, run_seed, options))
	if reply.has("error"):
		mistake = "%s: %s" % [file, reply.error.message]
	return reply.get("result", {})


func _draw() -> void:
	write(Vector2(20, 32), mistake if mistake else "Seed %d. Press Space for the next." % run_seed)
	if dungeon:
		draw_dungeon()
	if map:
		draw_map()


func draw_dungeon() -> void:
	var side: float = min(DUNGEON_AREA.size.x / dungeon.columns, DUNGEON_AREA.size.y / dungeon.rows)
	var centre := func(cell: Dictionary) -> Vector2:  # seedmason's y goes up, and Godot's down.
		return DUNGEON_AREA.position + Vector2(cell.x + 0.5, dungeon.rows - cell.y - 0.5) * side
	for cell in cells_of(dungeon.floor, "."):
		draw_rect(Rect2(DUNGEON_AREA.position + cell * side, Vector2.ONE * (side - 1)), Color("46516e"))
	var kinds: Array = ["start", "exit"] + dungeon.kinds.map(func(kind): return kind.name)
	for object in dungeon.objects:
		var footprint: Array = dungeon.kinds[kinds.find(object.kind, 2) - 2].footprint
		for cell in cells_of(footprint, "#"):
			var offset := Vector2(cell.x, cell.y + 1 - footprint.size())
			mark(centre.call(object) + offset * side, side / 2, kinds, object.kind)
	mark(centre.call(dungeon.start), side * 0.7, kinds, "start")
	mark(centre.call(dungeon.exit), side * 0.7, kinds, "exit")
	draw_legend(Vector2(30, 570), 7, kinds)


# The column and row, from the top, of each `symbol` in a drawing.
func cells_of(rows: Array, symbol: String) -> Array[Vector2]:
	var cells: Array[Vector2] = []
	for row in rows.size():
		for column in rows[row].length():
			if rows[row][column] == symbol:
				cells.append(Vector2(column, row))
	return cells


func draw_map() -> void:
	var points: Array = map.rooms.map(func(room): return Vector2(room.x, -room.y))
	var box: Rect2 = points.reduce(func(so_far, point): return so_far.expand(point), Rect2(points[0], Vector2.ONE))
	points = points.map(func(point): return MAP_AREA.position + (point - box.position) * MAP_AREA.size / box.size)
	for room in map.rooms:
		for exit in room.exits:
			draw_line(points[room.id], points[exit], Color("8e9ab8"), 1.5, true)
		mark(points[room.id], 9, map.kinds, room.kind)
	draw_legend(Vector2(930, 570), 3, map.kinds)


func draw_legend(corner: Vector2, columns: int, kinds: Array) -> void:
	for index in kinds.size():
		var at := corner + Vector2(index % columns * 115, floori(index / float(columns)) * 24)
		mark(at, 8, kinds, kinds[index])
		write(at + Vector2(14, 5), kinds[index])


func mark(at: Vector2, radius: float, kinds: Array, kind: String) -> void:
	draw_circle(at, radius, Color.from_hsv(fposmod(kinds.find(kind) * 0.382, 1), 0.55, 0.95), true, -1, true)
	write(at + Vector2(-3, 4), kind.left(1), 11, Color.BLACK)


func write(at: Vector2, text: String, size := 16, colour := Color.WHITE) -> void:
	draw_string(ThemeDB.fallback_font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)
