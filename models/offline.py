"""Importing ultralytics, OpenVINO and NNCF without letting them reach the network."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

ULTRALYTICS_OFFLINE = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
TELEMETRY_MODULE = "openvino_telemetry"  # OpenVINO and NNCF send nothing if they cannot import it


@contextmanager
def offline_imports() -> Iterator[None]:
    """Turn telemetry and self-installing off in the libraries that the block imports.

    They decide this once, as they are imported. So the environment variables and warning filters
    are put back afterwards, including those that the libraries changed themselves.
    """
    environment, telemetry = dict(os.environ), sys.modules.get(TELEMETRY_MODULE)
    os.environ.update(ULTRALYTICS_OFFLINE)
    sys.modules[TELEMETRY_MODULE] = None  # type: ignore[assignment]
    try:
        with warnings.catch_warnings():
            yield
    finally:
        del sys.modules[TELEMETRY_MODULE]
        if telemetry:
            sys.modules[TELEMETRY_MODULE] = telemetry
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment.items() - os.environ.items())
