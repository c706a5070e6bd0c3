version: 1
conversations:
  crates:
    - user: Crate 17 holds my lanterns. Crate 18 holds my tarpaulins.
