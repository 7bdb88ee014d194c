"""The events of a chaos run, and the web site that some of them point to."""

import base64
import json
import time
from contextlib import contextmanager
from itertools import islice
from random import Random
from typing import NamedTuple

from benchmarks.loopback_site import Site
from benchmarks.made_up import mixed_events
from deploy.local.messages import Outgoing

POISON_EVERY = 100
FETCHED_EVERY = 50


class Workload(NamedTuple):
    messages: list[Outgoing]
    good: set[str]
    poison: set[str]


def _poison(event, random):
    named = {"event_id": event["event_id"], "url": f"https://poison.example/{event['event_id']}"}
    binary = base64.b64encode(random.randbytes(2000)).decode()
    return random.choice(
        [
            Outgoing(json.dumps(named | {"html": "cut short"}).encode()[:-4]),
            Outgoing(json.dumps(named | {"html": 7}).encode()),
            Outgoing(json.dumps(named | {"html": ""}).encode()),
            Outgoing(json.dumps(named | {"content_base64": binary}).encode()),
            Outgoing(json.dumps(named | {"html": "<div>" * 3000}).encode()),
            Outgoing(json.dumps(named | {"html": "sound"}).encode(), headers=[("note", b"\xff")]),
        ]
    )


@contextmanager
def workload(size, seed):
    """Shuffled events, each with a fixed Kafka time, so that two runs get the very same input."""
    random = Random(seed)
    events = [
        event.model_dump(mode="json", exclude_defaults=True) | {"event_id": f"e{number}"}
        for number, event in enumerate(islice(mixed_events(seed), size))
    ]
    random.shuffle(events)
    work, start_ms = Workload([], set(), set()), int(time.time() * 1000) - size
    with Site(1) as site:
        for place, event in enumerate(events):
            if place % POISON_EVERY == 1:
                work.poison.add(event["event_id"])
                message = _poison(event, random)
            else:
                work.good.add(event["event_id"])
                if place % FETCHED_EVERY == 0 and "tenders" in event["url"]:
                    site.routes[f"/{place}"] = event.pop("html").encode()
                    event["url"] = f"{site.url}/{place}"
                message = Outgoing(json.dumps(event, ensure_ascii=False).encode())
            work.messages.append(message._replace(timestamp_ms=start_ms + place))
        yield work
