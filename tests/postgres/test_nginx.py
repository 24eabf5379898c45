"""packaging/nginx.conf in a real nginx, with only its addresses and paths changed."""

import contextlib
import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess

import lichess
import postgres
import pytest
import websocket
from cluster import Link, at
from program import ROOT

from server import FOOLS_MATE, PATIENCE, Client, Server, play, wait_until

UNPACKED = ROOT / "build/servers/nginx/usr/sbin"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin:{UNPACKED}")
UNAVAILABLE = [(503, "storage_down"), (503, "busy")]
pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


class Front:
    """nginx, as a client sees a server."""

    player, started = Server.player, Server.started

    def __init__(self, folder):
        self.folder, self.port, self.plain_port = folder, postgres.free_port(), postgres.free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.anyone = Client(self)
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-keyout", "privkey.pem"]
        name = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        command = ["openssl", "req", "-x509", "-nodes", *key, *name, "-out", "fullchain.pem"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def connect(self):
        return http.client.HTTPSConnection(
            "127.0.0.1", self.port, timeout=PATIENCE, context=self.tls
        )

    def configure(self, nodes):
        site = (ROOT / "packaging/nginx.conf").read_text()
        ours = {f"10.0.0.1{i}:8080": f"127.0.0.1:{node.port}" for i, node in enumerate(nodes, 1)}
        ours["listen 80"] = f"listen 127.0.0.1:{self.plain_port}"
        ours["listen 443"] = f"listen 127.0.0.1:{self.port}"
        ours["/etc/ssl/plyboard"] = str(self.folder)
        for theirs, replacement in ours.items():
            assert theirs in site
            site = site.replace(theirs, replacement)
        assert "10.0.0." not in site
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths} {site} }}")

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @contextlib.contextmanager
    def running(self, nodes):
        self.configure(nodes)
        with subprocess.Popen(
            [NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        ) as nginx:
            try:
                wait_until(lambda: nginx.poll() is not None or self.is_up())
                assert nginx.poll() is None
                yield
            finally:
                nginx.terminate()


def test_three_nodes_behind_nginx(start_node, new_url, tmp_path):
    front = Front(tmp_path)
    options = ("--public-url", front.url, "--trusted-proxy", "127.0.0.1")
    with Link(postgres.common()) as link, Link(link) as own_link:
        urls = [postgres.url(postgres.database_of(new_url), way) for way in (link, link, own_link)]
        nodes = [start_node(url, *options) for url in urls]
        with front.running(nodes):
            plays_with_live_streams(front)
            assert all(node.metric('http_responses_total{status="2xx"}') > 0 for node in nodes)
            assert front.anyone.get("/metrics").status == 404
            with contextlib.closing(
                http.client.HTTPConnection("127.0.0.1", front.plain_port)
            ) as plain:
                plain.request("GET", "/g/abc")
                assert plain.getresponse().headers["Location"] == "https://chess.example.org/g/abc"

            nodes[0].kill()
            game, white, black = front.started()
            play(game, [white, black], ["e4", "e5"])
            for node in nodes[1:]:
                at(node, white).game(game)
            with own_link.cut():
                assert [white.game(game)["ply"] for _ in range(4)] == [2] * 4
            with link.cut():
                wait_until(lambda: nodes[1].anyone.get("/healthz").status == 503)
                for _ in range(4):
                    assert front.anyone.get("/v1/games").refusal in UNAVAILABLE
                assert white.act(game, "move", move="d4").status == 202


def test_a_bots_game_outlasts_the_node_that_streams_it(start_node, new_url, tmp_path):
    """lichess-bot opens the stream again only after a line without a type."""
    front = Front(tmp_path)
    nodes = [start_node(new_url) for _ in range(2)]
    with front.running([*nodes, nodes[0]]):
        game, white, black = lichess.started(front)
        with black.follow(game) as stream:
            stream.until("gameFull")
            lichess.play(game, [white], "e2e4")
            stream.until("gameState", moves="e2e4")
            (streaming,) = (node for node in nodes if node.metric("streams") == 1)
            streaming.stop()
            assert stream.receive()["code"] == "stopping"
            with pytest.raises(http.client.IncompleteRead):
                stream.response.read()
        with black.follow(game) as stream:
            assert stream.until("gameFull")["state"]["moves"] == "e2e4"
            streaming.start()
            lichess.play(game, [black, white], "e7e5 g1f3")
            white.command(game, "resign").expect(200)
            assert stream.until("gameState", status="resign")["moves"] == "e2e4 e7e5 g1f3"
            assert stream.response.read().strip() == b""


def plays_with_live_streams(front):
    game, white, black = front.started()
    assert white.game(game)["url"] == f"{front.url}/g/{game}"
    opened = websocket.create_connection(
        f"wss://127.0.0.1:{front.port}/v1/ws",
        origin=front.url,
        sslopt={"context": front.tls},
        timeout=PATIENCE,
        http_no_proxy=["*"],
    )
    with contextlib.closing(opened), black.events(game, 3) as stream:
        opened.send(json.dumps({"type": "watch", "game_id": game, "after": 3}))
        # Each event must arrive before the next is made, which a buffer would prevent.
        for player, move in zip([white, black] * 2, FOOLS_MATE, strict=True):
            event = stream.until("move", seq=player.do(game, "move", move=move))
            assert event in (json.loads(text) for text in iter(opened.recv, ""))
