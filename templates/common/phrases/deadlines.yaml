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
match_halted: "Something is wrong with match #{{ match }} at our end. It is paused, no deadline counts, and the GM has been told."
