from deploy.local.waiting import wait_until
from siftline.shared.schemas.ontology import OntologyVersion
from siftline.shared.schemas.topics import Topic
from tests.support.stored import catalog, notice, other, procurement, thread


def test_the_sink_stores_each_topic_and_dead_letters_only_what_is_broken(stack):
    stack.publish_raw(Topic.NOTICES, [b'{"kind": "notice"}'])
    stack.publish(
        notice("a", title="甲\0"),
        thread("t", [(1, "甲", None)]),
        catalog("p", "detail", [{"name": "泵"}]),
        other("o"),
        procurement("x"),
        OntologyVersion(version="v1", concepts=[], triples=[]),
    )
    stack.start("sink")
    expected = {
        "pages": 4,
        "notices": 1,
        "page_posts": 1,
        "page_products": 1,
        "procurements": 1,
        "ontologies": 1,
    }
    wait_until(lambda: expected.items() <= stack.database.row_counts().items(), "the rows")
    assert [letter.value for letter in stack.read(Topic.DEAD_LETTERS, 1)] == [b'{"kind": "notice"}']
