version: 1
conversations:
  dentist:
    - user: Marit is my dentist.
  choir:
    - user: Marit has joined my choir.
