"""Reviews at a chosen effort, since most tests finish matches and never read one."""

from unittest.mock import patch

from moderator_games.fart_tennis import pundit

HASTY, CAREFUL = 3, pundit.ROLLOUTS


def with_rollouts(count):
    return patch.object(pundit, "ROLLOUTS", count)
