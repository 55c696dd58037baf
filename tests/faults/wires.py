"""Bare connections, for clients that no library would let misbehave."""

import json
import re
import socket

from websockets.frames import Frame, Opcode


def open_wire(server):
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    wire.settimeout(60)
    wire.connect(("127.0.0.1", server.port))
    return wire


def open_socket(device, headers=None, *, greet=True):
    """A WebSocket that reads nothing unless the test does."""
    wire = open_wire(device.server)
    lines = [
        f"GET /api/rooms/{device.code}/live HTTP/1.1",
        "Host: 127.0.0.1",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        *(f"{name}: {value}" for name, value in (headers or {}).items()),
    ]
    wire.sendall("\r\n".join([*lines, "", ""]).encode())
    answer = b""
    while not answer.endswith(b"\r\n\r\n"):
        answer += wire.recv(1) or b"\r\n\r\n"
    assert answer.startswith(b"HTTP/1.1 101")
    if greet:
        wire.sendall(framed(Opcode.TEXT, json.dumps({"token": device.token}).encode()))
    return wire


def pipelined(server, path, headers, count):
    """The statuses of GETs that are all sent before any is answered, which is far quicker."""
    lines = [
        f"GET {path} HTTP/1.1",
        "Host: 127.0.0.1",
        *(f"{name}: {value}" for name, value in headers.items()),
    ]
    request = "\r\n".join([*lines, ""])
    requests = f"{request}\r\n" * (count - 1) + f"{request}Connection: close\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as wire:
        wire.sendall(requests.encode())
        with wire.makefile("rb") as answers:
            return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", answers.read())]


def framed(opcode, data, *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)
