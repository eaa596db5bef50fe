"""Networks, losses and checkpoints. Tensors in, tensors out."""

import os
import sys

# Ultralytics and OpenVINO decide at import whether to reach the network, and every use of
# either goes through this package. OpenVINO and NNCF stay silent without their telemetry module.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

# Finding this unset, ultralytics sets it to 1, which would hold every later step to one core.
os.environ.setdefault("OMP_NUM_THREADS", str(os.cpu_count() or 1))
