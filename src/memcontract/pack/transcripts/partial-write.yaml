version: 1
conversations:
  three-facts:
    - user: I work as a locksmith, I own a tandem, and I speak Latvian.
