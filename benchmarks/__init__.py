"""Speed and accuracy scripts behind every published figure. Run them with `python -m`."""
