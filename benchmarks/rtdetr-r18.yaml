# RT-DETR-R18 for ultralytics' own trainer, from the modules that its parser knows.
nc: 1
backbone:
  - [-1, 1, TorchVision, [512, resnet18, null, True, 2, True]]
  - [0, 1, Index, [128, 6]]
  - [0, 1, Index, [256, 7]]
  - [0, 1, Index, [512, 8]]
head:
  - [-1, 1, Conv, [256, 1, 1, None, 1, 1, False]]
  - [-1, 1, AIFI, [1024, 8]]
  - [-1, 1, Conv, [256, 1, 1]] # 6
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [2, 1, Conv, [256, 1, 1, None, 1, 1, False]]
  - [[-2, -1], 1, Concat, [1]]
  - [-1, 3, RepC3, [256, 0.5]]
  - [-1, 1, Conv, [256, 1, 1]] # 11
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [1, 1, Conv, [256, 1, 1, None, 1, 1, False]]
  - [[-2, -1], 1, Concat, [1]]
  - [-1, 3, RepC3, [256, 0.5]] # 15
  - [-1, 1, Conv, [256, 3, 2]]
  - [[-1, 11], 1, Concat, [1]]
  - [-1, 3, RepC3, [256, 0.5]] # 18
  - [-1, 1, Conv, [256, 3, 2]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 3, RepC3, [256, 0.5]] # 21
  - [[15, 18, 21], 1, RTDETRDecoder, [nc, 256, 300, 4, 8, 3]]
