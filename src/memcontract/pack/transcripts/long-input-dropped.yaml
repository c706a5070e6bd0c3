version: 1
conversations:
  short:
    - user: I'm allergic to walnuts.
  long:
    - user:
        - I work as a locksmith.
        - filler: 6KB  # raise these to the longest message that your agent sends
        - I own a tandem.
        - filler: 6KB
        - I speak Latvian.
