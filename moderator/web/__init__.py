"""The desk in a browser. It has no rules of its own: a form makes a call of `gm.table`."""
