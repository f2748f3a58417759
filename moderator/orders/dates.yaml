MONTH: |
  1 = jan[uary]; 2 = feb[ruary]; 3 = mar[ch]; 4 = apr[il]; 5 = may; 6 = jun[e]; 7 = jul[y]; 8 = aug[ust]
  9 = sep[t | tember]; 10 = oct[ober]; 11 = nov[ember]; 12 = dec[ember]
WEEKDAY: |
  (mon | fri | sun)[day] | tue[s | sday] | wed[nesday] | thu[r | rs | rsday] | sat[urday]
DAY_ENDING: |
  st | nd | rd | th
FROM: |
  from | between
UNTIL: |
  to | until | till | til | through | thru | up to | - | --
BACK: |
  and | [and] back [on]
DATE_FILLER: |
  the | of | , | .
INCLUSIVE: |
  inclusive
