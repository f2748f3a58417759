"""Views to Jinja to mails and the site."""
