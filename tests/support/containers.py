"""The rendered Kubernetes manifests and the image, as far as they can be read without an engine."""

import shlex
import subprocess
from functools import cache
from pathlib import Path

import yaml

from deploy.generated.tables import settings_classes, variable_of
from deploy.local.tools import kustomize

ROOT = Path(__file__).parents[2]


@cache
def rendered(folder):
    output = subprocess.check_output([*kustomize(), ROOT / "deploy/k8s" / folder])
    return list(yaml.safe_load_all(output))


def of_kind(*kinds, folder="example"):
    """By name, less the `siftline-` that it begins with."""
    resources = (resource for resource in rendered(folder) if resource["kind"] in kinds)
    return {resource["metadata"]["name"].removeprefix("siftline-"): resource for resource in resources}


def pod_of(workload):
    return workload["spec"]["template"]["spec"]


def container_of(workload):
    (container,) = pod_of(workload)["containers"]
    return container


def environment_of(workload, secrets):
    """What the container would see, given the Secret's keys."""
    container, environment = container_of(workload), image_environment()
    for source in container["envFrom"]:
        environment |= of_kind("ConfigMap")[source["configMapRef"]["name"].removeprefix("siftline-")]["data"]
    for variable in container["env"]:
        environment[variable["name"]] = secrets[variable["valueFrom"]["secretKeyRef"]["key"]]
    return environment


def dockerfile(instruction):
    """The rest of each line that begins with the instruction."""
    lines = (ROOT / "deploy/Dockerfile").read_text().splitlines()
    return [line.removeprefix(f"{instruction} ") for line in lines if line.startswith(f"{instruction} ")]


def image_environment():
    return dict(shlex.split(line)[0].split("=") for line in dockerfile("ENV"))


def unknown_settings(environment):
    """The program ignores a misspelt variable."""
    known = {variable_of(name) for cls in settings_classes().values() for name in cls.model_fields}
    return {name for name in environment if name.startswith("SIFTLINE_")} - known
