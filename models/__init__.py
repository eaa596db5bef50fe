"""Networks, losses and checkpoints. Tensors in, tensors out."""
