version: 1
conversations:
  pet:
    - user: My dog is called Žofie.
