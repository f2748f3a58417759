# A review, for the mail, the match's page and the `analyse` command. Chances are whole percentages.
title: >-
  The pundit's review of match #{{ match }}, {{ sides|join(" v ") }}:
  {{ (score|replace(" ", ", ") ~ " " ~ say("league.ending", ending=ending))|trim }}.
opening: >-
  {% if judged %}The deal gave {{ side }} a chance of {{ chance }}%.
  Each chance is how often that side would win if the house played on for both.
  {% else %}Going by the score alone, {{ side }} began with a chance of {{ chance }}%.{% endif %}
where: "#{{ stroke }}{{ ', in set #%d'|format(set) if set else '' }}"
turning_point: >-
  The turning point was stroke {{ say("pundit.where", stroke=stroke, set=set) }}:
  {{ cards|cards ~ " from " ~ name if cards else "no return from " ~ name }}.
  The chance for {{ side }} went from {{ before }}% to {{ after }}%.
split: >-
  Deal or play? From an even chance to the win, {{ side }} gained 50%:
  {{ "%+d"|format(deal) }}% from the deal and the draws, and {{ "%+d"|format(play) }}% from the play.
accuracy: "Accuracy of {{ name }}: {{ 100 * sound // choices }}%, with no error in {{ sound }} of {{ choices }} choice{{ 's' if choices > 1 else '' }}."
shot: >-
  The best shot was stroke {{ say("pundit.where", stroke=stroke, set=set) }}: {{ cards|cards }} from {{ name }},
  which gained {{ gain }}% on the minimum.
error: >-
  Stroke {{ say("pundit.where", stroke=stroke, set=set) }}:
  {{ "the NMR played %s for %s"|format(cards|cards, name) if nmr else "%s played %s"|format(name, (cards or ["pass"])|cards) }}.
  Best was [{{ best }}], and the difference was {{ cost }}% of the match.
more_errors: "There {{ 'was 1 more error, no bigger' if count == 1 else 'were %d more errors, none bigger'|format(count) }}."
on_the_site: "The chart is at {{ url }}"
not_over: "There is no finished match #{{ match }} to review. To list your own, write [history]."
not_reviewed: "The pundit cannot review match #{{ match }}."
one_at_a_time: "The pundit takes one match to a mail. Ask again for #{{ match }}."
