"""The limits of docs/hosting.md, on Debian's Mosquitto in a network namespace of the test's own."""

import ctypes
import functools
import os
import socket
import ssl
import struct
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from gin.online.relay import MAX_FRAME
from tools import servers

CLONE_NEWNET = 0x40000000
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not all(map(servers.find, ("mosquitto", "nft", "ip"))) or os.geteuid() != 0,
        reason="needs root, Mosquitto, nftables and iproute2",
    ),
]


def on_the_recipe(test):
    """Runs the test in a thread whose only network is a new loopback, with the relay on it."""

    def inside():
        if ctypes.CDLL(None).unshare(CLONE_NEWNET):
            pytest.skip("this machine makes no network namespaces")
        files = servers.recipe()
        subprocess.run([servers.find("ip"), "link", "set", "lo", "up", "mtu", "1500"], check=True)
        name, value = files["/etc/sysctl.d/gin.conf"].split(" = ")
        Path("/proc/sys", *name.split(".")).write_text(value)  # the namespace's own
        with servers.mosquitto(443):
            rules = files["/etc/nftables.conf"]
            subprocess.run([servers.find("nft"), "-f", "-"], input=rules, text=True, check=True)
            test()

    @functools.wraps(test)
    def run():
        with ThreadPoolExecutor(1) as thread:
            thread.submit(inside).result()

    return run


def text(value):
    return len(value).to_bytes(2) + value.encode()


class Client:
    """Just enough MQTT over a WebSocket to try what the page's own client would not."""

    def __init__(self, *topics, source="127.0.0.1"):
        plain = socket.create_connection(("127.0.0.1", 443), 60, (source, 0))
        self.socket = ssl._create_unverified_context().wrap_socket(plain)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(
            b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Protocol: mqtt\r\n\r\n"
        )
        while self.stream.readline().strip():
            pass
        self.pending = b""
        self.send(0x10, text("MQTT") + b"\x04\x02\x00\x3c" + text(""))
        assert self.packet() == b"\0\0"
        for topic in topics:
            self.send(0x82, b"\0\1" + text(topic) + b"\0")
            self.packet()

    def send(self, kind, body):
        size = len(body)
        packet = bytes([kind, size & 127 | 128, size >> 7 & 127 | 128, size >> 14])
        packet = bytes([kind, size]) if size < 128 else packet
        self.socket.sendall(b"\x82" + self.length(len(packet + body)) + bytes(4) + packet + body)

    @staticmethod
    def length(size):
        return bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)

    def read(self, count):
        while len(self.pending) < count:
            head = self.stream.read(2)
            if len(head) < 2 or head[0] & 15 == 8:
                raise ConnectionError("the relay has hung up")
            size = int.from_bytes(self.stream.read(2)) if head[1] == 126 else head[1]
            self.pending += self.stream.read(size)
        taken, self.pending = self.pending[:count], self.pending[count:]
        return taken

    def packet(self):
        self.read(1)
        size = shift = 0
        while True:
            (digit,) = self.read(1)
            size, shift = size | (digit & 127) << shift, shift + 7
            if digit < 128:
                return self.read(size)

    def publish(self, topic, payload, retain=False):
        self.send(0x30 | retain, text(topic) + payload)

    def finish(self):
        """Returns when the relay has dealt with all that was sent, or has hung up."""
        with suppress(OSError):
            self.send(0xC0, b"")
            self.packet()

    def message(self):
        body = self.packet()
        return body[2 + int.from_bytes(body[:2]) :]


@on_the_recipe
def test_the_relay_carries_the_longest_frame_and_nothing_larger_stored_or_foreign():
    listener = Client("#", "$SYS/#")
    for topic, payload, retain in [
        ("gin/a", b"x" * (MAX_FRAME + 1), False),
        ("gin/a", b"kept", True),
        ("other", b"foreign", False),
        ("gin/a/b", b"deeper", False),
    ]:
        sender = Client()
        sender.publish(topic, payload, retain)
        sender.finish()
    for quality in (1, 2):
        sender = Client()
        sender.send(0x30 | quality << 1, text("gin/a") + b"\0\1" + b"acknowledged")
        with suppress(OSError):
            sender.send(0x62, b"\0\1")  # releases it, at the second quality
        sender.finish()
    late = Client("gin/a")
    sender = Client()
    sender.publish("gin/a", b"y" * MAX_FRAME)
    assert listener.message() == late.message() == b"y" * MAX_FRAME


@on_the_recipe
def test_one_address_can_neither_flood_the_relay_nor_keep_another_out():
    listener, flooder = Client("gin/a", source="127.0.0.2"), Client()
    began, count, size = time.monotonic(), 16, 20_000
    for _ in range(count):
        flooder.publish("gin/a", bytes(size))
    for _ in range(count):
        listener.message()
    # A slow machine only widens this.
    assert count * size <= 1024 * (256 + 32 * (1 + time.monotonic() - began))

    began, opened = time.monotonic(), count_connections("127.0.0.3", 100)
    assert 30 <= opened <= 31 + (time.monotonic() - began) / 2
    Client(source="127.0.0.4").publish("gin/a", b"still here")
    assert listener.message() == b"still here"


def count_connections(source, tries, keep=None):
    """How many the firewall lets in. Each is closed at once, unless `keep` is to hold it."""
    opened = 0
    for _ in range(tries):
        with suppress(ConnectionRefusedError):
            address = "::1" if ":" in source else "127.0.0.1"
            connection = socket.create_connection((address, 443), 60, (source, 0))
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            keep.enter_context(connection) if keep else connection.close()
            opened += 1
    return opened


@on_the_recipe
def test_one_address_holds_20_connections_and_all_hold_500():
    with ExitStack() as held:
        assert count_connections("127.0.1.1", 25, held) == 20
        assert sum(count_connections(f"127.0.2.{n}", 10, held) for n in range(1, 53)) == 480
    Client(source="127.0.3.1")


@on_the_recipe
def test_the_limits_on_connections_hold_over_ipv6_too():
    if not Path("/proc/sys/net/ipv6").exists():
        pytest.skip("this machine has no IPv6")
    # The test's Mosquitto listens on IPv4 alone, and it is the firewall that counts.
    with socket.create_server(("::1", 443), family=socket.AF_INET6, backlog=100):
        began = time.monotonic()
        with ExitStack() as held:
            assert count_connections("::1", 22, held) == 20
        assert 1 <= count_connections("::1", 50) <= 9 + (time.monotonic() - began) / 2


def test_the_renewal_script_installs_the_certificate_and_restarts_the_relay(tmp_path):
    for name in ("fullchain.pem", "privkey.pem"):
        (tmp_path / name).write_text(name)
    (certs := tmp_path / "certs").mkdir()
    script = servers.recipe()["/etc/letsencrypt/renewal-hooks/deploy/mosquitto"]
    script = script.replace("/etc/mosquitto/certs", str(certs)).replace("-o mosquitto", "-o nobody")
    said = subprocess.check_output(
        ["sh", "-ec", 'systemctl() { echo "$@"; }\n' + script],
        env=os.environ | {"RENEWED_LINEAGE": str(tmp_path)},
    )
    assert said == b"restart mosquitto\n" and (certs / "fullchain.pem").exists()
    key = certs / "privkey.pem"
    assert (key.read_text(), key.stat().st_mode & 0o777) == ("privkey.pem", 0o600)
