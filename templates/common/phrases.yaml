# Each phrase is a Jinja template. Whatever resembles an order stands in square brackets, so that a
# quote of our mail can never be read as one.

# On a match's record
conceded: "{{ name }} {{ 'has resigned' if ending == 'resigned' else 'forfeits the match' }}."
both_forfeited: Both sides have missed too many turns, and both forfeit.
took_over: "{{ name }} takes over from {{ old }}."
season_ended: The season has reached its last day, so the match was played out by the NMR policy.
tie_redrawn: An earlier result has changed, so this tie is void.
gm_extended: The GM has moved the deadline.
gm_kept_orders: "The GM has rolled the match back to the start of turn {{ turn }}, with the same cards. Orders that came in time for it stand. Earlier mails no longer work."
gm_accepted: "The GM has accepted the late orders of {{ name }}, so turn {{ turn }} has been played again. Earlier mails about this match no longer work: send any orders for the next turn again."
gm_revealed_packs: The GM has exported this match with its packs, which shows them every card.
gm_tried_orders: The GM tried to enter orders for you, and they were refused. Nothing was filed. If you did not ask for this, it may have told them something of your hand.
waits_for_standby: "{{ name }} has withdrawn. The match is paused for a few days while a standby is asked to take over."
standby_found: The place has been filled, and play goes on.
gm_paused: The GM has paused the match.
gm_resumed: The GM has resumed the match.
gm_ran: "The GM ran turn {{ turn }} without waiting for its deadline."
gm_entered_orders: "The GM has entered orders for {{ name }}."
gm_awarded: "The GM has {{ 'awarded the match to ' ~ name if name else 'declared the match void' }}."
gm_rolled_back: "The GM has rolled the match back to the start of turn {{ turn }}, with the same cards and no orders on file. Earlier mails no longer work."
gm_excused: "The GM has struck the NMR of turn {{ turn }} from the record of {{ name }}. The play stands."
gm_revealed: "The GM has opened a mail{{ ' of ' ~ name if name else '' }} in the archive, which may have shown them cards or orders in this match."
gm_resent: The GM has sent a report again.
gm_readdressed: "The GM has corrected the address of {{ name }}."

# Membership
who_we_are: "This is {{ paper }}, an automatic umpire for {{ games|map(attribute='title')|listed }}, played by email."
how_to_join: To play, send a mail with the one line [join Your Silly Name], without the brackets.
if_already_playing: If you already play here, please write from the address that your reports go to.
not_a_player: This address is not registered here.
entry_closed: Entry is by the GM's invitation only.
awaiting_approval: Thank you. The GM has been asked to let you in, and you will hear when they do.
already_joined: "You have already joined, as {{ name }}."
suggested_name: 'You gave no name, so you will be "{{ name }}". For another, send [join] and your choice instead.'
name_unusable: "That name is taken, or is an address, or is over {{ limit }} characters. How about [join {{ name }}]?"
welcome: "Welcome, {{ name }}. You never need a password here: just hit Reply."
goodbye: You have left, and this is the last mail you will get. To come back, send [join].
not_an_address: That is not a mail address.
too_many_addresses: "You already have {{ limit }} addresses."
address_asked: "A mail has gone to {{ address }} as well. The change is made when it is confirmed from there."
address_taken: This address cannot be added, as it belongs to another player or the request has lapsed.
address_added: "You can now write from {{ address }} too. Reports still go to your first address."
address_moved: "Your mail now goes to {{ address }}, and your old addresses no longer work."
gm_moved_you: The GM has changed your address to this one.
keys_renewed: You have new keys. Replies to any earlier mail no longer count.
no_such_zone: I do not know that time zone. Write it like [timezone Europe/London] or [timezone New York].
zone_set: "Your deadlines are now given in {{ name }} time, where it is {{ now }}."
first_names: Augustus Bertie Boris Cornelia Desmond Dolores Fanny Gusty Humphrey Mildred Ophelia Percy Rupert Sybil Wendy
last_names: Bottomley Brassband Breezeworthy Crackleton Draughty Guffington Parpington Ripsnorter Rumblethorpe Squeakwell Trumpington Whiffle

# Finding a game
no_such_game: "The games here are [{{ games|join('] and [') }}]."
no_such_player: "There is no other player by that name.{% if close %} Did you mean {{ close[0] }}?{% endif %}"
no_such_league: "{% if leagues %}Name one of these: {{ leagues|listed('or') }}.{% else %}There is no league for that.{% endif %}"
practice_started: Your practice match against the house has begun. It is not rated.
already_practising: You already have a practice match in that game; here it is.
invitations_enough: "You can send {{ limit }} invitations a day."
challenged: "{{ name }} challenges you to a match of {{ game }}."
challenge_sent: "{{ name }} has been challenged to {{ game }}, and has three days to answer."
challenge_accepted: "{{ name }} has accepted the challenge."
was_declined: "{{ name }} has declined your invitation."
declined: You have declined.
no_invitation: No invitation is waiting for you; it may have expired.
which_invitation: You have several invitations. Reply to the one you mean.
which_league: "{% if leagues %}Write [enter] and one of these: {{ leagues|listed('or') }}.{% else %}No league is taking entries just now.{% endif %}"
entries_closed: "{{ league }} is not taking entries. To wait for a place, reply [standby]."
needs_partner: "That one is for doubles. Write [enter {{ league }} with] and your partner's name."
singles_only: "That one is for singles. Write just [enter {{ league }}]."
partner_entered: "One of you is already in {{ league }}."
partner_wanted: "{{ name }} asks you to be their doubles partner in {{ league }}."
partner_asked: "{{ name }} has been asked, and you are both entered once they agree."
partner_withdrew: "Your partner has withdrawn from {{ league }}, so your pair is out."
entered: "You are entered in {{ league }}.{% if closes %} Play starts when entries close, by {{ closes|when }}.{% endif %}"
roll_call: >-
  You are entered in {{ league }}, which starts by {{ closes|when }}. Please reply to this mail, with any words at all, so
  that we know you can hear us.
present: "Thank you. You are marked present for {{ leagues|listed }}."
withdrawn_for_standby: "You are withdrawn from {{ league }}. Thank you for telling us. Your place is offered to a standby, and is forfeited only if nobody takes it."
standby_for_leaver: "{{ old }} has withdrawn from {{ league }}. Will you take over their place?"
late_entry_asked: "{{ league }} has started, so the GM has been asked to fit you in. You will hear if they do."
no_league_open: No league is taking entries just now. The GM knows that you are here.
withdrawn: "You are withdrawn from {{ league }}. Your results so far stand, and your other matches in it are forfeited."
standby_on: You are on the waiting list, and will be invited when a place falls free. To come off it, reply [standby off].
standby_off: You are off the waiting list.
standby_wanted: "{{ old }} has stopped writing. Will you take over their place in {{ league or 'a match of ' ~ game }}?"
standby_seated: The place is yours. Each match in play comes in a mail of its own.
place_filled: Thank you, but that place is no longer free. You stay on the waiting list.
you_were_replaced: "{{ name }} has taken over your place in {{ where }}. You are welcome back any time: reply [standby]."
cannot_watch: "There is no match #{{ match }} in play that you could watch."
watching: "You will get the public side of match #{{ match }} as it moves."
unwatched: "You are not watching match #{{ match }} any more."

# Help
how_to_write: >-
  Hit Reply and type at the very top, one order to a line, without the square brackets. A later order replaces an
  earlier one.
help_button: Send me the whole list
help_status: "[status] how things stand, and what you owe"
help_wait: "[wait] hold the turn until its deadline"
help_go: "[go] release it again"
help_clear: "[clear] withdraw your orders on file"
help_press: "[press: your words] a line for the next report and the zine"
help_resign: "[resign] give up the match"
help_match: "[match 12] says which match the lines below it are for"
help_rules: "[rules] how the game is played"
help_help: "[help all] every order and command"
help_holiday: "[holiday 3 jan to 10 jan] your deadlines wait; [holiday off] cancels"
help_practice: "[practice] an unrated match against the house; add a game and any terms, like [practice GAME 3 sets]"
help_challenge: "[challenge NAME] a match against another player; add [at GAME], any of its options, a deadline like [2d], and for doubles [and NAME with NAME]"
help_accept: "[accept] say yes to an invitation"
help_decline: "[decline] say no to one"
help_enter: "[enter LEAGUE] a place in it; for doubles add [with NAME]"
help_withdraw: "[withdraw from LEAGUE] forfeit the rest of its season"
help_table: "[table] the league tables"
help_standby: "[standby] join the waiting list; [standby off] leaves it"
help_watch: "[watch 12] follow someone else's match"
help_unwatch: "[unwatch 12] stop following it"
help_timezone: "[timezone Europe/Paris] deadlines in your own time"
help_add_address: "[add address ADDRESS] write from a second address too"
help_move_to: "[move to ADDRESS] change your address"
help_new_key: "[new key] make a mail that you forwarded useless"
help_leave: "[leave] give up everything and stop all mail"

# Deadlines and NMRs
you_missed: >-
  NMR! {{ 'Your orders for turn %d were not confirmed' % turn if unconfirmed is defined and unconfirmed else 'No orders came from you for turn %d' % turn }}
  in time, so the umpire played the minimum for you.
nmr_struck: >-
  The NMR of turn {{ turn }} in match #{{ match }} is struck from the record of {{ name }}, because
  {{ {'lost': 'a mail of ours was lost', 'unread': 'we were late to read a mail that came in time', 'clock': 'our clock was ahead'}[cause] }}.
  The play stands.
place_is_safe: Your place in {{ where }} is no longer on offer, and our warning is withdrawn. We are sorry.
invitation_withdrawn: The place of {{ old }} in {{ where }} is not free after all, so our invitation is withdrawn. You stay on the waiting list.
still_unconfirmed: >-
  Orders in your name still wait for your word: {% for order in orders %}[{{ order }}]{{ ', ' if not loop.last }}{% endfor %}.
  They count only if you reply [confirm] to this mail before the deadline. Or send other orders.
moved_mail_late: A mail of ours left here late, so the deadline has moved to give everyone full time.
moved_mail_stuck: A mail about this match was held up at our end, so the deadline has moved.
moved_no_post: No mail at all has reached us, and the post may be at fault, so the deadline has moved. If you sent orders, please send them again.
moved_clock: Our clock jumped, so the deadline has moved.
moved_our_fault: We failed to read a mail, so the deadline has moved.
moved_holiday: "{{ name }} is on holiday until {{ last|day }}, so the deadline has moved."
allows_for_holiday: "This deadline allows for {{ name }} being on holiday."
season_ends_first: "The season ends at {{ ends|when }}, before this deadline. Order by then, for the umpire then plays out whatever is left."
reminder_of_all: "Your orders are still wanted in {{ count }} matches. The first deadline is {{ deadline|when }}."
restored: >-
  The umpire's records were restored from a backup, and the mail since then was read again. Please check the position
  and your orders on file; the deadline is fresh.
probe: This is the moderator's test of its own mailbox. It needs no answer.
holiday_dates: "Write the dates like [holiday 3 jan to 10 jan], with the month's name, within the coming year."
holiday_overlaps: That overlaps a holiday that you have already booked.
holiday_cap: "That is {{ days }} days. A season allows {{ allowance }} days in up to {{ most }} holidays, and you have {{ left }} days left."
holiday_booked: "Your holiday is booked from {{ first|day }} to {{ last|day }}, and your deadlines wait for it. You have {{ left }} days left this season."
holiday_cancelled: Your coming holidays are cancelled.
no_holiday: You have no holiday to cancel. One that has begun, or has moved a deadline, stands.
match_halted: "Something is wrong with match #{{ match }} at our end. It is paused, no deadline counts, and we have told the GM."

# To the GM
desk_will: "Nothing is done yet. If you confirm: {{ text|for_mail }}"
desk_will_also: "{{ text|for_mail }}"
how_to_act: >-
  To act, tap a button or reply with what stands in brackets, putting your own words for any in capitals. You will be
  asked to agree first. [gm help] lists every command.

# What the GM has done
gm_reason: "The reason given: {{ reason }}"
gm_gave_result: "The GM has given the result as {{ result }}.{{ ' The reason given: ' ~ reason if reason else '' }}"
gm_recorded: "The GM has recorded a result in {{ league }}: {{ result }}."
gm_struck_result: "The GM has taken back the result of {{ names|join(' v ') }} in {{ league }}, so it is to be played here."
gm_adjusted: >-
  The GM has {{ 'added' if points > 0 else 'deducted' }} {{ points|abs }} point{{ 's' if points|abs != 1 else '' }}
  {{ 'to' if points > 0 else 'from' }} your total in {{ league }}. The reason given: {{ reason }}
gm_cancelled: "The GM has cancelled {{ what }}. Nothing in it counts, and no more orders are wanted for it."
gm_booked_breaks: >-
  {% if breaks %}{{ league }} takes a break{% for first, last in breaks %}{{ '' if loop.first else ', and' }} from {{ first|day }}
  to {{ last|day }}{% endfor %}. No deadline falls in it, and orders are still taken.
  {% else %}{{ league }} no longer has a break booked.{% endif %}
gm_retimed: "The GM has changed the timing of {{ league }}. Deadlines that you have been given stand; after them it is {{ deadline }}."
gm_took_you_out: "The GM has taken you out of {{ league }}, which has not started."
gm_acted_for_you: The GM has passed on what you asked for.
gm_added_you: The GM has signed you up. If that is a mistake, reply [leave].
entered_late: >-
  You are entered in {{ league }}, which has already begun. {% if fixtures %}You have {{ fixtures }}
  fixture{{ 's' if fixtures != 1 else '' }}, and get a report as each starts.{% else %}You are paired in the next round.{% endif %}
renamed: "{{ old }} is now called {{ name }}."
erased: Your name, addresses and press have been erased, and your results stand under a number. This is the last mail that you will get.
subject_farewell: Your details are erased

# A place on offer
place_on_offer: >-
  You have missed {{ run }} turn{{ 's in a row' if run != 1 else '' }}, so your place in {{ where }} is on offer to a
  standby. To keep it, just reply by your next deadline, {{ until|when }}.
standby_for_partner: "{{ old }} has left a doubles pair. Will you take over their place in {{ league or 'a match of ' ~ game }}?"
standby_next: >-
  Thank you. {{ old }} keeps the place by writing before their next deadline, {{ until|when }}. If they miss it the
  place is yours, and either way you will hear.
place_is_yours: "You have a place in {{ league }}, and get a report as each of its matches starts."
partner_plays_on: >-
  Your partner has withdrawn from {{ league }}. Your pair stays in: you order for both until a standby takes their place.
  To give up instead, reply [withdraw from {{ name }}].
withdrawn_from_pair: "You are withdrawn from {{ league }}. Your partner plays on, and a standby is sought for your place."
partner_resigns: "{{ name }} wants to resign match #{{ match }}. Your side resigns only if you agree."
subject_partner_resigns: "Your partner wants to resign match #{{ match }}"
partner_must_agree: "{{ names|listed }} must agree to that, and has been asked. Until then the match goes on."

# Players' own matches
terms: >-
  The terms: {{ sides|join(' v ') }}, {{ 'with ' ~ options|listed if options else 'with the usual options' }}; the deadline is
  {{ deadline }}, and the result is {{ 'rated' if rated else 'unrated' }}.
bad_terms: "Those terms will not do: {{ why }}."
gms_terms: Only the GM can set a grace or early turns. Leave that out.
deadline_too_short: A deadline is an hour at least.
invite_by_reply: To invite someone, write that in a reply to one of my mails, so that I know it is you.
named_twice: Each player can take only one seat. Name each once.
one_practice: For one on other terms, finish this one or reply [resign] first.
asked_to_partner: "{{ name }} asks you to be their partner in a match of {{ game }}."
all_invited: "{{ names|listed }} have been invited to {{ game }}, and have three days to answer. It starts when all accept."
waiting_for_others: "Thank you. The match starts once it has been accepted by {{ names|listed }}."
challenge_off: "The match that was being arranged is off, as {{ name }} did not accept."

# Names and lists
name_changed: "You are now called {{ name }}."
name_refused: "That name is taken, or is an address, or is over {{ limit }} characters. Please choose another."
renames_enough: "You can change your name {{ limit }} times a day."
listed_player: >-
  {{ name }}{% if matches %} ({{ matches }} under way){% endif %}{{ ', a standby' if standby else '' }}
how_to_challenge: To play one of them, reply [challenge NAME].
ratings_explained: Everyone starts at 1500. A rating with a question mark rests on fewer than ten matches.
no_ratings: Nobody has a rating yet. One comes with your first result against another player.
listed_fixture: "Round #{{ round }}: v {{ rival or 'a winner to come' }}{{ ', under way (#%d)'|format(match) if match else '' }}."
listed_break: "A break from {{ first }} to {{ last }}."
no_draw_yet: The draw is made when entries close.
no_fixtures_left: You have none left to play.
in_no_league: You are in no league just now. [table] shows those that there are, and [standby] waits for a place.
listed_result: >-
  {{ 'Void' if one.ending == 'void' else 'Won' if one.won else 'Lost' }}, {{ one.at|day }}, in
  {{ one.league or one.title }}{{ ' (#%d)'|format(one.id) if one.id else '' }}: {{ one.sides|join(' v ') }}
  [{{ one.score }}]{{ '' if one.ending in ('played', 'void') else ', ' ~ one.ending }}.
no_history: You have not finished a match yet.
help_name: "[name NEW NAME] change what you are called"
help_players: "[players] who plays here"
help_ratings: "[ratings] the ratings in each game"
help_fixtures: "[fixtures] whom you have yet to play"
help_history: "[history] your latest results"
help_review: "[review 12] the pundit's verdict on a finished match"

# Subjects
subject_match: >-
  {% set who = ("v " ~ match.rivals|listed if match.seat else match.sides|join(" v "))|shorten(50) %}
  {% if match.status == "finished" %}
  {{ "Match void" if not match.winner else "Result" if not match.seat else "You won" if match.winner == match.side else "You lost" }}:
  {% elif not match.seat %}Latest:
  {% elif match.status == "paused" %}Paused:
  {% elif match.owes %}{{ "Reminder: your turn by" if reminder else "New deadline: your turn by" if moved else "Your turn by" }}
  {{ (match.grace_until or match.deadline)|when }}:
  {% else %}{{ "Orders in" if receipt else "Nothing owed" }}, next turn {{ "by " if match.early else "" }}{{ match.deadline|when }}:
  {% endif %}
  {{ match.title }} {{ who }} (match {{ match.id }}{{ "" if match.status == "finished" else ", turn " ~ match.turn }})
subject_confirm: Please confirm
subject_fault: Please check
subject_zine: "{{ paper }} no. {{ zine.number }}: {{ zine.name }}{{ ', won by ' ~ zine.champion|shorten(40) if zine.champion else '' }}"
subject_reminder: "Reminder: your turn in {{ count }} matches, the first by {{ deadline|when }}"
subject_answer: From the umpire
subject_news: News
subject_welcome: Welcome
subject_address: Please confirm this address
subject_announcement: From the GM
subject_challenge: You are challenged
subject_declined: Your invitation was declined
subject_digest: Something needs the GM
subject_entered: You are entered
subject_partner: A doubles partner is wanted
subject_press: A last word from your opponent
subject_probe: Test of the post
subject_replaced: Your place has changed
subject_roll_call: "Roll call for {{ league|shorten(40) }}, please reply"
subject_standby: A standby is wanted
strap_zine: the zine
strap_digest: the GM's digest

# The top and tail of a match's mail
lead_owes: "{{ 'Reminder: your' if reminder else 'Your' }} turn. Reply by {{ (match.grace_until or match.deadline)|when }}."
lead_idle: Nothing is owed from you just now.
turn_runs: >-
  {% if match.early and not match.waiting %}The turn runs when all orders are in, and by {{ match.deadline|when }} at the latest.
  {% else %}The turn runs at its deadline, {{ match.deadline|when }}.{% endif %}
lead_paused: Play is suspended.
paused_means: You may send orders, but no turn runs and no deadline counts until play resumes.
lead_watching: "{{ match.sides|join(' v ') }}"
how_to_unwatch: "You are watching this match. To stop, reply [unwatch {{ match.id }}]."
lead_over: >-
  {% if not match.winner %}This match is void.{% elif match.winner == match.side %}You win!
  {% else %}The match goes to {{ match.sides[match.winner - 1] }}.{% endif %}
final_score: >-
  {{ match.sides|join(" v ") }}: {{ match.score|replace(" ", ", ") }}
  {{- {"played": " at the finish.", "resigned": " by resignation.", "forfeited": " by forfeit.", "void": "."}.get(match.ending, " on the GM's ruling.") }}
billing: "{{ match.title }} against {{ match.rivals|listed }}{{ ', in ' ~ match.league if match.league else '' }}."
match_line: >-
  Match #{{ match.id }}, {{ match.title }} v {{ match.rivals|listed }}, stands at {{ say("score_for_reader", match=match) }}:
  {% if match.status == "paused" %}paused.{% elif match.owes %}YOUR TURN by {{ match.deadline|when }}.{% else %}nothing owed.{% endif %}
how_to_choose_match: >-
  To order, reply to that match's latest report. Or write [match {{ match.id }}] above your orders here, and you
  will be asked to agree to them.
receipt_heading: Your receipt
receipt_is_older: from before this report
news_heading: From the umpire
primer_below: The rules are at the end.
press_heading: The press box
not_counted: Please check this
footer: >-
  Reply [help] for what you can ask{{ ", or [rules] for how to play" if match else "" }}.
  Do not forward this mail: it carries your key{{ " and your cards" if match and match.seat and not match.seed else "" }}.
on_the_web: On the web
stacked: The GM stacked the deal for this match, so it was not shuffled and there was no toss.
seed_promised: The deal is fixed by a secret seed, which your last report will reveal.
seed_revealed: >-
  The record is attached. To check every card and move, run [moderator verify match-{{ match.id }}.yaml] and compare the
  hash with the one in your first report.

# Receipts
status: Here is how things stand.
waiting: The turn is held until its deadline. Reply {{ 'go'|sendable }} to release it.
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
near_miss: "That is not quite an order, so it did not count. If you meant {{ fix|sendable }}, send just that, without the brackets."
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
desk_said: "GM's desk: {{ text|for_mail }}"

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
offer: "You may have meant {{ readings|map('sendable')|join(' or ') }}."
say_yes: "Reply [yes] for {{ orders|map('sendable')|join(' and ') }}, or send what you meant."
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
  {% if orderless %}This is my last answer today to a mail with no order in it, and I have told the GM.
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

restored_paused: >-
  The umpire's records were restored from a backup. While the GM checks them,
  {% if matches|length > 1 %}matches {{ matches|listed }} are{% else %}match {{ matches[0] }} is{% endif %} paused.
  You need do nothing: you will be sent the position, with a fresh deadline.

# The sheet
subject_sheet_owed: >-
  Your turn by {{ first|when }} in {{ count }} match{{ "es" if count > 1 else "" }}
  {{- ", please check" if troubled else ", a reminder" if reminder else "" }}: {{ paper }}
subject_sheet: >-
  {{ "Please check" if troubled else "Orders in" if ordered else "Results" if results else "Nothing owed" }}: {{ paper }}
strap_sheet: your sheet
sheet_owes: >-
  {{ "Reminder: your" if reminder else "Your" }} turn in {{ count }} match{{ "es" if count > 1 else "" }}.
  {{ "Reply by" if same else "The first deadline is" }} {{ first|when }}.
sheet_how_txt: >-
  One reply does for all: fill in the order form below.
sheet_how_html: >-
  Tap the button, or reply with a line for each stroke: [{{ example }}] and your cards, without the brackets.
sheet_about: "Match #{{ match.id }} v {{ match.rivals|listed }}: {{ text }}"
sheet_about_several: "In matches #{{ matches|join(', #') }}: {{ text }}"
sheet_correcting: "Begin each correction with its match, like [match {{ match.id }}]."
sheet_split: Your sheet is too long for one mail, so it comes in parts. Answer each part that asks for orders.
sheet_heading: "Match {{ match.id }}{{ ' v ' ~ match.rivals|listed if match.seat else ': ' ~ match.sides|join(' v ') }}"
sheet_result: result
sheet_score: >-
  {% for part in score.split() %}{{ (part.split("-")|reverse if side == 2 else part.split("-"))|join("-") }}{{ "" if loop.last else ", " }}{% endfor %}
  {{- " (yours first)" if side and score != "0-0" else "" }}
score_for_reader: >-
  {% if match.sides|length == 2 %}{{ say("sheet_score", score=match.score, side=match.side) }}
  {% else %}{{ match.score|replace(" ", ", ") }}
  ({% for name in match.sides|first_names %}{{ "you" if loop.index == match.side else name }}{{ "" if loop.last else ", " }}{% endfor %}){% endif %}
sheet_billing: >-
  {{ match.title }}{{ ', ' ~ match.league if match.league else '' }}, at {{ say("score_for_reader", match=match) }}. Due {{ (match.grace_until or match.deadline)|when }}.
sheet_other: >-
  Match #{{ match.id }}, {{ match.title }} v {{ match.rivals|listed }}, stands at {{ say("score_for_reader", match=match) }}:
  {% if match.status == "paused" %}paused.{% else %}{{ "orders in" if ordered else "nothing owed" }}, next turn {{ "by " if match.early else "" }}{{ match.deadline|when }}.{% endif %}
others_heading: "{{ 'Your other matches' if any_owed else 'Your matches' }}"
form_button: Fill in my order form
slip_button: Tap my cards on the order slip
form_heading: The order form
form_how: >-
  Put your cards after each colon, here or at the top of your reply. For the least return in all the rest, add
  [all matches: min] at the top.
sheet_stacked: "The GM stacked the deal of #{{ matches|join(' and #') }}, so there was no shuffle and no toss."
seeds_promised: "Each deal is fixed by a secret seed, revealed at the end. The hashes:"
seed_label: "(#{{ match.id }})"
seeds_revealed: >-
  To check an attached record against the hash in your first report, run [moderator verify match-{{ match.id }}.yaml].
  The seeds:
sheet_footer: "Reply [help] or [rules] to learn more. Do not forward this mail: it carries your key and your cards."

# Headings
heading_unclear: "Match #{{ match }} is against {{ rivals|listed }}, and I am not sure that this means it. Write just [match {{ match }}]."
heading_twice: "That could be match #{{ matches|join(' or #') }}. Give its number, like [match {{ matches[0] }}]."
heading_unknown: "I cannot tell which match that means. Give its number, like [match {{ match }}]."
heading_astray: "It names another match, but stands among your orders for #{{ match }}, so it did not count. Put each match's number first, on a line of its own."
form_trimmed: It stands in a quote that has lost the rest of the form, so it did not count. Type it at the top of your reply.
under_heading: It stands under a heading that I did not understand, so it did not count.
min_unsafe: Another line did not count and could be for any match, so I played the minimum nowhere.
min_nowhere: No stroke was left for the minimum to play.

# Settings
bundle_set: >-
  {% if choice == "off" %}From now on each match comes in a mail of its own.
  {% elif choice == "on" %}From now on all your matches come on one sheet.
  {% else %}From now on your reports wait for one sheet each morning, unless a deadline is under two days off. Answers come at once.{% endif %}
receipts_set: "From now on your orders are answered {{ 'every time' if choice == 'all' else 'only when something needs you' }}."
help_all_sets_min: "[all sets: min] the least return wherever you owe one and order nothing else"
help_all_matches_min: "[all matches: min] the same, in every match"
help_bundle: "[bundle on] all your matches on one sheet; or [bundle daily], or [bundle off]"
help_receipts: "[receipts problems] an answer only when something needs you; [receipts all] always"

# A game's own phrases.yaml may replace these.
usual_order: ""
no_player: Nobody
score_unit: ""
zine_call: ""
zine_commentary: ""
zine_shot: ""
zine_howler: ""
zine_luck: ""
rules_in_force: >-
  {% for name, value in options|dictsort if value %}{{ "Played with " if loop.first else "" }}{{ name|replace("_", " ") }}
  {{- "" if value is true else " set to " ~ value }}{{ "." if loop.last else ", " }}{% endfor %}
