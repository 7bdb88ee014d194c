"""What must hold after a chaos run. Each check gives its complaints."""

import hashlib
import json
from collections import Counter

from siftline.shared.schemas.topics import RECORD_TOPICS, Topic

# Equality leaves out revisions and fetch times.
_UNCOMPARED = ("revision", "fetched_at")


def audit(stack, work, expected_database):
    """Complaints, none if all is well; and how many records were repeats."""
    records = stack.read([*RECORD_TOPICS, Topic.PROCUREMENTS])
    recorded, versions = set(), {}
    for message in records:
        record = message.json()
        recorded.add(record.get("event_id"))
        versions.setdefault((record["id"], record["revision"]), set()).add(
            hashlib.sha256(message.value).digest()
        )
    dead = {
        letter.headers.get("siftline-event-id", b"").decode() for letter in stack.read(Topic.DEAD_LETTERS)
    }
    findings = {
        "events ended nowhere": (work.good | work.poison) - recorded - dead,
        "good pages are dead letters": work.good & dead,
        "poison events became records": work.poison & recorded,
        "revisions have two contents": {
            version for version, contents in versions.items() if len(contents) > 1
        },
    }
    for table, rows in snapshot(stack.database).items():
        expected = expected_database[table]
        findings[f"rows of {table} differ from the run with no faults"] = (rows - expected) + (
            expected - rows
        )
    complaints = [
        f"{len(found)} {what}, such as {min(found)!s:.300}" for what, found in findings.items() if found
    ]
    return complaints, len(records) - len(versions)


def snapshot(database):
    """The rows of every table and view that analysts see."""
    names = database.query("SELECT table_name FROM information_schema.tables WHERE table_schema = 'public'")
    return {
        name: Counter(
            json.dumps(_comparable(json.loads(row["row"])), ensure_ascii=False, sort_keys=True)
            for row in database.query(f'SELECT row_to_json(t) AS row FROM "{name}" AS t')
        )
        for name in (row["table_name"] for row in names)
    }


def _comparable(value):
    if isinstance(value, dict):
        return {key: _comparable(part) for key, part in value.items() if key not in _UNCOMPARED}
    return [_comparable(part) for part in value] if isinstance(value, list) else value
