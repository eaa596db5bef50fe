"""Label sets as people keep them, and the plain arrays that training reads."""
