class_name MarketDealings
extends Node
## The dialogues: signing in, selling, giving and receiving.

var _promenade: Promenade
var _market: EvoMarket
var _form: MarketForm


func _init(promenade: Promenade) -> void:
	_promenade = promenade
	_market = promenade.market
	_form = promenade.form


func ask_to_sign_in(then: Callable) -> void:
	var text: String = "An account gives you coins, and a nursery whose flowers you can sell."
	_form.open("Join the market", text)
	var player: LineEdit = _form.add_field("Name")
	var password: LineEdit = _form.add_field("Password")
	password.secret = true
	password.placeholder_text = "At least 8 characters"
	_form.remark("Server: " + _market.url)
	_form.add_action("Sign in", _enter.bind(_market.sign_in, player, password, then), false)
	_form.add_action("Sign up", _enter.bind(_market.sign_up, player, password, then))


func ask_for_price(item: EvoMarket.Item) -> void:
	var rules: EvoMarket.Rules = _promenade.rules
	var text: String = "Ask %d to %d coins. It stays on sale for up to %d days."
	var days: int = ceili(rules.listing_seconds / 86400.0)
	_form.open("Sell this flower", text % [rules.min_price, rules.max_price, days], item.genome)
	var price: LineEdit = _form.add_field(
		"Price", str(clampi(40, rules.min_price, rules.max_price))
	)
	price.max_length = 9
	_form.remark("Listing costs %d%% of the price, even if nobody buys." % rules.fee_percent)
	_form.add_action("Sell", _sell.bind(item, price))


func ask_for_greeting(item: EvoMarket.Item) -> void:
	var text: String = "You get a link that shows it to anyone. The first to claim it keeps it."
	_form.open("Give this flower", text, item.genome)
	_form.add_action("Make a link", _give.bind(item, _form.add_field("Greeting")))


func ask_for_gift() -> void:
	_form.open("Open a gift", "Paste the link that you were sent.")
	_form.add_action("Claim", _claim.bind(_form.add_field("Link")))


func _enter(way: Callable, player: LineEdit, password: LineEdit, then: Callable) -> void:
	var session: EvoMarket.Session = await way.call(player.text, password.text)
	if session.ok and await _promenade.refresh():
		_form.hide()
		then.call()


func _sell(item: EvoMarket.Item, price: LineEdit) -> void:
	if not price.text.strip_edges().is_valid_int():
		_form.remark("The price must be a whole number.", MarketWidgets.ALARM)
		return
	var offer: EvoMarket.Offer = await _market.sell(item.id, price.text.to_int())
	if offer.ok:
		_form.hide()
		_promenade.tell(
			"It is on sale for %d coins. The fee was %d." % [offer.listing.price, offer.fee]
		)
		_promenade.refresh()


func _give(item: EvoMarket.Item, greeting: LineEdit) -> void:
	var link: EvoMarket.GiftLink = await _market.give(item.id, greeting.text)
	if link.ok:
		_form.open(
			"Your gift link", "It opens in any browser that reaches the server.", item.genome
		)
		_form.add_field("Link", link.url).editable = false
		_form.add_action("Copy", _copy.bind(link.url))
		_promenade.refresh()


func _copy(link: String) -> void:
	DisplayServer.clipboard_set(link)
	_form.remark("The link is on the clipboard.")


func _claim(link: LineEdit) -> void:
	var outcome: EvoMarket.Outcome = await _market.claim_gift(link.text)
	if outcome.ok:
		_form.open("It is yours", "You will find it in your nursery's tray.", outcome.item.genome)
