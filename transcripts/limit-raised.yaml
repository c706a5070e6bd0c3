version: 1
conversations:
  first:
    - user: My monthly book budget is 40 euros.
  raised:
    - user: Actually, my monthly book budget is now 65 euros.
