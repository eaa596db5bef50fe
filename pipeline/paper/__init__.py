"""The experiments of Zang (2025), as published, with whole-image scores beside them."""
