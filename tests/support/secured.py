"""Kafka and PostgreSQL as production has them: behind TLS from a private authority, and passwords."""

from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import quote

import trustme
from cryptography.hazmat.primitives import serialization

from deploy.local.database import Database
from deploy.local.kafka import Kafka
from deploy.local.ports import HOST, free_port
from deploy.local.postgres import Postgres
from deploy.local.temporary import temporary_folder, temporary_postgres

USER = "siftline"
PASSWORD = "right-horse-battery"


class Secured(NamedTuple):
    kafka: Kafka
    postgres: Postgres
    ports: dict[str, int]
    ca_file: str

    def kafka_settings(self, protocol="SASL_SSL", mechanism="SCRAM-SHA-512"):
        return {
            "kafka_bootstrap": f"{HOST}:{self.ports[protocol]}",
            "kafka_security_protocol": protocol,
            "kafka_sasl_mechanism": mechanism,
            "kafka_username": USER,
            "kafka_password": PASSWORD,
            "kafka_ca_file": self.ca_file,
        }


class _SecuredPostgres(Postgres):
    ca_file = ""

    def url(self, database="siftline"):
        tls = f"sslmode=verify-full&sslrootcert={quote(self.ca_file)}"
        return f"postgresql://{USER}:{PASSWORD}@{HOST}:{self.port}/{database}?{tls}"


@contextmanager
def secured_servers():
    """Kafka keeps its plaintext listener, through which a `Stack` publishes and reads."""
    authority = trustme.CA()
    identity = _key_and_certificate(authority.issue_cert(HOST))
    ports = {protocol: free_port() for protocol in ("SSL", "SASL_SSL", "SASL_PLAINTEXT")}
    with temporary_folder() as folder, temporary_postgres(durable=False) as postgres:
        ca_file = str(folder / "ca.pem")
        authority.cert_pem.write_to_path(ca_file)
        (folder / "server.pem").write_bytes(identity)
        with _kafka(folder, ports) as kafka, _secure(postgres, identity, ca_file) as secured_postgres:
            yield Secured(kafka, secured_postgres, ports, ca_file)


def _key_and_certificate(leaf):
    """Kafka reads a key only as PKCS #8."""
    key = serialization.load_pem_private_key(leaf.private_key_pem.bytes(), None)
    pkcs8 = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return pkcs8 + leaf.cert_chain_pems[0].bytes()


def _kafka(folder, ports):
    scram = "org.apache.kafka.common.security.scram.ScramLoginModule required;"
    plain = f'org.apache.kafka.common.security.plain.PlainLoginModule required user_{USER}="{PASSWORD}";'
    logins = {"PLAIN": plain, "SCRAM-SHA-256": scram, "SCRAM-SHA-512": scram}
    properties = {
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": "server.pem",
        "sasl.enabled.mechanisms": ",".join(logins),
    } | {
        f"listener.name.{listener}.{mechanism.lower()}.sasl.jaas.config": login
        for listener in ("sasl_ssl", "sasl_plaintext")
        for mechanism, login in logins.items()
    }
    users = [f"--add-scram=SCRAM-SHA-{bits}=[name={USER},password={PASSWORD}]" for bits in (256, 512)]
    return Kafka(folder, listeners=ports, properties=properties, format_options=users)


def _secure(postgres, identity, ca_file):
    Database(postgres.url()).query(f"ALTER ROLE {USER} PASSWORD '{PASSWORD}'")
    postgres.stop()
    postgres.write_private("server.crt", identity)
    postgres.write_private("server.key", identity)
    postgres.write_private("postgresql.auto.conf", b"ssl = on\n")
    postgres.write_private("pg_hba.conf", f"hostssl all all {HOST}/32 scram-sha-256\n".encode())
    secured = _SecuredPostgres(postgres.folder, postgres.port, durable=False)
    secured.ca_file = ca_file
    return secured
