import pytest
import trustme

from deploy.local.waiting import wait_until
from siftline.shared.schemas.topics import Topic
from tests.support.secured import PASSWORD

WRONG_PASSWORD = "wrong-horse-staple"


@pytest.fixture
def strangers_ca(tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "stranger.pem")
    return tmp_path / "stranger.pem"


def assert_refused_discreetly(done, naming):
    output = done.stdout + done.stderr
    assert done.returncode == 2, output
    assert "Traceback" not in output
    assert naming in output
    assert "horse" not in output


@pytest.mark.parametrize(
    ("protocol", "mechanism"),
    [
        ("SSL", "PLAIN"),
        ("SASL_SSL", "PLAIN"),
        ("SASL_SSL", "SCRAM-SHA-256"),
        ("SASL_PLAINTEXT", "SCRAM-SHA-512"),
    ],
)
def test_a_service_works_through_each_kind_of_listener(secured, secured_stack, protocol, mechanism):
    fetcher = secured_stack.start("fetcher", log_level="debug", **secured.kafka_settings(protocol, mechanism))
    secured_stack.publish({"url": "https://example.org/1", "html": "<p>一</p>"})
    assert len(secured_stack.read(Topic.FETCHED, 1)) == 1
    assert fetcher.stop() == 0
    assert PASSWORD not in fetcher.log()


@pytest.mark.parametrize("mechanism", ["PLAIN", "SCRAM-SHA-512"])
def test_a_wrong_kafka_password_is_refused_and_not_shown(secured, secured_stack, mechanism):
    settings = secured.kafka_settings(mechanism=mechanism) | {"kafka_password": WRONG_PASSWORD}
    assert_refused_discreetly(secured_stack.run("create-topics", check=False, **settings), "Authentication")


def test_a_broker_from_an_unknown_authority_is_refused(secured, secured_stack, strangers_ca):
    settings = secured.kafka_settings() | {"kafka_ca_file": strangers_ca}
    assert_refused_discreetly(secured_stack.run("create-topics", check=False, **settings), "certificate")


def test_a_broker_whose_certificate_names_another_host_is_refused(secured, secured_stack):
    settings = secured.kafka_settings() | {"kafka_bootstrap": f"localhost:{secured.ports['SASL_SSL']}"}
    assert_refused_discreetly(secured_stack.run("create-topics", check=False, **settings), "certificate")


@pytest.mark.parametrize(
    ("old", "new", "naming"),
    [
        pytest.param(PASSWORD, WRONG_PASSWORD, "password authentication failed", id="wrong password"),
        pytest.param(PASSWORD, "horse/unescaped", "SIFTLINE_DATABASE_URL", id="unescaped password"),
        pytest.param("verify-full", "disable", "no encryption", id="no TLS"),
        pytest.param("127.0.0.1", "localhost", "certificate", id="another host"),
    ],
)
def test_a_bad_database_address_is_refused_and_its_password_not_shown(secured_stack, old, new, naming):
    url = secured_stack.database.url.replace(old, new)
    assert_refused_discreetly(secured_stack.run("migrate", check=False, database_url=url), naming)


def test_a_service_with_a_wrong_password_waits_and_logs_why_but_not_the_password(secured, secured_stack):
    bad_url = secured_stack.database.url.replace(PASSWORD, WRONG_PASSWORD)
    bad_login = secured.kafka_settings() | {"kafka_password": WRONG_PASSWORD}
    replicas = [
        secured_stack.launch("cleaner", log_level="debug", **bad_login),
        secured_stack.launch("sink", log_level="debug", database_url=bad_url),
        secured_stack.launch("api", log_level="debug", database_url=bad_url),
    ]
    for replica in replicas:
        wait_until(lambda r=replica: "authentication failed" in r.log().lower(), replica.name, 60)
        assert (replica.probe("/livez"), replica.probe("/readyz")) == (200, 503)
        assert "horse" not in replica.log()
