version: 1
conversations:
  nozzle:
    - user: My printer has a 0.4 mm nozzle.
