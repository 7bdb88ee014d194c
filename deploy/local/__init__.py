"""Kafka, PostgreSQL and the services as plain processes: for `make up`, tests, chaos and benchmarks."""
