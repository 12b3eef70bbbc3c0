extends Node
## A server on loopback that misbehaves to order.

const SILENCE := "silence"
const HANG_UP := "hang up"

## What it does with each request in turn: one of the constants, raw text, or a function of the
## request that gives one of those. After the last it is silent.
var replies := []
var requests := []
var url: String

var _listener := TCPServer.new()
var _incoming := {}
var _kept := []


static func http(body: String, status := 200, headers := "") -> String:
	var length := body.to_utf8_buffer().size()
	return "HTTP/1.1 %d X\r\n%sContent-Length: %d\r\n\r\n%s" % [status, headers, length, body]


static func json(value, status := 200) -> String:
	return http(JSON.stringify(value), status)


static func header(message: String, title: String) -> String:
	var found := RegEx.create_from_string(r"(?im)^%s: (.*)\r" % title).search(message)
	return found.get_string(1) if found else ""


static func is_whole(message: String) -> bool:
	var end := message.find("\r\n\r\n")
	return end >= 0 and message.length() - end - 4 >= header(message, "Content-Length").to_int()


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_listener.listen(0, "127.0.0.1")
	url = "http://127.0.0.1:%d" % _listener.get_local_port()


func _process(_delta: float) -> void:
	while _listener.is_connection_available():
		_incoming[_listener.take_connection()] = ""
	for peer in _incoming.keys():
		peer.poll()
		if peer.get_status() == StreamPeerTCP.STATUS_CONNECTED and peer.get_available_bytes():
			_incoming[peer] += peer.get_string(peer.get_available_bytes())
		if is_whole(_incoming[peer]):
			requests.append(_incoming[peer])
			_incoming.erase(peer)
			_reply(peer, replies.pop_front() if replies else SILENCE)


func stop() -> void:
	_listener.stop()


func until_asked(count := 1) -> void:
	while requests.size() < count:
		await get_tree().process_frame


func _reply(peer: StreamPeerTCP, reply) -> void:
	if reply is Callable:
		reply = await reply.call(requests[-1])
	if reply == SILENCE:
		_kept.append(peer)
		return
	if reply != HANG_UP:
		peer.put_data(reply.to_utf8_buffer())
	peer.disconnect_from_host()
