"""Search one scene."""

import logging
from pathlib import Path

from snakemake.iocontainers import Snakemake

from catalogs import catalog_json
from catalogs.files import write_whole
from catalogs.schema import SCENES
from pipeline.mapping.mapper import open_mapper
from pipeline.mapping.settings import SearchSettings
from pipeline.workflow.tracking import absolute

logger = logging.getLogger(__name__)


def run(job: Snakemake) -> None:
    """Write the scene's catalogue, which records a fault of the scene itself.

    Any other failure fails the job, so that the next run tries it again.
    """
    ((key, path),) = job.params.scene.items()
    settings = SearchSettings.of(job.params.model, **job.params.options)
    with open_mapper(settings, job.config["device"], job.config["scheduler"]) as mapper:
        catalog = mapper.map_file(absolute(path), key)
    write_whole(Path(job.output.catalog), catalog_json.dumps(catalog))
    record = catalog.tables[SCENES.name].iloc[0]
    logger.info("%s: %s", key, record["message"] or record["status"])
