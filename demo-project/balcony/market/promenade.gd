class_name Promenade
extends Control
## Leads from the balcony at home to the places that need the server: the nursery, the market and
## the neighbours. The server is LocalMarket's, and no other.

const HELP: Dictionary[String, String] = {
	"nursery": "Your nursery. The server breeds here, so these flowers can be sold.",
	"market": "Buy a seed, breed from it in your nursery, and sell what comes out.",
	"neighbours": "Visit a balcony to water and like its flowers.",
}
const REFRESH_SECONDS: float = 4.0

var balcony: Balcony
var market: EvoMarket = EvoMarket.new()
var form: MarketForm = MarketForm.new()
var nursery: Nursery
var tray: SeedTray
var dealings: MarketDealings
var stalls: MarketStalls
var directory: NeighbourDirectory
var signs: MarketSigns

var place: String = "home"
var rules: EvoMarket.Rules
## Null until the player has signed in.
var account: EvoMarket.Account
## Whose balcony the nursery's pots show, if anyone's.
var host: EvoMarket.Player

var _refreshes: int = 0
# Each is tried once, since the day's earnings have a limit.
var _harvested: Array[String] = []
var _timer: Timer = Timer.new()


func start(home: Balcony) -> void:
	balcony = home
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	market.token_folder = BalconySave.path.get_basename() + "-tokens"
	market.timeout = 6.0
	nursery = Nursery.new(balcony, self)
	tray = SeedTray.new(balcony.portraits, self)
	dealings = MarketDealings.new(self)
	stalls = MarketStalls.new(self)
	directory = NeighbourDirectory.new(self)
	signs = MarketSigns.new(self)
	for child: Node in [market, form, dealings, NurseryMenus.new(self), _timer]:
		add_child(child)
	market.failed.connect(_on_failed)
	market.signed_out.connect(_on_signed_out)
	market.bred.connect(tell.bind("New seeds are in your tray.").unbind(1))
	_timer.one_shot = true
	_timer.timeout.connect(refresh)
	_show("home")
	_take_address()
	LocalMarket.opened.connect(_take_address)
	LocalMarket.open_if_wanted()


func go_to(destination: String) -> void:
	signs.point_at(place)
	signs.clear_news()
	if destination != "home" and market.url.is_empty():
		tell(LocalMarket.excuse, MarketWidgets.ALARM)
	elif destination == "nursery":
		with_account(func() -> void: visit(account))
	elif destination == "market":
		open_stall(null)
	else:
		_show(destination)
		if destination == "neighbours":
			directory.open()


func open_stall(seller: EvoMarket.Player) -> void:
	_show("market")
	stalls.show_seller(seller)


func visit(player: EvoMarket.Player) -> void:
	host = player
	refresh()


## Runs the action now, or once the player has signed in.
func with_account(action: Callable) -> void:
	if not market.is_signed_in():
		dealings.ask_to_sign_in(action)
	elif account or await refresh():
		action.call()


func is_me(player: EvoMarket.Player) -> bool:
	return player and account and player.id == account.id


## Fetches the account and the balcony on show. Returns whether that worked.
func refresh() -> bool:
	_refreshes += 1
	var this_refresh: int = _refreshes
	_timer.stop()
	if not (rules and rules.ok):
		rules = await market.get_rules()
	if not rules.ok or (market.is_signed_in() and not await _fetch_account()):
		return false
	var shown: EvoMarket.Neighbour = account
	if host and not is_me(host):
		shown = await market.visit(host.id)
	if host and this_refresh == _refreshes and shown.ok:
		_show_balcony(shown)
	return true


## A copy of a flower from home. The server cannot vouch for its lineage, so it is not for sale.
func bring(pot: EvoFlowerPot3D) -> void:
	if pot.genome and (await market.bring(pot.genome, pot.growth)).ok:
		tell("A copy is in your nursery, to show or give. Home-bred flowers cannot be sold.")


func show_family(item: EvoMarket.Item) -> void:
	var family: EvoMarket.Family = await market.get_family(item.id)
	if family.ok:
		balcony.show_family(item.genome, family.to_lineage())


func tell(news: String, tint: Color = MarketWidgets.GOLD) -> void:
	signs.announce(news, tint)


func _fetch_account() -> bool:
	var fetched: EvoMarket.Account = await market.get_account()
	if not fetched.ok or not market.is_signed_in():
		return false
	account = fetched
	signs.show_account(account)
	for item: EvoMarket.Item in fetched.balcony:
		if item.is_harvestable and item.id not in _harvested:
			_harvested.append(item.id)
			var outcome: EvoMarket.Outcome = await market.harvest(item.id)
			if outcome.earned > 0:
				tell("A flower has bloomed, and earned you %d coins." % outcome.earned)
	return true


func _take_address() -> void:
	market.url = LocalMarket.url
	if market.is_signed_in():
		refresh()


func _show_balcony(shown: EvoMarket.Neighbour) -> void:
	var is_mine: bool = is_me(shown)
	_show("nursery" if is_mine else "visit")
	nursery.display(shown, rules)
	if is_mine:
		tray.display(account.inventory)
	else:
		balcony.help.words = shown.name + "'s balcony. Click a flower to water or like it."
	var is_growing: bool = shown.balcony.any(func(it: EvoMarket.Item) -> bool: return it.growth < 1)
	_timer.start(1.0 if is_growing else REFRESH_SECONDS)


func _show(destination: String) -> void:
	place = destination
	nursery.visible = place in ["nursery", "visit"]
	tray.visible = place == "nursery"
	stalls.visible = place == "market"
	directory.visible = place == "neighbours"
	if not nursery.visible:
		host = null
		_timer.stop()
	balcony.set_scene(place == "home", {"nursery": 1, "visit": 2}.get(place, 0))
	balcony.help.words = HELP.get(place, Balcony.HELP)
	signs.point_at(place)


func _on_signed_out() -> void:
	account = null
	signs.show_account(null)
	_show("home")


func _on_failed(error: StringName, message: String) -> void:
	if form.visible:
		form.remark(message, MarketWidgets.ALARM)
	elif error in [&"unreachable", &"timeout"]:
		balcony.menu.hide()
		_show("home")
		tell(message + " Your balcony at home works without it.", MarketWidgets.ALARM)
	else:
		tell(message, MarketWidgets.ALARM)
