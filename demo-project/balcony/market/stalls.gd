class_name MarketStalls
extends MarketSheet
## Everything on sale.

const PAGE: int = 12

var sorts: Choices = Choices.new()

var _seller: EvoMarket.Player
var _title: Label
var _everyone: Button
var _is_paying: bool = false


func _init(promenade: Promenade) -> void:
	super(promenade)
	grid.columns = 6
	_title = MarketWidgets.filler(heading, "", 22, MarketWidgets.GOLD)
	_everyone = MarketWidgets.button(heading, "All sellers", show_seller.bind(null))
	sorts.values = ["likes", "newest", "cheapest", "dearest", "starters"]
	sorts.captions = ["Most liked", "Newest", "Cheapest", "Dearest", "Starters"]
	sorts.chosen.connect(open.unbind(1))
	heading.add_child(sorts)


## Null for everyone.
func show_seller(seller: EvoMarket.Player) -> void:
	_seller = seller
	open()


func _fetch(after: String) -> EvoMarket.Answer:
	var market: EvoMarket = _promenade.market
	var seller: EvoMarket.Player = null if sorts.value == "starters" else _seller
	_title.text = seller.name + "'s stall" if seller else "Flower market"
	_everyone.visible = seller != null
	if sorts.value == "starters":
		return await market.get_starters()
	return await market.browse(sorts.value, after, PAGE, seller.id if seller else "", "flower")


func _fill(page: EvoMarket.Answer) -> String:
	if page is EvoMarket.Starters:
		for starter: EvoMarket.Starter in page.starters.slice(0, PAGE):
			var card: VBoxContainer = _add_flower(starter.genome)
			MarketWidgets.label(card, "Always on sale", 13)
			_add_price(card, starter.price, _promenade.market.buy_starter.bind(starter.index))
		return "Seeds go to your nursery, where you can breed from them."
	for listing: EvoMarket.Listing in page.listings.slice(0, PAGE):
		_add_listing(listing)
	if page.listings.is_empty():
		return "Nothing is on sale here. Starters always are."
	return "Seeds go to your nursery. Click a flower for its family tree, or a name for that stall."


func _add_listing(listing: EvoMarket.Listing) -> void:
	var card: VBoxContainer = _add_flower(listing.item.genome)
	var picture: Control = card.get_child(0)
	picture.mouse_filter = MOUSE_FILTER_STOP
	picture.mouse_default_cursor_shape = CURSOR_POINTING_HAND
	picture.gui_input.connect(_on_picture_input.bind(listing.item))
	var line: HBoxContainer = MarketWidgets.row(card)
	var seller: Button = MarketWidgets.button(
		line, listing.seller.name, show_seller.bind(listing.seller)
	)
	seller.alignment = HORIZONTAL_ALIGNMENT_LEFT
	seller.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	seller.size_flags_horizontal = SIZE_EXPAND_FILL
	seller.add_theme_font_size_override("font_size", 13)
	seller.add_theme_color_override("font_color", MarketWidgets.MUTED)
	for state: String in ["normal", "hover", "pressed"]:
		seller.add_theme_stylebox_override(state, StyleBoxEmpty.new())
	if listing.likes > 0:
		MarketWidgets.count(line, MarketWidgets.HEART, listing.likes, 13)
	if _promenade.is_me(listing.seller):
		MarketWidgets.button(card, "Withdraw (%d)" % listing.price, _withdraw.bind(listing))
	else:
		_add_price(card, listing.price, _promenade.market.buy.bind(listing.id))


func _add_flower(genome: EvoGenome) -> VBoxContainer:
	var card: VBoxContainer = _add_card()
	card.add_child(MarketWidgets.Picture.new(genome, 134))
	MarketWidgets.filler(card, _promenade.balcony.portraits.title(genome), 15, Color.WHITE)
	return card


func _add_price(card: Control, price: int, purchase: Callable) -> void:
	var action: Callable = _promenade.with_account.bind(_buy.bind(purchase))
	var button: Button = MarketWidgets.button(card, "Buy for %d" % price, action)
	button.icon = MarketWidgets.icon(MarketWidgets.COIN)
	button.icon_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	button.add_theme_color_override("font_color", MarketWidgets.GOLD)


func _buy(purchase: Callable) -> void:
	if _is_paying:
		return
	_is_paying = true
	var outcome: EvoMarket.Outcome = await purchase.call()
	_is_paying = false
	if outcome.ok:
		_promenade.tell("The seed is yours. Sow it in your nursery.")
	if outcome.ok or outcome.error == &"gone":
		reload()


func _withdraw(listing: EvoMarket.Listing) -> void:
	if (await _promenade.market.withdraw(listing.id)).ok:
		reload()


func _on_picture_input(event: InputEvent, item: EvoMarket.Item) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_promenade.show_family(item)
