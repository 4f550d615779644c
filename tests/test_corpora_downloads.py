"""Fetching pinned files, from a server on this machine's loopback address."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pooch
import pytest

from autograder.corpora import downloads
from autograder.corpora.downloads import Pin, fetch
from autograder.files import InputError

NAME, CONTENT = "bank/a.txt", b"The pinned text.\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.server.status:
            self.send_response(self.server.status)
            self.end_headers()
            self.wfile.write(self.server.content)


@pytest.fixture
def server(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.content = 0, 200, CONTENT
        pin = Pin(f"http://127.0.0.1:{server.server_port}/a", hashlib.sha256(CONTENT).hexdigest())
        monkeypatch.setattr(downloads, "PINS", {NAME: pin})
        monkeypatch.setattr(pooch, "os_cache", lambda name: tmp_path / "cache")
        monkeypatch.delenv("TOKENWORKS_DATA", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_downloads_once_and_again_if_damaged(server):
    assert fetch(NAME).read_bytes() == fetch(NAME).read_bytes() == CONTENT
    assert server.requests == 1
    fetch(NAME).write_bytes(b"damaged")
    assert fetch(NAME).read_bytes() == CONTENT
    assert server.requests == 2


@pytest.mark.parametrize(
    ("status", "cause"), [(200, "wrong checksum"), (404, "answered 404"), (0, "connection failed")]
)
def test_a_failed_download_keeps_nothing(server, tmp_path, status, cause):
    server.status, server.content = status, b"Please log in"
    with pytest.raises(InputError, match=f"{NAME}.*{cause}"):
        fetch(NAME)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_data_folder_is_verified_and_never_replaced_by_a_download(server, tmp_path, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(tmp_path))
    path = tmp_path / NAME
    with pytest.raises(InputError, match=r"a\.txt: cannot be read"):
        fetch(NAME)
    path.parent.mkdir()
    path.write_bytes(b"damaged")
    with pytest.raises(InputError, match=r"a\.txt: wrong checksum"):
        fetch(NAME)
    assert path.read_bytes() == b"damaged"
    path.write_bytes(CONTENT)
    assert fetch(NAME) == path
    assert server.requests == 0


def test_only_pinned_names(server):
    with pytest.raises(InputError, match="not a pinned file"):
        fetch("other.txt")


def test_every_pin_matches_the_real_file(shared_corpora, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(shared_corpora))
    assert downloads.PINS
    for name in downloads.PINS:
        assert fetch(name) == shared_corpora / name
