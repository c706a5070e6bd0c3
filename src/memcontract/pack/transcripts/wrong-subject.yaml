version: 1
conversations:
  relative:
    - user: My nephew Ruben is allergic to shellfish.
