class_name SeedTray
extends PanelContainer
## The inventory that the server keeps: a row of slots, the newest first.

signal item_pressed(item: EvoMarket.Item)

const SLOTS: int = 10

var items: Array[EvoMarket.Item] = []
var slots: Array[Button] = []

var _portraits: Portraits
var _row: HBoxContainer = MarketWidgets.row(self)
var _first: int = 0


func _init(portraits: Portraits, parent: Control) -> void:
	_portraits = portraits
	parent.add_child(self)
	set_anchors_and_offsets_preset(PRESET_CENTER_BOTTOM, PRESET_MODE_MINSIZE, 16)
	grow_horizontal = GROW_DIRECTION_BOTH
	grow_vertical = GROW_DIRECTION_BEGIN
	hide()


func display(inventory: Array[EvoMarket.Item]) -> void:
	var fresh: Array[EvoMarket.Item] = inventory.filter(Nursery.is_flower)
	fresh.sort_custom(_is_newer)
	var is_same: bool = fresh.map(_look) == items.map(_look) and not slots.is_empty()
	items = fresh
	# A slot that is replaced between a press and its release would lose the click.
	if not is_same:
		_show_from(0)


func _show_from(first: int) -> void:
	_first = first if first < items.size() else 0
	MarketWidgets.clear(_row)
	slots.clear()
	MarketWidgets.label(_row, "Seed tray", 15, Color.WHITE).custom_minimum_size.x = 80
	var hollow: StyleBoxFlat = get_theme_stylebox("normal", "Button").duplicate()
	hollow.bg_color = Color(1, 1, 1, 0.09)
	for index: int in range(_first, _first + SLOTS):
		var is_full: bool = index < items.size()
		var slot: Button = (
			_portraits.button(items[index].genome, _press.bind(index)) if is_full else Button.new()
		)
		slot.custom_minimum_size = Vector2(48, 48)
		slot.focus_mode = FOCUS_NONE
		slot.add_theme_stylebox_override("normal", hollow)
		if is_full and items[index].listing:
			var badge: Sprite2D = Sprite2D.new()
			badge.texture = MarketWidgets.icon(MarketWidgets.COIN)
			badge.position = Vector2(42, 6)
			slot.add_child(badge)
		slots.append(slot)
		_row.add_child(slot)
	if items.size() > SLOTS:
		MarketWidgets.button(_row, "More", _show_from.bind(_first + SLOTS))


func _press(index: int) -> void:
	item_pressed.emit(items[index])


func _look(item: EvoMarket.Item) -> Array[String]:
	return [item.id, item.listing]


func _is_newer(one: EvoMarket.Item, other: EvoMarket.Item) -> bool:
	return one.id.naturalcasecmp_to(other.id) > 0
