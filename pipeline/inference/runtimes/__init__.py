"""The libraries that run the networks: OpenVINO on a CPU, and torch on a GPU."""
