# Receipts
status: Here is how things stand.
waiting: The turn is held until its deadline. Reply [go] to release it.
going: >-
  {% if old %}You no longer hold the turn. Play has moved on since the mail you answered; the position is below.
  {% elif early %}You are ready to play on.{% else %}You are ready, but this match's turns always wait for their hour.{% endif %}
cleared: Your orders on file are withdrawn.
from_partner: "Your partner {{ name }} has ordered for your side."
press_taken: 'Your press is taken: "{{ text }}"'
last_word: '{{ name }} has a last word on match #{{ match }}: "{{ text }}"'
resigned: "You have resigned from match #{{ match }}, and the house plays on in your place."
dead_play: "Mind: [{{ play }}] can never be chosen from your hand of {{ hand|cards }}."

# Faults
bad_line: "You wrote [{{ typed }}]. {{ say(why) }}"
refused: "{{ say(why) }}"
near_miss: "That is not quite an order, so it did not count. If you meant [{{ fix }}], send just that, without the brackets."
usage: >-
  That is not quite a command.
  Leaving off the brackets,
  {% if command == "confirm" %}write the one word [confirm].{% elif command == "join" %}write [join] and a name.
  {% elif command == "gm" %}write [gm] and a desk command.{% else %}write {{ say("help_" ~ command|replace(" ", "_")).split("] ")[0] }}].{% endif %}
needs_set_number: It has no set number and your other orders do, so it did not count.
several_plays: >-
  Your mail has more than one play with no set number, so none of them counted. Send one, or put them in a plan
  like [6 / 4 3].
against_quote: It touches the quoted text and may be part of it, so it did not count. Type it at the very top of your reply.
not_held: "You hold {{ 'no' if not held else 'only ' ~ ['one', 'two', 'three', 'four'][held - 1] }} {{ card }}; your hand is {{ hand|cards }}."
other_game: "That is not an order in {{ games|listed('or') }}. Reply [help] for how to write one."
not_a_play: That is not a play in this game.
stale: That stroke has already been played, so this order was not used. The position now is below.
stale_clear: Play has moved on since the mail you answered, so nothing was withdrawn. The position now is below.
too_late_to_change: The deadline has passed. In the grace period only missing orders are taken, not changes.
match_over: The match is over.
no_match: You have no match in play. For a game against the house, reply [practice].
which_match: You are in several matches, and this mail does not say which one it is for.
not_your_match: "You are not playing in a match #{{ match }} just now."
dead_key: >-
  The mail you answered is out of date: its key has been replaced. No order in your reply was used. Please reply
  to this one instead.
dead_position: "The mail you answered is out of date for match #{{ match }}, so this was not used. Answer a later one."
no_orders: >-
  {% if unreadable == "winmail" %}Your mail came as a winmail.dat, which I cannot open. In Outlook, choose Format Text and then Plain Text or HTML.
  {% elif unreadable == "encrypted" %}Your mail is encrypted, and I cannot read it. Please send it in the clear.
  {% elif unreadable == "picture" %}I found no order in your mail, and I cannot read pictures.
  {% elif unreadable == "attached mail" %}I found no order in your mail, and I never read an attached one.
  {% elif unreadable %}I found no order in your mail, and the only attachments I read are .txt files.
  {% else %}I found no order in your mail.{% endif %}
  {% if buried %}{{ say("buried", orders=buried) }}{% endif %}
  Type each order on a line of its own at the very top of your reply. Any orders on file still stand.
buried: "I saw [{{ orders|join('; ') }}] in the quoted part or the signature, where nothing counts."
over_limit: >-
  Your mail is over the limit of {{ "{:,}".format(limit) }} {{ what }}, so it was not read. Please send just your orders,
  without attachments. Any orders on file still stand.
set_aside: Something went wrong at our end and your last mail could not be read. Sorry. Please send your orders again.
press_too_long: "Press may be up to {{ limit }} characters long."
press_enough: "The presses are full: {{ limit }} lines a day is the most."
press_nowhere: There is no report or zine to print it in. Send it as a reply to a match's report.

# Confirming
confirm_these: Please confirm what you asked for.
confirm_no_key: A mail from your address had no key for this, so nothing has been done yet. Was it yours?
confirm_other_address: >-
  Orders came with your key from an address that is not yours, so nothing has been done yet. Were they yours?
confirm_join: Somebody has asked to join from this address. Was it you?
confirm_address: "{{ name }} wants to play from this address. Is that you?"
to_confirm: >-
  Waiting: [{{ line }}]{{ " in match #" ~ match if match else "" }}
  {%- if command == "resign" %}, which gives up the whole match.
  {% elif command == "leave" %}, which gives up all your matches and stops all mail.
  {% elif command == "withdraw" %}, which forfeits all your matches in it.{% else %}.{% endif %}
how_to_confirm: "To go ahead, reply to this mail with the one word [confirm], without the brackets, by {{ expires|when }}. Otherwise do nothing."
how_to_accept: "Reply [accept] or [decline], without the brackets, by {{ expires|when }}."
still_unanswered: "I did not find the word [{{ word }}] on a line of its own, so nothing has been done. You can still send it."
nothing_to_confirm: The mail you answered did not ask you to confirm anything. Reply to the one that did.
request_closed: "{{ 'That has already been confirmed.' if done else 'That request has expired. Please ask again.' }}"
wrong_address: >-
  That mail came from an address that is not registered for its key, so nothing was done. The registered address has
  been asked about it. To play from here too, write [add address] and this address from there.
not_the_gm: Only the GM can ask for that.
desk_said: "GM's desk: {{ text }}"
