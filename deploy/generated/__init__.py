"""Files that repeat what the code says. `make generate` writes them, and a test fails on a stale one."""
