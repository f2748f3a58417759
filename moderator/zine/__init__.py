"""A league's numbered newsletter. `issues` compiles it, and `editions` picks what one reader gets."""
