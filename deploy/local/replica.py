"""One `siftline serve` process."""

import sys
from collections.abc import Mapping
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from deploy.local.ports import HOST
from deploy.local.server import Server

SIFTLINE = Path(sys.executable).with_name("siftline")


class Replica(Server):
    def __init__(self, service: str, folder: Path, env: Mapping[str, str]) -> None:
        self.env = dict(env)
        self.metrics_port = int(env["SIFTLINE_METRICS_PORT"])
        self.api_port = int(env["SIFTLINE_API_PORT"]) if service == "api" else None
        super().__init__(service, folder, [port for port in (self.metrics_port, self.api_port) if port])

    def prepare(self) -> list[str | Path]:
        return [SIFTLINE, "serve", self.name]

    def spawn_options(self) -> dict[str, Any]:
        return {"env": self.env}

    def is_ready(self) -> bool:
        return self.probe("/readyz") == 200

    def probe(self, path: str) -> int | None:
        """The HTTP status of a path on the metrics port, or None where nothing answers."""
        return http_get(self.metrics_port, path)[0]

    def metrics(self) -> list[Sample]:
        families = text_string_to_metric_families(http_get(self.metrics_port, "/metrics")[1])
        return [sample for family in families for sample in family.samples]

    def metric(self, name: str, **labels: str) -> float:
        """The sum of the samples that have this name and these labels."""
        named = (sample for sample in self.metrics() if sample.name == name)
        return sum(sample.value for sample in named if labels.items() <= sample.labels.items())


def http_get(port: int, path: str) -> tuple[int | None, str]:
    connection = HTTPConnection(HOST, port, timeout=10)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()
    except (OSError, HTTPException):
        return None, ""
    finally:
        connection.close()
