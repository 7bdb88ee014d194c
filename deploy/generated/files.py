"""What each generated file should hold."""

import json
from pathlib import Path
from textwrap import indent

import yaml

from deploy.generated.asyncapi import asyncapi_document
from deploy.generated.compatibility import consumer_breaks, producer_breaks
from deploy.generated.schemas import INPUT, public_schemas
from deploy.generated.tables import metrics_table, settings_tables

ROOT = Path(__file__).parents[2]
SCHEMAS = ROOT / "docs/schemas"

_NOTE = "Written by `make generate`."
_BEGIN, _END = f"<!-- {_NOTE} -->\n", "\n\n<!-- End of the generated part. -->"
_RULES_HEAD = (
    "apiVersion: monitoring.coreos.com/v1\nkind: PrometheusRule\nmetadata: {name: siftline}\nspec:\n"
)


def generated_files() -> dict[Path, str]:
    settings, operations = ROOT / "docs/settings.md", ROOT / "docs/operations.md"
    rules = indent((ROOT / "deploy/prometheus/alerts.yaml").read_text("utf-8"), "  ")
    return {
        **{
            SCHEMAS / f"{name}.json": json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
            for name, schema in public_schemas().items()
        },
        SCHEMAS / "asyncapi.yaml": f"# {_NOTE}\n{yaml.safe_dump(asyncapi_document(), sort_keys=False)}",
        settings: _with_generated_part(settings, settings_tables()),
        operations: _with_generated_part(operations, metrics_table()),
        ROOT / "deploy/k8s/components/prometheus-operator/rules.yaml": f"# {_NOTE}\n{_RULES_HEAD}{rules}",
    }


def breaking_changes() -> list[str]:
    """Where the code has moved away from the published schemas in a way that would break their users."""
    present = public_schemas()
    faults: list[str] = []
    for file in sorted(SCHEMAS.glob("*.json")):
        compare = producer_breaks if file.stem == INPUT else consumer_breaks
        published = json.loads(file.read_bytes())
        breaks = compare(published, present[file.stem]) if file.stem in present else ["removed"]
        faults += (f"{file.stem}: {fault}" for fault in breaks)
    return faults


def _with_generated_part(page: Path, part: str) -> str:
    head, rest = page.read_text("utf-8").split(_BEGIN)
    return head + _BEGIN + part + rest[rest.index(_END) :]
