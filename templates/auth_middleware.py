from __future__ import annotations

import os

from support.errors import PipelineError
from support.service import Endpoint


def auth_middleware(endpoint: Endpoint, *, api_key_env_var: str) -> Endpoint:
    """Guards every route on the endpoint's port."""
    key = os.environ.get(api_key_env_var, "").strip()
    if not key:
        raise PipelineError(f"{api_key_env_var} is not set, and the server does not start without a key.")
    if endpoint.server.api_key not in (None, key):
        raise PipelineError(f"port {endpoint.server.port} is already guarded by another key.")
    endpoint.server.api_key = key
    return endpoint
