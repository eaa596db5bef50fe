# snakemake --profile profiles/slurm inventory --config scenes=...
# Needs `pip install -e '.[slurm]'`, and a file system that all nodes share.
# Memory is set per rule in the Snakefile. Runtimes are in minutes.
executor: slurm
jobs: 200
latency-wait: 60
retries: 1
keep-going: true

default-resources:
  runtime: 30
  # slurm_account: your-account
  # slurm_partition: your-partition

set-threads:
  simulate: 2
  train: 8
  evaluate: 4
  detect: 2
  experiment: 8

set-resources:
  ingest: { runtime: 120 }
  crop_labels: { runtime: 60 }
  train: { runtime: 120, gpu: 1 }
  evaluate: { runtime: 60, gpu: 0 }
  detect: { runtime: 60, gpu: 0 }
  merge: { runtime: 120, mem_mb: 16000 }
  report: { runtime: 60, mem_mb: 8000 }
  experiment: { runtime: 720, gpu: 1 }
