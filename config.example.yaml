# Copy this to config.yaml, or let `moderator init` write one. Relative paths start at this file.
# Only address, imap and smtp are required; the other values shown are the defaults unless noted.

name: The Windy Gazette        # On its mail, zine and site. Default: The Umpire.
address: umpire@example.org    # A mailbox of its own, which no person uses.
gm: [gm@example.org]           # Who gets alerts and may use the desk by mail. Default: nobody.
timezone: Europe/London        # For calendars and dates. Default: UTC.
data: data                     # The database, backups and tokens. Made private to its owner.
poll: 60s                      # With IDLE, new mail does not wait for this.
deadline: 3d                   # For a challenge, and a match or league that names none.
entry: open                    # Who may `join` by mail: open, approved or closed.
holiday_days: 21               # Each player's allowance a season.
mass_nmr_brake: true           # Hold a turn if four or more players owe and no mail at all has come.
max_mail_mb: 40                # A larger mail is refused without being downloaded.
keep_mail: 400d                # How long the archive keeps each mail.
bundle: true                   # One sheet for all of a player's matches. With false, a mail for each.
backups: 7                     # Daily backups to keep; 0 for none.
mailbox_copy: true             # Keep a copy of the club in its own mailbox, for `restore --from-mailbox`.

# These are off unless set.
# grace: 6h                    # Take missing orders, but not changes, this long after a deadline.
# templates: my-templates      # Your overrides: see docs/templates.md.
# site: public_html            # Keep the static site current here.
# site_url: https://example.org/league   # Link each mail to it.
# heartbeat: https://monitor.example.org/ping/SECRET   # Called after each healthy cycle: see docs/operating.md.
# authserv_id: mx.google.com   # Let this provider's DMARC pass stand in for a key: see docs/safety.md.

imap:
  host: imap.example.org
  port: 993
  security: tls                # tls or starttls; none is allowed only on this machine.
  user: umpire@example.org
  password_env: MAIL_PASSWORD  # Or exactly one of the three below.
  # password: the-password
  # password_command: pass show umpire
  # oauth2: {client_id: ..., authorize_url: ..., token_url: ..., scope: ...}   # See docs/providers.md.
  # ca_file: my-authority.pem  # Trust this authority instead of the system's.
  # timeout: 30s               # SMTP's answer to the end of a mail is awaited for ten minutes even so.

smtp:                          # Takes all of imap's keys. A relay that needs no login has no user.
  host: smtp.example.org
  port: 587
  security: starttls
  user: umpire@example.org
  password_env: MAIL_PASSWORD
  # per_minute: 25             # No cap unless set.
  # per_day: 450
