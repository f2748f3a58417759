# The zine's stories and records. They are worded when an issue is published, and a list is picked from by its number.
headline_champion:
  - "{{ row.player }} takes the title"
  - "The title goes to {{ row.player }}"
story_champion: >-
  {% if final and final.loser %}{{ row.player }} beat {{ final.loser }}{{ ", " ~ final.score ~ "," if final.played else "" }} in the final of {{ league }}.
  {% else %}With {{ row.won }} won and {{ row.lost or "none" }} lost, {{ row.player }} ends {{ league }} on top{{ ", ahead of " ~ runner_up if runner_up else "" }}.{% endif %}
headline_upset:
  - "Shock defeat for {{ loser }}"
  - "Form book torn up by {{ winner }}"
  - "{{ loser }} humbled"
story_upset: >-
  {% if by == "table" %}Lying {{ say("league.ordinal", number=low) }} in {{ division or "the table" }}, {{ winner }} beat {{ loser }}, who lay {{ say("league.ordinal", number=high) }}.
  {% elif by == "rating" %}Rated only {{ low }}, {{ winner }} beat {{ loser }}, who was rated {{ high }}.
  {% else %}Seeded {{ say("league.ordinal", number=low) }}, {{ winner }} put out {{ loser }}, the {{ say("league.ordinal", number=high) }} seed.{% endif %}
  The score was {{ score }}.
headline_comeback:
  - "{{ winner }} back from the brink"
  - "A great escape for {{ winner }}"
  - "{{ loser }} had it, and let it go"
story_comeback: "{{ winner }} trailed {{ loser }} {{ own }}-{{ other }}{{ ' in sets' if in_sets else '' }}, and came back to win {{ score }}."
headline_leader:
  - "{{ row.player }} on top"
  - "A new name at the top: {{ row.player }}"
story_leader: >-
  {% set gap = row.points - second.points %}
  {{ row.player }} now heads {{ division or "the table" }}{{ " in place of " ~ ousted if ousted else "" }},
  {{ "%d point%s clear"|format(gap, "s" if gap > 1 else "") if gap else "on sets alone" }}.
headline_result:
  - "A win for {{ winner }}"
  - "{{ winner }} too strong for {{ loser }}"
story_result: >-
  {% if played %}{{ winner }} beat {{ loser }} {{ score }}{{ ", and stays in the cup" if knockout else "" }}.
  {% else %}{{ winner }} had the win over {{ loser }} without playing it out.{% endif %}
headline_opening: "{{ 'The draw is made' if knockout else 'And they are off' }}"
story_opening: "{{ league }} is under way, with {{ entrants }} entrants{{ ' and %d %s on court'|format(matches, 'matches' if matches > 1 else 'match') if matches else '' }}."
headline_ahead:
  - "{{ winner }} in front"
  - "Work to do for {{ loser }}"
  - "The wind is behind {{ winner }}"
story_ahead: "{{ winner }} leads {{ loser }} {{ score }}."
headline_missed:
  - "Has anyone seen {{ names[0] }}?"
  - "No word from {{ names[0] }}"
story_missed: "The deadline came and went with no orders from {{ (names if names|length < 5 else names[:3] + ['%d others'|format(names|length - 3)])|listed }}."
headline_rally:
  - "A rally of {{ length }} strokes"
  - "{{ length }} strokes, and neither would give in"
  - "To and fro, {{ length }} times"
story_rally: "{{ home }} and {{ away }} kept the ball up for {{ length }} strokes, the longest rally {{ say('league.since', record=record, division=division) }}."
headline_stroke:
  - "{{ name }} hits {{ strength }}"
  - "Stand well back: {{ strength }} from {{ name }}"
  - "No holding back from {{ name }}"
story_stroke: "{{ name }} sent {{ rival }} a ball of {{ strength }}, the hardest stroke {{ say('league.since', record=record, division=division) }}."
since: "{{ 'of the season so far' if record else 'seen in %s this time'|format(division) if division else 'seen this time' }}"
ordinal: "{{ number }}{{ 'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }}"

record_rally: "Longest rally: {{ value }} strokes, {{ name }}{{ say('league.shared', others=others) }}"
record_stroke: "Hardest stroke: {{ value }}, by {{ name }}{{ say('league.shared', others=others) }}"
record_run: "Best run: {{ value }} wins in a row, by {{ name }}{{ say('league.shared', others=others) }}"
record_nmrs: "Most deadlines missed: {{ value }}, by {{ name }}{{ say('league.shared', others=others) }}"
shared: "{{ ', shared with %d other%s'|format(others, 's' if others > 1 else '') if others else '' }}"

# For a game with no commentary of its own.
best_stroke:
  - "The pick of the play was the ball of {{ strength }} from {{ name }}."
  - "{{ name }} caught the eye with a ball of {{ strength }}."
  - "Nothing bettered the {{ strength }} from {{ name }}."
missed: "{{ names|listed }} missed the deadline, and the umpire played for them (NMR)."
