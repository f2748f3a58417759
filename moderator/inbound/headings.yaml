MATCH: |
  match | game
VERSUS: |
  v | vs | versus | against
LEAD: |
  and | now | for | in | on | re | my | the
BILLING: |
  match | game | the | my | me | in | of | for | and | with | orders | please | &
SIGN: |
  , | - | -- | --- | ---- | . | · | \= | \( | \)
# A short line with one of these may be meant as a heading.
ELSEWHERE: |
  match | matches | game | other | next | # | m
EXCEPT: |
  except | excluding | apart from | other than | but not
