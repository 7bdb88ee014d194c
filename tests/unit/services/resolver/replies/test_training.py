import json

import pytest

from siftline.services.resolver.replies import training
from siftline.services.resolver.replies.ranking import WEIGHTS


def weights_from(tmp_path, capsys, parent_of):
    posts = [
        {"author": f"user{n % 4}", "text": f"post {n}", "reply_to": parent_of(n) if n else None}
        for n in range(30)
    ]
    path = tmp_path / "labelled.jsonl"
    path.write_text(json.dumps({"posts": posts}) + "\n")
    training.main([str(path)])
    return json.loads(capsys.readouterr().out)


def test_training_learns_whom_the_labelled_posts_answer(tmp_path, capsys):
    to_opener = weights_from(tmp_path, capsys, lambda n: 0)
    to_previous = weights_from(tmp_path, capsys, lambda n: n - 1)
    assert to_opener["opener, always"] > 0 > to_previous["opener, always"]
    assert to_previous["previous, always"] > 0 > to_opener["previous, always"]


def test_the_shipped_weights_are_for_todays_features(tmp_path, capsys):
    assert weights_from(tmp_path, capsys, lambda n: 0).keys() == WEIGHTS.keys()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [('{"posts": [{}]}', "labels.jsonl:1: .*text"), ('{"posts": [{"text": "a"}]}', "nothing to learn")],
)
def test_unusable_labels_give_a_message_and_no_weights(tmp_path, line, complaint):
    (labels := tmp_path / "labels.jsonl").write_text(line)
    with pytest.raises(SystemExit, match=complaint):
        training.main([str(labels)])
