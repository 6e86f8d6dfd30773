"""Keeps a case's own nodes from going out by mistake. It watches Python's sockets, and is no sandbox."""

from __future__ import annotations

import socket
import sys
from contextlib import suppress
from typing import Any

LOCAL_NAMES = (None, "", "localhost", "127.0.0.1", "0.0.0.0", "::", "::1")


class WentOut(BaseException):
    """No Exception, so that no ON_FAIL can take it for a failure of the step."""


class Offline:
    def __init__(self, database: str) -> None:
        self.database = database
        self.served: set[tuple[Any, ...]] = set()
        self.was_tried = False

    def start(self) -> None:
        """Lasts as long as the process, which takes no other case."""
        sys.addaudithook(self.audit)

    def allow(self, host: str, port: int) -> None:
        """For a server for fixtures whose driver uses Python's sockets."""
        with suppress(OSError):  # the driver says so in its own words
            self.served |= {found[4] for found in socket.getaddrinfo(host, port)}

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            is_out = arguments[0].family in (socket.AF_INET, socket.AF_INET6) and arguments[1] not in self.served
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            is_out = arguments[0] not in LOCAL_NAMES and str(arguments[0]) not in self.database
        else:
            return
        if is_out:
            self.was_tried = True
            raise WentOut
