"""Score the model on the labels' test split, or else on the ground kept for validation."""

import json
import logging
from pathlib import Path

from snakemake.iocontainers import Snakemake

from catalogs.files import write_whole
from pipeline.evaluation.scoring import Evaluation
from pipeline.labels.preparing import validation_images
from pipeline.labels.reading import read_labels
from pipeline.mapping.settings import SearchSettings

logger = logging.getLogger(__name__)


def run(job: Snakemake) -> None:
    labels = read_labels(**job.params.labels)
    split = "test" if labels.test_images else "validation"
    images = labels.test_images or validation_images(labels.images, Path(job.input.patches))
    scores = Evaluation.of(
        images, SearchSettings.of(job.input.model), job.config["device"]
    ).scores()
    write_whole(Path(job.output.scores), json.dumps(scores | {"split": split}, indent=2))
    logger.info(
        "AP50 %.3f and hit AP %.3f on the %d labels of the %s split",
        *(scores["ap50"], scores["hit_ap"], scores["labels"], split),
    )
