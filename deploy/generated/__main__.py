"""What `make generate` runs."""

import sys

import cyclopts

from deploy.generated.files import ROOT, breaking_changes, generated_files


def generate(*, accept_breaking: bool = False) -> None:
    """Write the schemas, the AsyncAPI document, the manual's tables and the PrometheusRule."""
    if not accept_breaking and (faults := breaking_changes()):
        advice = "If this is meant, raise schema_version and run `make generate BREAKING=1`."
        sys.exit("\n".join(["These changes would break consumers or producers:", *faults, advice]))
    for path, text in generated_files().items():
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")
            print(f"wrote {path.relative_to(ROOT)}")


cyclopts.run(generate)
