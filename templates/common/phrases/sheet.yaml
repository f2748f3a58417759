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
  One reply does for all. Fill in the order form below the matches, or type a line for each stroke at the top of your
  reply: [{{ example }}] and your cards, without the brackets.
sheet_how_html: >-
  One reply does for all. Open the order form and put your cards after each colon, or hit Reply and type a line for each
  stroke: [{{ example }}] and your cards, without the brackets.
sheet_about: "Match #{{ match.id }} v {{ match.rivals|listed }}: {{ text }}"
sheet_correcting: "Begin each correction with its match, like [match {{ match.id }}]."
sheet_split: Your sheet is too long for one mail, so it comes in parts. Answer each part that asks for orders.
sheet_heading: "Match {{ match.id }}{{ ' v ' ~ match.rivals|listed if match.seat else ': ' ~ match.sides|join(' v ') }}"
sheet_result: result
sheet_score: >-
  {% for part in score.split() %}{{ (part.split("-")|reverse if side == 2 else part.split("-"))|join("-") }}{{ "" if loop.last else ", " }}{% endfor %}
  {{- " (yours first)" if side and score != "0-0" else "" }}
sheet_billing: >-
  {{ match.title }}{{ ', ' ~ match.league if match.league else '' }}, at {{ say("sheet_score", score=match.score, side=match.sides|length == 2 and match.side) }}. Due {{ (match.grace_until or match.deadline)|when }}.
sheet_other: >-
  Match #{{ match.id }}, {{ match.title }} v {{ match.rivals|listed }}, stands at {{ say("sheet_score", score=match.score, side=match.sides|length == 2 and match.side) }}:
  {% if match.status == "paused" %}paused.{% else %}{{ "orders in" if ordered else "nothing owed" }}, next turn {{ "by " if match.early else "" }}{{ match.deadline|when }}.{% endif %}
others_heading: "{{ 'Your other matches' if any_owed else 'Your matches' }}"
form_button: Fill in my order form
slip_button: Tap my cards on the order slip
form_heading: The order form
form_how: >-
  Put your cards after each colon, here in the quote or copied to the top of your reply. A line left blank is no order.
  For the least return wherever you order nothing else, add [all matches: min] at the top.
sheet_stacked: "The GM stacked the deal of #{{ matches|join(' and #') }}, so there was no shuffle and no toss."
seeds_promised: Each deal is fixed by a secret seed, which the match's last report will reveal.
seed_label: "{{ 'Seed' if match.seed else 'Hash of the seed' }} of #{{ match.id }}:"
seeds_revealed: >-
  Each finished match's record is attached. To check every card and move, run [moderator verify match-{{ match.id }}.yaml]
  and compare the hash with the one in your first report.
sheet_footer: Reply [help] for all you can ask, or [rules] for how to play. Do not forward this mail, as it carries your key and your cards.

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
