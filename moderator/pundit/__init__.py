"""Reviews of finished matches: working them out, keeping them and putting them into words."""
