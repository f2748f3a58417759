"""What a mail can ask for. One table gives the parser, the dispatch and the help."""
