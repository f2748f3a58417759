"""From a mail's typed lines to what it asks for, and doing it. `pipeline` has the steps in order."""
