extends RefCounted
## One HTTP request and its answer, moved on a little in each frame.
##
## It follows no redirect, so a token reaches only the server that it was meant for.

const ADDRESS: String = r"^(https?)://([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?((?:/[\w.~-]+)*)/*\z"
## Bounds the work of one frame.
const STEPS_PER_FRAME: int = 16
## A longer frame is the game's delay, and is not held against the server.
const LONGEST_FRAME_SECONDS: float = 0.5

var timeout: float
var most_bytes: int
## Seconds before it starts.
var delay: float = 0.0

var is_finished: bool = false
var status: int = 0
var body: PackedByteArray = []
## Empty if a whole answer came.
var error: StringName = &""
var message: String = ""

var _client: HTTPClient
var _address: RegExMatch
var _send: Callable
var _is_sent: bool = false
var _length: int = -1
var _seconds: float = 0.0
var _last_poll: int = Time.get_ticks_msec()


## Scheme, host, port and path; or null if it is no address of a server.
static func split(url: String) -> RegExMatch:
	var parts: RegExMatch = RegEx.create_from_string(ADDRESS).search(url)
	return parts if parts and parts.get_string(3).to_int() < 65536 else null


func _init(
	address: RegExMatch, method: int, path: String, headers: PackedStringArray, text: String
) -> void:
	_address = address
	_client = HTTPClient.new()
	_send = _client.request.bind(method, address.get_string(4) + path, headers, text)


func poll() -> void:
	var now: int = Time.get_ticks_msec()
	_seconds += minf((now - _last_poll) / 1000.0, LONGEST_FRAME_SECONDS)
	_last_poll = now
	if _seconds < delay:
		return
	for step: int in STEPS_PER_FRAME:
		if not is_finished:
			_step()
	if _seconds > delay + timeout:
		stop(&"timeout", "%s did not answer within %s seconds." % [_server(), timeout])


func stop(code: StringName = &"", why: String = "") -> void:
	if not is_finished:
		is_finished = true
		error = code
		message = why
		_client.close()


func _step() -> void:
	if status == 0 and _client.has_response():
		status = _client.get_response_code()
		_length = _client.get_response_body_length()
	if maxi(_length, body.size()) > most_bytes:
		stop(&"too_large", "%s answered with over %d bytes." % [_server(), most_bytes])
		return
	match _client.get_status():
		HTTPClient.STATUS_RESOLVING, HTTPClient.STATUS_CONNECTING, HTTPClient.STATUS_REQUESTING:
			_client.poll()
		HTTPClient.STATUS_BODY:
			body.append_array(_client.read_response_body_chunk())
		HTTPClient.STATUS_CONNECTED when not _is_sent:
			_is_sent = true
			_send.call()
		HTTPClient.STATUS_DISCONNECTED when not _is_sent:
			_connect()
		HTTPClient.STATUS_CONNECTED, HTTPClient.STATUS_DISCONNECTED when body.size() >= _length:
			stop()
		HTTPClient.STATUS_TLS_HANDSHAKE_ERROR:
			stop(&"unreachable", "No secure connection to %s could be made." % _server())
		_ when _is_sent:
			stop(&"unreachable", "The connection to %s broke off." % _server())
		_:
			_give_up_connecting()


func _connect() -> void:
	var tls: TLSOptions = TLSOptions.client() if _address.get_string(1) == "https" else null
	var host: String = _address.get_string(2).trim_prefix("[").trim_suffix("]")
	var port: int = _address.get_string(3).to_int() if _address.get_string(3) else -1
	if _client.connect_to_host(host, port, tls) != OK:
		_give_up_connecting()


func _give_up_connecting() -> void:
	stop(&"unreachable", "Cannot reach %s. Is the server running?" % _server())


func _server() -> String:
	return _address.get_string()
