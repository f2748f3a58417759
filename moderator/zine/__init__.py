"""A league's numbered newsletter. `issues` compiles it, and `editions` cuts it to fit one reader's mail."""
