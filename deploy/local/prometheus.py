"""A Prometheus that scrapes local replicas and evaluates the alert rules."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from deploy.local.ports import HOST, free_port
from deploy.local.replica import Replica, http_get
from deploy.local.server import Server

ALERT_RULES = Path(__file__).parents[1] / "prometheus" / "alerts.yaml"


class Prometheus(Server):
    def __init__(
        self, folder: Path, replicas: Sequence[Replica], port: int | None = None, interval: str = "5s"
    ) -> None:
        self.port = port or free_port()
        self._replicas = replicas
        self._interval = interval
        super().__init__("Prometheus", folder, [self.port])

    def prepare(self) -> list[str | Path]:
        targets = [
            {"targets": [f"{HOST}:{replica.metrics_port}"], "labels": {"service": replica.name}}
            for replica in self._replicas
        ]
        config = {
            "global": {"scrape_interval": self._interval, "evaluation_interval": self._interval},
            "rule_files": [str(ALERT_RULES)],
            "scrape_configs": [{"job_name": "siftline", "static_configs": targets}],
        }
        (self.folder / "prometheus.yaml").write_text(json.dumps(config, indent=2, ensure_ascii=False))
        return [
            "prometheus",
            "--config.file=prometheus.yaml",
            "--storage.tsdb.path=data",
            f"--web.listen-address={HOST}:{self.port}",
        ]

    def is_ready(self) -> bool:
        return http_get(self.port, "/-/ready")[0] == 200

    def ask(self, endpoint: str, **parameters: str) -> Any:
        """The data of an answer from its HTTP API."""
        status, body = http_get(self.port, f"/api/v1/{endpoint}?{urlencode(parameters)}")
        if status != 200:
            raise RuntimeError(f"Prometheus answered {status} to {parameters}: {body}")
        return json.loads(body)["data"]
