# Defaults. Change them with `--config key=value`, or with `--configfile your.yaml`.

scenes: null # a folder, a glob or a list. With neither this nor labels, a demo is simulated
labels: null # a label file or folder: fine-tune on it before detecting
areas: null # polygons around the ground that was labelled completely
model: null # a folder that `rockfall train` wrote; null is the shipped model
dem: null # an elevation model, or a folder of them
downhill: false # lower the score of what would have run uphill on `dem`
out: null # null is `results`, or `results/demo` for the demo

min_score: null # null is the model's own threshold
exhaustive: false # slide the KANC3 detector over every window
band: null # counted from 1; also read for training
force: false # search images that seem too coarse, or to be elevation models
body: null # moon or mars, for images whose degrees claim to be the Earth's; or earth
device: auto # cpu, cuda or cuda:N
scheduler: null # the address of a Dask scheduler

seed: 0
train_steps: null # of each stage; null is 300 on a CPU and 1500 on a GPU
train_minutes: null

reproduce_epochs: null # null keeps the paper's Table 1
reproduce_batch: null
reproduce_steps: null
reproduce_minutes: null
