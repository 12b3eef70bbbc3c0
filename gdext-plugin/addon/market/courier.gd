extends RefCounted
## Carries calls to one server: sends them, repeats those that are safe, and reads the answers.

signal polled

const EvoExchange := preload("exchange.gd")
const EvoFields := preload("fields.gd")
const EvoAnswers := preload("answers.gd")

const FIRST_PAUSE_SECONDS: float = 0.25
const DECODING_USEC_PER_FRAME: int = 2000
const LONGEST_MESSAGE: int = 500

var _cancellations: int = 0
var _decoding_until: int = 0
# The keys of calls that got no verdict, so that a player who tries again does not pay twice.
var _unsettled_keys: Dictionary[String, String] = {}


class EvoCall:
	var url: String
	var method: int
	var path: String
	var body: String
	var token: String
	var is_keyed: bool
	var retries: int
	var timeout: float
	var most_bytes: int


static func failure(type: GDScript, error: StringName, message: String) -> EvoAnswers.EvoAnswer:
	var answer: EvoAnswers.EvoAnswer = type.new()
	answer.error = error
	answer.message = message
	return answer


func poll() -> void:
	_decoding_until = Time.get_ticks_usec() + DECODING_USEC_PER_FRAME
	polled.emit()


func cancel() -> void:
	_cancellations += 1
	polled.emit()


## Gives an answer of this type.
func deliver(request: EvoCall, type: GDScript) -> EvoAnswers.EvoAnswer:
	var address: RegExMatch = EvoExchange.split(request.url)
	var cancellations: int = _cancellations
	if not address:
		# At once, a handler that tries again would never return.
		await polled
		var remedy: String = "Set the market's url to one like http://127.0.0.1:7878."
		return failure(type, &"bad_url", "'%s' is no address. %s" % [request.url, remedy])
	var exchange: EvoExchange = await _exchange(request, address, cancellations)
	var answer: EvoAnswers.EvoAnswer = await _read(exchange, type, cancellations)
	if cancellations != _cancellations:
		return failure(type, &"cancelled", "The request was cancelled.")
	return answer


func _exchange(request: EvoCall, address: RegExMatch, cancellations: int) -> EvoExchange:
	var headers: PackedStringArray = ["Accept: application/json"]
	if request.body:
		headers.append("Content-Type: application/json")
	if request.token:
		headers.append("Authorization: Bearer " + request.token)
	var purpose: String = str([request.url, request.token, request.path, request.body])
	var key: String = _unsettled_keys.get(purpose, "")
	_unsettled_keys.erase(purpose)
	if request.is_keyed:
		key = key if key else Crypto.new().generate_random_bytes(16).hex_encode()
		headers.append("Idempotency-Key: " + key)
	var exchange: EvoExchange
	for attempt: int in request.retries + 1:
		exchange = EvoExchange.new(address, request.method, request.path, headers, request.body)
		exchange.timeout = request.timeout
		exchange.most_bytes = request.most_bytes
		exchange.delay = FIRST_PAUSE_SECONDS * attempt * attempt
		while not exchange.is_finished:
			await polled
			if cancellations != _cancellations:
				exchange.stop(&"cancelled")
			exchange.poll()
		if exchange.error not in [&"unreachable", &"timeout"] and exchange.status < 500:
			break
		if exchange.error == &"cancelled":
			break
	if request.is_keyed and (exchange.error or exchange.status >= 500):
		_unsettled_keys[purpose] = key
	return exchange


func _read(exchange: EvoExchange, type: GDScript, cancellations: int) -> EvoAnswers.EvoAnswer:
	if exchange.error:
		return failure(type, exchange.error, exchange.message)
	var json: JSON = JSON.new()
	if json.parse(exchange.body.get_string_from_utf8()) != OK or json.data is not Dictionary:
		return _nonsense(type, "status %d and no JSON object" % exchange.status)
	var fields: EvoFields = EvoFields.new()
	fields.data = json.data
	if exchange.status != 200:
		return _refusal(type, fields, exchange.status)
	var answer: EvoAnswers.EvoAnswer = type.new()
	answer._read(fields)
	if not fields.faults.is_empty():
		return _nonsense(type, "a missing or wrong '%s'" % fields.faults[0])
	for pair: Array in fields.codes:
		if Time.get_ticks_usec() > _decoding_until:
			await polled
		if cancellations != _cancellations:
			break
		pair[0].genome = EvoGenome.from_code(pair[1])
		if not pair[0].genome:
			return _nonsense(type, "an unreadable genome (%s)" % EvoGenome.get_last_error())
	return answer


func _refusal(type: GDScript, fields: EvoFields, status: int) -> EvoAnswers.EvoAnswer:
	fields.data = fields.table("error")
	var code: String = fields.text("code")
	var message: String = fields.text("message").left(LONGEST_MESSAGE)
	if code.is_empty() or message.is_empty():
		return _nonsense(type, "status %d and no reason" % status)
	return failure(type, code.left(LONGEST_MESSAGE), message)


func _nonsense(type: GDScript, what: String) -> EvoAnswers.EvoAnswer:
	var message: String = "The server answered with %s. Is it an Evoforge server?" % what
	return failure(type, &"bad_answer", message)
