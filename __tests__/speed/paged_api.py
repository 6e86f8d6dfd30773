"""Serves ROWS orders on loopback, PAGE at a time. The pages are made beforehand, so that the clients are what is timed."""

import gzip
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

ROWS, PAGE = map(int, sys.argv[1:])
CITIES = ["Oslo", "Lima", "Malmö", "São Paulo", "Pune"]


def order(number: int) -> dict[str, object]:
    return {
        "id": number,
        "status": ["open", "paid", "sent"][number % 3],
        "amount": number * 7919 % 100_000 / 100,
        "is_gift": number % 11 == 0,
        "note": f'Ring twice, and ask for "{number}"' if number % 5 == 0 else None,
        "customer": {"id": number * 31 % 50_000, "city": CITIES[number % 5]},
        "updated_at": f"2026-{1 + number % 12:02}-{1 + number % 28:02}T{number % 24:02}:{number % 60:02}:00Z",
    }


def page(start: int) -> bytes:
    end = min(start + PAGE, ROWS)
    body = {"data": [*map(order, range(start, end))], "meta": {"next_cursor": str(end) if end < ROWS else None}}
    return gzip.compress(json.dumps(body).encode(), 1)


PAGES = {str(start): page(start) for start in range(0, ROWS, PAGE)}


class Orders(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        body = PAGES[parse_qs(urlsplit(self.path).query).get("after", ["0"])[0]]
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


server = ThreadingHTTPServer(("127.0.0.1", 0), Orders)
print(server.server_port, flush=True)
server.serve_forever()
