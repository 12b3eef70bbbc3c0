class_name MarketSigns
extends Control
## What is always on screen: the way to each place, the player's purse, and the latest news.

var places: Dictionary[String, Button] = {}
var sign_out_button: Button
var coins: Label
var news: Label

var _purse: Control
var _player: Label
var _news_card: Control
var _help_card: Control
var _news_timer: Timer = Timer.new()


func _init(promenade: Promenade) -> void:
	promenade.add_child(self)
	_help_card = promenade.balcony.help.get_parent()
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	mouse_filter = MOUSE_FILTER_IGNORE
	var column: VBoxContainer = MarketWidgets.column(self)
	column.position = Vector2(16, 82)
	column.add_theme_constant_override("separation", 4)
	for place: String in ["home", "nursery", "market", "neighbours"]:
		places[place] = MarketWidgets.button(
			column, place.capitalize(), promenade.go_to.bind(place)
		)
		places[place].toggle_mode = true
		places[place].focus_mode = FOCUS_NONE
	_add_purse(promenade.market)
	_news_card = MarketWidgets.panel(self, Vector2(18, 9), Color(0.05, 0.08, 0.09, 0.96))
	_news_card.mouse_filter = MOUSE_FILTER_IGNORE
	_news_card.set_anchors_and_offsets_preset(PRESET_CENTER_TOP, PRESET_MODE_MINSIZE, 25)
	_news_card.grow_horizontal = GROW_DIRECTION_BOTH
	_news_card.hide()
	news = MarketWidgets.label(_news_card, "")
	_news_timer.one_shot = true
	_news_timer.timeout.connect(clear_news)
	add_child(_news_timer)


func point_at(place: String) -> void:
	for key: String in places:
		places[key].set_pressed_no_signal(key == ("neighbours" if place == "visit" else place))


## Null after signing out.
func show_account(account: EvoMarket.Account) -> void:
	_purse.visible = account != null
	if account:
		_player.text = account.name
		coins.text = str(account.coins)


## It stands in for the help for a moment.
func announce(text: String, tint: Color) -> void:
	var is_long: bool = text.length() > 85
	news.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if is_long else TextServer.AUTOWRAP_OFF
	news.custom_minimum_size.x = 660 if is_long else 0
	news.text = text
	news.add_theme_color_override("font_color", tint)
	_news_card.show()
	_help_card.modulate.a = 0.0
	_news_timer.start(2.0 + text.length() * 0.04)


func clear_news() -> void:
	_news_card.hide()
	_help_card.modulate.a = 1.0


func _add_purse(market: EvoMarket) -> void:
	_purse = MarketWidgets.panel(self, Vector2(12, 4), Color(0.1, 0.14, 0.16, 0.92))
	var line: HBoxContainer = MarketWidgets.row(_purse)
	coins = MarketWidgets.count(line, MarketWidgets.COIN, 0, 18)
	_player = MarketWidgets.filler(line, "", 15, Color.WHITE)
	_player.custom_minimum_size = Vector2(100, 32)
	_player.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	sign_out_button = MarketWidgets.button(line, "Sign out", market.sign_out)
	sign_out_button.add_theme_font_size_override("font_size", 13)
	sign_out_button.add_theme_color_override("font_color", MarketWidgets.MUTED)
	for state: String in ["normal", "hover", "pressed"]:
		sign_out_button.add_theme_stylebox_override(state, StyleBoxEmpty.new())
	_purse.set_anchors_and_offsets_preset(PRESET_TOP_RIGHT, PRESET_MODE_MINSIZE, 16)
	_purse.position.y = 25
	_purse.grow_horizontal = GROW_DIRECTION_BEGIN
	_purse.hide()
	market.coins_changed.connect(func(balance: int) -> void: coins.text = str(balance))
