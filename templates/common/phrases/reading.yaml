# Why a line is doubtful. Its readings follow, each with a button.
doubt_two_readings: That can be read in more than one way, so nothing is played yet.
doubt_which_set: That could be for more than one set, so nothing is played yet.
doubt_total: "The cards do not come to {{ total }}, so nothing is played yet."
doubt_two_plays: That is two plays for one stroke, so nothing is played yet.
doubt_beside: "I could not read all of that, and it names a card that you hold. [{{ order }}] is on file as it stands."
offer_unread: That is not plainly an order, so nothing is played yet.
offer_taken_back: You seem to take that back, so nothing is done yet.
command_qualified: The words after that may change it, so it was not done. Please send it by itself.
offer_command: That is not plainly a command, so nothing is done yet.
offers_heading: What did you mean?
offer: "You may have meant [{{ readings|join('] or [') }}]."
say_yes: "Reply [yes] for [{{ orders|join('] and [') }}], or send what you meant."
turn_waits: >-
  The turn waits for you until its deadline.
  {% if orders %}If you have not answered by then, [{{ orders|join("] and [") }}] will be played.
  {% else %}Nothing that is only offered will be played. Any orders on file still stand.{% endif %}
offer_declined: That is not played, then. Any orders on file still stand.
nothing_offered: The mail you answered has no offer open, so nothing was done.
played_likeliest: "You did not say what you had meant, so the likeliest reading, [{{ order }}], was played at the deadline."
offer_unanswered: >-
  You did not answer what I offered, so none of it was played. The minimum was, and you have no NMR on your record.
offer_join: "I take it that you mean [{{ fix }}]. If so, reply [yes]."
played_for_you: >-
  No order of yours covered {{ "set" if sets|length == 1 else "sets" }} {{ sets|listed }}, so the umpire played
  {{ "it" if sets|length == 1 else "them" }} for you with the least return.

# Why a line did not count
poor_play: >-
  As I read it, that would lose or waste a card, so it did not count. Please send just the cards that you want, even if
  they are the same.
kept_and_played: That could use a card that you want to keep, so it did not count. Please name each card to be used.
no_such_play: I could not make one play of that from your hand, so it did not count. Please name each card.
no_set_fits: "That is no good play in set {{ sets|listed('or') }}, and it names no set, so it did not count."
overtaken: That mail was held up in the post. You wrote a later order, which came first, and the later one stands.
in_message: "That was in the paragraph for the GM, so it went with your message and did not count as [{{ fix }}]."
still_standing: "Still standing, and playing for you: [{{ orders|join('] and [') }}]. The help says how to end that."

# Words that are no order
left_as_chat: >-
  Left as chat, and passed to nobody: [{{ lines|join("] and [") }}]{{ ", and %d more"|format(more) if more else "" }}.
  To reach the GM, begin a line with [to gm:].
masked_for_gm: >-
  The GM may be your opponent, so I masked whatever could be a card. To send words as they are, begin with [to gm:].
sent_to_gm: Your message has gone to the GM, who will answer you directly.
sent_to_partner: Your message has gone to your partner.
still_owed: >-
  Your mail held no order, and it is still your turn{{ " in matches " ~ matches|listed if matches|length > 1 else "" }}.
last_answer: >-
  {% if orderless %}This is my last answer today to a mail with no order in it, and the GM has been told.
  {% else %}This is my last answer for now, as there is a daily limit.{% endif %}
  Orders that you send in reply still count.
message_too_long: "A message may be up to {{ '{:,}'.format(limit) }} characters long, so that one was not passed on."
gm_enough: "That was not passed on: the GM takes {{ limit }} messages a day from each player."
partner_enough: "That was not passed on: the most is {{ limit }} messages a day."
no_gm: No GM's address is set up here, so that could not be passed on.
no_partner: You have no partner in this match, so that went to nobody.
partner_says: 'From your partner {{ name }}, for your eyes only: "{{ text }}"'
subject_message: "{{ name }} has written to you{{ ' about match %d'|format(match) if match else '' }}"
message_for_gm: >-
  {{ name }} has written to you{{ " about match #%d"|format(match) if match else "" }}. Your reply goes straight to them.
  {{ "" if proved else "The mail had no key, so its sender could be forged." }}
help_yes: "[yes] take the first reading that I offered"
help_to_gm: "[to gm: your words] a message for the GM, with the rest of its paragraph"
help_partner: "[partner: your words] a message for your doubles partner only"
