"""One module for each rule of the Snakefile, of the same name.

Its `run` is handed Snakemake's account of the job: the rule's input, output and params. Only
`device` and `scheduler` come from the config, since they must not make a finished job stale.
"""
